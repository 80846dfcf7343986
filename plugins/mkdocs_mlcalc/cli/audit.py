"""`mlcalc audit`."""

import io
import json
import sys
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import asdict, fields
from itertools import accumulate
from pathlib import Path
from typing import Any

import click

import mlcalc
from mlcalc.data.findings import Findings
from mlcalc.data.text import escape_control_characters
from mlcalc.display import FormattedNumber, Table
from mlcalc.number_parsing import DECIMAL_MARKS

MAX_CORRELATIONS = 10
MAX_CELL_WIDTH = 40
MAX_JSON_CORRELATIONS = 5_000  # every pair of 100 columns
MAX_JSON_NAME_CHARACTERS = 500_000  # in all correlations, each of which repeats two names
MAX_JSON_TEXT_LENGTH = 500
SECTION_TITLES = {
    "gaps": "Gaps",
    "disguised": "Disguised gaps (suspects, left out of the figures below)",
    "outliers": "Outliers (outside the IQR fences)",
    "scales": "Scales (widest first)",
    "text": "Text columns",
    "correlations": "Correlations (Pearson's r, strongest first)",
}


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
@click.option("--decimal", type=click.Choice(list(DECIMAL_MARKS)), help="The file's decimal mark.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook that holds several tables.")
@click.option("--text", metavar="COLUMN", multiple=True, help="A column of codes, not numbers.")
@click.option("--detect-totals/--no-detect-totals", default=True, help="Reject a row of totals.")
def audit(
    file: Path,
    as_json: bool,
    decimal: str | None,
    sheet: str | None,
    text: tuple[str, ...],
    detect_totals: bool,
) -> None:
    """Report the duplicates, gaps, outliers, scales and correlations of a .csv, .tsv or .xlsx."""
    try:
        table = mlcalc.read_dataset(
            file, decimal=decimal, sheet=sheet, text=text, detect_totals=detect_totals
        )
        report = mlcalc.audit(table)
    except mlcalc.InputError as error:
        raise click.ClickException(escape_control_characters(str(error))) from None
    if isinstance(sys.stdout, io.TextIOWrapper):  # a console may lack the table's alphabet
        sys.stdout.reconfigure(errors="backslashreplace")
    click.echo(
        json.dumps(_convert_to_json(report), indent=2)
        if as_json
        else "\n".join(_format_report(report))
    )


def _convert_to_json(report: mlcalc.Audit) -> dict[str, Any]:
    data = {field.name: getattr(report, field.name) for field in fields(report)}
    listed_count, total_count = _count_json_correlations(report), len(report.correlations)
    data["correlations"] = report.correlations.entries[:listed_count]
    parts = {name: [asdict(finding) for finding in data[name]] for name in SECTION_TITLES}
    for finding in parts["text"]:
        finding["commonest"] = _truncate_text(finding["commonest"], MAX_JSON_TEXT_LENGTH)
    notes = [_truncate_text(note, MAX_JSON_TEXT_LENGTH) for note in report.notes]
    if listed_count < total_count:
        notes.append(
            f"Only the strongest {listed_count:,} of {total_count:,} correlations are listed."
        )
    return (
        data | parts | {"notes": notes, "missing": report.missing, "correlation_count": total_count}
    )


def _count_json_correlations(report: mlcalc.Audit) -> int:
    """The pairs grow with the square of the column count, so the JSON lists only the strongest."""
    strongest = report.correlations.entries[:MAX_JSON_CORRELATIONS]
    sizes = accumulate(len(json.dumps(pair.column + pair.other)) for pair in strongest)
    return sum(size <= MAX_JSON_NAME_CHARACTERS for size in sizes)


def _format_report(report: mlcalc.Audit) -> Iterator[str]:
    yield from _format_table(report.table())
    for note in report.notes:
        yield "\n" + textwrap.fill(
            escape_control_characters(f"Note: {note}"), 88, subsequent_indent="  "
        )
    if report.constant:
        yield f"\nConstant columns: {escape_control_characters(', '.join(report.constant))}"
    for name, title in SECTION_TITLES.items():
        part: Findings[Any] = getattr(report, name)
        row_count = min(len(part), MAX_CORRELATIONS) if name == "correlations" else len(part)
        yield f"\n{title}" + ("" if part else ": none")
        if part:
            yield from _format_table(part.table().pick_rows(row_count))
        if row_count < len(part):
            listed_count = _count_json_correlations(report)
            scope = "them" if listed_count == len(part) else f"the strongest {listed_count:,}"
            yield f"  and {len(part) - row_count:,} weaker; --json lists {scope}"


def _format_table(table: Table) -> Iterator[str]:
    columns = []
    for field in table.fields:
        cells = [table.format_cell(field, value) for value in field.values]
        texts = [_truncate_cell(str(cell)) for cell in (field.heading, *cells)]
        width = max(map(_measure_width, texts))
        spaces = [" " * (width - _measure_width(text)) for text in texts]
        numeric = all(isinstance(cell, FormattedNumber) for cell in cells)
        columns.append([s + t if numeric else t + s for s, t in zip(spaces, texts, strict=True)])
    for row in zip(*columns, strict=True):
        yield ("  " + "  ".join(row)).rstrip()


def _truncate_cell(text: str) -> str:
    return _truncate_text(escape_control_characters(text), MAX_CELL_WIDTH)


def _truncate_text(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else text[: max_length - 3] + "..."


def _measure_width(text: str) -> int:
    """In a terminal's cells: an accent takes none, and a Chinese character two."""
    visible = (c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in visible)
