"""`mlcalc diff`."""

from pathlib import Path

import click

from mkdocs_mlcalc.cli._options import config_option
lazy from mkdocs_mlcalc.course.compiled_course import CompiledCourse
lazy from mkdocs_mlcalc.hosts.dry_run import run_valid_dry_build
lazy from mkdocs_mlcalc.review.changes import find_changes
lazy from mkdocs_mlcalc.review.figure_files import FigureFiles
lazy from mkdocs_mlcalc.review.listing import create_review_listing
lazy from mkdocs_mlcalc.review.report import format_report
lazy from mkdocs_mlcalc.review.revision import load_revision, resolve_commit


@click.command()
@click.argument("revision_name", metavar="REF")
@click.option(
    "--figures",
    "figures_directory",
    type=click.Path(file_okay=False, path_type=Path),
    help="The directory for the old and new pictures. The default is .cache/diff in the course.",
)
@config_option
def diff(revision_name: str, figures_directory: Path | None, config_file: Path) -> None:
    """Report every number, claim, key and figure that differs from a git revision, as Markdown."""
    root = config_file.resolve().parent
    resolve_commit(revision_name, root)  # a misspelt name fails before a build
    compiled = run_valid_dry_build(config_file).compiled
    revision = load_revision(revision_name, config_file)
    changes = find_changes(revision.listing, create_review_listing(compiled))
    if not revision.has_listing:  # or the whole course would be listed as new
        changes = [change for change in changes if change.entry["file"] in revision.edited_files]
    figure_files = FigureFiles(figures_directory or root / ".cache" / "diff")
    if report := format_report(revision, changes, _collect_titles(compiled), figure_files):
        click.echo(report, nl=False)
    else:
        click.echo(f"No number, claim, key or figure differs from {revision_name}.", err=True)


def _collect_titles(compiled: CompiledCourse) -> dict[tuple[str, str], str]:
    """By page and section. A bank has the sections of every page."""
    titles: dict[tuple[str, str], str] = {}
    for uri, page in compiled.all_pages.items():
        source = compiled.course.sources.get(uri)
        for id, target in page.targets.items():
            title = f"{target.label.rpartition(' ')[2]} {target.title}".strip()
            titles |= {(owner, id): title for owner in (uri, *compiled.course.banks)}
            if source and source.headings and source.headings[0].id == id:
                titles[uri, ""] = title
    return titles
