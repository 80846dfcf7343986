"""Add the brackets or the multiplication sign that a value needs among its neighbours in TeX."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mlcalc.display.numbers import FormattedNumber

_NUMBER, _OTHER = "\x01", "\x02"  # stand for the values in the TeX around one of them
_NUMBER_TEX = re.compile(r"-?(?:\\text\{\\\$\})?\d|\\text\{-?\d[\d,.]*(?:\\%)?\}$")
_SPACE = r"(?:\s|\\[,;:! ]|~|&|\{\})*"
_THIN_SPACE = r"(?:\s|\\[,!]|\{\})*"  # too narrow to separate two numbers
_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"
_ARGUMENT = rf"\s*(?:{_GROUP}|[\w{_NUMBER}{_OTHER}])"
_BINARY_COMMAND = r"\\(?:[dtc]?frac|[dt]?binom|overset|underset|stackrel)(?![a-zA-Z])"
_FONT = r"\\(?:math(?:bf|rm|it)|boldsymbol)"
_GREEK = (
    "alpha|beta|gamma|delta|(?:var)?epsilon|eta|theta|kappa|lambda|mu|nu|xi|pi|rho|sigma|tau|"
    "(?:var)?phi|psi|omega|Delta"
)
_MULTIPLICATION = r"(?:\*|\\(?:times|cdot|ast|odot)(?![a-zA-Z]))"
_DIVISION = r"(?:/|\\div(?![a-zA-Z]))"
_OPERATOR = rf"(?:[-+]|\\pm|\\mp|{_MULTIPLICATION}|{_DIVISION})"

_IS_ARGUMENT = re.compile(rf"(?:[_^]|{_BINARY_COMMAND}(?:{_ARGUMENT})?)\s*$")
_IN_TEXT = re.compile(rf"\\(?:text(?:bf|it|rm|tt)?|mbox)\{{(?:[^{{}}$]|{_GROUP})*$")
_AFTER_OPERATOR = re.compile(rf"{_OPERATOR}{_SPACE}$")
_AFTER_DIVISION = re.compile(rf"{_DIVISION}{_SPACE}$")
_AFTER_FUNCTION = re.compile(rf"\\(?:log|ln|exp|sin|cos|tanh?)(?:_{_ARGUMENT})?{_SPACE}$")
_AFTER_FACTOR = re.compile(
    rf"(?:(?<![\\a-zA-Z])[a-zA-Z]+|\\(?:{_GREEK})|[\d)\]{_NUMBER}]|[_^]{_ARGUMENT}"
    rf"|(?:\\(?:hat|bar|sqrt)|{_FONT}){_ARGUMENT}|{_BINARY_COMMAND}(?:{_ARGUMENT}){{2}})"
    rf"{_THIN_SPACE}$"
)
_AFTER_NUMBER = re.compile(rf"[\d{_NUMBER}](?={_THIN_SPACE}$)")
_AFTER_ROW_BREAK = re.compile(r"\\\\\[[^\]]*\]\s*$")
_AFTER_OPEN_GROUP = re.compile(rf"(?:{_FONT}|(?<![a-zA-Z_^}}\]]))\{{\s*$")
_BEFORE_POWER = re.compile(r"\s*[\^!²³]")
_BEFORE_GROUP_POWER = re.compile(r"\s*\}\s*[\^!²³]")
_BEFORE_OPERATOR = re.compile(rf"{_SPACE}{_OPERATOR}")
_BEFORE_DIGIT = re.compile(rf"{_THIN_SPACE}\d")
_CONTEXT_LENGTH = 120  # characters; bounds the cost of the patterns that end in `$`


def delimit_values(
    pieces: Sequence[str], values: Sequence[FormattedNumber]
) -> list[FormattedNumber]:
    """Return `values` with TeX that reads as one operand between the TeX `pieces` around it."""
    delimited, before = [], pieces[0]
    for value, after in zip(values, pieces[1:], strict=True):
        is_number, before = bool(_NUMBER_TEX.match(value.tex)), before[-_CONTEXT_LENGTH:]
        is_operand = is_number and not _IN_TEXT.search(before)
        tex = _delimit_number(value, before, after) if is_operand else f"{{{value.tex}}}"
        delimited.append(replace(value, tex=tex))
        before += (_NUMBER if is_number else _OTHER) + after
    return delimited


def _delimit_number(value: FormattedNumber, before: str, after: str) -> str:
    if _IS_ARGUMENT.search(before):
        return f"{{{value.tex}}}"
    tex = f"{{({value.tex})}}" if _needs_brackets(value, before, after) else f"{{{value.tex}}}"
    previous = _AFTER_NUMBER.search(before)
    if previous and not _IS_ARGUMENT.search(before[: previous.start()]):
        tex = rf"\times {tex}"
    return rf"{tex}\times " if _BEFORE_DIGIT.match(after) else tex


def _needs_brackets(value: FormattedNumber, before: str, after: str) -> bool:
    if re.fullmatch(r"[\d,.]+", value.text):
        return False
    if _BEFORE_POWER.match(after):
        return True
    if _BEFORE_GROUP_POWER.match(after) and _AFTER_OPEN_GROUP.search(before):
        return True
    is_list = r",\ " in value.tex
    if is_list and _BEFORE_OPERATOR.match(after):
        return True
    if is_list or value.text.startswith(("−", "-")):
        patterns = (_AFTER_OPERATOR, _AFTER_FUNCTION, _AFTER_FACTOR)
        return any(p.search(before) for p in patterns) and not _AFTER_ROW_BREAK.search(before)
    is_product = " " in value.text  # of a number and a unit or a power of ten
    return is_product and bool(_AFTER_DIVISION.search(before) or _AFTER_FUNCTION.search(before))
