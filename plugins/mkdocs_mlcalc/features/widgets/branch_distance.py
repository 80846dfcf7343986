"""Run a widget with instrumented conditions, which measure how far each is from the other outcome.

This is the branch distance of search-based testing. It tells a search which way to move an input,
although `Task.solved` is only a bool.
"""

import ast
import builtins
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from importlib.util import resolve_name
from types import ModuleType
from typing import Any, NamedTuple, Self

import numpy as np

_OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "Eq": operator.eq,
    "NotEq": operator.ne,
    "Lt": operator.lt,
    "LtE": operator.le,
    "Gt": operator.gt,
    "GtE": operator.ge,
    "Is": operator.is_,
    "IsNot": operator.is_not,
    "In": lambda item, container: item in container,
    "NotIn": lambda item, container: item not in container,
}
_EQUALITY_FUNCTIONS = {"isclose", "allclose", "array_equal"}
_TRACER_NAME = "__tracer__"


class Distance(NamedTuple):
    """Ordered first by `level`, the number of operands whose gap is unknown."""

    level: int
    gap: float
    residuals: tuple[float, ...] = ()  # the signed differences that add up to `gap`


UNKNOWN_DISTANCE = Distance(0, math.inf)


class Condition(int):
    """A bool with its `distance` from the other outcome."""

    distance: Distance

    def __new__(cls, value: object, distance: Distance = UNKNOWN_DISTANCE) -> Self:
        condition = super().__new__(cls, bool(value))
        condition.distance = distance
        return condition

    def __invert__(self) -> Condition:
        return Condition(not self, self.distance)

    def __and__(self, other: Any) -> Any:
        return (
            _combine_distances([self, other], is_or=False)
            if _is_bool(other)
            else bool(self) & other
        )

    def __or__(self, other: Any) -> Any:
        return (
            _combine_distances([self, other], is_or=True) if _is_bool(other) else bool(self) | other
        )

    def __repr__(self) -> str:
        return repr(bool(self))


def get_distance(value: object) -> Distance:
    """The distance of `value` from the opposite truth value."""
    if isinstance(value, Condition):
        return value.distance
    if _is_bool(value) or not isinstance(value, int | float | np.number):
        return UNKNOWN_DISTANCE
    return _create_distance([float(value)])


class Tracer:
    """Loads instrumented copies of `sources`, by module name, and evaluates their conditions."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self.conditions: dict[str, Condition] = {}  # the latest outcome at each source location
        self._sources = sources
        self._modules: dict[str, ModuleType] = {}
        # By the id of a mask. Retaining the mask keeps its id unique.
        self._array_differences: dict[int, tuple[Any, Any]] = {}

    def reset(self) -> None:
        self.conditions, self._array_differences = {}, {}

    def load_module(self, name: str) -> ModuleType:
        """The copy is not in `sys.modules`, so nothing else sees it."""
        if name not in self._modules:
            module = self._modules[name] = ModuleType(name)
            module.__package__ = name.rpartition(".")[0]
            vars(module)["__builtins__"] = vars(builtins) | {
                "__import__": self._import_module,
                _TRACER_NAME: self,
            }
            tree = _Instrumenter(name).visit(ast.parse(self._sources[name]))
            exec(compile(ast.fix_missing_locations(tree), f"<{name}>", "exec"), vars(module))
        return self._modules[name]

    def _import_module(
        self, name: str, scope: Any = None, local_scope: Any = None, names: Any = (), level: int = 0
    ) -> ModuleType:
        full_name = resolve_name("." * level + name, scope["__package__"]) if level else name
        if names and full_name in self._sources:
            return self.load_module(full_name)
        return __import__(name, scope, local_scope, names, level)

    def compare(self, location: str, operators: tuple[str, ...], *operands: Any) -> Any:
        operands = tuple(bool(x) if isinstance(x, Condition) else x for x in operands)
        results = [
            self._attach_distance(_OPERATORS[name](left, right), left, right, name)
            for name, left, right in zip(operators, operands, operands[1:], strict=False)
        ]
        result = results[0] if len(results) == 1 else _combine_distances(results, is_or=False)
        return self._record_distance(location, result)

    def short_circuit(self, location: str, is_or: bool, *operands: Callable[[], Any]) -> Any:
        values: list[Any] = []
        remaining = list(operands)
        while remaining and (not values or bool(values[-1]) != is_or):
            values.append(remaining.pop(0)())
        if not _is_bool(result := values[-1]):
            return result
        # The skipped operands are part of the distance. They may rely on the earlier ones.
        for operand in remaining:
            try:
                values.append(Condition(value := operand(), get_distance(value)))
            except Exception:
                values.append(is_or)
        return self._record_distance(
            location, Condition(result, _combine_distances(values, is_or=is_or).distance)
        )

    def negate(self, location: str, value: Any) -> Any:
        return self._record_distance(location, Condition(not value, get_distance(value)))

    def call(self, location: str, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Call `bool`, `all`, `any` or one of `_EQUALITY_FUNCTIONS`."""
        if function in (all, any) and not isinstance(args[0], np.ndarray):
            args = (list(args[0]),)
        result, name = function(*args, **kwargs), getattr(function, "__name__", "")
        if name in _EQUALITY_FUNCTIONS and len(args) > 1:
            return self._record_distance(location, self._attach_distance(result, *args[:2]))
        if not _is_bool(result):
            return result
        items = args[0] if args else getattr(function, "__self__", None)
        if id(items) in self._array_differences:
            mask, differences = self._array_differences[id(items)]
            items = [
                Condition(value, _create_distance([difference]))
                for value, difference in zip(mask.flat, differences.ravel().tolist(), strict=True)
            ]
        elif isinstance(items, np.ndarray):
            items = items.ravel().tolist()
        if name == "bool" or not isinstance(items, list | tuple):
            items = [items]
        distance = _combine_distances(items, is_or=name != "all").distance
        return self._record_distance(location, Condition(result, distance))

    def _attach_distance(self, result: Any, left: Any, right: Any, operator_name: str = "") -> Any:
        differences = _subtract_operands(left, list(right) if isinstance(right, set) else right)
        if _is_bool(result):
            residuals = differences.ravel().tolist()
            if operator_name in ("In", "NotIn"):
                residuals = sorted(residuals, key=abs)[:1]
            return Condition(result, _create_distance(residuals))
        if isinstance(result, np.ndarray) and result.shape == differences.shape:
            self._array_differences[id(result)] = result, differences
        return result

    def _record_distance(self, location: str, result: Any) -> Any:
        if isinstance(result, Condition):
            self.conditions[location] = result
        return result


def _is_bool(value: object) -> bool:
    return isinstance(value, bool | np.bool_ | Condition)


def _subtract_operands(left: Any, right: Any) -> Any:
    """NaN if the operands are not numeric."""
    try:
        return np.asarray(np.asarray(left, dtype=float) - np.asarray(right, dtype=float))
    except TypeError, ValueError, OverflowError:
        return np.array(math.nan)


def _create_distance(residuals: Sequence[float]) -> Distance:
    gap = sum(map(abs, residuals))
    return Distance(0, gap, tuple(residuals)) if residuals and gap < math.inf else UNKNOWN_DISTANCE


def _combine_distances(operands: Sequence[Any], *, is_or: bool) -> Condition:
    """Join `operands` by `or`, or by `and`."""
    deciding = [get_distance(operand) for operand in operands if bool(operand) == is_or]
    if not deciding:  # flipping any one operand flips the result
        return Condition(not is_or, min(map(get_distance, operands), default=UNKNOWN_DISTANCE))
    # An operand with no gap adds a level, so that it does not hide the gaps of the others.
    level = sum(distance.level + math.isinf(distance.gap) for distance in deciding)
    gap = sum(distance.gap for distance in deciding if distance.gap < math.inf)
    residuals = tuple(
        residual * (bool(operand) == is_or)
        for operand in operands
        for residual in get_distance(operand).residuals
    )
    return Condition(is_or, Distance(level, gap, residuals))


class _Instrumenter(ast.NodeTransformer):
    """Replaces each condition by a call of the tracer."""

    def __init__(self, module: str) -> None:
        self._module = module

    def visit_Expr(self, node: ast.Expr) -> ast.stmt:
        return node  # in `a and f()` as a statement, `f` has a side effect and must be skipped

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        names = ast.Tuple([ast.Constant(type(op).__name__) for op in node.ops])
        return self._create_call("compare", node, names, node.left, *node.comparators)

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        if any(isinstance(child, ast.NamedExpr | ast.Yield) for child in ast.walk(node)):
            return node  # these would bind to the lambda
        operands = [ast.Lambda(ast.arguments(), value) for value in node.values]
        is_or = ast.Constant(isinstance(node.op, ast.Or))
        return self._create_call("short_circuit", node, is_or, *operands)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        is_not = isinstance(node.op, ast.Not)
        return self._create_call("negate", node, node.operand) if is_not else node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
        if name not in {"bool", "all", "any", *_EQUALITY_FUNCTIONS}:
            return node
        call = self._create_call("call", node, node.func, *node.args)
        call.keywords = node.keywords
        return call

    def _create_call(self, method: str, node: ast.expr, *args: ast.expr) -> ast.Call:
        location = f"{self._module}:{node.lineno}:{node.col_offset}:{node.end_col_offset}"
        function = ast.Attribute(ast.Name(_TRACER_NAME), method)
        return ast.copy_location(ast.Call(function, [ast.Constant(location), *args]), node)
