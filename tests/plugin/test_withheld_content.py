"""No marker of unpublished content occurs in the site, its archives or its compressed files."""

import io
import re
import subprocess
import sys
import zipfile
import zlib

import pytest

from courses import TinyCourse
from export_helpers import run_export, run_export_expecting_error
from mkdocs_mlcalc.checks.front_matter import check_front_matter
from mkdocs_mlcalc.course.widget_sources import select_widget_sources
from mkdocs_mlcalc.engine.sources import read_page_source
from mkdocs_mlcalc.model.diagnostics import SourceLocation

# A marker is "qq", a visibility and a name: `open` is always published, `later` only with
# chapter 2, and `never` in neither case.
MARKER = re.compile(rb"qq(?:open|later|never)[a-z]+")
WIDGET_HEADER = "from mlcalc.display.widgets import Scene, Task\n"


def format_question(marker, section="first", inline=False):
    return (
        f"- {{id: {marker}, section: {section}, prompt: Is it {marker}?, holds: true, "
        f"solution: Yes., inline: {str(inline).lower()}}}\n"
    )


def format_widget(name, sentence):
    return (
        f"def {name}(ask):\n    value = ask.number('a', 'A', 1)\n"
        f"    return Scene([str(value)], task=Task('Do it.', value > 1), sentence={sentence})\n"
    )


FILES = {
    "docs/index.md": """\
        # Home
        {{ revision() }}

        {{ term("shared") }} {{ paper("mock") }}
        """,
    "docs/downloads.md": "# Downloads\n{{ materials() }}\n\n{{ data_credits() }}\n\n{{ notation() }}",
    "docs/one.md": """\
        ---
        chapter: 1
        ---
        # One
        ## First {#first}
        ![A plot](images/plot.svg) [Notes](<images/my notes.txt>) [Settings](settings.yml)

        {{ quiz("first") }}

        {{ widget("early") }}
        """,
    "docs/later/two.md": """\
        ---
        chapter: 2
        ---
        # Two
        ## Second {#second}
        {{ term("late") }} {{ term("shared") }} {{ dataset("late").size.mean() }}
        ![A plot](../other/plot.svg) [Notes](../images/my%20notes.txt) [Key](../materials/key.txt)
        <a href="../../demo/page.html">Demo</a> [Solutions](../solutions.md)

        {{ formula("late") }}

        {{ quiz("late") }}

        {{ widget("late") }}

        {{ widget("separate") }}
        """,
    "docs/solutions.md": "# Solutions\nqqlaterpage [Answers](answers.txt)",
    "docs/answers.txt": "qqlateranswers",
    "docs/reference.yml": r"""
        notation:
          '\zeta': {meaning: qqlatersymbol}
          '\xi': {meaning: qqopensymbol}
        terms:
          late: {name: qqlaterterm, definition: An animal.}
          shared: {name: qqopenshared, definition: A fruit.}
          unused: {name: qqopenunused, definition: A tree.}
        formulas:
          late: {name: qqlaterformula, tex: '\zeta', symbols: {'\zeta': }}
        """,
    "docs/images/plot.svg": "<svg>qqopenplot</svg>",
    "docs/other/plot.svg": "<svg>qqlaterplot</svg>",
    "docs/images/my notes.txt": "qqopennotes",
    "docs/settings.yml": "qqopensettings",
    "docs/robots.txt": "qqopenrobots",
    "docs/later/unlinked.txt": "qqlaterunlinked",
    "docs/demo/page.html": "<script src='code.js'></script>",
    "docs/demo/code.js": "qqlaterscript",
    "docs/materials/key.txt": "qqlaterhandout",
    "docs/materials/syllabus.txt": "qqopenhandout",
    "docs/materials/syllabus.txt~": "qqneverhandout",
    "docs/data/late.csv": "size,name\n1,qqlaterrow\n3,b\n",
    "docs/data/late.yml": "title: qqlatertitle\nsource: Invented.\nlicence: CC0\n",
    "docs/questions/first.yml": format_question("qqopenquiz")
    + format_question("qqlatersection", "second")
    + format_question("qqneverinline", inline=True),
    "docs/questions/late.yml": format_question("qqlaterquiz"),
    "docs/questions/unused.yml": format_question("qqneverbank"),
    "docs/questions/exam/mock.yml": format_question("qqopenpaper"),
    "docs/questions/exam/real.yml": format_question("qqneverpaper"),
    "docs/questions/papers.yml": "mock: {title: Mock, minutes: 5, banks: [exam/mock]}\n"
    "real: {title: qqnevertitle, minutes: 5, banks: [exam/real]}",
    "docs/questions/exam/real.yml.bak": "qqneverbackup",
    "docs/questions/keys.txt": "qqneverkeys",
    "docs/later/two.md.orig": "qqneverdraft",
    "docs/reference copy.yml": "qqnevercopy",
    "figures/widgets/both.py": WIDGET_HEADER
    + "from figures.widgets._texts import EARLY, LATE\n"
    + format_widget("early", "EARLY")
    + format_widget("late", "LATE + ' qqlaterwidget'"),
    "figures/widgets/_texts.py": "EARLY = 'qqopenhelper'\nLATE = 'qqlaterhelper'\n",
    "figures/widgets/separate.py": WIDGET_HEADER + format_widget("separate", "'qqlatermodule'"),
    "figures/widgets/draft.py": WIDGET_HEADER + format_widget("draft", "'qqneverwidget'"),
}


def find_markers(name, content):
    text = name.encode().lower() + b" " + content.lower()
    markers = {m for m in select_markers(b"qq") if m in text} if b"qq" in text else set()
    if name.endswith(".jsonz"):
        markers |= find_markers("", zlib.decompress(content))
    elif content.startswith(b"PK\3\4"):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            markers.update(*(find_markers(n, archive.read(n)) for n in archive.namelist()))
    return markers


def find_site_markers(site):
    return set().union(*(find_markers(*item) for item in site.read_files().items()))


def select_markers(*prefixes):
    return {m for m in MARKER.findall(" ".join(FILES.values()).encode()) if m.startswith(prefixes)}


@pytest.fixture(scope="module")
def marked_course(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("withheld") / "course")
    for path, text in FILES.items():
        course.write(path, text)
    nav = "nav: [index.md, one.md, later/two.md, formulas.md, glossary.md, downloads.md]\ntheme:"
    course.replace("mkdocs.yml", "theme:", nav)
    course.replace("mkdocs.yml", "slides: true", "last_chapter: !ENV [LAST_CHAPTER, 1]")
    return course


def test_the_site_contains_exactly_the_published_markers(marked_course, monkeypatch, tmp_path):
    monkeypatch.setenv("LAST_CHAPTER", "2")
    assert find_site_markers(marked_course.build()) == select_markers(b"qqopen", b"qqlater")

    monkeypatch.setenv("LAST_CHAPTER", "1")
    site = marked_course.build()
    assert find_site_markers(site) == select_markers(b"qqopen")
    archive = site.directory / "assets/mlcalc/python/course.zip"
    code = f"""
import sys; sys.path = [{str(archive)!r}, *(p for p in sys.path if "-packages" in p or "/lib" in p)]
from figures.widgets import both; print(both.__file__, both.EARLY, both.early.__name__)"""
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, cwd=tmp_path)
    assert result.stdout.endswith(b"course.zip/figures/widgets/both.py qqopenhelper early\n")

    # The cached glossary must follow an edit to another page.
    marked_course.replace("docs/index.md", '{{ term("shared") }}', "")
    assert find_site_markers(marked_course.build()) == select_markers(b"qqopen") - {b"qqopenshared"}


def test_a_bank_that_no_page_uses_is_still_exported(marked_course, tmp_path):
    run_export(marked_course.root, "moodle", "--out", tmp_path)
    assert "qqneverbank" in (tmp_path / "questions.xml").read_text()


def test_an_exam_is_not_written_into_the_site(marked_course, tmp_path):
    (tmp_path / "bank.yml").write_text(format_question("private"))
    arguments = ("exam", "--bank", tmp_path / "bank.yml", "--out", "site/exams")
    assert "would be published" in run_export_expecting_error(marked_course.root, *arguments)
    assert not (marked_course.root / "site/exams").exists()


@pytest.mark.parametrize(
    ("text", "error_line"),
    [
        *((f"---\ntitle: T\n{key}: 2\n---\n", 3) for key in ("Chapter", "chpater", "chapters")),
        ("---\nchapter_number: '2'\n---\n", 2),
        ("---\nfirst-section: 0\n---\n", 2),
        ("---\nleson: false\n---\n", 2),
        ("\n---\nchapter: 2\n---\n# T", 3),
        ("---\nchapter: 2\n# T", 2),
        ("---\nchapter: 2\nchapter_title: T\nlessons: 3\n---\n", None),
        ("---\nchapters: 11\n---\nIt has {{ chapters }} parts.", None),
        ("# T\n\nchapter: 2", None),
    ],
)
def test_ignored_front_matter_is_an_error(tmp_path, text, error_line):
    (path := tmp_path / "page.md").write_text(text)
    diagnostics = check_front_matter(read_page_source(path, SourceLocation("page.md", 1)))
    assert [d.location.line for d in diagnostics] == ([error_line] if error_line else [])


@pytest.mark.parametrize(
    "source",
    [
        "from . import _shared\ndef widget(): return _shared.helper()",
        "from ._shared import *\ndef widget(): return helper()",
        "def widget():\n from figures.widgets._shared import helper as h\n return h()",
        "def _a_b(): return 'needed'\ndef widget(): return globals()['_a' + '_b']()",
        "R = []\ndef add(f): R.append(f)\n@add\ndef h(): return 'needed'\ndef widget(): return R",
        "T = {}\nT['a'] = 'needed'\ndef widget(): return T",
    ],
)
def test_indirectly_used_widget_code_is_kept(source):
    sources = {
        "figures/widgets/demo.py": source.encode(),
        "figures/widgets/_shared.py": b"def helper(): return 'needed'" * ("_shared" in source),
    }
    selected = select_widget_sources(sources, ["figures.widgets.demo:widget"])
    assert b"needed" in b"".join(selected.values())
