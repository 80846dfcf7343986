"""`mlcalc check`."""

import os
from pathlib import Path

import click

from mkdocs_mlcalc.cli._options import config_option
from mkdocs_mlcalc.model.diagnostics import Diagnostic, UsageError
from mkdocs_mlcalc.review.error_summary import write_error_summary
lazy from mkdocs_mlcalc.cli._coverage import format_coverage
lazy from mkdocs_mlcalc.hosts.dry_run import run_dry_build


@click.command()
@config_option
def check(config_file: Path) -> None:
    """Report every error of the course, without writing a site."""
    try:
        build = run_dry_build(config_file)
    except UsageError as error:
        write_error_summary([str(error)])
        raise
    course, diagnostics = build.compiled.course, build.collect_diagnostics()
    for line in format_coverage(build.compiled.all_pages.values()):
        click.echo(line)
    for diagnostic in diagnostics:
        click.echo(diagnostic)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            click.echo(_format_annotation(diagnostic, course.root))
    write_error_summary([str(diagnostic) for diagnostic in diagnostics])
    if count := len(diagnostics):
        raise click.ClickException(f"The course has {count} error{'s' * (count != 1)}.")
    click.echo(f"No errors in {len(course.pages)} pages.")


def _format_annotation(diagnostic: Diagnostic, root: Path) -> str:
    """GitHub expects the path from the root of the repository, which may be above the course."""
    location, workspace = (
        diagnostic.location,
        Path(os.environ.get("GITHUB_WORKSPACE", root)).resolve(),
    )
    path = root / location.file
    file = (
        path.relative_to(workspace).as_posix() if path.is_relative_to(workspace) else location.file
    )
    file = _escape_command_data(file).replace(":", "%3A").replace(",", "%2C")
    return f"::error file={file},line={location.line}::{_escape_command_data(diagnostic.message)}"


def _escape_command_data(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
