"""Scaling: its effect on the nearest neighbour."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display import digits, percent
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered
from mlcalc.preprocessing import Nearest

_SCALERS = {
    "Raw": None,
    "Standardised": remembered(mlcalc.standardise),
    "Min-max": remembered(mlcalc.min_max),
}
_UNITS = {"sq ft": 1, "thousand sq ft": 1000}


def scale_the_houses(
    ask: Controls, houses: Array, training: dict[str, Array], sizes: Array
) -> Scene:
    """`houses` has the size and the bedrooms of A, B and C. The slider changes the size of C."""
    scale = ask.choice("scale", "Scale", list(_SCALERS))
    unit = ask.choice("unit", "Measure size in", list(_UNITS))
    size = ask.slider("size", "Size of C", sizes, start=houses[-1, 0], unit=" sq ft")

    divisors, fit = np.array([_UNITS[unit], 1]), _SCALERS[scale]
    scaler = fit(np.c_[training["size"], training["bedrooms"]] / divisors) if fit else None

    def find_nearest(size: float) -> Nearest:
        rows = np.r_[houses[:-1], [[size, houses[-1, 1]]]]
        return mlcalc.nearest(rows / divisors, "ABC", scaler)

    nearest = find_nearest(size)
    is_crossover = nearest.name == "B" and find_nearest(size - (sizes[1] - sizes[0])).name == "C"
    label = f"Size ({scale.lower() if fit else unit})"
    return Scene(
        [_create_distance_panel(nearest, find_nearest(sizes[-1]), label)],
        task=Task(
            "Standardise. Then find the smallest size of C at which B is the nearest again.",
            scale == "Standardised" and is_crossover,
        ),
        readouts={
            "A to B": digits(nearest.distances[0], 3),
            "A to C": digits(nearest.distances[1], 3),
            "Nearest": nearest.name,
        },
        sentence=_describe_distances(nearest, is_scaled=fit is not None),
    )


def _create_distance_panel(nearest: Nearest, at_max_size: Nearest, label: str) -> Panel:
    x, y = nearest.points.T
    angles, radius = np.linspace(0, 2 * np.pi, 49), nearest.distances.min()
    circle = x[0] + radius * np.cos(angles), y[0] + radius * np.sin(angles)
    nearest_index = nearest.names.index(nearest.name)
    padding = 0.17 * at_max_size.distances.max()
    (left, low), (right, high) = at_max_size.points.min(axis=0), at_max_size.points.max(axis=0)
    return Panel(
        [
            marks.line(
                *circle, colour="green", dashed=True, width=1.2, legend="equally far from A"
            ),
            marks.segments(x[0], y[0], x[1:], y[1:], colour="muted", width=1.2),
            marks.segments(x[0], y[0], x[nearest_index], y[nearest_index], colour="green", width=3),
            marks.points(x[1:], y[1:]),
            marks.points(x[0], y[0], shape="square", colour="orange"),
            marks.labels(x[0], y[0], nearest.names[0], side="below", bold=True),
            marks.labels(x[1:], y[1:], nearest.names[1:], side="above", bold=True),
        ],
        x=Axis(label, left - padding, right + padding),
        y=Axis("Bedrooms, drawn to the same scale", low - padding, high + padding),
        alt="Three houses, with a circle round A that passes through the nearest of the other two.",
        height=230,
        equal=True,
    )


def _describe_distances(nearest: Nearest, *, is_scaled: bool) -> str:
    if is_scaled:
        to_b, to_c = nearest.distances
        ratio = digits(max(to_b, to_c) / min(to_b, to_c), 2)
        return (
            f"{nearest.name} is nearest, and the other house is {ratio} times as far. "
            "Change the unit of size: after scaling, it makes no difference."
        )
    squares = nearest.differences[0] ** 2
    return (
        f"{nearest.name} is nearest. Bedrooms make {percent(squares[1] / squares.sum(), 0)} of the "
        "squared distance to B. With raw numbers, that depends on the unit of size."
    )
