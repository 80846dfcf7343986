"""The bias and the variance of a model."""

from collections.abc import Sequence

import numpy as np
from matplotlib.patches import Circle

import mlcalc
from figures.plots.overfitting import create_wave_panel
from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, MUTED, ORANGE, Axes, label, panel, sketch
from mlcalc import Sample
from mlcalc.arrays import Array


def dartboards() -> Axes:
    axes = sketch((-2.1, 3.7), (-3.6, 1.6))
    samples = np.random.RandomState(4).normal(size=(10, 2))
    samples = (samples - samples.mean(axis=0)) / np.abs(samples).max()
    for row, (bias, offset) in enumerate((("Low\nbias", (0, 0)), ("High\nbias", (0.42, 0.45)))):
        label(axes, bias, (-1.6, -2.4 * row), weight="bold")
        for column, scale in enumerate((0.2, 0.7)):
            centre = (2.45 * column, -2.4 * row)
            for radius in (1.1, 0.72, 0.34):
                axes.add_patch(Circle(centre, radius, color=BLUE, alpha=0.1, linewidth=0))
                axes.add_patch(Circle(centre, radius, fill=False, color=MUTED, linewidth=0.7))
            axes.plot(*(scale * samples + centre + offset).T, "o", color=ORANGE, markersize=4.5)
    for column, text in enumerate(("Low variance", "High variance")):
        label(axes, text, (2.45 * column, 1.38), weight="bold")
    return axes


def resampled_fits(sample: Sample, targets: Array, degrees: Sequence[int]) -> list[Axes]:
    panels = []
    for degree, diagnosis in zip(degrees, ("High bias", "High variance"), strict=True):
        axes = create_wave_panel(f"{diagnosis}: degree {degree}")
        for y in targets:
            model = mlcalc.fit_polynomial(sample.x, y, degree)
            axes.plot(*model.curve(), color=ORANGE, linewidth=0.9, alpha=0.5)
        panels.append(axes)
    return panels


def bias_variance_tradeoff(sample: Sample, targets: Array, degrees: Sequence[int]) -> Axes:
    decompositions = [
        mlcalc.bias_variance(
            mlcalc.fit_polynomial,
            sample.x,
            sample.truth,
            targets,
            noise=sample.noise,
            degree=degree,
        )
        for degree in degrees
    ]
    axes = panel("Degree", "Squared error", width=3)
    for name, values, style, colour, y_offset in (
        ("total", [decomposition.error for decomposition in decompositions], "o-", INK, 0),
        (
            "noise",
            [decomposition.noise_variance for decomposition in decompositions],
            ":",
            GREEN,
            1,
        ),
        (
            "variance",
            [decomposition.variance for decomposition in decompositions],
            "s-",
            ORANGE,
            -1,
        ),
        ("bias²", [decomposition.bias_squared for decomposition in decompositions], "^--", BLUE, 0),
    ):
        axes.plot(degrees, values, style, color=colour, markersize=4)
        label(axes, name, (degrees[-1], values[-1]), (6, y_offset * 0.1), colour)
    axes.set_xticks(list(degrees))
    return axes
