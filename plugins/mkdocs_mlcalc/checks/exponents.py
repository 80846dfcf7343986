"""Mask the exponents that are notation, such as a degree or an index, and leave the others."""

import re
from collections.abc import Iterator

from mkdocs_mlcalc.checks.markdown_regions import SILENT_MASK

TEX_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_EXPONENT = re.compile(
    rf"\^\s?(?P<tex>{TEX_GROUP}|[-−]?\d+(?:[.,]\d+)?%?)"
    r"|<sup\b[^<>]*>(?P<html>[^<>]*)(?=</sup>)"
)
_SUPERSCRIPT = re.compile(r"⁻?[⁰¹²³⁴-⁹]+(?:[.·˙⋅][⁰¹²³⁴-⁹]+)?")
_EULER_BASE = re.compile(r"(?:(?<![a-zA-Z])e|\\(?:mathrm|text)\{e\}|\*e\*)\s?\Z")
_INDEX = re.compile(r"\{?\s*[(\[][\w\s,+-]*[)\]]\s*\}?")
# 0.5 is a square root. The lookarounds exclude a part of a decimal, a group of digits or an amount.
_DEGREE = re.compile(r"(?<![\d.$])(?<!\{,\})(?:\d\d?|0\.5)(?![\d%]|[.,]\d|\{,\}|\\%)")
_GAUSSIAN_HALF = re.compile(r"(?<![\d.])0\.5(?=\s*[a-zA-Z(\\])")
_FROM_SUPERSCRIPT = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻·˙⋅", "0123456789-...")


def mask_notation_exponents(text: str) -> str:
    """`text` at the same offsets, for exponents in TeX, after a caret or in `<sup>`."""

    def mask_match(match: re.Match[str]) -> str:
        exponent = match["tex"] or match["html"]
        return match[0].removesuffix(exponent) + _mask_notation(exponent, match)

    return _EXPONENT.sub(mask_match, text)


def find_typed_superscripts(text: str) -> Iterator[tuple[int, str]]:
    """The offset and spelling of each exponent in Unicode superscripts that is not notation."""
    for match in _SUPERSCRIPT.finditer(text):
        digits = _mask_notation(match[0].translate(_FROM_SUPERSCRIPT), match)
        if digits.strip(f"-{SILENT_MASK}") not in ("", "0", "1", "2"):
            yield match.start(), match[0]


def _mask_notation(exponent: str, match: re.Match[str]) -> str:
    if _INDEX.fullmatch(exponent):
        return SILENT_MASK * len(exponent)
    # A power of e is an argument of exp, and never a degree.
    is_exp = _EULER_BASE.search(match.string, max(match.start() - 12, 0), match.start())
    allowed = _GAUSSIAN_HALF if is_exp else _DEGREE
    return allowed.sub(lambda number: SILENT_MASK * len(number[0]), exponent)
