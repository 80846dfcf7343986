"""Find amounts that are spelled in English words. A count, as in "five points", is not one."""

import re
from collections.abc import Iterator

RESULT_NOUN = (
    r"(?:accuracy|precision|recall|score|error|loss|cost|mean|average|median|variance|deviation"
    r"|slope|intercept|correlation|total|sum|price|prediction|result|answer|auc|r?mse|mae)"
)
_DIGIT = "one|two|three|four|five|six|seven|eight|nine"
_BELOW_HUNDRED = (
    rf"(?:(?:twen|thir|for|fif|six|seven|eigh|nine)ty(?:[- ](?:{_DIGIT}))?"
    rf"|(?:thir|four|fif|six|seven|eigh|nine)teen|ten|eleven|twelve|zero|{_DIGIT})\b"
)
_SCALE = r"\s+(?:hundred|thousand|[mb]illion)\b"
_NUMBER = re.compile(
    rf"\b{_BELOW_HUNDRED}(?:(?:{_SCALE})+(?P<remainder>\s+(?:and\s+)?{_BELOW_HUNDRED})?)*"
    rf"(?P<decimals>\s+point(?:\s+(?:zero|{_DIGIT})\b)+(?!-))?(?:{_SCALE})*"
)
_PERCENT = re.compile(r"\s*%|\s+(?:per\s?cent|percentage points?)\b")
_UNIT = re.compile(
    r"\s+(?:dollars|euros|pounds|riels?|cents|(?:square|sq)\s+(?:feet|ft|met(?:re|er)s)|feet|inches"
    r"|miles|(?:kilo|centi|milli)?(?:met(?:re|er)|gram)s|[kcm]m|kg|degrees(?!\s+of\b))\b"
)
_RESULT_BEFORE = re.compile(rf"\b{RESULT_NOUN}\s+(?:is|was|equals)\s+(?:exactly\s+)?\Z")
_SENTENCE_END = re.compile(r"[*_]*(?:[.!;]|\s*\Z)")
_SMALL_NUMBERS = ("zero", "one", "two")
_WHOLE_PERCENTAGES = ("zero", "one hundred")  # "none" and "all"


def find_spelled_amounts(text: str) -> Iterator[tuple[int, str]]:
    """The offset and spelling of each."""
    lowercase = text.replace("İ", "I").lower()  # the only letter whose lower case is longer
    for match in _NUMBER.finditer(lowercase):
        (start, end), number = match.span(), " ".join(match[0].split())
        if percent := _PERCENT.match(lowercase, end):
            is_amount, end = number not in _WHOLE_PERCENTAGES, percent.end()
        elif number in _SMALL_NUMBERS:
            continue
        elif unit := _UNIT.match(lowercase, end):
            # "One thousand dollars" is the unit of a price.
            is_amount, end = not re.fullmatch(rf"one{_SCALE}", number), unit.end()
        else:
            is_result = _RESULT_BEFORE.search(lowercase, max(start - 40, 0), start)
            # "Between one hundred and two hundred" is two round numbers.
            has_remainder = match["remainder"] and match.end("remainder") == end
            is_precise = match["decimals"] or has_remainder
            is_amount = bool(is_precise or (is_result and _SENTENCE_END.match(lowercase, end)))
        if is_amount:
            yield start, " ".join(text[start:end].split())
