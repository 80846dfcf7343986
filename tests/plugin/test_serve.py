import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from urllib.request import urlopen

import pytest

from courses import REPOSITORY, extract_text

LESSON = """\
{% set homes = dataset("example-homes") %}
{% set model = mlcalc.fit_line(homes.size, homes.price) %}
Top {{ homes.price.max() }}. Cost {{ mlcalc.line([1], [3], slope=0, bias=0).cost }}. First.
{{ figure("fitted_line", model, alt="A line.") }}
"""


@pytest.fixture
def preview(course):
    """`mkdocs serve`, on a copy of mlcalc that the test may edit. Yields a polling function."""
    shutil.copytree(REPOSITORY / "mlcalc", course.root / "copy/mlcalc")
    course.write("docs/lesson.md", LESSON)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    path = os.pathsep.join([str(course.root / "copy"), str(REPOSITORY / "plugins")])
    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    server = subprocess.Popen(command, cwd=course.root, env=os.environ | {"PYTHONPATH": path})

    def wait_for_text(expected_text):
        html = ""
        for _ in range(600):
            assert server.poll() is None
            with suppress(OSError), urlopen(f"http://{address}/lesson/", timeout=60) as response:
                html = response.read().decode()
            if expected_text in html or expected_text in extract_text(html):
                return extract_text(html)
            time.sleep(0.2)
        pytest.fail(f"The preview did not contain {expected_text!r} within 120 s.")

    yield wait_for_text
    server.terminate()
    server.wait()


def test_the_preview_follows_every_edit_and_survives_invalid_ones(course, preview):
    preview("Top $415,000. Cost 4.5. First.")
    course.replace("docs/lesson.md", "First", "Second")
    preview("Second")
    course.replace("docs/data/example-homes.csv", "415000", "425000")
    preview("Top $425,000")
    course.replace("copy/mlcalc/regression/formulas.py", "(2 * n)", "(4 * n)")
    preview("Cost 2.25")
    course.replace("figures/plots/example.py", "panel(x_label", 'panel("Floor area"')
    preview("Floor area")
    course.replace("docs/lesson.md", "Second", "It is 340")
    assert "Top $425,000" not in preview("docs/lesson.md:3:")
    course.replace("copy/mlcalc/regression/formulas.py", "(4 * n)", "(4 * n")
    preview("SyntaxError")
    course.replace("copy/mlcalc/regression/formulas.py", "(4 * n", "(1 * n)")
    course.replace("docs/lesson.md", "It is 340", "Third")
    preview("Cost 9. Third")


def test_the_preview_watches_every_tracked_input(course, preview):
    preview("First.")
    course.write("helper.py", "NAME = 'north'")
    course.write("outside/note.txt", "east")
    course.write(
        "docs/lesson.md",
        "```python run\nimport os, helper\nprint(helper.NAME, open('../../outside/note.txt').read(),"
        " os.path.exists('../../outside/flag'))\n```",
    )
    preview("north east False")
    course.replace("helper.py", "north", "south")
    preview("south east False")
    course.replace("outside/note.txt", "east", "west")
    preview("south west False")
    course.write("outside/flag", "")
    preview("south west True")
    course.write("docs/lesson.md", "{{ greet() }}")
    preview('"greet" is undefined')
    course.write("main.py", "def define_env(env):\n    env.macro(lambda: 'Hello', 'greet')")
    preview("Hello")
