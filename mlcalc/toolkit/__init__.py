"""Arrays and probability."""

from mlcalc.toolkit.dice import Dice, dice
from mlcalc.toolkit.events import (
    Event,
    SampleSpace,
    complement,
    independent,
    intersection,
    probability,
    sample_space,
    simulate_relative_frequency,
    union,
)
from mlcalc.toolkit.vectors import DotProduct, dot_product

__all__ = [
    "Dice",
    "DotProduct",
    "Event",
    "SampleSpace",
    "complement",
    "dice",
    "dot_product",
    "independent",
    "intersection",
    "probability",
    "sample_space",
    "simulate_relative_frequency",
    "union",
]  # fmt: skip
