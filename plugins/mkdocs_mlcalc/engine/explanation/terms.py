"""A value as an arithmetic expression tree whose leaves have labels."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import reduce
from numbers import Real
from typing import Any, Literal

import numpy as np

from mlcalc.display import FormattedNumber
from mlcalc.display.unit_labels import simplify_quantity
from mlcalc.units import is_quantity

UNKNOWN_LABEL = "a computed value"
MAX_SUMMANDS = 8  # a longer sum is displayed as its total
OPERATIONS: dict[str, Callable[..., Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
    "neg": operator.neg,
    "abs": abs,
    "sqrt": lambda value: value**0.5,
    "exp": np.exp,
    "ln": np.log,
    "ceil": np.ceil,
    "max": max,
    "min": min,
}

type Origin = Literal["", "given", "cited", "code"]
type Formatter = Callable[[Any], FormattedNumber]


def _create_method(name: str, *, is_reflected: bool = False) -> Callable[[Term, object], Term]:
    return lambda a, b: apply_operator(name, *((b, a) if is_reflected else (a, b)))


@dataclass(frozen=True, eq=False)
class Term:
    """An operation on `operands` or, without `operator`, a leaf that is displayed as a number."""

    value: Any
    label: str = ""  # a noun phrase
    origin: Origin = ""
    operator: str = ""  # a key of `OPERATIONS`, "convert" or "round"
    operands: tuple[Term, ...] = ()
    transform: Callable[[Any], Any] | None = None  # what "convert" or "round" applies
    derive: Callable[[], Term | None] = lambda: None  # the arithmetic behind a leaf
    derive_item: Callable[[int], Term] | None = None  # where no vector arithmetic gives the items
    formatter: Formatter | None = None  # the page's own rounding
    item_label: str = ""  # a template, with {index} and {number}
    members: Mapping[Any, Term] = field(default_factory=dict)  # of a list or a dict literal
    arguments: Mapping[object, Term] = field(default_factory=dict)  # of the call that returned it
    is_year: bool = False

    __add__, __radd__ = _create_method("+"), _create_method("+", is_reflected=True)
    __sub__, __rsub__ = _create_method("-"), _create_method("-", is_reflected=True)
    __mul__, __rmul__ = _create_method("*"), _create_method("*", is_reflected=True)
    __truediv__, __rtruediv__ = _create_method("/"), _create_method("/", is_reflected=True)
    __pow__ = _create_method("**")

    def __neg__(self) -> Term:
        return apply_operator("neg", self)

    def __abs__(self) -> Term:
        return apply_operator("abs", self)

    def __getitem__(self, index: int) -> Term:
        """One element of a vector. A scalar is broadcast."""
        if is_scalar(self.value):
            return self
        if self.operator:
            operands = tuple(operand[index] for operand in self.operands)
            return replace(self, value=self.value[index], operands=operands)

        if index in self.members:
            return replace(self.members[index], formatter=self.formatter)

        def derive_element() -> Term | None:
            if self.derive_item:
                return self.derive_item(index)
            derivation = self.derive()
            return derivation and derivation[index]

        is_list = isinstance(self.value, list | tuple)  # which is not converted for each element
        value = (self.value if is_list else convert_to_numeric(self.value))[index]
        return Term(value, self.label, self.origin, derive=derive_element, formatter=self.formatter)


def get_magnitude(value: Any) -> Any:
    return value.magnitude if is_quantity(value) else value


def with_units_of(magnitude: Any, other: Any) -> Any:
    return type(other)(magnitude, other.units) if is_quantity(other) else magnitude  # type: ignore[call-arg]


def is_scalar(value: Any) -> bool:
    magnitude = get_magnitude(value)
    return isinstance(magnitude, Real) and not isinstance(magnitude, bool)


def convert_to_numeric(value: Any) -> Any:
    """A number, an array or a quantity. Raises TypeError for any other `value`."""
    if is_quantity(value) or is_scalar(value):
        return simplify_quantity(value)
    if hasattr(type(value), "with_units"):
        return value.with_units()
    if isinstance(value, list | tuple) and value and all(map(is_quantity, value)):
        return type(value[0]).from_list(list(value))
    if (array := np.asarray(value)).dtype.kind not in "iuf":
        raise TypeError(f"Expected numbers; got {type(value).__name__}.")
    return array[()]


def are_equal(first: Any, second: Any) -> bool:
    if first is second:
        return True
    if is_scalar(first) != is_scalar(second):
        return False
    try:
        return bool(
            np.array_equal(*(get_magnitude(convert_to_numeric(v)) for v in (first, second)))
        )
    except TypeError, ValueError:
        return False


def apply_operator(name: str, *values: object) -> Term:
    terms = (value if isinstance(value, Term) else Term(value) for value in values)
    operands = [t if t.operator else replace(t, value=convert_to_numeric(t.value)) for t in terms]
    first, last = operands[0].value, operands[-1].value
    if name in "+-" and is_quantity(first) and is_quantity(last) and first.units != last.units:
        operands[1] = apply_transform("convert", operands[1], lambda v: v.to(first.units))
    value = OPERATIONS[name](*(operand.value for operand in operands))
    return Term(value, operator=name, operands=tuple(operands))


def apply_transform(name: str, term: Term, transform: Callable[[Any], Any]) -> Term:
    if not term.operator:
        term = replace(term, value=convert_to_numeric(term.value))
    return Term(transform(term.value), operator=name, operands=(term,), transform=transform)


def list_elements(vector: Term) -> list[Term]:
    """Empty unless `vector` has one dimension and at most `MAX_SUMMANDS` elements."""
    shape = np.shape(get_magnitude(convert_to_numeric(vector.value)))
    is_short_vector = len(shape) == 1 and shape[0] <= MAX_SUMMANDS
    return [vector[index] for index in range(shape[0])] if is_short_vector else []


def sum_elements(vector: Term, label: str = "", max_count: int = MAX_SUMMANDS) -> Term:
    """`label` names the elements of a sum that is too long to display."""
    if 0 < len(elements := list_elements(vector)) <= max_count:
        return reduce(operator.add, elements)
    total = convert_to_numeric(vector.value).sum()
    return Term(total, f"the sum of {label or vector.label or 'all the values'}")


def compute_mean(vector: Term, label: str = "") -> Term:
    return sum_elements(vector, label) / Term(len(vector.value), "the number of values")
