"""Judge each link of a chain of equations or inequalities."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mkdocs_mlcalc.checks.arithmetic.evaluation import (
    EULER,
    PI,
    Calculator,
    UndefinedError,
    Value,
    has_variables,
)
from mkdocs_mlcalc.checks.arithmetic.precision import Comparison, is_literal, list_literals
from mkdocs_mlcalc.checks.arithmetic.readings import find_ambiguity, list_calculators
from mkdocs_mlcalc.checks.tex.nodes import Relation, Side, Statement, Unreadable, UnreadableError
from mlcalc.display import show, sig

_ROUNDING_ERROR = 0.02  # relative; a smaller difference gets the hint about digits
_ARROWS = ("←", "→", ":=")
_BLANKS = frozenset("?□_…")  # a side of only these is for the student to fill in
_NUMERIC_LINK = re.compile(r"(?<![\w^.])([\d.,]+\)? [-+×·/] \(?-?[\d.,]+\)?) [=≈<>≤≥≠] -?\d")
_MISTAKE_HINT = 'Correct it, or mark a deliberate mistake with mistake("...").'
_ROUNDING_HINT = (
    "If an operand is rounded, print it with more digits, as in `| sig(6)`, or print the result "
    "with fewer. Otherwise correct the calculation."
)


@dataclass(frozen=True)
class Verdict:
    kind: Literal["verified", "false", "unread"]
    text: str  # the two sides and their relation
    explanation: str = ""
    row: int = 0


@dataclass(frozen=True)
class Notation:
    """What the source of a statement says about its reading."""

    has_typed_approximation: bool = False
    ambiguity: str = ""  # why a statement that fails may still be honest
    literal_ambiguity: str = ""  # the same, if neither side is a calculation


def check_chains(statements: Sequence[Statement], notation: Notation) -> list[Verdict]:
    """`statements` are those of one formula."""
    if any(re.search(r"\bmod\b", statement.text) for statement in statements):
        notation = replace(notation, ambiguity="it may be modular arithmetic")
    return [verdict for statement in statements for verdict in _check_chain(statement, notation)]


def _check_chain(statement: Statement, notation: Notation) -> Iterator[Verdict]:
    """Each numeric side is compared with the previous one, across any symbolic sides."""
    previous: Side | None = None
    relations: list[Relation] = []
    for index, side in enumerate(statement.sides):
        relations += statement.relations[index - 1 : index]
        is_blank = "?" in side.text or set(side.text) <= _BLANKS
        if isinstance(side.expression, Unreadable) and _hides_calculation(side, statement):
            yield Verdict("unread", statement.text, side.expression.reason, side.row)
        if is_blank or has_variables(side.expression):
            continue
        relation = _compose_relations(relations)
        if previous and relation and (verdict := _check_link(previous, relation, side, notation)):
            yield verdict
        previous, relations = side, []


def _hides_calculation(side: Side, statement: Statement) -> bool:
    """Whether an unreadable side that has words or symbols may still be part of a numeric link."""
    links = _NUMERIC_LINK.finditer(statement.text)
    return has_variables(side.expression) and any(link[1] in side.text for link in links)


def _compose_relations(relations: list[Relation]) -> Relation | None:
    kinds = set(relations)
    if len(kinds) > 1:
        kinds.discard("=")
    if len(kinds) == 1 and (len(relations) == 1 or not kinds & {"≠", *_ARROWS}):
        return kinds.pop()
    return "<" if kinds == {"<", "≤"} else ">" if kinds == {">", "≥"} else None


def _check_link(left: Side, relation: Relation, right: Side, notation: Notation) -> Verdict | None:
    text = f"{left.text} {relation} {right.text}"
    are_literals = is_literal(left.expression) and is_literal(right.expression)
    ambiguity = notation.ambiguity or notation.literal_ambiguity * are_literals
    if relation in _ARROWS:
        if are_literals:
            return None
        relation, ambiguity = "≈", "an arrow between numbers need not mean equality"
    comparison = Comparison(
        left.expression, relation, right.expression, notation.has_typed_approximation
    )
    calculators = list_calculators(comparison)
    try:
        if any(map(comparison.is_true, calculators)):
            return Verdict("verified", text, row=right.row)
        explanation = _explain_failure(comparison, calculators[0])
    except UndefinedError:
        explanation = f"it divides by zero, or leaves the domain of a function. {_MISTAKE_HINT}"
    except UnreadableError as error:
        return Verdict("unread", text, str(error), right.row)
    if {left.expression, right.expression} & {EULER, PI} and not _is_near(comparison):
        return None  # an error e, or a mixing weight π
    if ambiguity := ambiguity or find_ambiguity(comparison):
        return Verdict("unread", text, ambiguity, right.row)
    return Verdict("false", text, explanation, right.row)


def _is_near(comparison: Comparison) -> bool:
    try:
        left, right = map(Calculator().evaluate, (comparison.left, comparison.right))
    except UndefinedError:
        return False
    return bool(np.allclose(left, right, rtol=_ROUNDING_ERROR, atol=0))


def _explain_failure(comparison: Comparison, calculator: Calculator) -> str:
    left, right = map(calculator.evaluate, (comparison.left, comparison.right))
    sides = comparison.left, comparison.right
    results = [side for side in sides if is_literal(side)]
    if len(results) == 1 and not calculator.unit_factors:
        value, literal = right if results[0] is sides[0] else left, list_literals(results[0])[0]
        scale, sign = (100, "%") if literal.text.endswith("%") else (1, "")
        figures = len(literal.value.as_tuple().digits) + 2
        cause = f"its printed operands give {_format_value(value * scale, figures)}{sign}"
    else:
        unit = " in base units" * bool(calculator.unit_factors)
        cause = f"its sides are {_format_value(left)} and {_format_value(right)}{unit}"
    is_rounding = comparison.relation in ("=", "≈") and _is_near(comparison)
    has_decimals = any("." in n.text for side in sides for n in list_literals(side))
    return f"{cause}. {_ROUNDING_HINT if is_rounding and has_decimals else _MISTAKE_HINT}"


def _format_value(value: Value, figures: int = 6) -> str:
    if np.ndim(value):
        return f"({', '.join(_format_value(item, figures) for item in value)})"
    return str(show(value) if show(value).exact else sig(value, max(figures, 4)))
