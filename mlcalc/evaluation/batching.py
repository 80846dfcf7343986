"""Mini-batches: iterations and epochs."""

import math
from dataclasses import dataclass

import numpy as np

from mlcalc.arrays import RowIndices, Values, as_count
from mlcalc.display import Step, format_equation
from mlcalc.evaluation.shuffling import MAX_ROWS, get_row_order
from mlcalc.optimise import MAX_STEPS


@dataclass(frozen=True, eq=False)
class Batches:
    """The rows in `order`, divided into batches of `size` for each of `epochs` epochs."""

    order: RowIndices
    size: int
    epochs: int

    @property
    def n(self) -> int:
        """The number of rows."""
        return len(self.order)

    @property
    def per_epoch(self) -> int:
        """The iterations in one epoch. Remaining rows form a smaller final batch."""
        return math.ceil(self.n / self.size)

    @property
    def iterations(self) -> int:
        """The iterations in all epochs."""
        return self.per_epoch * self.epochs

    @property
    def last_size(self) -> int:
        """The number of rows in an epoch's final batch."""
        return self.n - (self.per_epoch - 1) * self.size

    @property
    def rows(self) -> list[RowIndices]:
        """The row indices of each batch of an epoch."""
        return np.split(self.order, range(self.size, self.n, self.size))

    def working(self) -> list[Step]:
        """Return the worked count of iterations."""
        division = format_equation(r"\frac?? = ?", self.n, self.size, self.n / self.size)
        steps = [Step("Divide the number of rows by the batch size.", division)]
        if self.n % self.size:
            rounded_up = format_equation(r"\text{iterations per epoch} = ?", self.per_epoch)
            steps.append(
                Step("Round up, because the rows left over make one more batch.", rounded_up)
            )
        total = format_equation(r"? \times ? = ?", self.per_epoch, self.epochs, self.iterations)
        return [*steps, Step("Multiply by the number of epochs.", total)]


def batches(
    n: int, size: int, epochs: int = 1, *, seed: int | None = None, order: Values | None = None
) -> Batches:
    """Divide `n` rows into batches of `size`. Each batch gives one update.

    The rows are shuffled by `seed`, or taken in `order`.

    >>> batches(30, 5).per_epoch, batches(32, 5, epochs=10).iterations
    (6, 70)
    """
    return Batches(
        get_row_order(n, seed, order),
        as_count(size, "size", 1, MAX_ROWS),
        as_count(epochs, "epochs", 1, MAX_STEPS),
    )
