"""Encodings of categorical features."""

import numpy as np

import mlcalc
from mkdocs_mlcalc.plotting import BLUE, MUTED, ORANGE, Axes, arrow, label, sketch
from mlcalc.display import digits, show
from mlcalc.preprocessing.encoding import HashEncoded


def ordinal_and_one_hot_distances(names: list[str]) -> list[Axes]:
    """`names` must hold three categories, whose one-hot rows form a triangle."""
    codes, rows = mlcalc.ordinal_encode(names).values, mlcalc.one_hot_encode(names).values
    ordinal_axes = sketch((-0.5, 2.5), (-0.4, 0.5), title="Ordinal codes: unequal distances")
    ordinal_axes.plot(codes, np.zeros(len(codes)), "o-", color=BLUE, ms=9)
    for name, code in zip(names, codes, strict=True):
        label(ordinal_axes, f"{name}\n{code}", (code, 0), (0, -9))
    ordinal_axes.plot(
        [0, 0, codes.max(), codes.max()], [0.12, 0.25, 0.25, 0.12], color=ORANGE, linewidth=1.5
    )
    label(ordinal_axes, f"distance {show(codes.max())}", (codes.mean(), 0.25), (0, 3), ORANGE)

    one_hot_axes = sketch((-2.1, 2.1), (-1, 1.55), title="One-hot: equal distances")
    angles = np.radians([210, 90, 330])
    corners = rows @ np.c_[np.cos(angles), np.sin(angles)]
    for k, (name, row, corner) in enumerate(zip(names, rows, corners, strict=True)):
        one_hot_axes.plot(*np.c_[corner, corners[k - 1]], "o-", color=BLUE, ms=9)
        label(one_hot_axes, f"{name}\n{row.tolist()}", corner, (0, 9 if corner[1] > 0 else -9))
        distance = digits(np.linalg.norm(row - rows[k - 1]), 2)
        label(one_hot_axes, str(distance), 0.72 * (corner + corners[k - 1]), colour=ORANGE)
    return [ordinal_axes, one_hot_axes]


def hash_buckets(encoded: HashEncoded) -> Axes:
    names = encoded.categories
    axes = sketch((0, 11), (0.4 - len(names), 0.6))
    heights = np.linspace(-0.3, 1.3 - len(names), encoded.buckets)
    colliding = {name for group in encoded.collisions for name in group}
    for bucket, y in enumerate(heights):
        axes.barh(y, 3.2, 0.85, 7.6, color=BLUE, alpha=0.2)
        label(axes, f"column {bucket}", (9.2, y))
    for i, (name, row) in enumerate(zip(names, encoded.apply(list(names)), strict=True)):
        label(axes, name, (3.9, -i), (-1, 0))
        colour, linestyle = (ORANGE, "--") if name in colliding else (MUTED, "-")
        arrow(axes, (4.1, -i), (7.5, heights[row.argmax()]), colour, linestyle=linestyle)
    return axes
