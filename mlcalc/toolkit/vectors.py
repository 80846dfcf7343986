"""Arithmetic on vectors."""

import operator
from dataclasses import dataclass

from mlcalc.arrays import Array, Values, as_number, as_vector, require_same_length
from mlcalc.conversion.pandas_objects import align_by_index
from mlcalc.conversion.quantities import attach_result_units, get_magnitudes, get_quantity_unit
from mlcalc.display import Field, Step, Table, align_rows, format_equation, format_sum
from mlcalc.display.operands import add_terms
from mlcalc.units import multiply_units, split_unit


@dataclass(frozen=True, eq=False)
class DotProduct:
    """The dot product of the vectors `a` and `b`."""

    a: Array
    b: Array

    @property
    def products(self) -> Array:
        """The elementwise products."""
        return self.a * self.b

    @property
    def value(self) -> float:
        """The sum of the products."""
        return as_number(self.products.sum(), "a · b")

    def table(self) -> Table:
        """Tabulate the entries and their products, with the sum."""
        return Table(
            (
                Field("a", "First", self.a, footer="Sum"),
                Field("b", "Second", self.b),
                Field("product", "Product", self.products, footer=self.value),
            )
        )

    def working(self) -> list[Step]:
        """Return the worked products and their sum."""
        pairs = zip(self.a[:6], self.b[:6], self.products[:6], strict=True)
        rows = [format_equation(r"? \times ? &= ?", *pair, compute=operator.mul) for pair in pairs]
        rows += [r"&\vdots"] * (len(self.a) > len(rows))
        terms, values = format_sum(list(self.products))
        return [
            Step("Multiply the entries that stand in the same place.", align_rows(*rows)),
            Step(
                "Add the products.",
                format_equation(f"{terms} = ?", *values, self.value, compute=add_terms),
            ),
        ]


def dot_product(a: Values, b: Values) -> DotProduct:
    """Compute the dot product of `a` and `b`: the sum of their elementwise products.

    >>> dot_product([1, 2, 3], [4, 0, -1]).value
    1.0
    """
    a, b = align_by_index(a=a, b=b)
    first, second = as_vector(get_magnitudes(a), "a"), as_vector(get_magnitudes(b), "b")
    require_same_length(a=first, b=second)
    has_quantity = get_quantity_unit(a) or get_quantity_unit(b)
    unit = has_quantity and multiply_units(split_unit(a)[1], split_unit(b)[1])
    return attach_result_units(DotProduct(first, second), unit, products=1, value=1)
