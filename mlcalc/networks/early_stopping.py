"""Early stopping with patience, from the validation cost after each epoch."""

from dataclasses import dataclass

from mlcalc.arrays import Array, Values, as_count, as_vector
from mlcalc.conversion.quantities import attach_result_units, get_magnitudes, get_quantity_unit
from mlcalc.display import Field, Table
from mlcalc.optimise import MAX_STEPS


@dataclass(frozen=True, eq=False)
class EarlyStopping:
    """The outcome of early stopping. Epochs are counted from 1."""

    costs: Array
    waits: tuple[int, ...]  # for each epoch that was run, how many have passed since the best
    patience: int

    @property
    def last(self) -> int:
        """The epoch after which training ends."""
        return len(self.waits)

    @property
    def best(self) -> int:
        """The epoch whose parameters are kept."""
        return self.last - self.waits[-1]

    @property
    def stopped(self) -> bool:
        """Whether `patience` was reached before the last of `costs`, or on it."""
        return self.waits[-1] == self.patience

    def table(self) -> Table:
        """Tabulate each epoch's cost and the epochs since the best, with the best marked."""
        fields = (
            Field("epoch", "Epoch", range(1, self.last + 1)),
            Field("cost", "Validation cost", self.costs[: self.last]),
            Field("wait", "Epochs since the best", self.waits),
        )
        return Table(fields, marked=frozenset({(self.best - 1, "cost")}))


def stop_with_patience(costs: Values, patience: int) -> EarlyStopping:
    """Stop once `patience` consecutive epochs have not improved on the lowest of `costs`.

    >>> stop = stop_with_patience([9, 5, 6, 5, 1], patience=2)
    >>> stop.best, stop.last
    (2, 4)
    """
    unit = get_quantity_unit(costs)
    costs, patience = (
        as_vector(get_magnitudes(costs), "costs"),
        as_count(patience, "patience", 1, MAX_STEPS),
    )
    best, waits = 0, []
    for epoch, cost in enumerate(costs):
        if cost < costs[best]:
            best = epoch
        waits.append(epoch - best)
        if epoch - best == patience:
            break
    return attach_result_units(EarlyStopping(costs, tuple(waits), patience), unit, costs=1)
