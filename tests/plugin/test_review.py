import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from mkdocs_mlcalc.cli import main
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.formula_checks import FormulaCheckRecord
from mkdocs_mlcalc.model.statements import DeliberateMistakeRecord, UnreadStatementRecord
from mkdocs_mlcalc.review.changes import find_changes
from mkdocs_mlcalc.review.error_summary import write_error_summary
from mkdocs_mlcalc.review.figure_files import FigureFiles
from mkdocs_mlcalc.review.listing import list_unverified
from mkdocs_mlcalc.review.markdown_text import format_edit
from mkdocs_mlcalc.review.report import format_report
from mkdocs_mlcalc.review.revision import Revision

LESSON = """\
# Houses
{% set model = mlcalc.fit_line([1, 2], [300, 500]) %}

## Slope {#slope}

The slope is {{ model.slope }}.

It is {{ claim(model.slope > 0, "rising") }} at {{ given(3) }}.

## Picture {#picture}

{{ figure("fitted_line", model, id="fit", alt="A line.") }} {{ table(model) }}

So $w^2 = {{ model.slope ** 2 }}$ holds.

```python run alt="A line."
import matplotlib.pyplot as plt
plt.plot([0, model.slope])
print(model.slope)
```
"""
BANK = """\
- id: double
  section: slope
  let: {n: given(6)}
  prompt: What is $2 \\times {{ n }}$?
  key: 2 * n
  solution: It is {{ 2 * n }}.
"""


def run_mlcalc(course, *arguments, **environment):
    config = ["-f", str(course.root / "mkdocs.yml")]
    return CliRunner().invoke(main, [*arguments, *config], env=environment)


def run_git(course, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    return subprocess.check_output(
        ["git", *identity, *arguments], cwd=course.root.parent, text=True
    )


@pytest.fixture
def committed_course(course):
    course.write("docs/lesson.md", LESSON)
    course.write("docs/questions/sums.yml", BANK)
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "First"]):
        run_git(course, *command)
    return course


def test_check_reports_every_error_and_writes_no_site(course):
    assert run_mlcalc(course, "check").exit_code == 0
    course.write("docs/a, b.md", "Up 34%.\n\n{{ tabel(1) }}\n\n[a](b.md)")
    course.write("docs/many.md", "\n\n".join(f"Up {n}%." for n in range(20)))
    summary_file = course.root.parent / "summary.md"
    result = run_mlcalc(
        course,
        "check",
        GITHUB_ACTIONS="true",
        GITHUB_WORKSPACE=str(course.root.parent),
        GITHUB_STEP_SUMMARY=str(summary_file),
    )
    assert result.exit_code == 1 and not (course.root / "site").exists()
    assert (
        'docs/a, b.md:3: "tabel" is undefined' in result.output and 'mean "table"' in result.output
    )
    assert '::error file=course/docs/a%2C b.md,line=1::"34%25" is a typed number' in result.output
    assert result.output.count("::error") == 23
    error_lines = {line for line in result.output.splitlines() if line.startswith("docs/")}
    assert len(error_lines) == 23 and error_lines <= set(summary_file.read_text().splitlines())


def test_rewording_and_moving_give_an_empty_report(committed_course):
    committed_course.replace("docs/lesson.md", "The slope is {{ model.slope }}.\n", "")
    committed_course.replace(
        "docs/lesson.md", "{{ table(model) }}", "{{ table(model) }}\n\nSo {{ model.slope }}!"
    )
    committed_course.replace("docs/lesson.md", "It is {{", "We find it {{")
    result = run_mlcalc(committed_course, "diff", "HEAD")
    assert (result.exit_code, result.stdout) == (0, "")


def test_a_changed_input_is_reported_in_its_sentences_after_a_summary(committed_course):
    committed_course.replace("docs/lesson.md", "500", "550")
    committed_course.replace(
        "docs/lesson.md", '"rising") }} at {{ given(3)', '"steep") }} at {{ given(4)'
    )
    committed_course.replace("docs/questions/sums.yml", "given(6)", "given(7)")
    committed_course.write("docs/loose.md", "---\nlesson: false\n---\n340")
    initial_git_state = (
        run_git(committed_course, "status", "--porcelain"),
        run_git(committed_course, "diff"),
    )
    report = run_mlcalc(committed_course, "diff", "HEAD").stdout
    summary = report.split("\n\n")[1]
    for text in (
        "1 claim",
        "1 table",
        "2 figures",
        "1 answer key",
        "1 new opt-out",
        "`docs/loose.md`",
    ):
        assert text in summary
    for line in (
        "### Slope",
        "- The slope is ~~200~~ **250**.",
        "- It is ~~rising~~ **steep** at ~~3~~ **4**.",
        "- So w² = ~~40,000~~ **62,500** holds.",
        "  | 2 | ~~500~~ **550** | ~~500~~ **550** | 0 | 0 |",
        "  +250.0",
        "  - What is 2 × ~~6~~ **7**?",
        "- Question `double`: What is 2 × 7?  ",
        "  Changed key: ~~12~~ **14**",
        "- `docs/lesson.md:8`: 4 (was 3)",
    ):
        assert line in report.splitlines()
    assert "| 1 | 300" not in report and "model." not in report
    urls = re.findall(r"\[(?:old|new)\]\(([^)]*)\)", report)
    pictures = {
        ElementTree.tostring(ElementTree.parse(Path.from_uri(url)).getroot()) for url in urls
    }
    assert len(pictures) == 4
    assert (
        run_git(committed_course, "status", "--porcelain"),
        run_git(committed_course, "diff"),
    ) == initial_git_state


@pytest.mark.parametrize(
    ("path", "old", "new", "expected_cause", "is_picture_listed"),
    [
        ("docs/lesson.md", "{{ model.slope }}.", "{{ modle.slope }}.", '"modle" is undefined', False),
        ("mkdocs.yml", "# last_chapter", "lastchapter", 'no setting "lastchapter"', True),
    ],
)  # fmt: skip
def test_the_repair_of_a_revision_that_does_not_build_is_reported(
    committed_course, path, old, new, expected_cause, is_picture_listed
):
    committed_course.replace(path, old, new)
    committed_course.replace("docs/lesson.md", "# Houses", "# Homes")
    run_git(committed_course, "commit", "-qam", "Break the build")
    run_git(committed_course, "checkout", "HEAD^", "--", ".")
    result = run_mlcalc(committed_course, "diff", "HEAD")
    assert result.exit_code == 0 and expected_cause in result.stdout
    assert "- New: The slope is 200." in result.stdout and "double" not in result.stdout
    assert ("[new]" in result.stdout) == is_picture_listed


def test_an_unknown_revision_is_named(committed_course):
    result = run_mlcalc(committed_course, "diff", "mian")
    assert result.exit_code == 1 and 'no revision "mian"' in result.output


def test_a_course_with_no_git_history_gets_a_hint(course):
    ceiling_directory = str(course.root.parent.parent)
    assert (
        "git init"
        in run_mlcalc(course, "diff", "HEAD", GIT_CEILING_DIRECTORIES=ceiling_directory).output
    )
    run_git(course, "init", "-q")
    assert "no commit to compare with" in run_mlcalc(course, "diff", "HEAD").output


def format_listings(old, new, directory):
    changes = find_changes(old, new)
    return format_report(Revision("main", []), changes, {}, FigureFiles(directory))


def create_entry(**fields):
    return {"page": "a.md", "file": "docs/a.md", "section": "", "line": 1, **fields}


def test_the_variants_of_a_template_share_one_item(tmp_path):
    old, new = (
        {"keys": [create_entry(id="double", text=text) for text in texts]}
        for texts in ("468", "469")
    )
    assert "Changed key in 1 of 3 variants: ~~8~~ **9**" in format_listings(old, new, tmp_path)


def test_only_new_mistakes_and_unchecked_statements_are_listed(tmp_path):
    old_records = [DeliberateMistakeRecord("2 + 2 = 5"), FormulaCheckRecord("mean", True)]
    new_records = [
        DeliberateMistakeRecord("2 + 2 = 5"),
        DeliberateMistakeRecord("3 × 3 = 6", location=SourceLocation("docs/a.md", 7)),
        UnreadStatementRecord("5! = 120", "a factorial"),
        FormulaCheckRecord("mean", False, "it has no function"),
    ]
    old, new = (
        list_unverified("a.md", CompiledPage(records=records))
        for records in (old_records, new_records)
    )
    report = format_listings(old, new, tmp_path)
    assert (
        "1 new deliberate mistake, 1 new unchecked statement and 1 new unchecked formula" in report
    )
    for text in ("`docs/a.md:7`: 3 × 3 = 6", "5! = 120 (a factorial)", "mean (it has no function)"):
        assert text in report
    assert "2 + 2" not in report
    assert format_listings(new, new, tmp_path) == ""


@pytest.mark.parametrize(
    "template",
    ["It costs ${} or $5.", "<b>*{}*</b> &amp; [a](b) `c` _d_ | ~e~", "# {}", "f(−{})/2x", "a{}%b"],
)
def test_an_edit_renders_as_its_text_with_the_values_marked(template):
    (line,) = format_edit(template.format("1,200"), template.format("7.5"))
    root = LexborHTMLParser(MarkdownIt().enable("strikethrough").render(line))
    assert [node.tag for node in root.css("body *")] in (
        ["p", "s", "strong"],
        ["p", *["s", "strong"] * 2],
    )
    for node in root.css("s"):
        node.decompose()
    assert root.text().replace(" ", "").strip() == template.format("7.5").replace(" ", "")


def test_a_long_text_is_truncated_around_the_difference():
    (line,) = format_edit("word " * 100 + "old", "word " * 100 + "new")
    assert line.endswith("word ~~old~~ **new**") and len(line) < 100


def test_a_full_summary_counts_the_errors_that_it_omits(tmp_path, monkeypatch):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(path := tmp_path / "summary.md"))
    write_error_summary(["x" * 999] * 1_200)
    assert path.stat().st_size < 2**20 and "the other 200" in path.read_text()
