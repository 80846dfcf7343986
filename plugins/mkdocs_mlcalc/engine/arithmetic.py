"""Check the numeric statements of a page as it is rendered, and record what became of each."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from mkdocs_mlcalc.checks.arithmetic.chains import Notation, Verdict, check_chains
from mkdocs_mlcalc.checks.arithmetic.prose import MAY_HOLD_STATEMENT, find_statements
from mkdocs_mlcalc.checks.markdown_regions import Region
from mkdocs_mlcalc.checks.tex.nodes import Statement, UnreadableError
from mkdocs_mlcalc.checks.tex.statements import find_row_offset
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.prose_values import CONTEXT_LENGTH, is_compound_number, needs_brackets
from mkdocs_mlcalc.engine.text_types import TemplateText
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import FIRST_TOKEN, TOKEN_PATTERN, Fragment
from mkdocs_mlcalc.model.records import Record
from mkdocs_mlcalc.model.statements import (
    DeliberateMistakeRecord,
    UnreadStatementRecord,
    VerifiedStatementsRecord,
)

type TexReader = Callable[[str], list[Statement]]

MISTAKE_START, MISTAKE_END = Fragment(""), Fragment("")  # compared by identity
_BOUNDARY = "|"  # replaces whatever cannot be part of a statement in prose
_RELATION = (
    r"[=<>≈≤≥≠←→]|\\(?:approx|simeq|cong|[lgn]eq?|[lg]eqslant|[lg]t|gets|to"
    r"|(?:long)?(?:left|right)arrow|coloneqq)(?![a-zA-Z])"
)
_OUTER_RELATION = re.compile(rf"(?s)\s*({_RELATION})?(.*?)({_RELATION})?\s*")
_PROSE_RELATIONS = {"\\approx": "≈", "\\le": "≤", "\\leq": "≤", "\\ge": "≥", "\\geq": "≥"}
_OPEN_RELATION = re.compile(rf"^\s*(?:{_RELATION})|(?:{_RELATION})\s*$")
_NUMERIC = re.compile(r"\d|\\pi|\be\b")
_SCRIPTED_SYMBOL = re.compile(r"[a-zA-Z}]_(?:\d|\{\w+\})")


@dataclass(frozen=True)
class Outcome:
    """`"true mistake"` is the text of a `mistake` that has no false statement."""

    kind: Literal["verified", "false", "unread", "mistake", "true mistake"]
    location: SourceLocation
    text: str
    explanation: str = ""

    @property
    def error_message(self) -> str:
        if self.kind == "true mistake":
            return f'"{self.text}" is marked as a mistake, but {self.explanation}'
        return f'"{self.text}" is false: {self.explanation}' if self.kind == "false" else ""


@dataclass
class OutcomeLog:
    """Turns outcomes into records. A statement counts once for each line that shows it."""

    add_record: Callable[[Record], None]
    _seen: set[Outcome] = field(default_factory=set)
    _verified: VerifiedStatementsRecord = field(default_factory=VerifiedStatementsRecord)

    def add(self, outcome: Outcome) -> None:
        if outcome in self._seen:
            return
        self._seen.add(outcome)
        if outcome.kind == "verified":
            if not self._verified.count:
                self._verified.location = outcome.location
                self.add_record(self._verified)
            self._verified.count += 1
        elif outcome.kind == "unread":
            record = UnreadStatementRecord(outcome.text, outcome.explanation)
            record.location = outcome.location
            self.add_record(record)
        elif outcome.kind == "mistake":
            self.add_record(DeliberateMistakeRecord(outcome.text, location=outcome.location))


@contextmanager
def capture_outcomes(context: RenderContext) -> Iterator[list[Outcome]]:
    """Collect outcomes for a caller that decides what they mean, in place of reporting them."""
    captures = _get_captures(context)
    captures.append([])
    try:
        yield captures[-1]
    finally:
        captures.pop()


def submit_outcomes(context: RenderContext, outcomes: Iterable[Outcome]) -> None:
    if captures := _get_captures(context):
        captures[-1].extend(outcomes)
        return

    def add_record(record: Record) -> None:
        with context.catch_errors_at(record.location):
            context.add_record(record)

    for outcome in outcomes:
        context.get_or_create(OutcomeLog, lambda: OutcomeLog(add_record)).add(outcome)
        if outcome.error_message:
            context.report_error(outcome.error_message, outcome.location)


def check_formula(
    context: RenderContext, tex: str, read_tex: TexReader, *, is_loose: bool = False
) -> None:
    """`tex` starts at the context's location. Each of its rows is reported at its own line.

    `is_loose` is true if its author typed an ≈.
    """
    verdicts = _check_tex(context, tex, read_tex, Notation(is_loose))
    submit_outcomes(
        context,
        [
            _create_outcome(v, context.location.locate_offset(tex, _find_row(tex, v.row)))
            for v in verdicts
        ],
    )


def check_plain_text(context: RenderContext, text: str, read_tex: TexReader) -> None:
    """For text that code generated, in which any number may have been rounded."""
    for _, verdict in _check_prose(context, text, {}, read_tex, lambda *_: True):
        submit_outcomes(context, [_create_outcome(verdict, context.location)])


def check_markdown(
    context: RenderContext,
    text: TemplateText,
    regions: Sequence[Region],
    tex_by_offset: Mapping[int, str],
    read_tex: TexReader,
) -> None:
    """Check the prose among the `regions` of `text`. Inline maths may be an operand in it."""
    outline = "".join(region.inner if region.kind == "prose" else "0" for region in regions)
    if not (
        MAY_HOLD_STATEMENT.search(context.page.to_plain_text(outline))
        or any(map(_OPEN_RELATION.search, tex_by_offset.values()))
    ):
        return
    visible = _VisibleText()
    for region in regions:
        if region.kind == "prose":
            visible.add_prose(context, region)
        elif region.kind == "maths" and region.start in tex_by_offset:
            visible.add_formula(region.start, tex_by_offset[region.start])
        else:
            visible.add(region.start, _BOUNDARY)
    results = _check_prose(context, visible.text, visible.formulas, read_tex, visible.has_rounding)
    for offset, verdict in results:
        location = text.locate(visible.get_source_offset(offset)) or context.location
        submit_outcomes(context, [_create_outcome(verdict, location)])


@dataclass
class _VisibleText:
    """Markdown with each value as a reader sees it, and each inline formula as one token."""

    parts: list[str] = field(default_factory=list)
    formulas: dict[str, str] = field(default_factory=dict)
    offsets: list[tuple[int, int]] = field(default_factory=list)  # of each part: here, in source
    rounded_offsets: list[int] = field(default_factory=list)
    length: int = 0
    mistake_depth: int = 0

    @property
    def text(self) -> str:
        return "".join(self.parts)

    def add(self, source_offset: int, part: str) -> None:
        self.parts.append(_BOUNDARY if self.mistake_depth else part)  # `mistake` checked it
        self.offsets.append((self.length, source_offset))
        self.length += len(self.parts[-1])

    def add_prose(self, context: RenderContext, region: Region) -> None:
        source, offset = region.inner, 0
        for match in TOKEN_PATTERN.finditer(source):
            self.add(region.start + offset, source[offset : match.start()].replace("\\$", " $"))
            fragment, (start, offset) = context.page.get_fragment(match[0]), match.span()
            self.mistake_depth += (fragment is MISTAKE_START) - (fragment is MISTAKE_END)
            shown = _BOUNDARY if fragment.tex is None else " ".join(fragment.text.split())
            before = source[max(start - CONTEXT_LENGTH, 0) : start]
            if is_compound_number(fragment) and needs_brackets(
                shown, before, source[offset : offset + CONTEXT_LENGTH]
            ):
                shown = f"({shown})"
            self.rounded_offsets += [self.length] * (not fragment.exact)
            self.add(region.start + start, TOKEN_PATTERN.sub(_BOUNDARY, shown))
        self.add(region.start + offset, source[offset:].replace("\\$", " $"))

    def add_formula(self, source_offset: int, tex: str) -> None:
        """A relation at either end, as in "$2 + 3 =$ 5", becomes part of the prose."""
        match = _OUTER_RELATION.fullmatch(tex)
        assert match
        first, inner, last = (_PROSE_RELATIONS.get(group, group) for group in match.groups(""))
        token = chr(FIRST_TOKEN + len(self.formulas)) if inner.strip() else ""
        self.formulas[token] = inner
        self.add(source_offset, f"{first}{token}{last}")

    def has_rounding(self, start: int, end: int) -> bool:
        return any(start <= offset < end for offset in self.rounded_offsets)

    def get_source_offset(self, offset: int) -> int:
        index = bisect_right(self.offsets, offset, key=lambda pair: pair[0]) - 1
        start, source_start = self.offsets[index]
        is_last = index + 1 == len(self.offsets)
        source_offset = source_start + offset - start
        return source_offset if is_last else min(source_offset, self.offsets[index + 1][1] - 1)


def _check_prose(
    context: RenderContext,
    text: str,
    formulas: Mapping[str, str],
    read_tex: TexReader,
    has_rounding: Callable[[int, int], bool],
) -> Iterator[tuple[int, Verdict]]:
    for statement in find_statements(text, formulas):
        tex = statement.tex
        notation = Notation(r"\approx" in tex, statement.ambiguity, statement.literal_ambiguity)
        if has_rounding(statement.start, statement.end):  # as in maths, where it is shown so
            tex = tex.replace(" = ", r" \approx ")
        try:
            verdicts = _check_tex(context, tex, read_tex, notation)
        except PageError:
            shown = TOKEN_PATTERN.sub(
                lambda m: formulas[m[0]], text[statement.start : statement.end]
            )
            verdicts = [Verdict("unread", " ".join(shown.split()), "it is not valid arithmetic")]
        yield from ((statement.relation_offset, verdict) for verdict in verdicts)


def _check_tex(
    context: RenderContext, tex: str, read_tex: TexReader, notation: Notation
) -> list[Verdict]:
    sides = re.split(_RELATION, _SCRIPTED_SYMBOL.sub("x", tex))
    if sum(bool(_NUMERIC.search(side)) for side in sides) < 2:
        return []

    def check() -> list[Verdict]:
        try:
            return check_chains(read_tex(tex), notation)
        except UnreadableError as error:
            return [Verdict("unread", " ".join(tex.split()), str(error))]

    return context.session.load_once(("arithmetic", tex, notation), check)


def _find_row(tex: str, row: int) -> int:
    """The offset in `tex` of the row with this index."""
    return max(find_row_offset(tex, row), len(tex) - len(tex.lstrip()))


def _create_outcome(verdict: Verdict, location: SourceLocation) -> Outcome:
    return Outcome(verdict.kind, location, verdict.text, verdict.explanation)


def _get_captures(context: RenderContext) -> list[list[Outcome]]:
    return context.get_or_create(capture_outcomes, list)
