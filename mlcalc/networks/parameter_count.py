"""Count the parameters of a network."""

from dataclasses import dataclass

from mlcalc.arrays import Values, as_count, as_vector
from mlcalc.display import Step, format_equation, format_sum
from mlcalc.errors import InputError

MAX_UNITS = 1_000_000


@dataclass(frozen=True)
class ParameterCount:
    """The parameter counts of a fully connected network."""

    sizes: tuple[int, ...]  # the inputs, then the units of each layer

    @property
    def per_layer(self) -> list[int]:
        """The number of weights and biases in each layer."""
        return [(inputs + 1) * units for inputs, units in self._layer_shapes]

    @property
    def total(self) -> int:
        """The number of parameters."""
        return sum(self.per_layer)

    @property
    def biases(self) -> int:
        """The number of biases."""
        return sum(self.sizes[1:])

    @property
    def weights(self) -> int:
        """The number of weights."""
        return self.total - self.biases

    @property
    def _layer_shapes(self) -> list[tuple[int, int]]:
        return list(zip(self.sizes[:-1], self.sizes[1:], strict=True))

    def working(self) -> list[Step]:
        """Return the worked count for each layer, and their sum."""
        steps = [
            Step(
                f"Layer {k + 1}: each unit has a weight for each of its inputs, and a bias.",
                format_equation(r"(? + 1) \times ? = ?", *self._layer_shapes[k], count),
            )
            for k, count in enumerate(self.per_layer)
        ]
        template, terms = format_sum(self.per_layer)
        return [
            *steps,
            Step("Add up the layers.", format_equation(f"{template} = ?", *terms, self.total)),
        ]


def count_parameters(sizes: Values) -> ParameterCount:
    """Count the weights and biases. `sizes` is the number of inputs, then each layer's units.

    >>> count_parameters([2, 3, 1]).per_layer
    [9, 4]
    """
    counts = [as_count(n, "sizes", 1, MAX_UNITS) for n in as_vector(sizes, "sizes")]
    if len(counts) < 2:
        raise InputError(
            "`sizes` must have at least two sizes, the inputs first and the outputs last; got "
            f"{counts}."
        )
    return ParameterCount(tuple(counts))
