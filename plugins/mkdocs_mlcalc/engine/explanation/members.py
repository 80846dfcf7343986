"""The term for a member of an object, for an item, or for the result of a function."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, cached_property, partial
from numbers import Integral
from types import FunctionType
from typing import Any

import numpy as np

from mkdocs_mlcalc.engine.explanation.formulas import (
    FUNCTION_RULES,
    MEMBER_RULES,
    STATISTIC_RULES,
    Rule,
)
from mkdocs_mlcalc.engine.explanation.terms import Term, are_equal, get_magnitude, is_scalar
from mlcalc.dataset import Column, Dataset
from mlcalc.display import show
from mlcalc.range_check import unchecked
from mlcalc.toolkit.events import Event, SampleSpace

type Arguments = Mapping[object, Term]  # by index or by keyword
TEST_LABEL = "the results of a test"
_PARAMETER_NAMES = {"w": ("weights", "slope"), "b": ("bias",)}
_NOUN_PHRASE = re.compile(r"(?:Return )?((?:the|each|half) .*?)\.(?:\s|$)", re.I | re.S)
_SHAPE_LABELS = ("rows", "columns")


def quote_name(name: object) -> str:
    return f"“{str(name).replace('_', ' ').strip()}”"


def create_member(owner: Term, name: str, value: Any) -> Term:
    if isinstance(owner.value, Mapping | Dataset):
        return create_item(owner, name, value)
    if name == "shape":
        members = {
            index: Term(size, f"the number of {label} in {owner.label or 'the table'}")
            for index, (size, label) in enumerate(zip(value, _SHAPE_LABELS, strict=False))
        }
        return Term(value, f"the shape of {owner.label or 'the table'}", members=members)
    rule = _find_rule(owner.value.__class__, name)
    if not rule:
        label = quote_name(name) + f" of {owner.label}" * bool(owner.label)
        return Term(
            value, label, "code" if owner.origin == "code" else "", arguments=owner.arguments
        )
    term = replace(_apply_rule(rule, value, {}, _Members(owner)), arguments=owner.arguments)
    if argument := _find_argument(owner.arguments, name, value):
        return replace(term, origin=argument.origin or "given", derive=argument.derive)
    return term


def create_item(owner: Term, key: Any, value: Any) -> Term:
    if isinstance(key, Integral) and not isinstance(owner.value, Mapping):
        index = int(key) + len(owner.value) * (int(key) < 0)
        if (member := owner.members.get(index)) and are_equal(member.value, value):
            return replace(member, value=value, label=member.label or _label_item(owner, index))
        return Term(
            value,
            _label_item(owner, index),
            owner.origin,
            derive=lambda: owner[index] if owner.operator else owner[index].derive(),
        )
    if not isinstance(key, str):
        whole = (
            owner.label.removeprefix("a part of ") if isinstance(key, slice | None) else owner.label
        )
        return Term(value, f"{_describe_selection(key)} {whole or 'a result'}", owner.origin)
    if isinstance(value, Column):
        return Term(value, f"the column “{key}”")
    if owner.item_label:
        return Term(value, owner.item_label.format(index=key, number=quote_name(key)))
    if (member := owner.members.get(key)) and are_equal(member.value, value):
        return replace(member, value=value, label=member.label or quote_name(key))
    is_part = owner.label and not owner.origin
    return Term(value, quote_name(key) + f" of {owner.label}" * bool(is_part), owner.origin)


def create_method_result(owner: Term, name: str, arguments: Arguments, value: Any) -> Term:
    if name in STATISTIC_RULES and not arguments:
        return create_statistic(name, owner, value)
    if rule := _find_rule(owner.value.__class__, name):
        return _apply_rule(rule, value, arguments, _Members(owner))
    return Term(value, quote_name(name) + f" of {owner.label}" * bool(owner.label))


def create_function_result(function: Any, name: str, arguments: Arguments, value: Any) -> Term:
    if function is unchecked:
        argument = next(iter(arguments.values()), Term(None))
        return Term(value, _describe_argument(argument))
    if is_from_mlcalc(function):
        rule = FUNCTION_RULES.get(name) or _parse_docstring(function)
        rule = rule or (is_from_mlcalc(type(value)) and _parse_docstring(type(value))) or None
    elif name in STATISTIC_RULES and list(arguments) == [0] and function is getattr(np, name, None):
        return create_statistic(name, arguments[0], value)
    else:
        rule = None
    term = _apply_rule(rule or Rule(f"the result of {quote_name(name)}"), value, arguments)
    return replace(term, arguments=arguments)


def create_statistic(name: str, operand: Term, value: Any) -> Term:
    rule, label = STATISTIC_RULES[name], operand.label or "the values"
    if rule is STATISTIC_RULES["length"] and (noun := _get_item_noun(operand.value)):
        return Term(value, f"the number of {noun} in {label}")
    if rule is STATISTIC_RULES["length"] and label.startswith("the "):
        return Term(value, f"the count of {label}")
    if name == "sum" and (
        label == TEST_LABEL or str(getattr(operand.value, "dtype", "")) == "bool"
    ):
        return Term(value, "the number of items that pass a test")
    formula = rule.formula
    return Term(value, rule.label.format(label), derive=lambda: formula and formula(operand))


def _get_item_noun(collection: object) -> str:
    if isinstance(collection, Event | SampleSpace):
        return "outcomes"
    is_table = isinstance(collection, Dataset | Column) or getattr(collection, "ndim", 0) == 2
    return "rows" if is_table else ""


class _Members:
    """What a formula reads a result through: each attribute is a labelled term."""

    def __init__(self, owner: Term) -> None:
        self._owner = owner
        self.value = owner.value

    def __getattr__(self, name: str) -> Term | _Members:
        member = create_member(self._owner, name, getattr(self.value, name))
        is_result = is_from_mlcalc(type(member.value)) and not isinstance(member.value, tuple)
        return _Members(member) if is_result else member


def is_from_mlcalc(member: object) -> bool:
    return str(getattr(member, "__module__", "")).startswith("mlcalc.")


@cache
def _find_rule(owner_type: type, name: str) -> Rule | None:
    classes = [cls for cls in owner_type.__mro__ if is_from_mlcalc(cls)]
    rules = [
        *(MEMBER_RULES.get(f"{cls.__name__}.{name}") for cls in classes),
        *(_parse_docstring(vars(cls)[name]) for cls in classes if _has_docstring(cls, name)),
        MEMBER_RULES.get(name) if classes else None,
    ]
    return next(filter(None, rules), None)


def _has_docstring(cls: type, name: str) -> bool:
    return isinstance(vars(cls).get(name), property | cached_property | FunctionType)


def _parse_docstring(member: object) -> Rule | None:
    if not (match := _NOUN_PHRASE.match(inspect.getdoc(member) or "")):
        return None
    phrase = re.sub(r"`([^`]*)`", lambda code: quote_name(code[1]), " ".join(match[1].split()))
    names = inspect.signature(member).parameters if inspect.isfunction(member) else ()
    parameters = tuple(name for name in names if name != "self")
    return Rule(re.sub(r"[{}]", "", phrase[0].lower() + phrase[1:]), parameters=parameters)


def _apply_rule(rule: Rule, value: Any, arguments: Arguments, *members: _Members) -> Term:
    positional = [term for key, term in arguments.items() if isinstance(key, int)]
    keywords = {key: term for key, term in arguments.items() if isinstance(key, str)}
    label = rule.label
    if "{" in label:
        texts = [_describe_argument(term) for term in arguments.values()]
        is_row = len(texts) > 1 and "{1}" not in label and bool(keywords) and bool(members)
        label = label.format(*(["these inputs"] if is_row else texts))
    for name, term in (*zip(rule.parameters, positional, strict=False), *keywords.items()):
        if is_scalar(term.value):
            label = label.replace(quote_name(name), show(term.value).text)
    if "(s)" in label:
        is_plural = not is_scalar(value) and len(get_magnitude(value)) != 1
        label = label.replace("(s)", "s" * is_plural)
    derive: Callable[[], Term | None] = (
        partial(rule.formula, *members, *positional, **keywords) if rule.formula else lambda: None
    )
    derive_item = rule.item_formula and partial(rule.item_formula, members[0])
    return Term(value, label, derive=derive, derive_item=derive_item, item_label=rule.item_label)


def _describe_argument(term: Term) -> str:
    if isinstance(term.value, str):
        return f"“{term.value}”"
    if is_scalar(term.value):
        return str(show(term.value)).replace(" ", "\u00a0")
    return term.label or "the input"


def _find_argument(arguments: Arguments, name: str, value: Any) -> Term | None:
    """The input of the example that a result's member `name` only repeats."""
    for key, argument in arguments.items():
        is_named = key in (name, *_PARAMETER_NAMES.get(name, ()))
        is_data = (
            isinstance(key, int) and name in ("x", "y", "X", "values") and not is_scalar(value)
        )
        is_input = argument.origin in ("given", "cited") or is_literal(argument)
        is_match = (is_named or is_data) and is_input
        if is_match and (are_equal(argument.value, value) or are_equal([argument.value], value)):
            return argument
    return None


def is_literal(term: Term) -> bool:
    children = (*term.operands, *term.members.values())
    return not term.label and all(map(is_literal, children)) and term.value is not None


def _label_item(owner: Term, index: int) -> str:
    if owner.item_label:
        return owner.item_label.format(index=f"{index:,}", number=index + 1).replace(
            "(s)", "s" * (index != 1)
        )
    if len(owner.value) == 1:
        return owner.label
    return f"item {index + 1} of {owner.label or 'a list'}"


def _describe_selection(key: object) -> str:
    match key:
        case (Integral() as row, Integral() as column) if min(int(row), int(column)) >= 0:
            return f"row {int(row) + 1}, column {int(column) + 1} of"
    return "a part of"
