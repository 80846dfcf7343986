"""Turn the trace of a Jinja expression into a term, without evaluating the expression again."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from types import ModuleType
from typing import Any

from jinja2 import nodes

from mkdocs_mlcalc.engine.explanation import members
from mkdocs_mlcalc.engine.explanation.formulas import STATISTIC_RULES
from mkdocs_mlcalc.engine.explanation.terms import (
    OPERATIONS,
    UNKNOWN_LABEL,
    Term,
    apply_operator,
    apply_transform,
    are_equal,
    is_scalar,
)
from mkdocs_mlcalc.engine.expressions import ROUNDING_FILTERS
from mkdocs_mlcalc.engine.filters import FILTERS
from mkdocs_mlcalc.engine.variables import Binding, Trace
from mkdocs_mlcalc.engine.years import format_if_year
from mlcalc.display import FormattedNumber
from mlcalc.display.unit_labels import expand_multiples
from mlcalc.units import is_quantity

MAX_DEPTH = 12  # of the assignments that are followed
_TRANSFORMS = {"unit": "convert", "round": "round", "int": "round"}
_TRANSPARENT_FILTERS = ("bare", "float", "list")


class Interpreter:
    """`get_data_title` returns the title of the data set that has a given name."""

    def __init__(self, get_data_title: Callable[[str], str]) -> None:
        self._get_data_title = get_data_title
        self._terms: dict[Trace, Term] = {}
        self._depth = 0

    def interpret_trace(self, trace: Trace) -> Term:
        if trace not in self._terms:
            self._depth += 1
            try:
                self._terms[trace] = self.interpret_node(trace, trace.node)
            finally:
                self._depth -= 1
        return self._terms[trace]

    def interpret_node(self, trace: Trace, node: nodes.Node) -> Term:
        """The term's value is None if the node has no arithmetic and the trace has no value."""
        try:
            term = self._dispatch_node(trace, node, trace.values.get(node))
            is_year = isinstance(format_if_year(node, term.value), FormattedNumber)
        except Exception:  # the operands are a page's own objects, which can raise anything
            return Term(trace.values.get(node), UNKNOWN_LABEL)
        return replace(term, is_year=True) if is_year else term

    def _dispatch_node(self, trace: Trace, node: nodes.Node, value: Any) -> Term:
        def interpret(child: nodes.Node) -> Term:
            return self.interpret_node(trace, child)

        match node:
            case nodes.Name() | nodes.Getattr() if node in trace.bindings:
                name = node.name if isinstance(node, nodes.Name) else node.attr
                return self._interpret_variable(name, trace.bindings[node], value)
            case nodes.Const():
                return Term(node.value)
            case nodes.Neg(node=nodes.Const(value=magnitude)):
                return Term(-magnitude)
            case nodes.Neg():
                return -interpret(node.node)
            case nodes.Pow(right=nodes.Const(value=0.5)):
                return apply_operator("sqrt", interpret(node.left))
            case nodes.BinExpr() if node.operator in OPERATIONS:
                operands = interpret(node.left), interpret(node.right)
                if any(isinstance(operand.value, list | tuple) for operand in operands):
                    raise TypeError("A list operand may be concatenated or repeated.")
                return apply_operator(node.operator, *operands)
            case nodes.CondExpr(expr2=nodes.Expr() as other):
                was_evaluated = any(n in trace.values for n in (other, *other.find_all(nodes.Expr)))
                return interpret(other if was_evaluated else node.expr1)
            case nodes.List() | nodes.Tuple():
                items = [interpret(item) for item in node.items]
                container = tuple if isinstance(node, nodes.Tuple) else list
                return _create_collection(container(i.value for i in items), dict(enumerate(items)))
            case nodes.Dict():
                entries = {interpret(pair.key).value: interpret(pair.value) for pair in node.items}
                return _create_collection({k: term.value for k, term in entries.items()}, entries)
            case nodes.Getattr():
                return members.create_member(interpret(node.node), node.attr, value)
            case nodes.Getitem():
                return members.create_item(interpret(node.node), interpret(node.arg).value, value)
            case nodes.Filter(node=nodes.Expr() as operand):
                arguments = self._interpret_arguments(trace, node)
                return _interpret_filter(node.name, interpret(operand), arguments, value)
            case nodes.Compare():
                return Term(None, members.TEST_LABEL)
            case nodes.Call():
                return self._interpret_call(trace, node, value)
        return Term(value, UNKNOWN_LABEL)

    def _interpret_arguments(self, trace: Trace, node: Any) -> dict[object, Term]:
        pairs = [*enumerate(node.args), *((keyword.key, keyword.value) for keyword in node.kwargs)]
        return {key: self.interpret_node(trace, argument) for key, argument in pairs}

    def _interpret_variable(self, name: str, binding: Binding, value: Any) -> Term:
        label = members.quote_name(name)
        if binding.is_from_code:
            return Term(value, label, "code")
        if not binding.trace or self._depth > MAX_DEPTH:
            kind = binding.provenance.kind if binding.provenance else "computed"
            return Term(value, label, "" if kind == "computed" else kind)
        source = self.interpret_trace(binding.trace)
        if isinstance(value, FormattedNumber) and source.formatter:
            value = source.value
        if source.value is not None and not _is_same_value(source.value, value):
            # A loop variable, or one of several names that were assigned together.
            matches = [m for m in source.members.values() if _is_same_value(m.value, value)]
            source = matches[0] if len(matches) == 1 else Term(value, origin=source.origin)
        if source.operator:
            return Term(value, label, derive=lambda: source, formatter=source.formatter)
        # The author's name for a collection reads better than a chain of members.
        has_quoted_name = "“" in source.label.replace("data set “", "")
        is_named = has_quoted_name and not is_scalar(value)
        is_object = members.is_from_mlcalc(type(value)) and bool(source.arguments)
        has_label = source.label not in ("", UNKNOWN_LABEL) and not (is_named or is_object)
        return replace(source, value=value, label=source.label if has_label else label)

    def _interpret_call(self, trace: Trace, node: nodes.Call, value: Any) -> Term:
        arguments, callee = self._interpret_arguments(trace, node), node.node
        function, first = trace.values.get(callee), next(iter(arguments.values()), Term(None))
        match callee:
            case nodes.Name(name="given"):
                return Term(value, origin="given")
            case nodes.Name(name="quantity") if members.is_literal(first):
                return Term(value, origin="given")
            case nodes.Name(name="quantity"):
                return _wrap_term(first, value)
            case nodes.Name(name="fact" | "const"):
                return Term(value, origin="cited")
            case nodes.Name(name="dataset"):
                return Term(value, f"the data set “{self._get_data_title(first.value)}”")
            case nodes.Getattr() if not isinstance(trace.values.get(callee.node), ModuleType):
                owner = self.interpret_node(trace, callee.node)
                return members.create_method_result(owner, callee.attr, arguments, value)
        name = getattr(callee, "attr", "") or getattr(callee, "name", "")
        return members.create_function_result(function, name, arguments, value)


def _is_same_value(first: Any, second: Any) -> bool:
    if first is second:
        return True
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys()
    if isinstance(first, list | tuple):
        if not isinstance(second, list | tuple) or len(first) != len(second):
            return False
        return all(_is_same_value(a, b) for a, b in zip(first, second, strict=True))
    return are_equal(first, second) or (isinstance(first, str) and first == second)


def _create_collection(value: object, items: Mapping[Any, Term]) -> Term:
    is_given = bool(items) and all(item.origin == "given" for item in items.values())
    return Term(value, origin="given" if is_given else "", members=items)


def _wrap_term(term: Term, value: Any) -> Term:
    """`term` under another unit or type, but with the same magnitude."""
    if term.operator:
        return Term(value, derive=lambda: term)
    return replace(term, value=value)


def _interpret_filter(name: str, operand: Term, arguments: members.Arguments, value: Any) -> Term:
    def apply_filter(number: Any) -> Any:
        positional = [term.value for key, term in arguments.items() if isinstance(key, int)]
        keywords = {key: term.value for key, term in arguments.items() if isinstance(key, str)}
        return FILTERS[name](number, *positional, **keywords)

    if name in _TRANSFORMS:
        return Term(
            value,
            operand.label,
            operand.origin,
            derive=lambda: apply_transform(_TRANSFORMS[name], operand, apply_filter),
        )
    if name == "compact" and is_quantity(operand.value):  # which also expands "$5k"
        conversion = apply_transform("convert", operand, expand_multiples)
        return Term(
            conversion.value,
            operand.label,
            operand.origin,
            derive=lambda: conversion,
            formatter=apply_filter,
        )
    if name in ROUNDING_FILTERS:
        return replace(operand, formatter=apply_filter)
    if name in _TRANSPARENT_FILTERS:
        return _wrap_term(operand, value)
    if name == "abs":
        return abs(operand)
    if name in ("first", "last"):
        return members.create_item(operand, 0 if name == "first" else -1, value)
    if name in STATISTIC_RULES and not arguments:
        return members.create_statistic(name, operand, value)
    if name.startswith(("select", "reject")):
        return Term(value, f"a selection from {operand.label or 'a list'}")
    return Term(value, "the distinct values" if name == "unique" else UNKNOWN_LABEL)
