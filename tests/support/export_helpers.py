"""Run `mlcalc export`, and read its output files."""

import shutil
import subprocess
import sys
from contextlib import chdir

from click.testing import CliRunner
from pypdf import PdfReader

from mkdocs_mlcalc.cli import main
from practice_helpers import create_practice_course


def create_question_course(root):
    """Two chapters and every question kind, without the practice pages, which no export needs."""
    course = create_practice_course(root)
    shutil.rmtree(root / "docs/practice")
    return course


def _invoke_export(root, arguments):
    with chdir(root):
        return CliRunner().invoke(main, ["export", *map(str, arguments)], catch_exceptions=False)


def run_export(root, *arguments):
    result = _invoke_export(root, arguments)
    assert result.exit_code == 0, result.output
    return result.output


def run_export_expecting_error(root, *arguments):
    result = _invoke_export(root, arguments)
    assert result.exit_code != 0
    return result.output


def run_export_subprocess(root, *arguments, python_options=()):
    """PDF exports need this: the `browser` fixture keeps Playwright's event loop in this process."""
    code = "from mkdocs_mlcalc.cli import main; main()"
    command = [sys.executable, *python_options, "-c", code, "export", *map(str, arguments)]
    return subprocess.run(command, cwd=root, capture_output=True, text=True)


def read_pdf_pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]
