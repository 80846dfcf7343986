"""Format worked arithmetic as TeX."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mlcalc.display.juxtaposition import delimit_values
from mlcalc.display.numbers import FormattedNumber, show
from mlcalc.display.operands import Calculation, round_operands

_TOKEN = re.compile(r"(\\\\|\\q?quad\b|\\(?:Rightarrow|implies|text)\b|\\.|[{}()\[\]=,;])")
_EXPRESSION_SEPARATORS = {",", ";", "\\quad", "\\qquad", "\\Rightarrow", "\\implies", "\\\\"}


@dataclass(frozen=True)
class Step:
    """One step of a worked example. `say` is the instruction, which may contain $maths$."""

    say: str
    tex: str = ""


def format_equation(template: str, *values: Any, compute: Calculation | None = None) -> str:
    r"""Substitute `values` for each `?` in a TeX `template`.

    An `=` beside a rounded value becomes `\approx`. With `compute`, which returns the last value
    from the others, the operands get enough digits to reproduce the printed result.

    >>> format_equation(r"1 - ? = ?", -2, 3)
    '1 - {(-2)} = {3}'
    >>> format_equation(r"\frac?? = ?", 1, 3, 1 / 3)
    '\\frac{1}{3} \\approx  {0.3333}'
    """
    if compute and r"\dots" not in template:  # an abbreviated sum omits operands
        values = tuple(round_operands(compute, *values))
    return interpolate_tex(template.split("?"), [show(value) for value in values])


def interpolate_tex(pieces: Sequence[str], values: Sequence[FormattedNumber]) -> str:
    """Join the TeX `pieces`, with one of `values` between each pair."""
    if len(pieces) != len(values) + 1:
        raise ValueError(f"The TeX has {len(pieces) - 1} placeholders for {len(values)} values.")
    parts: list[str | FormattedNumber] = [*_TOKEN.split(pieces[0])]
    for value, piece in zip(delimit_values(pieces, values), pieces[1:], strict=True):
        parts += [value, *_TOKEN.split(piece)]
    return "".join(p if isinstance(p, str) else p.tex for p in _mark_approximations(parts))


def _mark_approximations(parts: list[str | FormattedNumber]) -> list[str | FormattedNumber]:
    depth, rounded = 0, False
    last_equals: int | None = None
    for index, part in enumerate(parts):
        if isinstance(part, FormattedNumber):
            rounded = rounded or not part.exact
            if rounded and last_equals is not None:
                parts[last_equals] = r"\approx "
        elif part in ("{", "(", "[", "}", ")", "]"):
            depth += 1 if part in "{([" else -1
        elif depth == 0 and part == "=":
            parts[index] = r"\approx " if rounded else "="
            last_equals, rounded = index, False
        elif depth == 0 and part in _EXPRESSION_SEPARATORS:
            # A row that starts with "=" continues the previous row.
            rest = "".join(p if isinstance(p, str) else "?" for p in parts[index + 1 : index + 6])
            if not re.match(r"[\s&]*(=|\\q?quad|[-+])", rest) or part in ",;":
                last_equals, rounded = None, False
    return parts


def align_rows(*rows: str) -> str:
    """Join rows of TeX in an `aligned` environment. Short rows fit a phone's screen."""
    return r"\begin{aligned}" + r" \\ ".join(rows) + r"\end{aligned}"


def format_sum(values: Sequence[Any], term: str = "?", max_terms: int = 6) -> tuple[str, list[Any]]:
    """Return the template and the values of a sum, for `format_equation`.

    A sum of more than `max_terms` terms is abbreviated with an ellipsis.
    """
    if len(values) <= max_terms:
        return " + ".join([term] * len(values)), list(values)
    return rf"{term} + {term} + \dots + {term}", [values[0], values[1], values[-1]]
