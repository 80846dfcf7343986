"""Rewrite a sum or a product that has an ellipsis as a reduction over an index."""

from dataclasses import fields
from decimal import Decimal
from functools import reduce
from typing import Any

from mkdocs_mlcalc.checks.formulas.errors import NotEvaluableError
from mkdocs_mlcalc.checks.formulas.names import get_indices
from mkdocs_mlcalc.checks.tex.nodes import (
    Dots,
    Negation,
    Node,
    Number,
    Operation,
    Reduction,
    Symbol,
    map_children,
    walk_nodes,
)

_INDEX = Symbol("ı")  # a dotless i, which no formula uses as a variable
_ONE = Number("1", Decimal(1))


def expand_ellipses(node: Node) -> Node:
    if isinstance(node, Operation) and node.operator in ("+", "-", "×", "·", ""):
        operator = "+" if node.operator == "-" else node.operator
        terms = list_terms(node, operator)
        if Dots() not in terms:
            return map_children(node, expand_ellipses)
        while Dots() in terms:
            terms = _replace_dots(terms, operator)
        return reduce(lambda a, b: Operation(operator, a, b), map(expand_ellipses, terms))
    return map_children(node, expand_ellipses)


def list_terms(node: Node, operator: str) -> list[Node]:
    if isinstance(node, Operation) and node.operator == operator:
        return [*list_terms(node.left, operator), node.right]
    if isinstance(node, Operation) and (operator, node.operator) == ("+", "-"):
        return [*list_terms(node.left, operator), Negation(node.right)]
    return [node]


def _replace_dots(terms: list[Node], operator: str) -> list[Node]:
    position = terms.index(Dots())
    before, after = terms[:position], terms[position + 1 :]
    leading = _generalize_terms(*before[-2:]) if len(before) > 1 else None
    if leading and not _is_successor(*leading[1:]):
        raise NotEvaluableError("the terms before its ellipsis do not count in steps of 1")
    stop: Node | None
    if before and after and (pattern := _generalize_terms(before[-1], after[0])):
        (body, start, stop), before, after = pattern, before[:-1], after[1:]
    elif after and (pattern := _continue_to_last(before, after[0])):
        (body, start, stop), after = pattern, after[1:]
    elif leading:  # it runs to the end of its vectors
        (body, _, start), stop, before = leading, None, before[:-1]
    else:
        raise NotEvaluableError("the terms around its ellipsis do not differ in just one index")
    return [*before, Reduction("∑" if operator == "+" else "∏", body, _INDEX, start, stop), *after]


def _continue_to_last(before: list[Node], last: Node) -> tuple[Node, Node, Node] | None:
    """Where the first terms have another form, the omitted ones have the form of `last`."""
    indices = {index for index in _list_subscripts([last]) if isinstance(index, Symbol)}
    indices -= set(_list_subscripts(before))
    numbers = [index for index in _list_subscripts(before[-1:]) if isinstance(index, Number)]
    if len(indices) != 1 or not numbers:
        return None

    def replace_index(node: Node) -> Node:
        return _INDEX if node in indices else map_children(node, replace_index)

    return replace_index(last), Operation("+", numbers[-1], _ONE), next(iter(indices))


def _list_subscripts(terms: list[Node]) -> list[Node]:
    symbols = (node for term in terms for node in walk_nodes(term) if isinstance(node, Symbol))
    return [index for symbol in symbols if symbol.subscript for index in get_indices(symbol)]


def _is_successor(first: Node, second: Node) -> bool:
    if isinstance(first, Number) and isinstance(second, Number):
        return second.value == first.value + 1
    return second == Operation("+", first, _ONE)


def _generalize_terms(first: Node, last: Node) -> tuple[Node, Node, Node] | None:
    """The general term, and the values of its index that give `first` and `last`."""
    differences: set[tuple[Any, Any]] = set()

    def merge(a: Any, b: Any) -> Any:
        if a == b:
            return a
        if isinstance(b, Operation) and (b.operator, b.left) == ("^", a):  # x is x^1
            a = Operation("^", a, _ONE)
        if isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b):
            return tuple(map(merge, a, b, strict=True))
        if isinstance(a, Node) and type(a) is type(b) and _get_labels(a) == _get_labels(b):
            return type(a)(*(merge(getattr(a, f.name), getattr(b, f.name)) for f in fields(a)))
        differences.add((a, b))
        return _INDEX

    body = merge(first, last)
    if len(differences) != 1:
        return None
    ((start, stop),) = differences
    is_index_range = isinstance(start, Node) and isinstance(stop, Node)
    # A range starts at a number, as 1 + … + n does, or at a sum in a subscript, as k + 1 does.
    if not is_index_range or not (isinstance(start, Number) or start in _list_subscripts([first])):
        return None
    return body, start, stop


def _get_labels(node: Node) -> list[str]:
    return [value for value in vars(node).values() if isinstance(value, str)]
