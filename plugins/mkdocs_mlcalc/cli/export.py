"""`mlcalc export`."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from html import unescape
from pathlib import Path
from secrets import token_hex
from typing import Concatenate

import click

from mkdocs_mlcalc.cli._options import config_option
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.paths import ANKI_FILE, BOOK_FILE, FORMULA_SHEET_FILE
from mkdocs_mlcalc.model.records import CellRecord
lazy from mkdocs_mlcalc.export.anki import export_deck
lazy from mkdocs_mlcalc.export.book import export_book
lazy from mkdocs_mlcalc.export.book_pages import RenderedPage
lazy from mkdocs_mlcalc.export.exam import create_exam, export_exam_paper, export_marking_key
lazy from mkdocs_mlcalc.export.formula_sheet import export_formula_sheet
lazy from mkdocs_mlcalc.export.moodle import export_moodle_xml
lazy from mkdocs_mlcalc.export.notebooks import export_notebooks
lazy from mkdocs_mlcalc.export.output_files import write_output_files
lazy from mkdocs_mlcalc.export.printer import open_printer
lazy from mkdocs_mlcalc.export.private_bank import load_private_questions, validate_unpublished
lazy from mkdocs_mlcalc.hosts.dry_run import run_valid_dry_build
lazy from mkdocs_mlcalc.hosts.materials import format_size
lazy from mkdocs_mlcalc.hosts.site_build import SiteBuild

type OutputFiles = Mapping[Path, bytes | None]


@click.group()
def export() -> None:
    """Write the course in another form. A course that has errors is refused."""


def _register_export(
    create_files: Callable[Concatenate[SiteBuild, Path, ...], OutputFiles],
) -> click.Command:
    """Nothing is written until every file has been created."""

    @export.command()
    @click.option(
        "--out",
        required=True,
        type=click.Path(path_type=Path),
        help="The directory to write to, or the name of the main file.",
    )
    @click.option(
        "--force",
        is_flag=True,
        help="Replace files that this export did not write, or edited ones.",
    )
    @config_option
    @wraps(create_files)
    def run_export(config_file: Path, out: Path, force: bool, **options: object) -> None:
        results = create_files(run_valid_dry_build(config_file), out, **options)
        files = {path: content for path, content in results.items() if content is not None}
        write_output_files(files, create_files.__name__, force=force)
        for path in files:
            click.echo(f"Wrote {path} ({format_size(path.stat().st_size)}).")

    return run_export


def _get_output_path(out: Path, default_name: str) -> Path:
    is_file_name = out.suffix.lower() == Path(default_name).suffix and not out.is_dir()
    return out if is_file_name else out / default_name


def _collect_rendered_pages(build: SiteBuild) -> dict[str, RenderedPage]:
    pages = {uri: file.page for uri, file in build.page_files.items() if file.page}
    return {
        uri: RenderedPage(
            build.insert_deferred(page.content or "", page),
            {
                e.id: unescape(e.title)
                for top in page.toc
                for e in (top, *top.children)
                if e.level == 2
            },
        )
        for uri, page in pages.items()
    }


@_register_export
def pdf(build: SiteBuild, out: Path) -> OutputFiles:
    """The book, and the formula sheet."""
    book_path = _get_output_path(out, BOOK_FILE)
    sheet_path = book_path.with_name(f"{book_path.stem}-" * (book_path == out) + FORMULA_SHEET_FILE)
    with open_printer(build.compiled) as printer:
        sheet = export_formula_sheet(printer)  # first, because it is quick and may not fit
        return {book_path: export_book(printer, _collect_rendered_pages(build)), sheet_path: sheet}


@_register_export
@click.option("--seed", help="Any word or number. The same one gives the same paper again.")
@click.option("--paper", help="Its id in papers.yml. The first one, unless --bank is given.")
@click.option(
    "--bank",
    type=click.Path(exists=True, path_type=Path),
    help="A file or directory of private questions: the whole exam, or an addition to --paper.",
)
@click.option("--title", help="Instead of the paper's own.")
@click.option("--minutes", type=click.IntRange(min=1), help="Instead of the paper's own.")
def exam(
    build: SiteBuild,
    out: Path,
    seed: str | None,
    paper: str | None,
    bank: Path | None,
    title: str | None,
    minutes: int | None,
) -> OutputFiles:
    """A paper to print, and its marking key."""
    compiled, path = build.compiled, _get_output_path(out, "exam.pdf")
    key_path = path.with_stem(f"{path.stem}-key")
    for output_path in (path, key_path):
        validate_unpublished(compiled, output_path)
    private_questions, held_back_ids = load_private_questions(compiled, bank) if bank else ([], [])
    result = create_exam(compiled, paper, token_hex(4) if seed is None else seed, private_questions)
    if seed is None:
        click.echo(f"The seed is {result.seed}.")
    if ids := ", ".join(held_back_ids):
        click.echo(f"Left out, because their chapters are held back: {ids}.", err=True)
    result = replace(result, title=title or result.title, minutes=minutes or result.minutes)
    with open_printer(compiled) as printer:
        return {
            path: export_exam_paper(printer, result),
            key_path: export_marking_key(printer, result),
        }


@_register_export
@click.option(
    "--variants", type=click.IntRange(min=1), help="At most so many of each template. All if unset."
)
def moodle(build: SiteBuild, out: Path, variants: int | None) -> OutputFiles:
    """Every question, as Moodle XML."""
    return {_get_output_path(out, "questions.xml"): export_moodle_xml(build.compiled, variants)}


@_register_export
def anki(build: SiteBuild, out: Path) -> OutputFiles:
    """The flashcards, as an Anki deck."""
    if not (package := export_deck(build.compiled)):
        raise UsageError("The course has no cards. Add terms or formulas to docs/reference.yml.")
    return {_get_output_path(out, ANKI_FILE): package}


@_register_export
def notebooks(build: SiteBuild, out: Path) -> OutputFiles:
    """A Jupyter notebook for each lesson that runs code."""
    if not (results := export_notebooks(build.compiled)):
        raise UsageError("No lesson has a `python run` block, so there is no notebook to make.")
    for notebook in results:
        for cell in build.compiled.pages[notebook.uri].get_records(CellRecord):
            if missing := ", ".join(cell.missing):
                message = f"This block needs {missing}, so it is shown and not run."
                click.echo(f"{cell.location}: {message}", err=True)
    return {out / notebook.name: notebook.content for notebook in results}
