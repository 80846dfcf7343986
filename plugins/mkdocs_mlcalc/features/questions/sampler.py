"""The functions that `vary` draws inputs with. Each value is exactly what a reader is shown."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from mkdocs_mlcalc.model.diagnostics import PageError
from mlcalc.display import round_half_up

MAX_VALUES = 500
type Shape = int | Sequence[int] | None  # one value, a list of so many, or rows and columns


@dataclass(frozen=True)
class Sampler:
    """Only `Random.random` is used: it alone gives the same stream in every Python."""

    stream: Random

    def get_functions(self) -> dict[str, Callable[..., Any]]:
        return {f.__name__: f for f in (self.integers, self.decimals, self.choice, self.sample)}

    def integers(
        self, low: int, high: int, n: Shape = None, step: int = 1, distinct: bool = False
    ) -> Any:
        """From `low` to `high`, both included."""
        return self._draw_values(range(low, high + 1, step), n, distinct, int)

    def decimals(
        self, low: float, high: float, n: Shape = None, digits: int = 1, distinct: bool = False
    ) -> Any:
        scale = 10**digits
        grid = range(round(low * scale), round(high * scale) + 1)
        return self._draw_values(
            grid, n, distinct, lambda tick: round_half_up(tick / scale, digits)
        )

    def choice(self, values: Iterable[Any], n: Shape = None) -> Any:
        return self._draw_values(list(values), n, False, lambda value: value)

    def sample(self, values: Iterable[Any], n: Shape) -> Any:
        """With no element taken twice."""
        return self._draw_values(list(values), n, True, lambda value: value)

    def _draw_values(
        self, population: Sequence[Any], n: Shape, distinct: bool, convert: Callable[[Any], Any]
    ) -> Any:
        rows, columns = n if isinstance(n, Sequence) else (1, 1 if n is None else n)
        count = rows * columns
        if not 1 <= count <= MAX_VALUES:
            raise PageError(f"Draw from one value to {MAX_VALUES}, not {count}.")
        if len(population) < (count if distinct else 1):
            raise PageError("There are too few values to draw from. Increase the range.")
        indices: list[int] = []
        while len(indices) < count:
            index = int(self.stream.random() * len(population))
            if not (distinct and index in indices):
                indices.append(index)
        values = [convert(population[index]) for index in indices]
        if isinstance(n, Sequence):
            return [values[start : start + columns] for start in range(0, count, columns)]
        return values[0] if n is None else values
