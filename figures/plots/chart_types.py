"""The chart type for each type of data."""

from collections import Counter

import numpy as np

import mlcalc
from mkdocs_mlcalc.plotting import BLUE, GREEN, INK, ORANGE, PAPER, Axes, panel, sketch
from mlcalc import ClassBalance, Column
from mlcalc.display import percent, with_label


def bar_and_pie(balance: ClassBalance) -> list[Axes]:
    names, colours = list(map(str, balance.classes)), [BLUE, ORANGE, GREEN]
    bar_axes = panel("", "People", title="Bar chart: compare counts", height=1.7, width=3.3)
    bar_axes.bar_label(
        bar_axes.bar(range(len(names)), balance.counts, 0.6, color=colours), padding=2
    )
    bar_axes.set_xticks(range(len(names)), names)
    bar_axes.set_ylim(0, balance.counts[0] * 1.2)
    bar_axes.grid(False, axis="x")
    pie_axes = sketch((-2.4, 2.4), (-1.2, 1.2), title="Pie chart: parts of a whole")
    labels = [
        f"{name}\n{percent(proportion, 0)}"
        for name, proportion in zip(names, balance.shares, strict=True)
    ]
    pie_axes.pie(
        balance.counts, labels=labels, colors=colours, startangle=90, frame=True,
        labeldistance=1.3, wedgeprops={"edgecolor": PAPER, "linewidth": 2},
    )  # fmt: skip
    return [bar_axes, pie_axes]


def histogram_line_and_box(prices: Column, groups: Column, dates: Column) -> list[Axes]:
    price_label = with_label("House price", prices.unit)
    histogram_axes = panel(
        price_label, "Houses", title="Histogram: the shape", height=1.6, width=3.3
    )
    histogram_axes.hist(prices.values, bins=20, color=BLUE, edgecolor=PAPER)

    years, strikes = zip(
        *sorted(Counter(int(date[:4]) for date in dates.values).items()), strict=True
    )
    line_axes = panel(
        "Year", "Bird strikes", title="Line chart: change over time", height=1.6, width=3.3
    )
    line_axes.plot(years[:-1], strikes[:-1], "o-", color=BLUE, ms=4)  # the last year is incomplete
    line_axes.set_xticks(years[:-1:3], map(str, years[:-1:3]))
    line_axes.set_ylim(0, None)

    box_axes = panel(price_label, "Floors", title="Boxplot: compare groups", height=1.3, width=3.3)
    levels = np.unique(groups.values)
    for level in levels:
        iqr_check = mlcalc.iqr_outliers(prices[groups.values == level])
        box_axes.hlines(
            [level] * 2,
            (iqr_check.whiskers[0], iqr_check.q3),
            (iqr_check.q1, iqr_check.whiskers[1]),
            BLUE,
        )
        box_axes.barh(level, iqr_check.iqr, 0.5, iqr_check.q1, color=BLUE, alpha=0.45)
        box_axes.vlines(iqr_check.median, level - 0.25, level + 0.25, INK)
        box_axes.plot(
            iqr_check.outliers, [level] * len(iqr_check.outliers), "x", color=ORANGE, ms=3.5
        )
    box_axes.set(yticks=levels, xlim=(0, None))
    box_axes.grid(False, axis="y")
    return [histogram_axes, line_axes, box_axes]
