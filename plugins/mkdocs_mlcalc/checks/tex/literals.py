"""Read the number literal at the start of some tokens."""

import re
from decimal import Decimal

from mkdocs_mlcalc.checks.tex.nodes import Number, UnreadableError
from mkdocs_mlcalc.checks.tex.tokens import Token, Tokens, format_tokens, strip_spaces

CURRENCY_SIGNS = ("$", "£", "€", "¥", "₹")
_DIGITS = re.compile(r"(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+", re.A)


def read_number(tokens: Tokens) -> tuple[Number, int]:
    """The literal, and the number of tokens that it spans."""
    visible = [(index, token) for index, token in enumerate(tokens) if token.kind != "space"]
    visible += [(len(tokens), Token("unknown"))] * 4
    currency = visible.pop(0)[1].text if tokens[0].is_operator(*CURRENCY_SIGNS) else ""
    last_index, token = visible.pop(0)
    text = token.text
    # Thin spaces may separate the thousands.
    while visible[0][1].kind == "number" and re.fullmatch(r"\d{3}(\.\d+)?", visible[0][1].text):
        last_index, token = visible.pop(0)
        text += f",{token.text}"
    if not _DIGITS.fullmatch(text):
        raise UnreadableError(f'"{currency}{text}" is not a number')
    digits, exponent = text.replace(",", ""), 0
    if (power := _read_power_of_ten([token for _, token in visible[:3]])) is not None:
        text, exponent, last_index = f"{text}×10^{power}", power, visible[2][0]
        del visible[:3]
    if visible[0][1].is_operator("%"):
        text, exponent, last_index = f"{text}%", exponent - 2, visible[0][0]
    return Number(currency + text, Decimal(f"{digits}e{exponent}")), last_index + 1


def _read_power_of_ten(tokens: list[Token]) -> int | None:
    times, ten, scripts = tokens
    if times.is_operator("×", "·") and ten.text == "10" and scripts.kind == "scripts":
        exponent = format_tokens(scripts.parts[1])
        if re.fullmatch(r"[-+]?\d{1,3}", exponent) and not strip_spaces(scripts.parts[0]):
            return int(exponent)
    return None
