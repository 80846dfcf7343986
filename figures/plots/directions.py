"""PCA with two features: projections, covariance and eigenvectors."""

from typing import Any

import numpy as np

import mlcalc
from figures.plots._clustering import create_equal_axes
from figures.plots._projections import draw_axis, draw_projections
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    dots,
    label,
    panel,
    sketch,
)
from mlcalc import PCA, Covariance, Eigen, Projection
from mlcalc.display import digits, show
from mlcalc.display.point_names import get_point_names


def _create_equal_panel(
    x_label: str, y_label: str, centre: Any, extent: float, title: str = "", aspect: float = 1
) -> Axes:
    """Create a panel with an equal aspect ratio, so that right angles are preserved."""
    axes = panel(x_label, y_label, title=title, width=2.8, height=2.8 * aspect)
    x_limits, y_limits = np.add(
        np.reshape(centre, (2, 1)), np.outer([1, aspect], [-extent, extent])
    )
    axes.set(xlim=x_limits, ylim=y_limits)
    return axes


def _create_marks_panel(data: Covariance, title: str = "") -> Axes:
    return _create_equal_panel(
        "Maths x₁", "Physics x₂", data.mean, 1.3 * np.abs(data.centred).max(), title
    )


def _draw_labelled_points(axes: Axes, X: Any, above: Any = True) -> None:
    axes.plot(*X.T, "o", color=BLUE, markersize=7, zorder=3)
    for name, point, is_above in zip(
        get_point_names(len(X)), X, np.broadcast_to(above, len(X)), strict=True
    ):
        label(axes, name, point, (0, 5 if is_above else -7), weight="bold")


def _draw_origin_lines(axes: Axes) -> None:
    axes.axhline(0, color=MUTED, linewidth=1)
    axes.axvline(0, color=MUTED, linewidth=1)


def marks_and_centred(data: Covariance) -> list[Axes]:
    raw_axes = _create_marks_panel(data, "The marks")
    extent = np.ptp(raw_axes.get_xlim()) / 2
    centred_axes = _create_equal_panel("Maths − mean", "Physics − mean", (0, 0), extent, "Centred")
    _draw_origin_lines(centred_axes)
    for axes, X in ((raw_axes, data.X), (centred_axes, data.centred)):
        _draw_labelled_points(axes, X, data.centred[:, 1] >= 0)
        axes.plot(*X.mean(axis=0), "X", color=INK, markersize=9)
    label(raw_axes, "mean", data.mean, (3, -6))
    return [raw_axes, centred_axes]


def projections_on_lines(lines: list[Projection]) -> list[Axes]:
    panels = []
    for line in lines:
        weights = ", ".join(map(str, show(line.direction)))
        title = f"u = ({weights}): variance {show(line.variance)}"
        axes = create_equal_axes(
            np.vstack([line.data.X, *(other.projections for other in lines)]), title, 3.6
        )
        draw_projections(axes, line)
        panels.append(axes)
    return panels


def projection_and_residual() -> Axes:
    axes = sketch((-1.6, 9.4), (-1, 5.2))
    line = mlcalc.variance_along([[-4.6, -4.3], [4.6, 4.3]], mlcalc.direction_at(14))
    point, projection, u = line.data.X[1], line.projections[1], line.direction
    normal = (point - projection) / np.linalg.norm(point - projection)
    axes.plot(*np.outer([-1.5, 9.4], u).T, color=MUTED, linewidth=1)
    axes.plot(*(projection + 0.4 * np.array([-u, normal - u, normal])).T, color=MUTED, linewidth=1)
    axes.plot(*np.c_[(0, 0), point], color=BLUE, linewidth=2)
    axes.plot(*np.c_[(0, 0), projection], color=ORANGE, linewidth=3.5)
    axes.plot(*np.c_[projection, point], "--", color=PURPLE, linewidth=2)
    for position, marker, colour, text, offset in (
        ((0, 0), "X", INK, "mean", (0, -8)),
        (point, "o", BLUE, "point", (0, 7)),
        (projection, "s", ORANGE, "shadow", (5, -5)),
    ):
        axes.plot(*position, marker, color=colour, markersize=9)
        label(axes, text, position, offset)
    label(axes, "fixed by\nthe data", point / 2, (-5, 3), BLUE, weight="bold")
    label(axes, "kept: z", projection / 2, (1, -6), ORANGE, weight="bold")
    label(axes, "lost", (point + projection) / 2, (7, 0), PURPLE, weight="bold")
    return axes


def variance_by_angle(pca: PCA) -> Axes:
    angles = np.arange(0, 181, 3)
    lines = [mlcalc.variance_along(pca.data.X, mlcalc.direction_at(float(a))) for a in angles]
    axes = panel("Angle of the line (degrees)", "Variance of the scores", height=2.2)
    axes.plot(angles, [line.variance for line in lines], color=BLUE)
    for component, (colour, marker) in enumerate(((ORANGE, "o"), (GREEN, "s"))):
        line = pca.along(component)
        axes.plot(line.angle, line.variance, marker, color=colour, markersize=8)
        label(
            axes, f"PC{component + 1}", (line.angle, line.variance), (0, 8), colour, weight="bold"
        )
    axes.set(xlim=(0, 180), xticks=angles[::15], ylim=(0, 1.2 * pca.variances[0]))
    return axes


def signs_of_products(data: Covariance) -> Axes:
    extent = 1.3 * np.abs(data.centred).max()
    axes = _create_equal_panel("Maths − mean", "Physics − mean", (0, 0), extent)
    axes.grid(False)
    for x, y in np.array([(1, 1), (-1, -1), (1, -1), (-1, 1)]) * extent:
        colour, text = (GREEN, "product +") if x * y > 0 else (PURPLE, "product −")
        axes.fill([0, x, x, 0], [0, 0, y, y], color=colour, alpha=0.11, linewidth=0)
        label(axes, text, (0.36 * x, 0.9 * y), colour=colour, weight="bold")
    _draw_origin_lines(axes)
    _draw_labelled_points(axes, data.centred, data.centred[:, 1] >= 0)
    return axes


def scatters_and_covariances(samples: dict[str, Any]) -> list[Axes]:
    panels, extent = [], max(np.abs(X).max() for X in samples.values())
    for title, X in samples.items():
        axes = sketch((-1.1 * extent, 3.6 * extent), (-1.05 * extent, 1.05 * extent), title=title)
        axes.plot(
            [-extent, extent, np.nan, 0, 0], [0, 0, np.nan, -extent, extent], color=MUTED, lw=0.8
        )
        dots(axes, X[:, 0], X[:, 1], size=3.5)
        label(axes, "S =", (1.45 * extent, 0))
        for (row, column), value in np.ndenumerate(mlcalc.covariance(X).matrix):
            position = extent * np.array([2.25 + 0.7 * column, 0.22 - 0.44 * row])
            style: Any = {} if row == column else {"colour": ORANGE, "weight": "bold"}
            label(axes, str(digits(value, 1)), position, **style)
        for x, serif in ((1.8, 0.08), (3.4, -0.08)):
            bracket = extent * np.array([[x + serif, x, x, x + serif], [0.45, 0.45, -0.45, -0.45]])
            axes.plot(*bracket, color=INK, linewidth=1.2)
        panels.append(axes)
    return panels


def eigenvector_transformation(eigen: Eigen) -> list[Axes]:
    """S u is scaled down by the same factor in both panels, so that u stays visible."""
    panels = []
    for title, u in (
        ("Most directions are turned", np.array([0, 1])),
        ("An eigenvector is not", eigen.vectors[0]),
    ):
        axes = panel(title=title, width=3.1, height=2)
        axes.set(xlim=(-0.5, 3.375), ylim=(-0.25, 2.25), xticks=[], yticks=[])
        axes.set_axis_off()
        _draw_origin_lines(axes)
        product = eigen.matrix @ u
        tip = 2.9 * product / eigen.values[0]
        arrow(axes, (0, 0), tip, ORANGE, linewidth=2)
        arrow(axes, (0, 0), u, BLUE, linewidth=3)
        for name, values, position, offset, colour in (
            ("u", u, u, (8, -5) if u[0] else (4, 9), BLUE),
            ("Su", product, tip, (0, 4) if u[0] else (5, 0), ORANGE),
        ):
            text = f"{name} = ({', '.join(map(str, show(values)))})"
            label(axes, text, position, offset, colour, weight="bold")
        panels.append(axes)
    return panels


def original_and_principal_axes(pca: PCA) -> list[Axes]:
    original_axes, above = _create_marks_panel(pca.data, "The old axes"), pca.scores[:, 1] >= 0
    extent = 1.2 * np.abs(pca.scores).max()
    principal_axes = _create_equal_panel(
        "Score z₁ on PC1", "Score z₂ on PC2", (0, 0), extent, "The new axes", 0.55
    )
    principal_axes.axhline(0, color=ORANGE, linewidth=1.6)
    principal_axes.axvline(0, color=GREEN, linewidth=1.6, linestyle="--")
    for component, (colour, linestyle, label_distance) in enumerate(
        ((ORANGE, "-", -7.5), (GREEN, "--", 10))
    ):
        draw_axis(original_axes, pca.along(component), colour, linestyle)
        position = pca.mean + label_distance * pca.components[component]
        label(
            original_axes,
            f"PC{component + 1}",
            position,
            (5, -3) if label_distance < 0 else (4, 2),
            colour,
            weight="bold",
        )
    _draw_labelled_points(original_axes, pca.data.X, above)
    _draw_labelled_points(principal_axes, pca.scores, above)
    return [original_axes, principal_axes]


def reconstructed_marks(pca: PCA) -> Axes:
    axes = _create_marks_panel(pca.data)
    draw_projections(axes, pca.along(0))
    _draw_labelled_points(axes, pca.data.X, pca.scores[:, 1] >= 0)
    return axes


def regression_and_pca(pca: PCA) -> list[Axes]:
    X, first_component = pca.data.X, pca.along(0)
    fit = mlcalc.fit_line(*X.T)
    regression_axes, pca_axes = (
        create_equal_axes(X, "Regression: upright errors"),
        create_equal_axes(X, "PCA: shortest distances"),
    )
    regression_axes.vlines(X[:, 0], X[:, 1], fit.fitted, color=MUTED, linewidth=1.1)
    regression_axes.plot(*X.T, "o", color=BLUE, markersize=5)
    for axes in (regression_axes, pca_axes):
        draw_axis(axes, mlcalc.variance_along(X, [1, fit.slope]), GREEN, "--")
    draw_projections(pca_axes, first_component, 5)
    return [regression_axes, pca_axes]
