"""Networks drawn as graphs of units and weights."""

from itertools import pairwise, product
from typing import Any

import numpy as np
from matplotlib.patches import Circle

from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PAPER,
    PURPLE,
    Axes,
    arrow,
    label,
    sketch,
)
from mlcalc import OnePass, ParameterCount
from mlcalc.display import digits, show

_RADIUS = 0.85
_SUBSCRIPTS = "₁₂₃₄₅₆₇₈₉"


def _compute_unit_positions(sizes: tuple[int, ...], spacing: float) -> list[Any]:
    """Return the centre of each unit, as one array per layer."""
    columns = zip(np.linspace(1, 9, len(sizes)), sizes, strict=True)
    return [np.c_[np.full(n, x), spacing * ((n - 1) / 2 - np.arange(n))] for x, n in columns]


def _draw_unit(axes: Axes, centre: Any, colour: str, text: str, radius: float = _RADIUS) -> None:
    axes.add_patch(Circle(centre, radius, facecolor=PAPER, edgecolor=colour, lw=1.6, zorder=2.5))
    axes.add_patch(Circle(centre, radius, facecolor=colour, alpha=0.13, lw=0, zorder=2.6))
    label(axes, text, centre)


def network_layers(count: ParameterCount) -> Axes:
    positions = _compute_unit_positions(count.sizes, spacing=1.35)
    top = max(layer[0, 1] for layer in positions) + 0.7
    axes = sketch((0, 10), (-top - 0.7, top + 0.8))
    for (source_layer, target_layer), parameter_count in zip(
        pairwise(positions), count.per_layer, strict=True
    ):
        for start, end in product(source_layer, target_layer):
            marked = source_layer is positions[0] and (end == target_layer[0]).all()
            axes.plot(
                *np.c_[start, end], color=ORANGE if marked else MUTED, lw=2.4 if marked else 1
            )
        label(
            axes,
            f"{show(parameter_count)} parameters",
            ((source_layer[0, 0] + target_layer[0, 0]) / 2, -top - 0.3),
        )
    layer_styles = (("Inputs", "x", BLUE), ("Hidden layer", "a", PURPLE), ("Output", "p", GREEN))
    for layer, (name, symbol, colour) in zip(positions, layer_styles, strict=True):
        label(axes, name, (layer[0, 0], top + 0.3), colour=colour, weight="bold")
        for centre, subscript in zip(layer, _SUBSCRIPTS, strict=False):
            _draw_unit(axes, centre, colour, symbol + subscript * (len(layer) > 1), 0.5)
    return axes


def _create_annotated_network(
    result: OnePass,
    unit_labels: list[list[str]],
    edge_labels: list[Any],
    *,
    backwards: bool = False,
) -> tuple[Axes, list[Any]]:
    """`edge_labels` has one matrix per layer, with one row per unit of that layer."""
    positions = _compute_unit_positions(result.network.sizes, spacing=4.4)
    top = max(layer[0, 1] for layer in positions) + 1.6
    axes = sketch((0, 10), (-top, top))
    for (source_layer, target_layer), texts in zip(pairwise(positions), edge_labels, strict=True):
        for k, j in np.ndindex(len(target_layer), len(source_layer)):
            span = target_layer[k] - source_layer[j]
            inset = _RADIUS * span / np.hypot(*span)
            endpoints = [source_layer[j] + inset, target_layer[k] - inset]
            start, end = endpoints[::-1] if backwards else endpoints
            arrow(axes, start, end, MUTED, zorder=1)
            crosses = len(target_layer) > 1 and k != j
            position = source_layer[j] + (0.31 if crosses else 0.5) * span
            label(axes, str(texts[k][j]), position, colour=ORANGE, weight="bold", boxed=True)
    for layer, layer_labels, colour in zip(
        positions, unit_labels, (BLUE, PURPLE, GREEN), strict=True
    ):
        for centre, text in zip(layer, layer_labels, strict=True):
            _draw_unit(axes, centre, colour, text)
    return axes, positions


def _format_unit_labels(symbol: str, values: Any) -> list[str]:
    return [f"{symbol}{k}\n{value}" for k, value in zip(_SUBSCRIPTS, values, strict=False)]


def forward_pass(result: OnePass) -> Axes:
    units = [_format_unit_labels("x", show(result.x)), _format_unit_labels("a", show(result.a))]
    output = f"p\n{digits(result.p, 3)}"
    axes, positions = _create_annotated_network(
        result, [*units, [output]], [show(result.W), [show(result.v)]]
    )
    biases = [f"b{k} = {b}" for k, b in zip(_SUBSCRIPTS, show(result.b), strict=False)]
    for (x, y), text in zip(
        np.vstack(positions[1:]), [*biases, f"c = {show(result.c)}"], strict=True
    ):
        sign = 1 if y > 0 else -1
        label(axes, text, (x, y + sign * _RADIUS), (0, 5 * sign), INK)
    return axes


def backward_pass(result: OnePass) -> Axes:
    units = [
        _format_unit_labels("x", show(result.x)),
        _format_unit_labels("δ", digits(result.deltas, 2)),
    ]
    output = f"δ\n{digits(result.delta, 2)}"
    gradients = [digits(result.dW, 2), [digits(result.dv, 2)]]
    axes, positions = _create_annotated_network(
        result, [*units, [output]], gradients, backwards=True
    )
    label(axes, "start\nhere", positions[-1][0] + (0, _RADIUS), (0, 5), GREEN, weight="bold")
    return axes
