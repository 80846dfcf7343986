"""Gradient checking, training and early stopping of a network."""

import numpy as np

import mlcalc
from figures.plots._classification import create_class_scatter, draw_surface, evaluate_on_grid
from mkdocs_mlcalc.plotting import BLUE, INK, MUTED, ORANGE, Axes, label, log_axis, panel
from mlcalc import Labelled, NetworkModel, NetworkRun, OnePass
from mlcalc.arrays import Array
from mlcalc.display import show


def _create_region_panel(model: NetworkModel, title: str) -> Axes:
    axes = create_class_scatter(model.data, size=5, title=title, height=2.2, width=2.6)
    surface = evaluate_on_grid(axes, lambda rows: model.network.values(rows)[-1], 50)
    draw_surface(axes, surface, alpha=0.13, linewidth=1.6)
    return axes


def finite_difference(result: OnePass, index: int, epsilon: float) -> Axes:
    example = result.network, result.x, result.y, index
    difference = mlcalc.compute_finite_difference(*example, epsilon)
    curve = [
        mlcalc.compute_finite_difference(*example, step)
        for step in np.linspace(0.01, 2 * epsilon, 20)
    ]
    points = [(sample.value - sample.epsilon, sample.below) for sample in curve[::-1]]
    points += [(sample.value + sample.epsilon, sample.above) for sample in curve]
    axes = panel("The weight", "Loss L", height=2.3)
    axes.plot(*np.transpose(points), color=BLUE)
    left, right = difference.value - epsilon, difference.value + epsilon
    axes.plot([left, right], [difference.below, difference.above], "o--", color=ORANGE)
    axes.plot(
        [left, left, right],
        [difference.below, difference.above, difference.above],
        ":",
        color=MUTED,
    )
    axes.plot(difference.value, result.loss, "s", color=INK)
    label(axes, "L(w − ε)", (left, difference.below), (6, 3), ORANGE)
    label(axes, "L(w + ε)", (right, difference.above), (4, 5), ORANGE)
    label(axes, "2ε", (difference.value, difference.above), (0, -4))
    label(axes, "L(w)", (difference.value, result.loss), (-5, -2))
    axes.set_ylim(bottom=-0.2)
    return axes


def gradient_error_by_epsilon(result: OnePass) -> Axes:
    epsilons = 10.0 ** np.arange(-13, 0)
    checks = [
        mlcalc.check_gradient(result.network, result.x, result.y, epsilon) for epsilon in epsilons
    ]
    errors = [check.max_abs_error for check in checks]
    axes = panel("Size of the nudge ε", "Largest gap", height=2.1)
    axes.plot(epsilons, errors, "o-", color=BLUE)
    log_axis(axes, "x")
    log_axis(axes, "y")
    label(axes, "too small", (epsilons[1], errors[0]), (12, 0), va="top")
    label(axes, "too large", (epsilons[-2], errors[0]), (-10, 0), va="top")
    return axes


def regions_by_units(data: Labelled, unit_counts: list[int]) -> list[Axes]:
    panels = []
    for unit_count in unit_counts:
        model = mlcalc.train_network(data.X, data.y, hidden=[unit_count], rate=1, steps=400).model
        units = f"{show(unit_count)} unit{'s' * (unit_count > 1)}"
        panels.append(_create_region_panel(model, f"{units}: {show(model.error_count)} wrong"))
    return panels


def costs_by_initialisation(runs: dict[str, NetworkRun]) -> Axes:
    axes = panel("Updates", "Cost J", height=2.2)
    styles = ((MUTED, ":"), (ORANGE, "--"), (BLUE, "-"))
    for (name, run), (colour, linestyle) in zip(runs.items(), styles, strict=True):
        axes.plot(run.costs, linestyle, color=colour)
        label(axes, name, (run.steps, run.costs[-1]), (-1, 5), colour)
    axes.set_ylim(bottom=0)
    return axes


def early_stopping_by_epoch(run: NetworkRun, validation_costs: Array) -> Axes:
    epochs, best_epoch = (
        np.unique(np.geomspace(1, run.steps, 80).astype(int)),
        validation_costs.argmin(),
    )
    axes = panel("Epochs", "Cost J", height=2.2)
    axes.plot(epochs, run.costs[epochs], color=BLUE)
    axes.plot(epochs, validation_costs[epochs], "--", color=ORANGE)
    axes.plot(best_epoch, validation_costs[best_epoch], "*", color=INK, markersize=13)
    label(axes, "keep this one", (best_epoch, validation_costs[best_epoch]), (0, 9))
    label(axes, "validation", (epochs[-1], validation_costs[-1]), (-12, 0), ORANGE)
    label(axes, "training", (epochs[30], run.costs[epochs[30]]), (-4, -6), BLUE)
    log_axis(axes, "x")
    axes.set_ylim(bottom=0)
    return axes


def regions_by_epoch(run: NetworkRun, epochs: list[int]) -> list[Axes]:
    return [_create_region_panel(run.after(k), f"After {show(int(k))} epochs") for k in epochs]
