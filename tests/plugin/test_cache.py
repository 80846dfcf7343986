"""A stale number is worse than a slow build: a warm build must equal a cold one, byte for byte."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from courses import REPOSITORY, Site, TinyCourse

LESSON = """\
# Lesson {#lesson}
{% set homes = dataset("example-homes") %}
{% set model = mlcalc.fit_line(homes.size, homes.price) %}
Cost {{ model.cost }}, {{ model.slope }}, {{ term("epoch") }}, {{ const("iqr-multiplier") }}. {{ slides("Deck", 3) }}
{{ figure("marked", model, alt="A line.") }} {{ figure("flow", alt="A flow.") }}

{{ quiz("bank") }}

```python run
import tools
print(tools.FACTOR, open("notes.txt").read(), open("../../beside.txt").read())
```
"""
PLOT = """\
from pathlib import Path

from figures.plots._titles import TITLE
from mkdocs_mlcalc.plotting import panel


def marked(model):
    axes = panel(Path(__file__).with_name("label.txt").read_text(), title=TITLE)
    axes.plot(*model.ends(), "-")
    return axes
"""
FILES = {
    "docs/lesson.md": LESSON,
    "docs/data/notes.txt": "north",
    "beside.txt": "east",
    "tools.py": "FACTOR = 11",
    "figures/plots/marked.py": PLOT,
    "figures/plots/_titles.py": 'TITLE = "One"',
    "figures/plots/label.txt": "left",
    "figures/diagrams/flow.dot": "digraph { a -> b }",
    "docs/questions/bank.yml": "- {id: q, section: lesson, prompt: Top?, key: dataset('example-homes').price.max(), solution: Look.}",
}
EDITS = {
    "prose": ("docs/lesson.md", "Cost", "Loss"),
    "expression": ("docs/lesson.md", "model.slope", "2 * model.slope"),
    "question": ("docs/questions/bank.yml", ".max()", ".min()"),
    "data": ("docs/data/example-homes.csv", "415000", "425000"),
    "declaration": ("docs/data/example-homes.yml", "size: sqft", "size: inch"),
    "term": ("docs/reference.yml", "One pass", "Any pass"),
    "constant": ("docs/reference.yml", "1.5", "2.5"),
    "figure": ("figures/plots/marked.py", '"-"', '":"'),
    "figure's helper": ("figures/plots/_titles.py", "One", "Two"),
    "figure's own file": ("figures/plots/label.txt", "left", "down"),
    "diagram": ("figures/diagrams/flow.dot", "a -> b", "a -> c"),
    "block's helper": ("tools.py", "11", "12"),
    "block's file": ("docs/data/notes.txt", "north", "south"),
    "block's file outside docs": ("beside.txt", "east", "west"),
    "setting": ("mkdocs.yml", "slides: true", "slides: false"),
}


@pytest.fixture
def cached_course(course):
    for path, text in FILES.items():
        course.write(path, text)
    return course


def build_cold(course):
    shutil.rmtree(course.root / ".cache")
    return course.build().read_files()


def find_differences(actual, expected):
    return [path for path in actual | expected if actual.get(path) != expected.get(path)]


def test_a_warm_build_equals_a_cold_one_after_each_kind_of_edit(cached_course):
    previous = cached_course.build().read_files()
    for name, (path, old, new) in EDITS.items():
        times = (cached_course.root / path).stat()
        cached_course.replace(path, old, new)
        os.utime(cached_course.root / path, ns=(times.st_atime_ns, times.st_mtime_ns))
        warm = cached_course.build().read_files()
        changed_file = "numbers.json" if name == "question" else "lesson/index.html"
        assert warm[changed_file] != previous[changed_file], name
        previous = build_cold(cached_course)
        assert find_differences(warm, previous) == [], name


def test_an_unchanged_page_is_not_run_again(course):
    course.build('```python run\nprint(open("../../runs.txt", "a").write("x"))\n```')
    course.write("docs/index.md", "# Another home")
    course.build()
    assert (course.root / "runs.txt").read_text() == "x"


def test_a_reworded_page_is_checked_and_gathered_but_not_run_again(course):
    course.write("docs/index.md", "{{ revision() }}")
    course.build(
        "---\nchapter: 1\n---\n# One\n\nSome words.\n\n!!! recap\n    Old words.\n\n"
        '```python run\nprint(open("../../runs.txt", "a").write("x"))\n```\n\n{{ given(7) }} end'
    )
    course.replace("docs/lesson.md", "Some words.", "Other words,\nmore of them.\n\nAnd more.")
    course.replace("docs/lesson.md", "Old", "New")
    site = course.build()
    assert "New words." in site.read_text("") and "them. And more." in site.read_text()
    assert site.read_numbers()["numbers"][0]["line"] == 18
    course.replace("docs/lesson.md", "And more", "And 340 more")
    assert [error[:23] for error in course.collect_errors()] == ['docs/lesson.md:9: "340"']
    assert (course.root / "runs.txt").read_text() == "x"


def test_a_copied_course_uses_its_own_files(cached_course, tmp_path):
    cached_course.build()
    copy = TinyCourse(tmp_path / "copy")
    shutil.copytree(cached_course.root, copy.root, dirs_exist_ok=True)
    copy.replace("tools.py", "11", "12")
    assert "12 north" in copy.build().read_text()


def test_a_corrupt_cache_changes_nothing(cached_course):
    expected = cached_course.build().read_files()
    entries = [path for path in (cached_course.root / ".cache").rglob("*") if path.is_file()]
    contents = [path.read_bytes() for path in entries]
    for index, (path, data) in enumerate(zip(entries, contents, strict=True)):
        corrupted = [data[: len(data) // 2], data.replace(b"Cost", b"Lost"), contents[index - 1]]
        path.write_bytes(corrupted[1] if b"Cost" in data else corrupted[index % 2 * 2])
    assert find_differences(cached_course.build().read_files(), expected) == []


def start_build(course, site="site"):
    path = os.pathsep.join(
        [str(course.root / "libraries"), str(REPOSITORY), str(REPOSITORY / "plugins")]
    )
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", site]
    environment = os.environ | {"PYTHONPATH": path, "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.Popen(command, cwd=course.root, env=environment)


def test_a_change_to_mlcalc_or_to_a_library_is_never_missed(course):
    shutil.copytree(REPOSITORY / "mlcalc", course.root / "libraries/mlcalc")
    course.write("libraries/example-1.0.dist-info/METADATA", "Name: example\nVersion: 1.0\n")
    course.write(
        "docs/lesson.md",
        "Cost {{ mlcalc.line([1], [3], slope=0, bias=0).cost }}\n\n"
        '```python run\nprint(open("../../runs.txt", "a").write("x"))\n```',
    )
    assert start_build(course).wait() == 0
    course.replace("libraries/mlcalc/regression/formulas.py", "(2 * n)", "(4 * n)")
    assert start_build(course).wait() == 0
    assert "Cost 2.25" in Site(course.root / "site").read_text()
    (course.root / "libraries/example-1.0.dist-info").rename(
        course.root / "libraries/example-1.1.dist-info"
    )
    assert start_build(course).wait() == 0
    assert (course.root / "runs.txt").read_text() == "xxx"


def test_a_killed_build_and_concurrent_builds_change_nothing(cached_course):
    killed = start_build(cached_course)
    while killed.poll() is None and not list(cached_course.root.glob(".cache/*/*/*")):
        time.sleep(0.01)
    killed.kill()
    killed.wait()
    builds = [start_build(cached_course, site) for site in ("one", "two")]
    assert [build.wait() for build in builds] == [0, 0]
    shutil.rmtree(cached_course.root / ".cache")
    expected = cached_course.build().read_files()
    for site in ("one", "two"):
        assert find_differences(Site(cached_course.root / site).read_files(), expected) == []
