"""Probability over a finite sample space."""

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.arrays import Array, Values, as_count, as_vector, freeze_array, require_same_length
from mlcalc.conversion.pandas_objects import align_by_index, is_series, order_by_labels
from mlcalc.display import Field, Step, Table, format_equation, format_sum, show
from mlcalc.display.operands import add_terms
from mlcalc.errors import InputError
from mlcalc.seeds import as_seed


@dataclass(frozen=True)
class SampleSpace:
    """A finite set of outcomes, with the probability of each."""

    outcomes: tuple[Any, ...]
    probabilities: tuple[float, ...]

    def __len__(self) -> int:
        return len(self.outcomes)

    def event(self, outcomes: Iterable[Hashable]) -> Event:
        """Return the event that consists of `outcomes`."""
        members = frozenset(outcomes)
        if unknown := members - set(self.outcomes):
            name = min(map(repr, unknown))
            raise InputError(
                f"`outcomes` contains {name}, which is not in the sample space. Remove it."
            )
        return Event(self, members)

    def where(self, test: Callable[[Any], bool]) -> Event:
        """Return the event of the outcomes for which the predicate `test` is true."""
        return self.event(filter(test, self.outcomes))

    def table(self) -> Table:
        """Tabulate each outcome's probability."""
        names = Field("outcome", "Outcome", [str(outcome) for outcome in self.outcomes])
        return Table((names, Field("probability", "Probability", self.probabilities)))


@dataclass(frozen=True)
class Event:
    """A subset of the outcomes of a sample space."""

    space: SampleSpace
    outcomes: frozenset[Any]

    def __len__(self) -> int:
        return len(self.outcomes)

    def __contains__(self, outcome: Hashable) -> bool:
        return outcome in self.outcomes

    @property
    def parts(self) -> list[float]:
        """The probability of each of its outcomes."""
        pairs = zip(self.space.outcomes, self.space.probabilities, strict=True)
        return [p for outcome, p in pairs if outcome in self]

    @property
    def probability(self) -> float:
        """The sum of the probabilities of its outcomes."""
        return probability(self)

    def working(self, name: str = "A") -> list[Step]:
        """Return the worked probability, with the event labelled `name`."""
        if not self.outcomes:
            return [Step("The event holds no outcome.", f"P({name}) = 0")]
        if len(set(self.space.probabilities)) > 1:
            terms, values = format_sum(self.parts)
            total = format_equation(
                f"P({name}) = {terms} = ?", *values, self.probability, compute=add_terms
            )
            return [Step("Add the probabilities of the event's outcomes.", total)]
        member_count, outcome_count = len(self), len(self.space)
        ratio = format_equation(
            rf"P({name}) = \frac?? = ?", member_count, outcome_count, self.probability
        )
        return [
            Step("Count all the outcomes.", format_equation(r"|\Omega| = ?", outcome_count)),
            Step("Count those in the event.", format_equation(f"|{name}| = ?", member_count)),
            Step("They are equally likely, so divide.", ratio),
        ]


def sample_space(outcomes: Iterable[Hashable], probabilities: Values | None = None) -> SampleSpace:
    """Create a sample space of `outcomes`, equally likely unless `probabilities` is given.

    The probabilities must be non-negative and sum to 1.

    >>> sample_space(["heads", "tails"]).probabilities
    (0.5, 0.5)
    """
    outcomes, probabilities = align_by_index(outcomes=outcomes, probabilities=probabilities)
    is_aligned = is_series(outcomes)
    all_outcomes = tuple(outcomes)
    if not all_outcomes:
        raise InputError("`outcomes` is empty. Give at least one outcome.")
    if repeated := [outcome for outcome, count in Counter(all_outcomes).items() if count > 1]:
        raise InputError(f"`outcomes` lists {repeated[0]!r} twice or more. List each outcome once.")
    if probabilities is None:
        return SampleSpace(all_outcomes, (1 / len(all_outcomes),) * len(all_outcomes))
    if not is_aligned:
        probabilities = order_by_labels(probabilities, all_outcomes, "probabilities")
    values = as_vector(probabilities, "probabilities")
    require_same_length(outcomes=all_outcomes, probabilities=values)
    if values.min() < 0:
        raise InputError(f"`probabilities` must not be negative; got {show(values.min())}.")
    if not math.isclose(values.sum(), 1, abs_tol=1e-9):
        raise InputError(f"`probabilities` must sum to 1; got a sum of {show(values.sum())}.")
    return SampleSpace(all_outcomes, tuple(values.tolist()))


def probability(event: Event) -> float:
    """Return the sum of the probabilities of the outcomes in `event`.

    >>> probability(sample_space([1, 2, 3, 4, 5, 6]).event([2, 4, 6]))
    0.5
    """
    return math.fsum(event.parts) / math.fsum(event.space.probabilities)


def complement(a: Event) -> Event:
    """Return the event that `a` does not occur.

    >>> complement(sample_space("abcd").event("a")).probability
    0.75
    """
    return Event(a.space, frozenset(a.space.outcomes) - a.outcomes)


def union(a: Event, b: Event) -> Event:
    """Return the event that `a` or `b` occurs, or both.

    >>> letters = sample_space("abcd")
    >>> union(letters.event("ab"), letters.event("bc")).probability
    0.75
    """
    return Event(_get_common_space(a, b), a.outcomes | b.outcomes)


def intersection(a: Event, b: Event) -> Event:
    """Return the event that both `a` and `b` occur.

    >>> letters = sample_space("abcd")
    >>> intersection(letters.event("ab"), letters.event("bc")).probability
    0.25
    """
    return Event(_get_common_space(a, b), a.outcomes & b.outcomes)


def independent(a: Event, b: Event) -> bool:
    """Return whether P(`a` and `b`) equals P(`a`) × P(`b`).

    >>> letters = sample_space("abcd")
    >>> independent(letters.event("ab"), letters.event("bc"))
    True
    """
    return math.isclose(probability(intersection(a, b)), probability(a) * probability(b))


def simulate_relative_frequency(event: Event, trials: int, seed: int = 0) -> Array:
    """Simulate `trials` outcomes, and return the relative frequency of `event`.

    The result has the cumulative frequency after each trial.

    >>> simulate_relative_frequency(sample_space("ab").event("ab"), 3).tolist()
    [1.0, 1.0, 1.0]
    """
    space, trials = event.space, as_count(trials, "trials", 1, 1_000_000)
    samples = np.random.default_rng(as_seed(seed)).choice(len(space), trials, p=space.probabilities)
    is_member = np.array([outcome in event for outcome in space.outcomes])
    return freeze_array(is_member[samples].cumsum() / np.arange(1, trials + 1))


def _get_common_space(a: Event, b: Event) -> SampleSpace:
    if a.space != b.space:
        raise InputError(
            f"`a` and `b` belong to different sample spaces, of {len(a.space)} and {len(b.space)} "
            "outcomes. Create both from one sample space."
        )
    return a.space
