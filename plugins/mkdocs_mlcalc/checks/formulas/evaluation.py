"""Evaluate an expression tree, given the values of its symbols."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.formulas import operations
from mkdocs_mlcalc.checks.formulas.errors import NotEvaluableError, UndefinedValueError
from mkdocs_mlcalc.checks.formulas.names import get_base_name, get_indices, list_names
from mkdocs_mlcalc.checks.formulas.operations import compute_finite_difference, convert_to_integer
from mkdocs_mlcalc.checks.formulas.relations import is_relation_true
from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.nodes import Application, Call, Node, Number, Operation, Symbol

MAX_TERMS = 1_000  # of one sum
CASE_GAP = object()  # in `Evaluator.visited` if no case applied to an input that should have one

type Key = str | Node  # the identifier of a symbol, or a whole subexpression
type Values = Mapping[Any, Any]  # by Key; many have only str keys, which are invariant


@dataclass(frozen=True)
class Sample:
    """The values of a formula's symbols for one draw of its inputs."""

    values: Values
    inputs: Values  # those that were drawn, for messages
    recompute: Callable[[str, Any], Values]  # `values`, with one input replaced
    decimals: int | None = None  # if the function rounds its result


@dataclass(frozen=True)
class Definition:
    """A statement such as u = x - y or f(x) = 2x, whose left side has no other value."""

    parameters: tuple[str, ...]  # its indices or its arguments
    body: Node


class UnboundIndexError(NotEvaluableError):
    def __init__(self, name: str) -> None:
        super().__init__(f'"{name}" has no value')
        self.name = name


class IndexRangeError(NotEvaluableError):
    def __init__(self, name: str, position: int, index: Node) -> None:
        super().__init__(f'"{name}" has no entry {position}')
        self.index_names = {get_base_name(s) for s in list_symbols(index)}


def list_symbols(node: Node) -> list[Symbol]:
    return [child for child in nodes.walk_nodes(node) if isinstance(child, Symbol)]


@dataclass(frozen=True)
class Evaluator:
    sample: Sample
    definitions: Mapping[Key, Definition]
    zero_based_names: frozenset[str]
    bound: Values = field(default_factory=dict)  # indices, and the parameters of definitions
    is_elementwise: bool = False  # inside a sum that has no index
    visited: set[object] = field(default_factory=set)  # definitions, and branches of cases

    def bind(self, values: Values) -> Evaluator:
        return replace(self, bound={**self.bound, **values})

    def evaluate(self, node: Node) -> Any:
        if node in self.sample.values:
            return self.sample.values[node]
        if node in self.definitions:
            return self._apply_definition(node)
        match node:
            case Number():
                return np.float64(node.value)
            case Symbol():
                return self._evaluate_symbol(node)
            case nodes.Quantity(value, unit):
                factor = self.evaluate(Symbol(unit)) if self.has_value(Symbol(unit)) else 1
                return self.evaluate(value) * factor
            case nodes.Negation(operand):
                return -self.evaluate(operand)
            case Operation("" | "×" | "·"):
                return self._multiply_operands(node)
            case Operation("^", Application(symbol, (base,))) if self._is_factor(symbol):
                return self._multiply_operands(Operation("", symbol, replace(node, left=base)))
            case Operation(operator, left, right):
                return operations.apply_operator(operator, *map(self.evaluate, (left, right)))
            case Call():
                return self._call_function(node)
            case Application(symbol, (operand,)) if self._is_factor(symbol):
                return self._multiply_operands(Operation("", symbol, operand))
            case Application(symbol, arguments):
                return self._apply_symbol(symbol, list(map(self.evaluate, arguments)))
            case nodes.Vector(items) | nodes.Matrix(items):
                return np.squeeze(list(map(self.evaluate, items)))
            case nodes.Reduction(operator):
                terms = list(self._iterate_terms(node))
                return sum(terms) if operator == "∑" else math.prod(terms)
            case nodes.Cases():
                return self._select_case(node)
            case nodes.Derivative():
                return self._compute_derivative(node)
        raise NotEvaluableError(
            getattr(node, "reason", "its ellipsis is not in a sum or a product")
        )

    def has_value(self, symbol: Symbol) -> bool:
        return symbol in self.sample.values or self._find_name(symbol) is not None

    def iterate_index[T](
        self, name: str, compute: Callable[[Evaluator], T], start: int = 1
    ) -> Iterator[T]:
        """`compute` for each value of the index `name`, until a vector that it indexes ends."""
        for position in count(start):
            if position > MAX_TERMS:
                raise NotEvaluableError(f'the index "{name}" has no upper bound')
            try:
                yield compute(self.bind({name: float(position)}))
            except IndexRangeError as error:
                if name not in error.index_names or position == start:
                    raise
                return

    def _find_name(self, symbol: Symbol) -> str | None:
        for name in reversed(list_names(symbol)):
            if name in self.bound or name in self.sample.values or name in self.definitions:
                return name
        return None

    def _get_value(self, name: str) -> Any:
        return self.bound[name] if name in self.bound else self.sample.values.get(name)

    def _is_factor(self, symbol: Symbol) -> bool:
        return operations.is_numeric(self._get_value(self._find_name(symbol) or ""))

    def _evaluate_symbol(self, symbol: Symbol) -> Any:
        name = self._find_name(symbol)
        if name is None:
            return self._evaluate_conventional_symbol(symbol)
        indices = get_indices(symbol)
        if name in self.definitions and name not in self.bound:
            arity = len(self.definitions[name].parameters)
            value = self._apply_definition(name, *map(self._evaluate_index, indices[:arity]))
            return self._select_entry(name, value, indices[arity:])
        value, spelled_count = self._get_value(name), list_names(symbol).index(name)
        # An index that the name spells still selects an entry, if the value has an axis to spare.
        has_spare_axis = _get_rank(value) > (symbol.font == "bold")
        spelled = [i for i in indices[:spelled_count] if has_spare_axis and isinstance(i, Symbol)]
        return self._select_entry(name, value, spelled + indices[spelled_count:])

    def _evaluate_conventional_symbol(self, symbol: Symbol) -> Any:
        name = list_names(symbol)[-1]
        if name in operations.CONSTANTS:
            return operations.CONSTANTS[name]
        if symbol.accent == "bar" and self.has_value(data := replace(symbol, accent="")):
            values = self.evaluate(data)
            if np.ndim(values) == 1 + (symbol.font == "bold"):
                return values.mean(axis=0)
        raise NotEvaluableError(f'"{get_base_name(symbol)}" has no value')

    def _evaluate_index(self, index: Node) -> Any:
        for symbol in list_symbols(index):
            if not self.has_value(symbol):
                raise UnboundIndexError(get_base_name(symbol))
        return self.evaluate(index)

    def _resolve_indices(self, name: str, value: Any, indices: list[Node]) -> tuple[int, ...]:
        """The zero-based positions that `indices` select in `value`."""
        origin = int(name not in self.zero_based_names)
        numbers = [(convert_to_integer(self._evaluate_index(index)), index) for index in indices]
        match indices:
            case [Number(text) as literal] if len(text) == 2 and _get_rank(value) == 2:  # s_{12}
                numbers = [(int(digit), literal) for digit in text]
        for number, index in numbers:
            if not _get_rank(value):
                raise NotEvaluableError(f'"{name}" has more indices than its value has axes')
            if not 0 <= number - origin < len(value):
                raise IndexRangeError(name, number, index)
            value = value[number - origin]
        return tuple(number - origin for number, _ in numbers)

    def _select_entry(self, name: str, value: Any, indices: list[Node]) -> Any:
        for position in self._resolve_indices(name, value, indices):
            value = value[position]
        return value

    def _apply_definition(self, key: Key, *arguments: Any) -> Any:
        definition = self.definitions[key]
        self.visited.add(key)
        values: Values = dict(zip(definition.parameters, arguments, strict=True))
        return self.bind(values).evaluate(definition.body)

    def _apply_symbol(self, symbol: Symbol, arguments: list[Any]) -> Any:
        name = self._find_name(symbol)
        if name is not None and name in self.definitions:
            return self._apply_definition(name, *arguments)
        if name and callable(function := self._get_value(name)):
            return operations.convert_value(function(*arguments))
        if symbol.mark == "'" and len(arguments) == 1:
            primitive = replace(symbol, mark="")
            return compute_finite_difference(
                lambda shift: self._apply_symbol(primitive, [arguments[0] + shift])
            )
        return operations.apply_function(get_base_name(symbol), arguments, None)

    def _call_function(self, call: Call) -> Any:
        name, arguments, subscript = call.function, call.arguments, call.subscript
        if name in ("max", "min") and isinstance(subscript, Symbol):
            reduction = nodes.Reduction("∑", arguments[0], subscript)
            return operations.apply_function(name, [list(self._iterate_terms(reduction))], None)
        values = list(map(self.evaluate, arguments))
        if subscript is None:
            return self._apply_symbol(Symbol(name), values)
        return operations.apply_function(name, values, self.evaluate(subscript))

    def _multiply_operands(self, node: Operation) -> Any:
        left, right = self.evaluate(node.left), self.evaluate(node.right)
        ranks = np.ndim(left), np.ndim(right)
        if 0 in ranks or self.is_elementwise:
            return left * right
        if 2 in ranks or node.operator == "·" or _ends_with_transpose(node.left):
            return left @ right
        return np.outer(left, right) if _ends_with_transpose(node.right) else left * right

    def _iterate_terms(self, node: nodes.Reduction) -> Iterator[Any]:
        compute_term = partial(Evaluator.evaluate, node=node.body)
        if node.index is None:
            try:
                yield from compute_term(replace(self, is_elementwise=True))
            except UnboundIndexError as error:
                yield from self.iterate_index(error.name, compute_term)
            return
        name = list_names(node.index)[-1]
        start = convert_to_integer(self.evaluate(node.start)) if node.start else 1
        if node.domain:
            members = self._evaluate_domain(name, node.domain)
        elif node.stop:
            if (stop := self.evaluate(node.stop)) - start >= MAX_TERMS:
                raise NotEvaluableError(f'"{name}" takes more than {MAX_TERMS:,} values')
            members = np.arange(start, stop + 1.0)
        else:
            yield from self.iterate_index(name, compute_term, start)
            return
        yield from (compute_term(self.bind({name: member})) for member in members)

    def _evaluate_domain(self, member_name: str, domain: Node) -> Any:
        """In "x in c", where c is an index, the members are entry c of `x_in_c`."""
        if isinstance(domain, Symbol) and (index_name := get_base_name(domain)) in self.bound:
            domain = Symbol(f"{member_name}_in_{index_name}", subscript=domain)
        return map(operations.convert_value, self.evaluate(domain))

    def _select_case(self, cases: nodes.Cases) -> Any:
        for index, value in enumerate(cases.values):
            if index == len(cases.conditions) or self._is_true(cases.conditions[index]):
                self.visited.add((cases, index))
                return self.evaluate(value)
        # This input needed one of the branches, which matters if no other input reaches it.
        self.visited.update((cases, index) for index in range(len(cases.values)))
        # Cases of one symbol state its domain, as y = 0 and y = 1 do. Any others have a gap.
        if len({frozenset(list_symbols(condition)) for condition in cases.conditions}) > 1:
            self.visited.add(CASE_GAP)
        raise UndefinedValueError

    def _is_true(self, condition: nodes.Comparison) -> bool:
        operands = list(map(self.evaluate, condition.operands))
        return all(
            map(is_relation_true, condition.relations, operands[:-1], operands[1:], strict=True)
        )

    def _compute_derivative(self, node: nodes.Derivative) -> Any:
        """By finite differences: everything that depends on the variable is computed again."""
        name = self._find_name(node.variable)
        point: Any = None if name is None else self.sample.values.get(name)
        if name is None or not operations.is_numeric(point):
            raise NotEvaluableError(f'"{get_base_name(node.variable)}" has no value')
        indices = get_indices(node.variable) if np.ndim(point) else []
        selected = self._resolve_indices(name, point, indices)

        def compute_shifted(position: tuple[int, ...], shift: float) -> Any:
            shifted = np.array(point)
            shifted[position] += shift
            values = self.sample.recompute(name, shifted[()]) if shift else self.sample.values
            evaluator = replace(self, sample=replace(self.sample, values=values))
            function = node.function
            if isinstance(function, Symbol) and callable(self._get_value(get_base_name(function))):
                function = Application(function, (Symbol(name),))  # L stands for L(w)
            return evaluator.evaluate(function)

        shape = np.shape(point)[len(selected) :]
        gradient = [
            compute_finite_difference(partial(compute_shifted, selected + position))
            for position in np.ndindex(shape)
        ]
        return np.reshape(gradient, shape + np.shape(gradient[0]))[()]


def _get_rank(value: Any) -> int:
    """A list holds arrays of different shapes."""
    return 1 + _get_rank(value[0]) if isinstance(value, list) else np.ndim(value)


def _ends_with_transpose(node: Node) -> bool:
    match node:
        case Operation("" | "×" | "·", _, last) | nodes.Negation(last):
            return _ends_with_transpose(last)
    return isinstance(node, Call) and node.function == "transpose"
