"""Print a calendar year without a thousands separator."""

from jinja2 import nodes

from mlcalc.display.numbers import digits, is_sequence
from mlcalc.display.years import is_year, is_year_name


def format_if_year(node: nodes.Node | None, value: object) -> object:
    """`value` formatted as one or more years if `node` names it so, and otherwise unchanged."""
    if not _is_year_expression(node):
        return value
    items = value if is_sequence(value) else [value]
    return digits(value, group=False) if all(map(is_year, items)) else value  # type: ignore[call-overload]


def _is_year_expression(node: nodes.Node | None) -> bool:
    match node:
        case nodes.Name(name=name):
            return is_year_name(name)
        case nodes.Getattr(attr=name) | nodes.Getitem(arg=nodes.Const(value=str(name))):
            return is_year_name(name) or _is_year_expression(node.node)
        case nodes.Getitem() | nodes.Call() | nodes.Filter():
            return _is_year_expression(node.node)
        case nodes.Add() | nodes.Sub():
            return _is_year_expression(node.left)
    return False
