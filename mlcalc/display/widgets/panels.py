"""A panel of a scene: two axes and their marks."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from mlcalc.arrays import Array
from mlcalc.display.widgets.marks import Mark
from mlcalc.errors import InputError

RESOLUTION = 1000  # distinguishable positions on an axis; more would only add bytes


@dataclass(frozen=True)
class Axis:
    """An axis from `low` to `high`. `ticks` maps positions to labels, and `{}` hides the axis."""

    label: str
    low: float
    high: float
    _: KW_ONLY
    log: bool = False
    ticks: Mapping[float, str] | None = None

    def __post_init__(self) -> None:
        if not (0 if self.log else -math.inf) < self.low < self.high < math.inf:
            raise InputError(
                f'The axis "{self.label}" needs finite limits with `low` < `high`, both positive '
                f"if `log` is set; got low={self.low}, high={self.high}."
            )

    @classmethod
    def around(cls, label: str, *values: ArrayLike, pad: float = 0.08) -> Axis:
        """Create an axis that spans `values`, padded by the proportion `pad` of their range."""
        combined = np.concatenate([np.ravel(array) for array in values]).astype(float)
        padding = pad * (np.ptp(combined) or abs(combined[0]) or 1)
        return cls(label, float(combined.min() - padding), float(combined.max() + padding))

    @classmethod
    def categories(cls, names: Sequence[str], label: str = "") -> Axis:
        """Create an axis with `names` at 0, 1, 2 and so on."""
        return cls(label, -0.6, len(names) - 0.4, ticks=dict(enumerate(map(str, names))))

    @classmethod
    def blank(cls, low: float = 0, high: float = 1) -> Axis:
        """Create an axis with no line and no ticks, for a drawing."""
        return cls("", low, high, ticks={})

    def contains(self, values: ArrayLike) -> bool:
        """Return whether all `values` are from `low` to `high`."""
        array = np.asarray(values, dtype=float)
        return bool(self.low <= array.min() and array.max() <= self.high)

    @property
    def fine_step(self) -> float:
        """A round step size of about a fiftieth of the axis.

        >>> Axis("w", 0, 400).fine_step
        5.0
        """
        target_step = (self.high - self.low) / 50
        power = 10.0 ** math.floor(math.log10(target_step))
        return max(size * power for size in (1, 2, 5) if size * power <= target_step * 1.001)

    def round_coordinates(self, values: Array) -> list[float]:
        """Round `values` to the axis's resolution. An infinity becomes that end of the axis."""
        if np.isnan(values).any():
            raise InputError(
                f'A mark has a NaN coordinate on the axis "{self.label}". Remove that point.'
            )
        values = np.nan_to_num(values, neginf=self.low, posinf=self.high)
        if self.log:
            return [float(f"{value:.4g}") for value in np.maximum(values, self.low / 1e9)]
        places = math.ceil(math.log10(RESOLUTION / (self.high - self.low)))
        rounded = values.round(places).tolist()
        return [int(v) if v.is_integer() and abs(v) < 1e15 else v for v in rounded]

    def serialize(self) -> dict[str, Any]:
        """Return the axis as JSON data for the browser."""
        ticks = (
            None
            if self.ticks is None
            else [[float(position), t] for position, t in self.ticks.items()]
        )
        ends = [float(self.low), float(self.high)]
        return {"label": self.label, "ends": ends, "log": self.log, "ticks": ticks}


@dataclass(frozen=True, eq=False)
class Panel:
    """A plot of `marks`, drawn in order and clipped to the axes `x` and `y`.

    `alt` is its text alternative. Two `half` panels share a row, `equal` gives both axes the same
    scale, and `drag` names the `points` control that it edits.
    """

    marks: Sequence[Mark | Sequence[Mark]]
    _: KW_ONLY
    x: Axis
    y: Axis
    alt: str
    title: str = ""
    height: int = 200  # pixels on a phone, where the width is 320
    half: bool = False  # two such panels share a row
    equal: bool = False  # a unit is as long on both axes, so that circles are round
    drag: str = ""  # the name of the `points` control that is moved here

    def serialize(self) -> dict[str, Any]:
        """Return the panel as JSON data for the browser."""
        if not self.alt.strip():
            raise InputError('A panel has no alt text. Say what it shows: alt="...".')
        groups = ([item] if isinstance(item, Mark) else item for item in self.marks)
        frame = {name: getattr(self, name) for name in ("title", "height", "half", "equal", "drag")}
        return {
            "kind": "panel",
            "frame": frame | {"x": self.x.serialize(), "y": self.y.serialize()},
            "alt": self.alt,
            "marks": [self._serialize_mark(mark) for group in groups for mark in group],
        }

    def _serialize_mark(self, mark: Mark) -> dict[str, Any]:
        return {
            "look": mark.look,
            "x": [self.x.round_coordinates(path) for path in mark.x],
            "y": [self.y.round_coordinates(path) for path in mark.y],
            **({"texts": list(mark.texts)} if mark.texts else {}),
        }
