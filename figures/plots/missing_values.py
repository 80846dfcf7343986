"""Spread, missing values and imputation."""

import numpy as np

import mlcalc
from figures.plots._number_line import create_number_line, draw_stacked_dots
from mkdocs_mlcalc.plotting import (
    BLUE,
    GOLD,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    label,
    panel,
    sketch,
)
from mlcalc import ColumnSummaries, Imputed, SentinelValues, Spread
from mlcalc.display import digits, percent, show, with_label


def two_spreads(*spreads: Spread) -> list[Axes]:
    all_values, panels = np.concatenate([spread.values for spread in spreads]), []
    for name, spread in zip("AB", spreads, strict=True):
        axes = create_number_line(
            "Minutes", all_values.min(), all_values.max(), title=f"Bus {name}", height=0.9
        )
        draw_stacked_dots(axes, spread.values)
        axes.vlines(spread.mean, 0, 0.55, MUTED, "dashed", linewidth=1.2)
        axes.plot(
            [spread.mean - spread.std, spread.mean + spread.std],
            [0.55, 0.55],
            "|-",
            color=ORANGE,
            ms=9,
            mew=2,
        )
        label(
            axes, f"mean {show(spread.mean)}, σ = {show(spread.std)}", (spread.mean, 0.55), (0, 7)
        )
        panels.append(axes)
    return panels


def sentinel_values(result: SentinelValues) -> Axes:
    n = len(result.column)
    axes = sketch((0, 12), (-n - 0.2, 0.9))
    label(axes, "As written", (2.3, 0.45), weight="bold")
    label(axes, "As meant", (9.7, 0.45), weight="bold")
    rows = zip(result.column.values, result.cleaned.values, result.flagged, strict=True)
    for i, (raw_value, cleaned_value, flagged) in enumerate(rows):
        y = -i - 0.5
        axes.barh(y, 4, 0.86, [0.3, 7.7], color=ORANGE if flagged else BLUE, alpha=0.2)
        label(axes, str(raw_value), (2.3, y), weight="bold" if flagged else "normal")
        label(
            axes,
            "gap" if flagged else str(show(cleaned_value)),
            (9.7, y),
            style="italic" if flagged else "normal",
        )
        if flagged:
            arrow(axes, (4.7, y), (7.3, y), ORANGE)
    return axes


def missing_value_thresholds(
    summary: ColumnSummaries, names: list[str], impute_below: float, drop_above: float
) -> Axes:
    axes = create_number_line("Share of the column that is missing", 0, 1, height=1.7)
    edges = [0, impute_below, drop_above, 1]
    for low, high, colour in zip(edges, edges[1:], (GREEN, GOLD, ORANGE), strict=False):
        axes.axvspan(low, high, color=colour, alpha=0.22, linewidth=0)
        centre = (low + high) / 2
        label(
            axes,
            mlcalc.recommend_missing_strategy(centre).capitalize(),
            (centre, 1),
            (0, 3),
            weight="bold",
        )
    for name, y in zip(names, np.linspace(0.8, 0.2, len(names)), strict=True):
        proportion = summary[name].gap_share
        axes.plot(proportion, y, "o", color=INK, clip_on=False)
        label(
            axes,
            f"{name}: {percent(proportion, 0)}",
            (proportion, y),
            (8 if proportion < 0.5 else -8, 0),
        )
    axes.set_xticks(edges[:-1], [str(percent(edge)) for edge in edges[:-1]])
    axes.set_xlim(0, 1)
    return axes


def imputed_values(by_mean: Imputed, by_median: Imputed) -> Axes:
    column = by_mean.column
    x = column.values[~by_mean.gaps]
    axes = create_number_line(with_label(column.name.capitalize(), column.unit), x.min(), x.max())
    draw_stacked_dots(axes, x)
    for imputed, colour, linestyle, sign in (
        (by_median, PURPLE, "-", -1),
        (by_mean, ORANGE, "--", 1),
    ):
        axes.axvline(imputed.fill, color=colour, linestyle=linestyle, linewidth=1.5)
        label(
            axes,
            f"{imputed.strategy}\n{digits(imputed.fill)}",
            (imputed.fill, 0.75),
            (5 * sign, 0),
            colour,
        )
    return axes


def missing_value_counts(summary: ColumnSummaries) -> Axes:
    names = sorted(summary.with_gaps, key=lambda name: summary[name].gaps)
    counts = [summary[name].gaps for name in names]
    axes = panel("Gaps", height=0.3 * len(names), width=3.3)
    axes.bar_label(axes.barh(range(len(names)), counts, 0.65, color=BLUE), padding=3)
    axes.set_yticks(range(len(names)), names)
    axes.set_xlim(0, max(counts) * 1.15)
    axes.grid(False, axis="y")
    return axes
