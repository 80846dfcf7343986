"""Compare two numeric sides at the precision to which they are printed."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from mkdocs_mlcalc.checks.arithmetic.evaluation import Calculator, UndefinedError, Value
from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.nodes import Node, Number, UnreadableError, walk_nodes

APPROXIMATION_TOLERANCE = 0.05  # relative; for a typed ≈ that has no printed result
_FLOAT_NOISE = 1e-15  # relative, of each literal and of the value
_EQUALITY_TOLERANCE = 1e-9  # relative; an exact value may be printed without its later digits
_TIE_MARGIN = 1e6  # with fewer spare digits, a float cannot tell a tie from a near tie
_LITERAL_NODES = (Number, nodes.Negation, nodes.Quantity, nodes.Vector, nodes.Matrix)


def is_literal(expression: Node) -> bool:
    """Whether it is a number or a vector of numbers, as opposed to a calculation."""
    return all(isinstance(node, _LITERAL_NODES) for node in walk_nodes(expression))


def list_literals(expression: Node) -> list[Number]:
    return [node for node in walk_nodes(expression) if isinstance(node, Number)]


@dataclass(frozen=True)
class Comparison:
    left: Node
    relation: nodes.Relation
    right: Node
    is_loose: bool = False  # the author typed the ≈, so it may mean more than rounding

    def is_true(self, calculator: Calculator) -> bool:
        left, right = calculator.evaluate(self.left), calculator.evaluate(self.right)
        if np.shape(left) != np.shape(right):
            raise UnreadableError("its sides differ in shape")
        difference, magnitude = left - right, np.maximum(abs(left), abs(right))
        if self.relation in ("=", "≈"):
            # The cheapest test comes first. Most statements need no other.
            if (abs(difference) <= _FLOAT_NOISE * magnitude).all():
                return True
            excess = abs(difference) - self._compute_tolerance(calculator, magnitude)
            if np.all(excess < -_EQUALITY_TOLERANCE * magnitude):
                return True
            noise = self._compute_noise(calculator)
            # A tie rounds away from zero, so 0.75 is not 0.7.
            is_tie = (abs(excess) <= noise) & (abs(difference) > _TIE_MARGIN * noise)
            rounds_down = is_tie & (abs(left) > abs(right)) & is_literal(self.right)
            return bool(np.all(excess <= noise) and not np.any(rounds_down))
        if np.ndim(left) and self.relation != "≠":
            raise UnreadableError("vectors have no order")
        sign = np.sign(difference) * (abs(difference) > self._compute_noise(calculator))
        signs = {"<": (-1,), "≤": (-1, 0), ">": (1,), "≥": (0, 1), "≠": (-1, 1)}[self.relation]
        return bool(np.isin(sign, signs).any())

    def _compute_tolerance(self, calculator: Calculator, magnitude: Value) -> Value:
        is_approximate = self.relation == "≈"
        results = [side for side in (self.right, self.left) if is_literal(side)]

        def get_result_error(number: Number) -> float:
            # "1/2 = 1" holds at its printed precision, but nobody means that by it.
            if number.text.isdigit() and len(number.text) == 1 and not is_approximate:
                return _EQUALITY_TOLERANCE * float(number.value)
            return _get_half_unit(number, ignores_zeros=is_approximate)

        if len(results) == 1 or (results and not is_approximate):
            return _propagate_errors(calculator, results[0], get_result_error)
        tolerances = [
            _propagate_errors(calculator, side, get_result_error)
            if results
            else self._compute_operand_tolerance(calculator, side, other)
            for side, other in ((self.left, self.right), (self.right, self.left))
        ]
        floor = APPROXIMATION_TOLERANCE if is_approximate and self.is_loose else _EQUALITY_TOLERANCE
        return np.maximum(np.maximum(*tolerances), floor * magnitude)

    def _compute_operand_tolerance(self, calculator: Calculator, side: Node, other: Node) -> Value:
        """Between two calculations, an operand that only one of them has may have been rounded."""
        shared_values = {number.value for number in list_literals(other)}

        def get_error(number: Number) -> float:
            _, digits, exponent = number.value.as_tuple()
            if self.relation == "≈":
                may_be_rounded = exponent != 0 or len(digits) > 3
            else:
                may_be_rounded = exponent != 0 and len(digits) > 1
            return _get_half_unit(number) * (may_be_rounded and number.value not in shared_values)

        return _propagate_errors(calculator, side, get_error)

    def _compute_noise(self, calculator: Calculator) -> Value:
        """The floating-point error of both sides, which cancellation amplifies."""
        return sum(
            4 * _FLOAT_NOISE * abs(calculator.evaluate(side))
            + _propagate_errors(calculator, side, lambda n: -_FLOAT_NOISE * float(n.value))
            for side in (self.left, self.right)
        )


def _get_half_unit(number: Number, *, ignores_zeros: bool = False) -> float:
    """With `ignores_zeros`, 79,300 may be rounded to hundreds."""
    exponent = int(number.value.as_tuple().exponent)
    if ignores_zeros and exponent == 0 and number.value:
        exponent = int(number.value.normalize().as_tuple().exponent)
    return float(f"5e{exponent - 1}")


def _propagate_errors(
    calculator: Calculator, expression: Node, get_error: Callable[[Number], float]
) -> Value:
    """How far the value can move if each literal is off by its error, to first order."""
    value, total = calculator.evaluate(expression), 0.0
    for number in list_literals(expression):
        if error := get_error(number):
            try:
                shifted = replace(calculator, shifted_literal=number, shift=error)
                total += abs(shifted.evaluate(expression) - value)
            except UndefinedError, UnreadableError:
                continue  # such as the exponent of a negative base, which was not rounded
    return total
