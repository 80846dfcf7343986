"""A build that fails or is interrupted gives a located message, and keeps the previous site."""

import errno
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner
from mkdocs.__main__ import cli

from courses import Site

FATAL_LINES = {
    "loop": ("while True: pass", "page_timeout=3"),
    "native-loop": ("sum(range(10**14))", "page_timeout=3"),
    "exit": ("sys.exit()", "SystemExit"),
    "hard-exit": ("os._exit(3)", "exit status 3"),
    "killed": ("os.kill(os.getpid(), 9)", "crashed"),
}


def run_build(course, *options):
    return CliRunner().invoke(cli, ["build", "-f", str(course.root / "mkdocs.yml"), *options])


def test_a_timeout_an_exit_and_a_crash_are_errors_at_their_block(course):
    expected_files = course.build("# Title").read_files()
    course.replace("mkdocs.yml", "slides: true", "page_timeout: 3")
    for name, (line, _) in FATAL_LINES.items():
        course.write(f"docs/{name}.md", f"# Title\n\n```python run\nimport os, sys\n{line}\n```")
    errors = course.collect_errors()
    for name, (_, cause) in FATAL_LINES.items():
        (error,) = [error for error in errors if error.startswith(f"docs/{name}.md:")]
        assert error.startswith(f"docs/{name}.md:5: ")
        assert cause in error
    assert Site(course.root / "site").read_files() == expected_files


def test_a_failed_block_causes_no_error_in_the_blocks_that_use_it(course):
    errors = course.collect_errors("""\
        ```python run
        a = 1 / 0
        import math
        ```
        ```python run
        b = math.sqrt(a)
        ```
        {% set c = b + 1 %}{{ c }} {{ table({"c": [c]}) }}

        {{ typo }}
        """)
    assert [error.split(":")[1] for error in errors] == ["2", "10"]


def test_a_strict_build_with_a_warning_keeps_the_site(course):
    expected_files = course.build("# Title").read_files()
    course.write("docs/lesson.md", "# Changed")
    course.write(
        "hook.py",
        "import logging\ndef on_env(env, **_):\n    logging.getLogger('mkdocs').warning('x')",
    )
    course.replace("mkdocs.yml", "site_name:", "hooks: [hook.py]\nsite_name:")
    assert run_build(course, "--strict").exit_code == 1
    assert Site(course.root / "site").read_files() == expected_files


@pytest.mark.parametrize("signal_number", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_build_keeps_the_site(course, signal_number):
    expected_files = course.build("# Title").read_files()
    course.write("docs/lesson.md", "# Changed")
    course.write(
        "hook.py",
        "import pathlib, time\ndef on_post_page(output, **_):\n"
        "    pathlib.Path('started').touch()\n    time.sleep(100)",
    )
    course.replace("mkdocs.yml", "site_name:", "hooks: [hook.py]\nsite_name:")
    process = subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "build", "-q"],
        cwd=course.root,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    while not (course.root / "started").exists():
        assert process.poll() is None
        time.sleep(0.05)
    process.send_signal(signal_number)
    assert process.wait() != 0
    assert Site(course.root / "site").read_files() == expected_files
    course.replace("mkdocs.yml", "hooks: [hook.py]\n", "")
    assert course.build().read_text() == "Changed"
    assert [path.name for path in course.root.glob("*site*")] == ["site"]


@pytest.mark.parametrize("error_number", [errno.ENOSPC, errno.EROFS])
@pytest.mark.parametrize("path_part", ["index.html", "numbers.json", "stylesheets"])
def test_a_disk_error_gives_a_message(course, error_number, path_part):
    expected_files = course.build("# Title").read_files()
    course.write("docs/lesson.md", "# Changed\n\n{{ given(7) }}")
    course.write(
        "failing_disk.py",
        f"""\
        import os, sys
        from mkdocs.__main__ import cli

        def fail_write(event, arguments):
            if event == "open" and arguments[2] & os.O_ACCMODE and {path_part!r} in str(arguments[0]):
                raise OSError({error_number}, os.strerror({error_number}), str(arguments[0]))

        sys.addaudithook(fail_write)
        cli(["build"])
        """,
    )
    result = subprocess.run(
        [sys.executable, "failing_disk.py"],
        cwd=course.root,
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 1
    assert os.strerror(error_number) in result.stderr
    assert "Traceback" not in result.stderr
    assert Site(Path(course.root, "site")).read_files() == expected_files
