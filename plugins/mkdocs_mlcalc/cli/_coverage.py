"""What `mlcalc check` says about the mathematics that it verified, and that it could not."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.formula_checks import FormulaCheckRecord
from mkdocs_mlcalc.model.records import Record
from mkdocs_mlcalc.model.statements import (
    DeliberateMistakeRecord,
    UnreadStatementRecord,
    VerifiedStatementsRecord,
)


def format_coverage(pages: Collection[CompiledPage]) -> Iterator[str]:
    def get_records[R: Record](record_type: type[R]) -> list[R]:
        return [record for page in pages for record in page.get_records(record_type)]

    unread, formulas = get_records(UnreadStatementRecord), get_records(FormulaCheckRecord)
    unread_by_location: dict[SourceLocation, list[UnreadStatementRecord]] = defaultdict(list)
    for statement in unread:
        unread_by_location[statement.location].append(statement)
    for location, (first, *others) in sorted(unread_by_location.items()):
        remainder = f" (and {len(others):,} more here)" * bool(others)
        yield f'{location}: unchecked: "{first.text}"{remainder}: {first.reason.rstrip(".")}.'
    for formula in formulas:
        if not formula.is_verified:
            reason = formula.reason.rstrip(".")
            yield f'{formula.location}: unchecked: formula "{formula.id}": {reason}.'
    verified_count = sum(record.count for record in get_records(VerifiedStatementsRecord))
    mistake_count = len(get_records(DeliberateMistakeRecord))
    yield (
        f"Verified {verified_count:,} of {verified_count + len(unread):,} numeric statements and "
        f"{sum(formula.is_verified for formula in formulas):,} of {len(formulas):,} formulas."
        + f" Deliberate mistakes: {mistake_count:,}."
        * bool(mistake_count)
    )
