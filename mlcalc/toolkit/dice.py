"""The sample space of a roll of fair dice."""

from dataclasses import dataclass
from itertools import product

from mlcalc.arrays import as_count
from mlcalc.toolkit.events import Event, SampleSpace, sample_space

FACES = range(1, 7)
MAX_DICE = 6


@dataclass(frozen=True)
class Dice(SampleSpace):
    """The sample space of fair dice. An outcome is a tuple with the face of each die."""

    def total(self, total: int) -> Event:
        """Return the event that the faces sum to `total`."""
        return self.where(lambda roll: sum(roll) == total)

    def shows(self, face: int, die: int = 1) -> Event:
        """Return the event that the die numbered `die`, from 1, shows `face`."""
        index = as_count(die, "die", 1, len(self.outcomes[0])) - 1
        return self.where(lambda roll: roll[index] == face)


def dice(count: int = 2) -> Dice:
    """Create the sample space of `count` fair six-sided dice.

    >>> len(dice(2)), len(dice(2).total(7))
    (36, 6)
    """
    rolls = sample_space(product(FACES, repeat=as_count(count, "count", 1, MAX_DICE)))
    return Dice(rolls.outcomes, rolls.probabilities)
