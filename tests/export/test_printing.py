"""The PDF exports, verified with pypdf."""

import re
import shlex
import sys

import pytest
from pypdf import PdfReader

from courses import REPOSITORY, TinyCourse
from export_helpers import (
    create_question_course,
    read_pdf_pages,
    run_export,
    run_export_expecting_error,
    run_export_subprocess,
)
from widget_helpers import build_gallery

WIDGET_NOTE = "how the picture starts"
PRIVATE_BANK = """\
- id: confidential
  section: cost
  marks: 4
  vary: {values: "integers(5, 99, n=3)"}
  prompt: Add the zebra weights $z_{secret}$, which are {{ values }}.
  key: values | sum
  solution: Take the zebras one at a time.
"""


def assert_export_succeeds(root, *arguments):
    result = run_export_subprocess(root, *arguments)
    assert result.returncode == 0, result.stderr


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    course = create_question_course(tmp_path_factory.mktemp("printing") / "course")
    box = '??? example "Folded"\n    Words behind a fold.\n\n```python run\nprint("ran")\n```\n'
    course.replace("docs/second.md", "The lesson goes on.", f'See {{{{ ref("cost") }}}}.\n\n{box}')
    course.write("../private/secret.yml", PRIVATE_BANK)
    return course


@pytest.fixture(scope="module")
def build_directory(course):
    """Run the manual's export commands, and return their output directory."""
    manual = (REPOSITORY / "docs/manual/exports.md").read_text(encoding="utf-8")
    commands = re.findall(r"^mlcalc export (.*)", manual, re.M)
    assert commands
    for line in commands:
        assert_export_succeeds(course.root, *shlex.split(line))
    return course.root / "build"


def test_contents_and_bookmarks_give_the_page_of_each_heading(build_directory):
    book = PdfReader(path := build_directory / "print/book.pdf")
    pages = read_pdf_pages(path)
    bookmarks = [
        bookmark
        for item in book.outline
        for bookmark in (item if isinstance(item, list) else [item])
    ]
    titles = [bookmark.title for bookmark in bookmarks]
    assert titles[:3] == ["1. Regression", "1.1 The cost", "1.2 The learning rate"]
    assert "Glossary" in titles and titles[-1] == "Answers"
    for bookmark in bookmarks:
        page_number = book.get_destination_page_number(bookmark) + 1
        assert f"{bookmark.title} {page_number}" in pages[1]
        assert bookmark.title.split(maxsplit=1)[-1] in pages[page_number - 1]


def test_the_book_expands_details_and_has_no_controls_or_broken_links(build_directory):
    book = PdfReader(path := build_directory / "print/book.pdf")
    text = " ".join(read_pdf_pages(path))
    assert "Words behind a fold" in text and text.count("Q2.1") == 2
    assert not re.search("Open the quiz|Show the question|JavaScript|How was this made", text)
    links = [link.get_object() for page in book.pages for link in page.get("/Annots", ())]
    assert all(link["/Dest"] in book.named_destinations for link in links)
    assert sum(link["/Dest"].endswith("-cost") for link in links) == 2  # the contents, and `ref`


def test_a_page_break_splits_no_short_box_and_leaves_no_orphan_code_lines(tmp_path):
    def format_section(index):
        rows = "".join(
            f"    | {word} |\n" for word in ("Name", "---", "one", "two", f"end{index}x")
        )
        code = "".join(f"line{index}x{line}x = 0\n" for line in range(25))
        box = f'!!! example "start{index}x"\n    Words.\n\n{rows}\n'
        return "Words.\n\n" * index + f"{box}```python run\n{code}```\n\n"

    course, indices = TinyCourse(tmp_path / "course"), range(24)
    course.write(
        "docs/one.md", "---\nchapter: 1\n---\n# One\n\n" + "".join(map(format_section, indices))
    )
    assert_export_succeeds(course.root, "pdf", "--out", "out")
    pages = read_pdf_pages(course.root / "out/book.pdf")
    for index in indices:
        assert any(f"start{index}x" in page and f"end{index}x" in page for page in pages)
    fragment_lengths = [
        count for index in indices for page in pages if (count := page.count(f"line{index}x"))
    ]
    assert sum(fragment_lengths) == 25 * len(indices) and 3 <= min(fragment_lengths) < 25


def test_a_widget_is_printed_with_a_note_and_without_its_controls(tmp_path):
    gallery_html = build_gallery(root := tmp_path / "course").read_html()
    assert "Start again" in gallery_html
    assert_export_succeeds(root, "pdf", "--out", "out")
    text = " ".join(read_pdf_pages(root / "out/book.pdf"))
    assert text.count(WIDGET_NOTE) == gallery_html.count("<ml-widget ") > 0
    assert not re.search("Start again|Copy link|single download", text)


def test_the_real_course_prints_its_widgets_and_two_pages_of_formulas(site, tmp_path):
    assert_export_succeeds(REPOSITORY, "pdf", "--out", tmp_path)
    assert any(WIDGET_NOTE in text for text in read_pdf_pages(tmp_path / "book.pdf"))
    sheet = read_pdf_pages(tmp_path / "formula-sheet.pdf")
    names = re.findall(r'<h3 id="formula-[^>]*>([\w ]+)<a', site.read_html("formulas"))
    sheet_text = "".join("".join(sheet).split()).replace("ﬁ", "fi").replace("ﬀ", "ff")
    assert len(sheet) <= 2 and names
    assert not [name for name in names if name.replace(" ", "") not in sheet_text]


@pytest.mark.parametrize(("count", "fits"), [(150, True), (400, False)])
def test_a_long_formula_sheet_drops_its_sentences_and_then_fails(tmp_path, count, fits):
    course = TinyCourse(tmp_path / "course")
    entry = "{name: A ratio, tex: '\\frac{a}{b}', says: Divide the one value by the other value.}"
    course.write(
        "docs/reference.yml",
        "formulas:\n" + "".join(f"  f{index}: {entry}\n" for index in range(count)),
    )
    (course.root / "docs/formulas.md").unlink()
    result = run_export_subprocess(course.root, "pdf", "--out", "out")
    if fits:
        sheet = read_pdf_pages(course.root / "out/formula-sheet.pdf")
        assert len(sheet) == 2 and "".join(sheet).count("A ratio") == count
        assert "Divide" not in sheet[0]
    else:
        assert "do not fit on 2 pages" in result.stderr and not (course.root / "out").exists()


def test_a_seed_determines_the_paper_and_its_answer_key(course, build_directory):
    assert_export_succeeds(course.root, "exam", "--seed", "resit", "--out", "again")
    assert_export_succeeds(course.root, "exam", "--seed", "other", "--out", "other")
    paper = " ".join(read_pdf_pages(build_directory / "resit.pdf"))
    assert paper == " ".join(read_pdf_pages(course.root / "again/exam.pdf"))
    assert "9 questions · 14 marks · 120 minutes" in paper
    assert not re.search("resit|overshoot|left out the multiplier", paper)
    values_pattern = re.compile(r"upper fence of ([\d, ]+and \d+)")
    assert values_pattern.findall(paper) != values_pattern.findall(
        " ".join(read_pdf_pages(course.root / "other/exam.pdf"))
    )
    key = " ".join(read_pdf_pages(build_directory / "resit-key.pdf"))
    assert re.search(r"Version \w+", paper)[0] in key
    sorted_values = sorted(map(int, re.findall(r"\d+", values_pattern.findall(paper)[0])))
    q1, q3 = sum(sorted_values[1:3]) / 2, sum(sorted_values[5:7]) / 2
    fence = float(re.search(r"(\d+\.\d) Accept", key)[1])
    assert fence == pytest.approx(q3 + 1.5 * (q3 - q1), abs=0.051)
    step_letters = [
        re.search(rf"([A-D]) {word}", paper)[1]
        for word in ("Predict every", "Subtract the", "Work out the", "Update the")
    ]
    assert " → ".join(step_letters) in key and step_letters != sorted(step_letters)
    correct_letter = re.search(r"([A-C]) Make the learning rate smaller", paper)[1]
    assert f"{correct_letter} Each step jumps over" in key


def test_private_questions_appear_in_the_paper_but_not_in_the_cache_or_the_site(
    course, build_directory
):
    paper = " ".join(read_pdf_pages(course.root.parent / "midterm.pdf"))
    assert "Midterm 1 question · 4 marks · 60 minutes" in paper and "zebra" in paper
    cache = {
        path: path.read_bytes() for path in (course.root / ".cache").rglob("*") if path.is_file()
    }
    assert_export_succeeds(
        course.root, "exam", "--bank", "../private", "--paper", "mixed", "--out", "both"
    )
    assert "5 questions" in read_pdf_pages(course.root / "both/exam.pdf")[0]
    assert cache and cache == {
        p: p.read_bytes() for p in (course.root / ".cache").rglob("*") if p.is_file()
    }
    for name, content in (cache | course.build().read_files()).items():
        assert b"z_{secret}" not in content
        assert b"confidential" not in content and "confidential" not in str(name)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Add the", "Add 37 to the", "bad.yml:5: "),
        (
            "section: cost",
            "section: cots",
            'bad.yml:2: No section, figure or table has the id "cots"',
        ),
        ("confidential", "iqr-upper", 'bad.yml:1: The id "iqr-upper" is also used'),
    ],
)
def test_private_questions_pass_the_same_checks(course, tmp_path, old, new, message):
    (tmp_path / "bad.yml").write_text(PRIVATE_BANK.replace(old, new))
    assert message in run_export_expecting_error(
        course.root, "exam", "--bank", tmp_path, "--out", "rejected"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--out docs/materials", "would be published"),
        ("--bank docs/questions --out x", "would be published"),
        ("--bank figures --out x", "holds no .yml file"),
        ("--paper finale --out x", 'Did you mean "final"'),
    ],
)
def test_invalid_arguments_are_reported(course, arguments, message):
    assert message in run_export_expecting_error(course.root, "exam", *arguments.split())


def test_a_missing_dependency_is_reported(course, monkeypatch):
    monkeypatch.setenv("CHROMIUM", "/no/such/browser")
    assert "CHROMIUM is set to /no/such/browser" in run_export_expecting_error(
        course.root, "pdf", "--out", "x"
    )
    monkeypatch.setitem(sys.modules, "playwright.sync_api", None)
    assert 'pip install "mlcalc[pdf]"' in run_export_expecting_error(
        course.root, "pdf", "--out", "x"
    )


def test_a_held_back_chapter_is_excluded_from_every_export(tmp_path):
    course = create_question_course(tmp_path / "course")
    course.replace("docs/second.md", "The lesson goes on.", "```python run\nprint(1)\n```")
    course.replace("docs/reference.yml", "section: learning-rate", "section: outliers")
    course.replace("mkdocs.yml", "- mlcalc:\n", "- mlcalc:\n      last_chapter: 1\n")
    for kind in ("pdf", "exam"):
        assert_export_succeeds(course.root, kind, "--out", "out")
    run_export(course.root, "moodle", "--out", "out")
    texts = [" ".join(read_pdf_pages(path)) for path in (course.root / "out").glob("*.pdf")]
    assert len(texts) >= 3  # the book, the exam and its key
    for text in [*texts, (course.root / "out/questions.xml").read_text(encoding="utf-8")]:
        assert not re.search("Preparing|fence|Epoch", text)
    assert "no notebook to make" in run_export_expecting_error(
        course.root, "notebooks", "--out", "out"
    )


def test_held_back_private_questions_are_reported(tmp_path):
    course = TinyCourse(tmp_path / "course")
    course.write("docs/one.md", "---\nchapter: 1\n---\n# One\n## Cost {#cost}")
    course.write("docs/two.md", "---\nchapter: 2\n---\n# Two\n## Later {#later}")
    course.replace("mkdocs.yml", "# last_chapter: 5", "last_chapter: 1")
    held_back_question = (
        "- {id: too-soon, section: later, prompt: It is., holds: true, solution: It is so.}"
    )
    course.write("../secret.yml", PRIVATE_BANK + held_back_question)
    result = run_export_subprocess(
        course.root, "exam", "--bank", "../secret.yml", "--out", "paper.pdf"
    )
    assert "held back: too-soon." in result.stderr and "The seed is" in result.stdout
    assert "1 question" in read_pdf_pages(course.root / "paper.pdf")[0]
    assert "seed" not in run_export_subprocess(course.root, "exam", "--out", "none.pdf").stdout
