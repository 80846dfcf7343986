"""Detect the separator and the quotation mark of a delimited text file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mlcalc.errors import InputError
from mlcalc.number_parsing import is_number

# The earlier separator wins a tie, because commas also occur inside numbers and names.
SEPARATORS = {"\t": "tab", ";": "semicolon", ",": "comma", "|": "bar"}
WHITESPACE = " "  # as a separator, any run of spaces and tabs
_SNIFFED_CHARACTERS = 5_000
_QUOTED_TEXT = re.compile('"[^"]*"')


@dataclass(frozen=True)
class Dialect:
    """The separator and the quotation mark of a file."""

    separator: str
    quote: str = '"'

    def parse_rows(self, lines: Iterable[str], strict: bool = True) -> Iterator[list[str]]:
        """Return the cells of each record in `lines`."""
        if self.separator == WHITESPACE:
            lines = (line.replace("\t", " ").strip() + "\n" for line in lines)
        return csv.reader(
            lines,
            delimiter=self.separator,
            quotechar=self.quote,
            skipinitialspace=True,
            strict=strict,
        )


def detect_dialect(lines: list[str]) -> Dialect:
    """Return the dialect that splits the most `lines` into the same number of cells.

    `csv.Sniffer` chooses only the quotation mark: title rows and decimal commas mislead its choice
    of a separator.
    """
    *candidates, spaced = (
        Dialect(separator, _detect_quote(lines, separator))
        for separator in (*SEPARATORS, WHITESPACE)
    )
    rows = {dialect: _select_consistent_rows(lines, dialect) for dialect in candidates}
    best = max(candidates, key=lambda dialect: len(rows[dialect]))
    if not rows[best]:
        best = next(dialect for dialect in candidates if dialect.separator == ",")
    return spaced if _is_space_separated(lines, spaced, best.separator, rows[best]) else best


def _detect_quote(lines: list[str], separator: str) -> str:
    sample = "".join(lines)[:_SNIFFED_CHARACTERS]
    if "'" not in sample:
        return '"'
    try:
        quote = csv.Sniffer().sniff(sample, separator).quotechar or '"'
        cells = [cell for row in Dialect(separator, quote).parse_rows(lines) for cell in row]
    except csv.Error:
        return '"'
    # An apostrophe that starts a cell, as in '80s, either fails to parse or joins several lines.
    return '"' if any("\n" in cell or cell.startswith('"') for cell in cells) else quote


def _select_consistent_rows(lines: list[str], dialect: Dialect) -> list[list[str]]:
    """Return the rows with the most frequent cell count, or none if that count is 1."""
    try:
        rows = [row for row in dialect.parse_rows(lines, strict=False) if any(map(str.strip, row))]
    except csv.Error:
        return []
    width = next((width for width, _ in Counter(map(len, rows)).most_common(1)), 0)
    return [row for row in rows if len(row) == width > 1]


def _is_space_separated(
    lines: list[str], spaced: Dialect, separator: str, separated_rows: list[list[str]]
) -> bool:
    """Return whether `spaced` fits `lines` better than `separator`, which gave `separated_rows`."""
    if separated_rows and separator in ";|":
        return False
    rows = _select_consistent_rows(lines, spaced)
    if len(rows) < max(2, len(separated_rows)):
        return False
    if separated_rows and separator == "\t":
        return 2 * sum(any(map(_is_number_sequence, row)) for row in separated_rows) > len(rows)
    if separated_rows:
        words = _QUOTED_TEXT.sub("", "".join(lines)).split()
        if not all(is_number(word) for word in words if "," in word):
            return False
    return _has_several_columns([line.strip() for line in lines if line.strip()], rows)


def _is_number_sequence(text: str) -> bool:
    """Return whether `text` is several numbers, rather than one such as "1 234"."""
    words = text.split()
    return len(words) > 1 and all(map(is_number, words)) and not is_number(text.strip())


def _has_several_columns(lines: list[str], rows: list[list[str]]) -> bool:
    """Distinguish space-separated `rows` from one column whose cells contain spaces."""
    if all("  " in line for line in lines):  # aligned columns
        return True
    first_row, *body = rows
    columns = list(zip(*body, strict=True))
    numeric_count = sum(2 * sum(map(is_number, column)) > len(column) for column in columns)
    if all(map(is_number, lines[1:])):
        if len(rows) == len(lines) and not any(map(is_number, first_row)):
            raise InputError(
                f'"{lines[1]}" could be one number or {len(columns)} columns. Separate the columns '
                "with commas, or put quotation marks round the name of a single column."
            )
        return len(rows) == len(lines)
    if any(map(is_number, first_row)):  # the header is absent, or has another cell count
        is_single_name = len(lines[0].split()) == 1 or len(columns) - numeric_count > 1
        return len(rows) == len(lines) or numeric_count == len(columns) or not is_single_name
    if not numeric_count:
        return len(rows) == len(lines) > 3 and len(columns) > 2
    has_unit_suffix = len(columns) == 2 and len(body) > 1 and len(set(columns[1])) == 1
    return 2 * len(rows) > len(lines) and (numeric_count > 1 or not has_unit_suffix)
