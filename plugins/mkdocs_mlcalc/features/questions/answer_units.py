"""Infer, from a prompt's wording, which units may be typed beside a key that has none."""

import re
from functools import cache
from html import unescape
from itertools import permutations, product

from mkdocs_mlcalc.features.questions.unit_spellings import (
    CURRENCIES,
    PERCENT,
    PERCENTAGE_POINT,
    SPELLINGS,
    spell_power,
)
from mkdocs_mlcalc.model.questions import AnswerUnits, NumericKey

_UNITS_BY_SPELLING = {text: name for name in reversed(SPELLINGS) for text in SPELLINGS[name]}
# These are also variables or ordinary words, so in a prompt they are units only after a number.
_AMBIGUOUS = re.compile(r"[A-Za-z]|second|min|degrees?|bit|ha|mi|mo|foot|cent")
_SPELLING = "(?:{})(?![^\\W\\d])".format(
    "|".join(
        re.escape(text)
        for text in sorted(_UNITS_BY_SPELLING, key=len, reverse=True)
        if text not in ("in", "C", "F", "W", "V", "d", "t", "y")
    )
)
_UNIT = re.compile(rf"(?P<number>\d ?)?(?<![^\W\d])(?P<unit>{_SPELLING})")
_UNIT_REQUEST = re.compile(
    r"\b(?:how many(?: more| fewer| extra| whole)?|number of|in(?: whole)?) "
    r"(?:(?P<multiple>thousand|million)s?(?: of)? )?",
    re.IGNORECASE,
)
_RATE = re.compile(r"(?: per | an? | ?/ ?)((?:sq |square )?\w+)")
_PERCENTAGE_REQUEST = re.compile(r"\b(?:what|which|as a|the) percent(?:age)?\b", re.IGNORECASE)
_COUNT_REQUEST = re.compile(r"\b(?:how many|number of)\b", re.IGNORECASE)
_REQUEST = re.compile(
    r"\?|(?:^|: |, )(?:find|give|work out|compute|calculate|estimate|predict)\b", re.IGNORECASE
)
# What a question may ask for, and the units of that. The first word that it uses decides.
_UNITS_BY_QUANTITY: dict[str, tuple[str, ...]] = {
    "price|rent|fare|salar(?:y|ie)|income|wage|fee|profit|revenue|bill|pay": CURRENCIES,
    "how much[^.?]* (?:cost|earn|charge|spend|sell)": CURRENCIES,
    "temperature": ("degC", "degF"),
    "age|old": ("year",),
    "probabilit(?:y|ie)|chance|share|proportion|fraction|accuracy|precision|recall|z-score"
    "|correlation|standardi[sz]ed|scaled|silhouette|AUC|F1": (),
}
_SQUARED_QUANTITY = re.compile(r"\b(?:variance|MSE|inertia|(?<!root mean )squared)\b")
_MAX_RATE_UNITS = 3  # the number of spellings of rates grows with its square
_MULTIPLES = {"thousand": 1e3, "million": 1e6}
_GENERIC_NOUNS = ("unit", "units")
# After a number these would change its value, or they are no nouns.
_EXCLUDED_WORDS = re.compile(
    r"(?:hundred|thousand|million|billion|dozen|ten|third|quarter|fourth|fifth|tenth|square|cube"
    r"|root|doe|thi|ha|wa|it|i|a|alway|factorial|halve)s?|plus|minus|less|more|fewer|of|are"
)


def infer_units(prompt_html: str, solution: str, key: NumericKey) -> AnswerUnits:
    """Return the spellings of the units, or counted nouns, that suit the answer to a prompt.

    `prompt_html` has its maths as TeX. `solution` is only a source of nouns.
    """
    text = re.sub(r"\\\(.*?\\\)", " 0 ", prompt_html, flags=re.DOTALL)
    text = re.sub(r"<(svg|pre)\b.*?</\1>|</(?:p|table|li)>", "\n", text, flags=re.DOTALL)
    text = unescape(re.sub(r"<[^>]*>", " ", text))
    # Without their digits, the variants of a template share one cached result.
    text = re.sub(r"[^\S\n]+", " ", re.sub(r"(?<!\w)\d+(?:[.,]\d+)*", "0", text))
    return _infer_from_text(text, solution, key["after"] == "%", abs(key["value"]) > 1)


@cache
def _infer_from_text(
    text: str, solution: str, is_percentage: bool, exceeds_one: bool
) -> AnswerUnits:
    sentences = [part.strip() for part in re.split(r"(?<=[.?!]) |\n", text)]
    request = " ".join(filter(_REQUEST.search, sentences)) or text
    requested = _find_requested_unit(request)
    if requested and (not is_percentage or PERCENTAGE_POINT in requested["spellings"]):
        return requested
    if is_percentage or _PERCENTAGE_REQUEST.search(request):
        return {"spellings": SPELLINGS[PERCENT], "multiple": 1}
    spellings = _list_plausible_units(text, request, solution, exceeds_one)
    if match := re.search(r"\b(?:in|many) (thousand|million)s?\b(?! of)", request):
        return {"spellings": spellings, "multiple": _MULTIPLES[match[1]]}
    if re.search(r"\bthousands? (?:of )?dollars|\$0k", text) and "$" in spellings:
        spellings = [*spellings, "k", "thousand", "$k", "$ thousand", "thousand dollars"]
    return {"spellings": spellings, "multiple": 1}


def _list_plausible_units(text: str, request: str, solution: str, exceeds_one: bool) -> list[str]:
    """For a `request` that names no unit."""
    nouns = _find_nouns(f"{text} {re.sub(r'{{.*?}}|[$].*?[$]', ' ', solution, flags=re.DOTALL)}")
    mentioned, measured = _find_mentioned_units(text)
    if PERCENT in mentioned and "how many points" in request.lower():
        return [*SPELLINGS[PERCENT], *nouns]
    if _COUNT_REQUEST.search(request):
        return nouns
    implied = _find_implied_units(request)
    if implied is not None:
        return _spell_units([name for name in implied if name in mentioned] or [*implied])
    # The browser converts a percentage to a proportion, which suits a key up to 1.
    measured = [name for name in measured if name != PERCENT or exceeds_one]
    names = measured or [*(_find_implied_units(text) or ())]
    is_squared = _SQUARED_QUANTITY.search(request)
    squares = [text for name in names for text in spell_power(name, 2)] if is_squared else []
    rates = [
        f"{spelling} {word} {divisor}"
        for name, other in permutations(mentioned[:_MAX_RATE_UNITS], 2)
        if name in measured
        for spelling, word, divisor in product(SPELLINGS[name], ("per", "a"), SPELLINGS[other])
    ]
    return [*_spell_units(names), *squares, *rates, *nouns]


def _spell_units(names: list[str]) -> list[str]:
    return list(dict.fromkeys(text for name in names for text in SPELLINGS[name]))


def _find_requested_unit(request: str) -> AnswerUnits | None:
    """Return the unit that `request` names, as in "how many litres" or "in dollars per km"."""
    for match in _UNIT_REQUEST.finditer(request):
        unit = _UNIT.match(request, match.end())
        if not unit or unit["number"]:
            continue
        spellings = SPELLINGS[name := _UNITS_BY_SPELLING[unit["unit"]]]
        if name == PERCENTAGE_POINT:
            spellings = [*spellings, *SPELLINGS[PERCENT], "point", "points", "pt", "pts"]
        elif rate := _RATE.match(request, unit.end()):
            divisors = SPELLINGS.get(_UNITS_BY_SPELLING.get(rate[1], ""), [rate[1]])
            spellings = [*spellings, *map(" per ".join, product(spellings, divisors))]
        return {"spellings": spellings, "multiple": _MULTIPLES.get(match["multiple"], 1)}
    return None


def _find_mentioned_units(text: str) -> tuple[list[str], list[str]]:
    """Return the units in `text`, and those that measure something, unlike "on five days"."""
    is_measure: dict[str, bool] = {}
    for match in _UNIT.finditer(text):
        if match["number"] or not _AMBIGUOUS.fullmatch(match["unit"]):
            name = _UNITS_BY_SPELLING[match["unit"]]
            is_introduced = match["number"] or text.endswith(
                ("in ", "many ", "("), 0, match.start()
            )
            is_measure[name] = bool(is_measure.get(name) or is_introduced or name != "day")
    return list(is_measure), [name for name in is_measure if is_measure[name]]


def _find_implied_units(text: str) -> tuple[str, ...] | None:
    """Return the units of the first quantity that `text` names, or None if it names none."""
    matches = [
        (match.start(), names)
        for pattern, names in _UNITS_BY_QUANTITY.items()
        if (match := re.search(rf"\b(?:{pattern})s?\b", text, re.IGNORECASE))
    ]
    return min(matches)[1] if matches else None


def _find_nouns(text: str) -> list[str]:
    """Return the plurals in `text` with their singulars, and what "how many" or "which" counts."""
    text = text.lower()
    plurals = re.findall(r"\b[a-z]{2,}[^\Wsu\d]s\b", text)
    singulars = [
        re.sub(r"ies$", "y", re.sub(r"(?<=ss|ch|sh)es$|(?<!ie)s$", "", w)) for w in plurals
    ]
    counted = re.findall(r"\b(?:how many|which) ([a-z]{3,})", text)
    phrases = re.findall(r"\bhow many ((?:[a-z-]+ ){1,2}?[a-z]{3,}s)\b", text)
    return [
        word
        for word in dict.fromkeys([*plurals, *singulars, *counted, *phrases, *_GENERIC_NOUNS])
        if word not in _UNITS_BY_SPELLING and not _EXCLUDED_WORDS.fullmatch(word)
    ]
