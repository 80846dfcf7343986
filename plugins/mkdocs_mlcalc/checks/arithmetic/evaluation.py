"""Evaluate an expression without variables, as a calculator would."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.nodes import Node, Number, Symbol, UnreadableError, walk_nodes

type Value = Any  # a float, or an array for a vector or a matrix

MAX_TERMS = 1_000  # of a sum or a product over an index
EULER, PI = Symbol("e"), Symbol("π")
_ACTIVATIONS = {Symbol("σ"): "sigmoid", Symbol("sigmoid"): "sigmoid", Symbol("ReLU"): "ReLU"}
_CONSTANTS = {EULER: math.e, PI: math.pi}
_FUNCTIONS: dict[str, Callable[..., float]] = {
    "ln": math.log, "lg": math.log10, "sqrt": math.sqrt, "abs": abs, "exp": lambda x: np.exp(x),
    "sin": math.sin, "cos": math.cos, "tan": math.tan, "tanh": math.tanh,
    "sigmoid": lambda x: 1 / (1 + np.exp(-x)),
    "arcsin": math.asin, "arccos": math.acos, "arctan": math.atan,
    "max": max, "min": min, "ReLU": lambda x: max(x, 0),
    # Floating-point error must not carry a whole number to the next one.
    "ceil": lambda x: math.ceil(round(x, 9)), "floor": lambda x: math.floor(round(x, 9)),
    "factorial": lambda x: math.gamma(x + 1),
    "binomial": lambda n, k: math.gamma(n + 1) / math.gamma(k + 1) / math.gamma(n - k + 1),
}  # fmt: skip


class UndefinedError(Exception):
    """The expression divides by zero, or leaves the domain of a function."""


def has_variables(expression: Node) -> bool:
    if isinstance(expression, nodes.Unreadable):
        return expression.has_symbols
    descendants = list(walk_nodes(expression))
    indices = [node.index for node in descendants if isinstance(node, nodes.Reduction)]
    calls = [id(node.symbol) for node in descendants if isinstance(node, nodes.Application)]
    return any(
        node not in (*_CONSTANTS, *indices) and not (node in _ACTIVATIONS and id(node) in calls)
        for node in descendants
        if isinstance(node, Symbol)
    )


@dataclass(frozen=True)
class Calculator:
    """One reading of the notation that has several."""

    log_base: float = math.e
    unit_factors: Mapping[str, float] = field(default_factory=dict)  # by label; 1 if absent
    percent_factor: float = 1  # 100 reads "80%" as 80
    shifted_literal: Number | None = None  # `shift` is added to this one node
    shift: float = 0
    indices: Mapping[Symbol, float] = field(default_factory=dict)

    def evaluate(self, expression: Node) -> Value:
        """Raises `UndefinedError`, or `UnreadableError` for what it does not support."""
        try:
            with np.errstate(over="ignore", under="ignore", divide="raise", invalid="raise"):
                value = self._evaluate_node(expression)
        except (FloatingPointError, ZeroDivisionError) as error:
            raise UndefinedError from error
        except OverflowError:
            value = math.inf
        if not np.isfinite(value).all():
            raise UnreadableError("a value exceeds the range of a float")
        return np.squeeze(value)[()]

    def _evaluate_node(self, node: Node) -> Value:
        match node:
            case Number():
                value = np.float64(node.value) + (self.shift if node is self.shifted_literal else 0)
                return value * self.percent_factor if node.text.endswith("%") else value
            case nodes.Operation():
                return _apply_operation(
                    node.operator, self._evaluate_node(node.left), self._evaluate_node(node.right)
                )
            case nodes.Negation():
                return -self._evaluate_node(node.operand)
            case nodes.Quantity():
                return self._evaluate_node(node.value) * self.unit_factors.get(node.unit, 1)
            case Symbol() if node in self.indices or node in _CONSTANTS:
                return np.float64({**_CONSTANTS, **self.indices}[node])
            case nodes.Application(symbol, (argument,)):
                if symbol in _ACTIVATIONS:
                    return self._call_function(nodes.Call(_ACTIVATIONS[symbol], (argument,)))
                return self._evaluate_node(symbol) * self._evaluate_node(argument)
            case nodes.Call("ln", (nodes.Operation("^", base, exponent),)) if base == EULER:
                return self._evaluate_node(exponent)  # the power itself may underflow
            case nodes.Call():
                return self._call_function(node)
            case nodes.Vector(items, "()" | "[]") | nodes.Matrix(items):
                values = [self._evaluate_node(item) for item in items]
                _require_equal_shapes(*values)
                return np.array(values)
            case nodes.Reduction(
                index=Symbol() as index, start=Node() as start, stop=Node() as end
            ):
                first, last = (np.round(self._evaluate_node(bound)) for bound in (start, end))
                if self.indices or np.ndim(first + last) or not 0 <= last - first < MAX_TERMS:
                    raise UnreadableError(f"a sum must be unnested, with 1 to {MAX_TERMS:,} terms")
                calculators = (
                    replace(self, indices={index: i}) for i in np.arange(first, last + 1)
                )
                terms = [calculator._evaluate_node(node.body) for calculator in calculators]
                return (np.sum if node.operator == "∑" else np.prod)(terms, axis=0)
            case nodes.Dots():
                raise UnreadableError("an ellipsis omits some operands")
            case nodes.Unreadable():
                raise UnreadableError(node.reason)
        raise UnreadableError("its notation is not arithmetic")

    def _call_function(self, call: nodes.Call) -> Value:
        arguments = [self._evaluate_node(argument) for argument in call.arguments]
        subscript: Value = None if call.subscript is None else self._evaluate_node(call.subscript)
        match call.function, [np.ndim(argument) for argument in arguments]:
            case "norm", [_]:
                return np.linalg.norm(np.ravel(arguments[0]), subscript)
            case "transpose", [_]:
                return np.transpose(arguments[0])
            case "root", [0]:
                sign = np.sign(arguments[0]) if subscript % 2 == 1 else 1
                return sign * (sign * arguments[0]) ** (1 / subscript)
            case "log", [0]:
                return np.log(arguments[0]) / np.log(subscript or self.log_base)
            case name, ranks if name in _FUNCTIONS and not any(ranks):
                try:
                    return np.float64(_FUNCTIONS[name](*arguments))
                except ValueError as error:
                    raise UndefinedError from error
                except TypeError:
                    pass
        raise UnreadableError(f"{call.function} is not supported with these arguments")


def _apply_operation(operator: nodes.Operator, left: Value, right: Value) -> Value:
    ranks = np.ndim(left), np.ndim(right)
    match operator:
        case "+" | "-":
            _require_equal_shapes(left, right)
            return left + right if operator == "+" else left - right
        case "/" if not ranks[1]:
            return left / right
        case "^" if ranks == (0, 0):
            return left**right
        case "×" | "·" | "" if 0 in ranks:
            return left * right
        case "×" | "·" | "" if operator != "×" or 2 in ranks:
            if operator == "·" and np.ndim(np.squeeze(left)) == np.ndim(np.squeeze(right)) == 1:
                left, right = np.ravel(left), np.ravel(right)
            if left.shape[-1] == right.shape[0]:
                return left @ right
    raise UnreadableError(f"{operator or 'a product'} is not supported with these operands")


def _require_equal_shapes(*values: Value) -> None:
    if len({np.shape(value) for value in values}) > 1:
        raise UnreadableError("its vectors or matrices differ in shape")
