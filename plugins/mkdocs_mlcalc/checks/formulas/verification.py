"""Test every statement of a formula on samples of its symbols' values."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.formulas.ellipses import expand_ellipses
from mkdocs_mlcalc.checks.formulas.errors import (
    DisagreementError,
    InconclusiveError,
    NotEvaluableError,
    UndefinedValueError,
)
from mkdocs_mlcalc.checks.formulas.evaluation import (
    CASE_GAP,
    Definition,
    Evaluator,
    IndexRangeError,
    Key,
    Sample,
    UnboundIndexError,
    Values,
    list_symbols,
)
from mkdocs_mlcalc.checks.formulas.names import (
    convert_to_symbol,
    get_base_name,
    get_indices,
    list_names,
)
from mkdocs_mlcalc.checks.formulas.operations import FUNCTIONS, is_numeric
from mkdocs_mlcalc.checks.formulas.relations import is_relation_true
from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.nodes import Node, Number, Side, Statement, Symbol

MIN_SAMPLES = 4  # at which a verified formula is defined
_EQUALITIES = ("=", ":=")


def prepare_statements(statements: Iterable[Statement]) -> list[Statement]:
    """With ellipses expanded, and without quantifiers such as "for every i"."""

    def expand_side(node: Node) -> Node:
        try:
            return expand_ellipses(_convert_operator_names(node))
        except NotEvaluableError as error:
            return nodes.Unreadable(str(error), has_symbols=True)

    claims = (s for s in statements if s.relations or not s.connective.startswith("for"))
    return map_sides(claims, expand_side)


def _convert_operator_names(node: Node) -> Node:
    r"""A function of the course's own, in \operatorname, is a symbol like any other."""
    node = nodes.map_children(node, _convert_operator_names)
    if isinstance(node, nodes.Call) and node.function not in FUNCTIONS and not node.subscript:
        return nodes.Application(Symbol(node.function), node.arguments)
    return node


def map_sides(
    statements: Iterable[Statement], transform: Callable[[Node], Node]
) -> list[Statement]:
    return [
        replace(s, sides=tuple(replace(x, expression=transform(x.expression)) for x in s.sides))
        for s in statements
    ]


def get_result_key(statement: Statement) -> Node:
    """The key of what follows the first relation, as in "w ←" or "η <", or of a lone expression."""
    first_side = (statement.sides[0].expression,) if statement.relations else ()
    return nodes.Comparison(first_side, statement.relations[:1] or ("=",))


def list_nodes(statements: Iterable[Statement]) -> list[Node]:
    return [n for s in statements for side in s.sides for n in nodes.walk_nodes(side.expression)]


def verify_statements(statements: Sequence[Statement], samples: Iterable[Sample]) -> None:
    """Returns only if every statement, and every branch of its cases, agrees with `samples`."""
    all_nodes = list_nodes(statements)
    zero_based_names = frozenset(_find_zero_based_names(all_nodes))
    parts = {*all_nodes, *map(get_result_key, statements)}
    visited: set[object] = set()
    undefined: list[tuple[set[object], DisagreementError]] = []
    failure, defined_count = None, 0
    definitions: dict[Key, Definition] = {}
    unused_parts: set[Node] = set()
    for sample in samples:
        unused_parts = {key for key in sample.values if isinstance(key, Node)} - parts
        definitions, chains = _separate_definitions(statements, sample)
        evaluator, is_defined = Evaluator(sample, definitions, zero_based_names), True
        for chain in chains:
            try:
                with np.errstate(all="ignore"):
                    _test_for_all_indices(chain, evaluator)
            except NotEvaluableError as error:  # a later statement may still disagree
                failure = failure or error
            except UndefinedValueError:
                message = f'"{chain.text}" is not defined{_describe_inputs(evaluator)}'
                undefined.append(
                    (evaluator.visited, DisagreementError(message, chain.sides[0].row))
                )
                is_defined = False
        defined_count += is_defined
        visited |= evaluator.visited if is_defined else set()
    branches = {
        (n, i) for n in all_nodes if isinstance(n, nodes.Cases) for i in range(len(n.values))
    }
    for reached, disagreement in undefined:
        if not defined_count or reached & (branches - visited | {CASE_GAP}):
            raise disagreement
    if failure:
        raise failure
    if defined_count < MIN_SAMPLES:
        raise InconclusiveError(f"only {defined_count} of the seeded inputs are in its domain")
    if unused := [key for key in definitions if key not in visited]:
        name = f'"{unused[0]}"' if isinstance(unused[0], str) else "its left side"
        raise NotEvaluableError(f"{name} has no value to compare with")
    if unused_parts:
        raise InconclusiveError("a value is given for TeX that is no part of the formula")
    if missed := [index for _, index in branches - visited]:
        raise InconclusiveError(f"no seeded input reaches case {min(missed) + 1}")


def _find_zero_based_names(all_nodes: list[Node]) -> Iterator[str]:
    """Of the vectors that have an entry 0, by a subscript or by the lower bound of a sum."""
    for node in all_nodes:
        match node:
            case Symbol(subscript=Number("0")):
                yield get_base_name(node)
            case nodes.Reduction(body=body, index=index, start=Number("0")):
                yield from (get_base_name(s) for s in list_symbols(body) if index in get_indices(s))


def _separate_definitions(
    statements: Sequence[Statement], sample: Sample
) -> tuple[dict[Key, Definition], list[Statement]]:
    """The equations whose left sides have no value in `sample`, and the chains to be tested."""
    definitions: dict[Key, Definition] = {}
    evaluator, chains = Evaluator(sample, definitions, frozenset()), []
    for statement in statements:
        sides, relations = statement.sides, statement.relations
        first = sides[0].expression
        if (key := get_result_key(statement)) in sample.values:
            result = Side(key, sides[0].text, sides[0].row)
            if not isinstance(first, Symbol) and relations[:1] in ((), ("=",)):
                sides, relations = (replace(result, text="the result"), *sides), ("=", *relations)
            else:
                sides, relations = (result, *sides[bool(relations) :]), ("=", *relations[1:])
        elif not relations:
            sides, relations = (
                (Side(nodes.Unreadable('"=" has no value', True), ""), *sides),
                ("=",),
            )
        elif isinstance(first, nodes.Derivative):
            sides, relations = _add_gradient_side(statement, first, evaluator)
        elif relations[0] in _EQUALITIES and (defined := _get_signature(first, evaluator)):
            definitions[defined[0]] = Definition(defined[1], sides[1].expression)
            sides, relations = sides[1:], relations[1:]
        if relations:
            chains.append(Statement(sides, relations))
    return definitions, chains


def _add_gradient_side(
    statement: Statement, derivative: nodes.Derivative, evaluator: Evaluator
) -> tuple[tuple[Side, ...], tuple[nodes.Relation, ...]]:
    """Compare with the computed gradient, and with finite differences if the cost has a value."""
    symbol, (first, *others) = convert_to_symbol(derivative), statement.sides
    if symbol is None or not evaluator.has_value(symbol):
        return statement.sides, statement.relations
    if not evaluator.has_value(list_symbols(derivative.function)[0]):
        return (replace(first, expression=symbol), *others), statement.relations
    gradient = Side(symbol, get_base_name(symbol), first.row)
    return (gradient, *statement.sides), ("=", *statement.relations)


def _get_signature(node: Node, evaluator: Evaluator) -> tuple[Key, tuple[str, ...]] | None:
    """The key and the parameters with which an equation would define `node`, if it has no value."""
    if node in evaluator.sample.values:
        return None
    match node:
        case Symbol() if not evaluator.has_value(node):
            symbol, parameters = node, get_indices(node)
        case nodes.Application(symbol, arguments) if not evaluator.has_value(symbol):
            if symbol.mark and evaluator.has_value(replace(symbol, mark="")):
                return None
            parameters = list(arguments)
        case nodes.Operation("^", Symbol() as base, Number()) if not evaluator.has_value(base):
            return (node, ()) if node not in evaluator.definitions else None
        case _:
            return None
    names = tuple(get_base_name(p) for p in parameters if isinstance(p, Symbol))
    if len(names) == len(parameters):
        return get_base_name(symbol), names
    return (list_names(symbol)[-1], ()) if symbol is node else None


def _test_for_all_indices(chain: Statement, evaluator: Evaluator) -> None:
    try:
        _test_chain(chain, evaluator)
    except UnboundIndexError as error:
        list(evaluator.iterate_index(error.name, partial(_test_for_all_indices, chain)))


def _test_chain(chain: Statement, evaluator: Evaluator) -> None:
    values, failures = {}, []
    for position, side in enumerate(chain.sides):
        try:
            values[position] = _evaluate_side(side, evaluator)
        except UnboundIndexError, IndexRangeError:
            raise
        except NotEvaluableError as error:
            failures.append(error)
    for (start, left), (stop, right) in pairwise(values.items()):
        relations = set(chain.relations[start:stop])
        if len(relations) > 1 or is_relation_true(relation := relations.pop(), left, right):
            continue
        decimals = evaluator.sample.decimals
        if decimals and is_relation_true(
            relation, np.round(left, decimals), np.round(right, decimals)
        ):
            continue
        first, second = chain.sides[start], chain.sides[stop]
        raise DisagreementError(
            f'"{first.text}" is {_format_value(left)} but "{second.text}" is '
            f"{_format_value(right)}{_describe_inputs(evaluator)}",
            second.row,
        )
    if failures:
        raise failures[0]


def _evaluate_side(side: Side, evaluator: Evaluator) -> Any:
    try:
        value = evaluator.evaluate(side.expression)
    except ArithmeticError, np.linalg.LinAlgError:
        raise UndefinedValueError from None
    except RecursionError:
        raise NotEvaluableError(f'"{side.text}" is defined in terms of itself') from None
    except NotEvaluableError, UndefinedValueError:
        raise
    except Exception as error:  # of an operator, or of any function that the formula calls
        raise NotEvaluableError(f'"{side.text}" fails ({error})') from None
    value = float(value) if isinstance(value, int) else value
    if is_numeric(value) and not np.isfinite(value).all():
        raise UndefinedValueError
    return value


def _describe_inputs(evaluator: Evaluator) -> str:
    inputs: Values = {**evaluator.sample.inputs, **evaluator.bound}
    text = ", ".join(f"{str(k).lstrip('_')} = {_format_value(v)}" for k, v in inputs.items())
    return f" for {text}" if text else ""


def _format_value(value: Any) -> str:
    if isinstance(value, list) or (is_numeric(value) and np.ndim(value)):
        items = list(map(_format_value, value))
        return f"[{', '.join(items if len(items) < 7 else [*items[:5], '…'])}]"
    return f"{value:.7g}" if is_numeric(value) else str(value)[:60]
