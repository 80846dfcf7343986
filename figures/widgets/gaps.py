"""Missing values: impute a column by its mean, median or mode, or drop the rows."""

from typing import Any

import numpy as np

import mlcalc
from mlcalc.arrays import Mask
from mlcalc.display import digits, round_half_up, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks
from mlcalc.preprocessing.columns import Cells, factorize_categories, is_numeric
from mlcalc.preprocessing.missing import STRATEGIES, Imputed

_TREATMENTS = {"Leave": "leave", **{s.title(): s for s in STRATEGIES}, "Drop rows": "drop"}


def fill_the_gaps(ask: Controls, columns: dict[str, Any]) -> Scene:
    name = ask.choice("column", "Column", list(columns))
    treatment = ask.choice("treatment", "Treat its gaps", _TREATMENTS)

    by_mode = mlcalc.impute(columns[name], "mode")  # valid for numbers and for text
    has_numbers, is_missing = is_numeric(by_mode.column), by_mode.gaps
    can_fill = treatment in STRATEGIES and (has_numbers or treatment == "mode")
    imputed = mlcalc.impute(columns[name], treatment) if can_fill else None
    values = imputed.values if imputed else by_mode.values[~is_missing]

    if imputed:
        sentence = _describe_imputation(imputed)
    elif treatment == "drop":
        sentence = (
            f"You lost {is_missing.sum()} rows, and all their other cells. "
            "Doing this for every column here would leave "
            f"{len(mlcalc.drop_missing(columns))} of the {len(is_missing)} rows."
        )
    elif treatment == "leave":
        sentence = (
            f"`{name}` has {is_missing.sum()} gaps. Look at the other values before you choose."
        )
    else:
        sentence = (
            f"These are names with no order, so they have no {treatment}. The gaps are still there."
        )
    return Scene(
        [_create_column_panel(name, by_mode, imputed, is_dropped=treatment == "drop")],
        task=Task(
            "Fill the gaps of each column with the value that suits it best.",
            treatment == _choose_strategy(by_mode),
            part=(list(columns).index(name), len(columns)),
        ),
        readouts={
            "Rows": len(values) if treatment == "drop" else len(is_missing),
            "Gaps": 0 if imputed or treatment == "drop" else is_missing.sum(),
            **(_summarise_values(values) if has_numbers else {"Mode": by_mode.fill}),
        },
        sentence=sentence,
    )


def _summarise_values(values: Cells) -> dict[str, Any]:
    spread = mlcalc.spread(values)
    return {"Mean": digits(spread.mean, 1), "Deviation σ": digits(spread.std, 1)}


def _choose_strategy(imputed: Imputed) -> str:
    if not is_numeric(imputed.column):
        return "mode"
    return (
        "median" if mlcalc.iqr_outliers(imputed.column, skip_missing=True).flagged.any() else "mean"
    )


def _create_column_panel(
    name: str, raw: Imputed, imputed: Imputed | None, *, is_dropped: bool
) -> Panel:
    is_missing: Mask = raw.gaps
    rows, cells = np.arange(len(is_missing)) + 1, (imputed or raw).values
    if is_numeric(raw.column):
        heights, y_axis = cells, Axis(name, 0, 1.1 * cells.max())
    else:
        names = factorize_categories(raw.column)[0]
        heights, y_axis = mlcalc.ordinal_encode(cells, names).values, Axis.categories(names)
    left, right = rows[is_missing] - 0.45, rows[is_missing] + 0.45
    layers = [marks.points(rows[~is_missing], heights[~is_missing], size=4, legend="known")]
    if is_dropped:
        centre = (y_axis.low + y_axis.high) / 2
        layers += [
            marks.points(rows[is_missing], centre, shape="cross", colour="ink", legend="dropped")
        ]
    else:
        layers += [marks.boxes(left, -np.inf, right, np.inf, colour="muted", legend="gap")]
    if imputed:
        fill_heights = heights[is_missing]
        layers.insert(0, marks.horizontal(fill_heights[0], colour="orange", dashed=True, width=1.2))
        layers += [
            marks.points(
                rows[is_missing], fill_heights, shape="star", colour="orange", size=6, legend="fill"
            )
        ]
    alt = f"The {name} in each row of the table. Upright strips mark the gaps."
    return Panel(layers, x=Axis("Row", 0, len(rows) + 1), y=y_axis, alt=alt, height=210)


def _describe_imputation(imputed: Imputed) -> str:
    known = imputed.values[~imputed.gaps]
    if not is_numeric(imputed.column):
        return (
            f"Each gap gets {imputed.fill}, the most common name. For names, only the mode works."
        )
    fill_note = f"Each gap gets {show(round_half_up(imputed.fill, 1))}"
    if imputed.strategy == "mode":
        if (known == imputed.fill).sum() == 1:
            return f"{fill_note}. No value repeats, so the mode is only the first in a tie."
        return f"{fill_note}, the most common value. It need not be near the middle."
    if imputed.strategy == "median":
        return f"{fill_note}, the middle value. Even {show(known.max())} cannot pull it upwards."
    return (
        f"{fill_note}, which is above {(known < imputed.fill).sum()} of the {len(known)} "
        f"known values. The largest, {show(known.max())}, pulls the mean upwards."
    )
