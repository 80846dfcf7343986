"""Linear decision boundaries in two features."""

import numpy as np

import mlcalc
from figures.plots._classification import (
    CLASS_STYLES,
    add_top_legend,
    compute_class_margin,
    create_class_scatter,
    draw_boundary,
    draw_surface,
)
from mkdocs_mlcalc.plotting import BLUE, INK, MUTED, ORANGE, Axes, label, panel
from mlcalc import Labelled, LogisticDescent, LogisticModel, OneVsRest, SoftmaxModel
from mlcalc.display import digits, show

_LABEL_OFFSETS = ((0, 32), (0, -33), (34, -43))


def _label_classes(axes: Axes, data: Labelled) -> None:
    for k, (name, offset) in enumerate(zip(data.classes, _LABEL_OFFSETS, strict=True)):
        centre = data.X[data.y == k].mean(axis=0)
        label(axes, name, centre, offset, CLASS_STYLES[k][0], weight="bold", ha="center")


def iris_species(data: Labelled) -> Axes:
    axes = create_class_scatter(data, height=2.7)
    _label_classes(axes, data)
    return axes


def worked_boundary(model: LogisticModel) -> Axes:
    axes = create_class_scatter(model.data, size=8, height=2.7)
    axes.set(xlim=(0, 10.5), ylim=(0, 6.5), xlabel="Hours of study x₁", ylabel="Practice papers x₂")
    endpoints = draw_boundary(axes, model.boundary(), ORANGE)
    for point, z in zip(model.data.X, model.scores, strict=True):
        label(axes, f"z = {show(z)}", point, (0, 6 if z > 0 else -6))
    label(axes, "predicts a pass", (10.5, 6.5), (-5, -5), ORANGE, weight="bold")
    label(axes, "predicts a fail", (0, 0), (4, 1), BLUE, weight="bold")
    label(axes, "z = 0", endpoints[0], (8, 1), weight="bold")
    return axes


def boundary_by_threshold(model: LogisticModel, other_thresholds: list[float]) -> Axes:
    axes = create_class_scatter(model.data, CLASS_STYLES[1:], height=2.8)
    thresholds = sorted([*other_thresholds, mlcalc.sigmoid(0)])
    for threshold, linestyle in zip(thresholds, ("--", "-", ":"), strict=True):
        fill_colour = CLASS_STYLES[2][0] if linestyle == "-" else ""
        text = f"p = {show(threshold)}"
        draw_boundary(axes, model.boundary(threshold), fill_colour, linestyle=linestyle, label=text)
    label(axes, model.classes[0], (0, 0.45), (6, 0), CLASS_STYLES[1][0], xycoords="axes fraction")
    label(axes, model.classes[1], (1, 0.33), (-4, -1), CLASS_STYLES[2][0], xycoords="axes fraction")
    add_top_legend(axes)
    return axes


def boundary_by_update(run: LogisticDescent, updates: list[int]) -> list[Axes]:
    boundary_axes = create_class_scatter(
        run.data, CLASS_STYLES[1:], title="The boundary", height=2.7
    )
    for k, linestyle in zip(updates, (":", "--", "-"), strict=True):
        draw_boundary(
            boundary_axes, run.after(k).boundary(), linestyle=linestyle, label=f"after {show(k)}"
        )
    add_top_legend(boundary_axes)
    cost_axes = panel("Updates", "Cost J", title="The cost", height=1.8)
    cost_axes.plot(run.costs, color=BLUE)
    cost_axes.plot(updates, run.costs[updates], "o", color=INK, markersize=5)
    label(cost_axes, str(digits(run.costs[-1], 3)), (run.steps, run.costs[-1]), (-1, 6))
    cost_axes.set_ylim(bottom=0)
    return [boundary_axes, cost_axes]


def one_vs_rest_boundaries(ensemble: OneVsRest) -> list[Axes]:
    panels = []
    for name, model, style in zip(ensemble.classes, ensemble.models, CLASS_STYLES, strict=True):
        title = f"{name} against the rest"
        axes = create_class_scatter(
            model.data, ((MUTED, "."), style), title=title, height=1.8, width=3
        )
        draw_boundary(axes, model.boundary(), style[0])
        panels.append(axes)
    return panels


def softmax_regions(model: SoftmaxModel) -> Axes:
    axes = iris_species(model.data)
    grid_x, grid_y = np.meshgrid(
        np.linspace(*axes.get_xlim(), 40), np.linspace(*axes.get_ylim(), 40)
    )
    scores = np.stack([grid_x, grid_y], axis=-1) @ model.w.T + model.b
    for k, (colour, _) in enumerate(CLASS_STYLES):
        draw_surface(
            axes,
            (grid_x, grid_y, compute_class_margin(k, scores)),
            alpha=0.13,
            linewidth=1.2,
            colour=colour,
        )
    return axes


def quadratic_feature_boundary() -> list[Axes]:
    rng = np.random.default_rng(3)
    y = np.arange(90) % 2
    angle, radius = rng.uniform(0, 2 * np.pi, len(y)), rng.normal(np.where(y, 0.7, 2), 0.25)
    X = np.c_[np.cos(angle), np.sin(angle)] * radius[:, None]
    grid = np.stack(np.meshgrid(*[np.linspace(-3, 3, 41)] * 2), axis=-1)
    panels = []
    for degree, title in ((1, "x₁ and x₂"), (2, "With x₁² and x₂² too")):
        inputs, grid_features = (
            np.concatenate([points**power for power in range(1, degree + 1)], axis=-1)
            for points in (X, grid)
        )
        model = mlcalc.fit_logistic(inputs, y, regularization_strength=1)
        title = f"{title}: {model.error_count} wrong"
        axes = create_class_scatter(model.data, title=title, height=2.5, width=2.7)
        surface = grid[..., 0], grid[..., 1], grid_features @ model.w + model.b
        draw_surface(axes, surface, alpha=0.13, linewidth=1.8)
        panels.append(axes)
    return panels
