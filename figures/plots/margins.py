"""Linear boundaries and their margins."""

import numpy as np

import mlcalc
from figures.plots._classification import create_class_scatter, draw_boundary
from figures.plots._margins import circle_support_vectors, draw_margin
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    label,
    panel,
)
from mlcalc import Boundary, LinearSvm, Svm
from mlcalc.display import digits, show


def _create_equal_scatter(line: LinearSvm, title: str = "", size: float = 2.5) -> Axes:
    """Create a scatter plot with an equal aspect ratio, so that right angles are preserved."""
    axes = create_class_scatter(line.data, size=7, title=title, width=size, height=size)
    axes.set(xlim=(-0.6, 6.8), ylim=(-0.6, 6.8))
    return axes


def maximum_margin_boundary(svm: Svm) -> list[Axes]:
    line = svm.line
    candidates_axes = _create_equal_scatter(line, "Which line?")
    centre = svm.support_vectors.mean(axis=0)
    for w, shift, linestyle in (([1, 0.1], -0.85, ":"), ([1, 3], 2.1, "--"), (line.w, 0, "-")):
        boundary = Boundary(np.array(w, dtype=float), -float(centre @ w), shift)
        draw_boundary(candidates_axes, boundary, linestyle=linestyle)
    margin_axes = _create_equal_scatter(line, "The widest street")
    draw_margin(margin_axes, line)
    return [candidates_axes, margin_axes]


def margin_anatomy(svm: Svm) -> Axes:
    line = svm.line
    axes = _create_equal_scatter(line, size=3.4)
    draw_margin(axes, line)
    circle_support_vectors(axes, svm, size=14)
    for score in (-1, 0, 1):
        position = line.boundary(score).segment(axes.get_xlim(), axes.get_ylim())[0]
        tangent = np.array([line.w[1], -line.w[0]]) / line.norm
        label(axes, f"z = {show(score)}", position + 1.2 * tangent, boxed=True, rotation=-45)
    centre = svm.support_vectors.mean(axis=0)
    half_margin = line.w / line.norm**2
    arrow_centre = centre + 2.3 * tangent
    arrow(axes, arrow_centre - half_margin, arrow_centre + half_margin, PURPLE, arrowstyle="<|-|>")
    label(axes, "width", arrow_centre + half_margin, (3, 1), PURPLE, weight="bold")
    arrow(axes, centre - tangent, centre - tangent + line.w, GREEN)
    label(axes, "w", centre - tangent + line.w, (1, 0), GREEN, weight="bold")
    label(axes, "y = −1", (0, 0), (1, 0), BLUE, weight="bold")
    label(axes, "y = +1", (6.6, 6.2), (-1, 0), ORANGE, weight="bold")
    return axes


def support_vector_removal(svm: Svm) -> list[Axes]:
    X, y, panels = svm.data.X, svm.y, []
    all_but_one = np.delete(np.arange(len(y)), svm.support[0])
    for title, rows in (
        ("Only the support vectors", svm.support),
        ("One removed", all_but_one),
    ):
        refitted = mlcalc.fit_svm(X[rows], y[rows], C=svm.C)
        axes = _create_equal_scatter(refitted.line, title)
        draw_margin(axes, refitted.line)
        circle_support_vectors(axes, refitted, size=13)
        axes.plot(*np.delete(X, rows, axis=0).T, "x", color=MUTED)
        panels.append(axes)
    return panels


def narrow_and_wide_margins(wide: LinearSvm, narrow: LinearSvm) -> list[Axes]:
    panels = []
    for name, line in (("Narrow", narrow), ("Wide", wide)):
        axes = _create_equal_scatter(line, f"{name}: width {digits(line.width, 1)}")
        draw_margin(axes, line)
        for point, y, loss in zip(line.data.X, line.y, line.losses, strict=True):
            if loss:
                margin_point = point + y * loss * line.w / line.norm**2
                arrow(axes, point, margin_point, PURPLE)
                label(
                    axes,
                    f"loss {show(loss)}",
                    (point + margin_point) / 2,
                    (4, -4),
                    PURPLE,
                    boxed=True,
                )
        panels.append(axes)
    return panels


def hinge_and_log_loss() -> Axes:
    axes = panel("Label times score, yz", "Loss", height=2.4)
    signed_scores = np.linspace(-2, 3, 101)
    axes.axvspan(0, 1, color=MUTED, alpha=0.15, linewidth=0)
    axes.plot(signed_scores, mlcalc.hinge_loss(1, signed_scores), color=PURPLE, linewidth=2.5)
    log_losses = mlcalc.log_loss(np.ones(len(signed_scores)), mlcalc.sigmoid(signed_scores))
    axes.plot(signed_scores, log_losses, "--", color=GREEN)
    for text, position in (("wrong side", -1), ("too\nclose", 0.5), ("safe", 2)):
        label(axes, text, (position, 3.5), (0, -2), INK)
    label(axes, "hinge", (-1.1, 2.1), (5, 2), PURPLE, weight="bold")
    label(axes, "log loss", (2.1, 0.12), (0, 5), GREEN, weight="bold")
    axes.set(xlim=(-2, 3), ylim=(-0.15, 3.5))
    axes.grid(False)
    return axes


def margin_by_c(*svms: Svm) -> list[Axes]:
    panels = []
    for svm in svms:
        title = f"C = {show(svm.C)}: {len(svm.support)} support vectors"
        axes = create_class_scatter(svm.data, title=title, height=1.9)
        draw_margin(axes, svm.line)
        circle_support_vectors(axes, svm)
        panels.append(axes)
    return panels
