"""A warm build equals a cold one, whatever a page does."""

import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from courses import TinyCourse
from mkdocs_mlcalc.engine import isolation


def create_block(code):
    return f"```python run\n{code}\n```\n"


READER = create_block(
    "from pathlib import Path\n"
    "root = Path.cwd().parents[1]\n"
    "def read(name): return (root / name).read_text()"
)
PLOTS = """\
from mkdocs_mlcalc.plotting import panel

def sorted_line(values):
    values.sort()
    axes = panel("x")
    axes.plot(values)
    return axes
"""
PAGES = {
    "set": READER + '{% set text = read("set.txt") %}{{ text }}',
    "argument": READER + '{{ table({"a": [read("argument.txt")]}) }}',
    "thread": READER + create_block(
        "from concurrent.futures import ThreadPoolExecutor\n"
        "print(ThreadPoolExecutor().submit(read, 'thread.txt').result())"
    ),
    "sqlite": create_block(
        "import sqlite3\ndb = sqlite3.connect('../../words.db')\n"
        "print(db.execute('select * from t').fetchall())\ndb.close()"
    ),
    "exists": create_block("import os\nprint(os.path.exists('../../flag'))"),
    "listing": create_block("import glob\nprint(sorted(glob.glob('../../notes/*')))"),
    "process": create_block(
        "import subprocess, sys\ncode = 'print(open(\"../../process.txt\").read())'\n"
        "print(subprocess.check_output([sys.executable, '-c', code], text=True))"
    ),
    "environment": create_block("import os\nprint(os.environ.get('COURSE_WORD'))"),
    "include": '{% include "parts/include.md" %}',
    "macro": "{{ read_word() }} {{ WORD }}",
    "mutation": create_block("values = [5, 3, 4]")
    + '{{ figure("sorted_line", values, alt="A line.") }} {{ values }} {{ "word" }}',
    "state": create_block("import decimal\ndecimal.getcontext().prec = 3\nprint('word')"),
    "state-reader": create_block("import decimal\nprint(decimal.Decimal(1) / 3, 'word')"),
}  # fmt: skip
MAIN = """\
from pathlib import Path

def define_env(env):
    env.variables["WORD"] = "word"
    env.macro(lambda: Path(env.project_dir, "macro.txt").read_text(), "read_word")
"""


class Editor:
    """Changes one input of one page of `PAGES`."""

    def __init__(self, course, monkeypatch):
        self.course, self.monkeypatch = course, monkeypatch

    def edit(self, page, word):
        course = self.course
        match page:
            case "sqlite":
                with closing(sqlite3.connect(course.root / "words.db")) as database, database:
                    database.execute("create table if not exists t (word)")
                    database.execute("insert into t values (?)", [word])
            case "exists":
                flag = course.root / "flag"
                flag.unlink() if flag.exists() else flag.touch()
            case "listing":
                course.write(f"notes/{word}", "")
            case "environment":
                self.monkeypatch.setenv("COURSE_WORD", word)
            case "include":
                course.write("docs/parts/include.md", word)
            case "mutation" | "state" | "state-reader":
                course.write(f"docs/{page}.md", "# Title\n" + PAGES[page].replace("word", word))
            case _:
                course.write(f"{page}.txt", word)


@pytest.fixture
def editor(course, monkeypatch):
    course.write("main.py", MAIN)
    course.write("figures/plots/sorted.py", PLOTS)
    editor = Editor(course, monkeypatch)
    for name, text in PAGES.items():
        course.write(f"docs/{name}.md", f"# Title\n{text}")
        editor.edit(name, "initial")
    return editor


@pytest.mark.parametrize("seed", range(2))
def test_a_warm_build_equals_a_cold_one_after_random_edits(editor, seed):
    course, generator = editor.course, random.Random(seed)
    previous = course.build().read_files()
    pages = generator.sample(list(PAGES), len(PAGES))
    while pages:
        edited = [pages.pop() for _ in range(min(generator.randint(2, 6), len(pages)))]
        for page in edited:
            editor.edit(page, "".join(generator.choices("abcdefgh", k=8)))
        warm = course.build().read_files()
        shutil.rmtree(course.root / ".cache")
        cold = course.build().read_files()
        assert [path for path in warm | cold if warm.get(path) != cold.get(path)] == []
        for page in edited:
            assert warm[f"{page}/index.html"] != previous[f"{page}/index.html"], page
        previous = cold


def test_no_page_inherits_the_state_of_another(course, monkeypatch):
    monkeypatch.setattr(isolation, "MAX_WORKERS", 1)
    code = (
        "import decimal, sklearn\n"
        "print(decimal.getcontext().prec, sklearn.get_config()['transform_output'])\n"
        "decimal.getcontext().prec = 3\nsklearn.set_config(transform_output='pandas')"
    )
    course.write("docs/other.md", create_block(code))
    site = course.build(create_block(code))
    assert "28 default" in site.read_text()
    assert "28 default" in site.read_text("other")


def test_a_plot_cannot_change_its_argument(editor):
    assert "5, 3 and 4" in editor.course.build().read_text("mutation")


@pytest.mark.parametrize(
    ("expression", "run_count"),
    [("1", 1), ("time.time()", 2), ("datetime.date.today()", 2)],
)
def test_a_page_that_reads_the_clock_is_not_cached(course, expression, run_count):
    course.build(
        create_block(
            f"import time, datetime\nnow = {expression}\n"
            "with open('../../runs.txt', 'a') as file:\n    file.write('x')"
        )
    )
    course.build()
    assert (course.root / "runs.txt").read_text() == "x" * run_count


def test_spawned_workers_build_the_same_site(tmp_path, monkeypatch):
    course = TinyCourse(tmp_path, example=True)
    course.write("main.py", MAIN)
    course.write("macro.txt", "north")
    expected = course.build("# Title\n{{ read_word() }}").read_files()
    shutil.rmtree(course.root / ".cache")
    monkeypatch.setattr(isolation, "START_METHOD", "spawn")
    actual = course.build().read_files()
    assert [path for path in actual | expected if actual.get(path) != expected.get(path)] == []
