"""The ways in which a student may read a comparison, and what leaves its meaning open."""

import math
import re
from dataclasses import replace

from mkdocs_mlcalc.checks.arithmetic.evaluation import EULER, PI, Calculator
from mkdocs_mlcalc.checks.arithmetic.precision import Comparison, is_literal, list_literals
from mkdocs_mlcalc.checks.arithmetic.units import convert_to_base_units, parse_label
from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.literals import CURRENCY_SIGNS
from mkdocs_mlcalc.checks.tex.nodes import Node, Operation, walk_nodes

_LOG_BASES = (math.e, 10, 2)


def list_calculators(comparison: Comparison) -> list[Calculator]:
    """The comparison holds if it does for any of these. The first is the most likely reading."""
    descendants = [*walk_nodes(comparison.left), *walk_nodes(comparison.right)]
    calculators = [Calculator(unit_factors=factors) for factors in _list_unit_factors(descendants)]
    if any(isinstance(n, nodes.Call) and n.function == "log" for n in descendants):
        calculators = [replace(c, log_base=base) for c in calculators for base in _LOG_BASES]
    texts = [node.text for node in descendants if isinstance(node, nodes.Number)]
    if any(text.endswith("%") for text in texts):
        # In "0.8 × 100 = 80%" and "80% − 75% = 5 points", the sign is only a label.
        operators = {node.operator for node in descendants if isinstance(node, Operation)}
        in_points = any("point" in label for label in _list_labels(descendants))
        is_scaled = "100" in texts and bool(operators & {"×", "·"})
        if is_scaled or in_points or (operators and operators <= {"+", "-"}):
            calculators += [replace(c, percent_factor=100) for c in calculators]
    return calculators


def find_ambiguity(comparison: Comparison) -> str:
    """Why the comparison may be honest although the calculator contradicts it, if it may."""
    sides = comparison.left, comparison.right
    descendants = [node for side in sides for node in walk_nodes(side)]
    powers = [n for n in descendants if isinstance(n, Operation) and n.operator == "^"]
    exponents = [power.right for power in powers if power.left == EULER]
    is_squared_error = any(getattr(exponent, "text", "") == "2" for exponent in exponents)
    if descendants.count(EULER) > len(exponents) or (is_squared_error and len(exponents) == 1):
        return "e may be a variable"
    if PI in sides:
        return "π may be a variable"
    if any(map(_is_percentage_change, descendants)):
        return "its percentage may be of the number before it"
    if _is_shape_product(comparison):
        return "its products may be the shapes of matrices"
    return "" if _are_labels_comparable(comparison) else "its units cannot be converted"


def _list_labels(descendants: list[Node]) -> list[str]:
    return [node.unit for node in descendants if isinstance(node, nodes.Quantity)]


def _list_unit_factors(descendants: list[Node]) -> list[dict[str, float]]:
    texts = _list_labels(descendants)
    labels = {text: parse_label(text) for text in texts}
    converted = {text: label.scale for text, label in labels.items()}
    units = {label.powers for label in labels.values()} - {()}
    is_known = all(label.is_known for label in labels.values())
    if is_known and len(units) > 1:
        converted = {text: convert_to_base_units(label) for text, label in labels.items()}
    if set(converted.values()) <= {1}:
        return [{}]
    # With a bare factor, as in "2 hours × 60 = 120 minutes", the author does the conversion.
    labelled_ids = {id(node.value) for node in descendants if isinstance(node, nodes.Quantity)}
    is_fully_labelled = all(
        id(node) in labelled_ids or node.text.startswith(CURRENCY_SIGNS)
        for node in descendants
        if isinstance(node, nodes.Number)
    )
    return [converted] if is_known and is_fully_labelled else [{}, converted]


def _are_labels_comparable(comparison: Comparison) -> bool:
    left, right = (
        [parse_label(text) for text in _list_labels(list(walk_nodes(side)))]
        for side in (comparison.left, comparison.right)
    )
    if is_literal(comparison.left) and is_literal(comparison.right):
        units = [{label.powers for label in labels} - {()} for labels in (left, right)]
        is_known = all(label.is_known for label in left + right)
        return units[0] == units[1] or (is_known and all(units))
    names = {name for label in left + right if not label.is_known for name, _ in label.powers}
    if not names:
        return True
    # Capitals or several words may be a factor, as in "2 TP", or a remark such as "in binary".
    if not all(re.fullmatch(r"[^\W\dA-Z]+", name) for name in names):
        return False
    if len({label.powers for label in left + right}) == 1:
        return bool(right) or len(left) > 1
    # Counts multiply without conversion, as in "3 rows × 4 columns = 12 cells".
    operators = {n.operator for n in walk_nodes(comparison.left) if isinstance(n, Operation)}
    return (
        len(left) > 1 and not operators & {"+", "-"} and not any(x.is_known for x in left + right)
    )


def _is_percentage_change(node: Node) -> bool:
    """Such as 200 + 10%."""
    match node:
        case Operation("+" | "-", nodes.Number(text, value), nodes.Number(change)):
            return change.endswith("%") and not text.endswith("%") and value > 1
    return False


def _is_shape_product(comparison: Comparison) -> bool:
    """Such as (3 × 4)(4 × 2) = 3 × 2, or 3 × 4 ≠ 4 × 3."""
    sizes = []
    for side in (comparison.left, comparison.right):
        operations = [
            node for node in walk_nodes(side) if not isinstance(node, nodes.Number | nodes.Quantity)
        ]
        if not all(isinstance(n, Operation) and n.operator in "×·" for n in operations):
            return False
        sizes.append([number.text for number in list_literals(side)])
    match sizes:
        case [[rows, inner, other_inner, columns], result]:
            return inner == other_inner and result == [rows, columns]
        case [[rows, columns], result]:
            return comparison.relation == "≠" and result == [columns, rows]
    return False
