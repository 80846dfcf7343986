"""`*` and `+` on lists, which Python repeats and concatenates where a textbook scales and adds."""

import operator
from numbers import Integral, Real
from typing import Any

import numpy as np
from jinja2 import nodes

from mkdocs_mlcalc.engine.integers import apply_operator
from mkdocs_mlcalc.engine.scope import Scope
from mkdocs_mlcalc.model.diagnostics import PageError
from mlcalc.units import attach_unit, is_quantity, split_unit

MAX_SEQUENCE_LENGTH = 2_000_000  # items of a list or characters of a string
_SEQUENCE_TYPES = (list, tuple, str)


def multiply_operands(node: nodes.Mul, left: Any, right: Any) -> object:
    """`2 * x` scales a list of numbers, `[0, 1] * 2` repeats one, and `x * 2` is ambiguous."""
    is_left = isinstance(left, _SEQUENCE_TYPES)
    items, factor, items_node = (left, right, node.left) if is_left else (right, left, node.right)
    if not isinstance(items, _SEQUENCE_TYPES) or not isinstance(factor, Real):
        return apply_operator(operator.mul, left, right)
    if not isinstance(factor, Integral):
        return _scale_items(items, factor) if _is_numeric(items) else left * right
    if not _is_repetition(items_node, is_left) and _is_numeric(items):
        if not is_left:
            return _scale_items(items, factor)
        raise PageError(
            f"A list of numbers times {factor} could be scaled or repeated. To scale it, put the "
            f"number first: {factor} * x. To repeat it, write ([x] * {factor}) | sum(start=[])."
        )
    return repeat_operand(items, factor)


def repeat_operand(left: Any, right: Any) -> object:
    """Python's own `*`, with a limit on the length of a repeated list or text."""
    items, count = (left, right) if isinstance(left, _SEQUENCE_TYPES) else (right, left)
    if isinstance(items, _SEQUENCE_TYPES) and isinstance(count, Integral):
        validate_length(len(items) * int(count))
        return items * int(count)
    return left * right


def add_operands(left: Any, right: Any) -> object:
    if isinstance(left, _SEQUENCE_TYPES) and isinstance(right, _SEQUENCE_TYPES):
        validate_length(len(left) + len(right))
    return apply_operator(operator.add, left, right)


def validate_length(length: int) -> None:
    if length > MAX_SEQUENCE_LENGTH:
        raise PageError(
            f"A list or a text can have a length of at most {MAX_SEQUENCE_LENGTH:,}; "
            f"this one would have {length:,}."
        )


def validate_printed_sum(scope: Scope, node: nodes.Node) -> None:
    """A printed `x + y` of two equally long lists of numbers reads as a sum of vectors."""
    match node:
        case nodes.Add(left=nodes.Name(name=left), right=nodes.Name(name=right)):
            x, y = (getattr(scope.lookup(name), "value", None) for name in (left, right))
            if isinstance(x, list) and isinstance(y, list) and len(x) == len(y) and _is_numeric(x):
                raise PageError(
                    f"`{left} + {right}` concatenates two lists. To add them item by item, write "
                    f"1 * {left} + {right}. To concatenate them, `set` the result and print that."
                )


def _is_repetition(node: nodes.Node, is_left: bool) -> bool:
    """Whether `node` is a list written in place as a pattern, such as `[0]` or `[0, 1]`."""
    if isinstance(node, nodes.Mul):
        return _is_repetition(node.left, True) or _is_repetition(node.right, False)
    if not isinstance(node, nodes.List | nodes.Tuple):
        return False
    return len(node.items) == 1 or (is_left and node.find(nodes.Name) is None)


def _is_numeric(items: object) -> bool:
    """Whether `items` is a vector or a matrix."""
    if not isinstance(items, list | tuple) or not items:
        return False
    return all(
        (isinstance(item, Real) and not isinstance(item, bool))
        or is_quantity(item)
        or _is_numeric(item)
        for item in items
    )


def _scale_items(items: Any, factor: Real) -> object:
    """The result is an array, so that a further `+` adds. Python's integers cannot overflow."""
    magnitudes, unit = split_unit(items)
    multiplier = int(factor) if isinstance(factor, Integral) else float(factor)
    return attach_unit(np.array((np.array(magnitudes, object) * multiplier).tolist()), unit)
