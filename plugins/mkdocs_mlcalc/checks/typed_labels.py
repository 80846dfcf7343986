"""Find the numbers that a plot shows, and that were typed into the strings of its code."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from mkdocs_mlcalc.checks.number_words import RESULT_NOUN
from mkdocs_mlcalc.checks.numerals import find_typed_numbers
from mkdocs_mlcalc.model.diagnostics import SourceLocation

_STATED_RESULT = re.compile(
    rf"(?:\b{RESULT_NOUN}|\bR[²2]|\br|R\^2\$?)\W*(?:(?:is|was|of)\W+)?\Z", re.I
)
_RESULT_AFTER = re.compile(rf"\s+(?:{RESULT_NOUN}|accurate|correct)\b", re.I)
_NAME_BEFORE = re.compile(
    r"\b(?:class|cluster|group|feature|component|fold|digit|layer|unit|model|run|sample|point|PC)\s\Z",
    re.I,
)
_SCALE_BEFORE = re.compile(r"(?:[(\[×/]|\b(?:per|in|x))\s*\Z")
_INTERVAL_AFTER = re.compile(
    r"\s+(?:CI|confidence|credible|prediction interval|interval|band)\b", re.I
)


@dataclass(frozen=True)
class TypedString:
    parts: tuple[str | None, ...]  # None stands for a computed value
    location: SourceLocation
    is_data: bool = False  # it may be a category or a key, since no drawing call contains it
    inputs: frozenset[float] = frozenset()  # the numbers that the code around it computes with

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """Its groups are the typed parts."""
        body = "".join(".+?" if part is None else f"({re.escape(part)})" for part in self.parts)
        if not re.search(r"[^\W\d]|[=:]", "".join(filter(None, self.parts))):
            return re.compile(rf"\A{body}\Z", re.S)  # or "5" would match in any computed text
        return re.compile(rf"(?<![\d.]){body}(?!\.?\d)", re.S)


def find_typed_labels(
    texts: Iterable[str], strings: Iterable[TypedString], notation: Sequence[str]
) -> Iterator[tuple[str, SourceLocation]]:
    """Each number in the displayed `texts` that lies in a typed part of one of `strings`."""
    numbers = {text: found for text in texts if (found := [*find_typed_numbers(text, notation)])}
    for string in strings if numbers else ():
        for text, found in numbers.items():
            spans = [span for match in string.pattern.finditer(text) for span in match.regs[1:]]
            for offset, number in found:
                digits = re.search(r"\d[\d,.]*\d|\d", number)
                end = offset + len(digits[0] if digits else number)
                is_typed = any(start <= offset and end <= stop for start, stop in spans)
                if is_typed and not _is_description(string, number, text[:offset], text[end:]):
                    yield number, string.location


def states_result(before: str, after: str) -> bool:
    """Whether the text around a number calls it a result, as "accuracy: " does."""
    return bool(_STATED_RESULT.search(before) or _RESULT_AFTER.match(after.lstrip("%")))


def _is_description(string: TypedString, number: str, before: str, after: str) -> bool:
    """Whether `number` names something, or repeats an input of the code."""
    is_percentage = number.endswith("%")
    if is_percentage and _INTERVAL_AFTER.match(after.lstrip("\\%")):
        return True
    digits = re.sub(r"[^\d.]", "", number)
    if re.fullmatch("10{2,}", digits) and _SCALE_BEFORE.search(before.rstrip("\\$€£")):
        return True
    if states_result(before, after):
        return False
    if number.isdecimal() and (string.is_data or _NAME_BEFORE.search(before)):
        return True
    if not re.fullmatch(r"\d*\.?\d+", digits):
        return False
    value = float(digits)
    equivalents = (value, value / 100, 1 - value / 100) if is_percentage else (value,)
    is_category = string.is_data and not re.search(r"[^\W\d]", before + after)
    return is_category or any(round(other, 9) in string.inputs for other in equivalents)
