import subprocess

from click.testing import CliRunner

from courses import TinyCourse
from mkdocs_mlcalc.cli import main


def test_a_new_course_builds_and_adds_a_new_page_to_its_navigation(tmp_path):
    course = TinyCourse(tmp_path / "demo", example=True)
    course.write("docs/week/second.md", "# Second week")
    site = course.build()
    assert "a rising slope" in site.read_text("") and "Mean squared error" in site.read_text(
        "formulas"
    )
    assert 'href="week/second/"' in (site.directory / "index.html").read_text(encoding="utf-8")


def test_new_overwrites_nothing(tmp_path):
    (tmp_path / "mkdocs.yml").write_text("mine")
    result = CliRunner().invoke(main, ["new", str(tmp_path)])
    assert result.exit_code == 1 and "mkdocs.yml exists" in result.output
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("mkdocs.yml", "mine")
    ]


def test_git_ignores_build_and_export_output(course):
    subprocess.run(["git", "init", "-q"], cwd=course.root, check=True)
    for path in ("site/index.html", "build/resit-key.pdf"):
        subprocess.run(["git", "check-ignore", "-q", path], cwd=course.root, check=True)
