"""Outliers: step through the IQR rule or the z-score rule."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array, Mask
from mlcalc.display import digits
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered
from mlcalc.preprocessing import IqrCheck, ZCheck

_METHODS = {"By hand": "halves", "NumPy's way": "linear"}
_DOTS_PER_ROW = 32  # about as many as fit side by side on a phone
_check_iqr, _check_z_scores = remembered(mlcalc.iqr_outliers), remembered(mlcalc.z_outliers)


def outlier_rules(ask: Controls, lists: dict[str, Array]) -> Scene:
    ask.presets({name: {"values": values} for name, values in lists.items()})
    values = ask.numbers("values", "Values", next(iter(lists.values())), fewest=4, most=24)
    use_z = ask.choice("rule", "Rule", {"IQR": False, "z-score": True})
    method = ask.choice("quartiles", "Quartiles", _METHODS)
    if use_z:
        ask.disable("quartiles")
    z_check, iqr_check = _check_z_scores(values), _check_iqr(values, method)
    check = z_check if use_z else iqr_check
    working = check.working()
    k = ask.steps("step", "Step", len(working), pace=1.8)

    is_finished, show_fences = k == len(working), k >= len(working) - 1
    # Wide enough for both rules, so that their limits can be compared.
    limits = [
        (rule_check.lower_fence, rule_check.upper_fence)
        for rule_check in (z_check, _check_iqr(values, "halves"))
    ]
    x_axis = Axis.around("Value", values, *limits, pad=0.1)
    layers = _create_z_marks(z_check, k) if use_z else _create_iqr_marks(iqr_check, k)
    if show_fences:
        layers += _create_fence_marks(check, "limit" if use_z else "fence")
    layers += _create_dot_marks(values, check.flagged & is_finished, x_axis)
    alt = "The values as dots on a number line, with the parts of the rule found so far."
    return Scene(
        [Panel(layers, x=x_axis, y=Axis.blank(), alt=alt, height=170)],
        task=Task(
            "Find a list in which the z-score rule flags a value. Step to the end to check.",
            use_z and is_finished and check.flagged.any(),
        ),
        readouts={
            "Values": len(values),
            "Flag below": check.lower_fence if show_fences else "?",
            "Flag above": check.upper_fence if show_fences else "?",
        },
        sentence=_describe_z_steps(z_check)[k] if use_z else _describe_iqr_steps(iqr_check)[k],
        details=[working[:k]] if k else [],
    )


def _create_dot_marks(values: Array, flagged: Mask, x_axis: Axis) -> list[marks.Mark]:
    """Stack the values that would overlap."""
    order, levels = np.argsort(values), np.zeros(len(values))
    width, stack_start = (x_axis.high - x_axis.low) / _DOTS_PER_ROW, -np.inf
    for previous_row, row in zip(np.roll(order, 1), order, strict=True):
        if values[row] - stack_start < width:
            levels[row] = levels[previous_row] + 1
        else:
            stack_start = values[row]
    y = 0.45 + levels * min(0.07, 0.4 / max(levels.max(), 1))
    layers = [marks.points(values[~flagged], y[~flagged], size=4, legend="value")]
    if flagged.any():
        x, y = values[flagged], y[flagged]
        layers.append(marks.points(x, y, shape="cross", size=6, colour="orange", legend="flagged"))
    return layers


def _create_fence_marks(check: IqrCheck | ZCheck, name: str) -> list[marks.Mark]:
    fences = [check.lower_fence, check.upper_fence]
    return [
        marks.boxes([-np.inf, fences[1]], 0, [fences[0], np.inf], 1, colour="orange", opacity=0.1),
        marks.vertical(fences, colour="orange", dashed=True, width=1.5, legend=name),
    ]


def _create_iqr_marks(check: IqrCheck, k: int) -> list[marks.Mark]:
    q1, q3 = check.q1, check.q3
    by_step = [
        [marks.segments(check.median, 0.1, check.median, 0.32, colour="ink", legend="median")],
        [
            marks.segments([q1, q3], 0.1, [q1, q3], 0.32, colour="green"),
            marks.labels(q1, 0.3, "Q₁", side="left", colour="green"),
            marks.labels(q3, 0.3, "Q₃", side="right", colour="green"),
        ],
        [marks.boxes(q1, 0.1, q3, 0.32, colour="green", width=1.5, legend="IQR")],
        [],
        [marks.segments([q1, q3], 0.18, check.whiskers, 0.18, colour="green", width=1.5)],
    ]
    return [mark for step in by_step[:k] for mark in step]


def _create_z_marks(check: ZCheck, k: int) -> list[marks.Mark]:
    mean, std = check.mean, check.std
    heights = np.linspace(0.06, 0.36, len(check.values))
    z_ticks = np.arange(-int(check.threshold), int(check.threshold) + 1)
    layers = [marks.segments(mean, 0.2, mean, 0.95, colour="ink", width=1.5, legend="mean")]
    if k == 2:
        layers = [marks.vertical(mean, colour="ink", width=1.5, legend="mean")]
        layers += [marks.segments(mean, heights, np.sort(check.values), heights, colour="green")]
    if k >= 3:
        layers += [marks.boxes(mean - std, 0.2, mean + std, 0.32, colour="green", legend="± σ")]
    if k >= 4:
        positions = mean + z_ticks * std
        layers += [marks.segments(positions, 0.2, positions, 0.32, colour="green", width=1.2)]
        layers += [marks.labels(positions[1:-1], 0.1, z_ticks[1:-1], colour="green", size=11)]
    return layers if k else []


def _describe_iqr_steps(check: IqrCheck) -> list[str]:
    return [
        "The IQR rule measures with the middle half of the values. Press Step.",
        "The values are in order now, and the median cuts them in half.",
        "The two quartiles mark off the lowest quarter and the highest quarter.",
        "The box covers the middle half. Its width is the IQR.",
        "Each fence stands the same distance outside the box.",
        f"The rule flags {check.flagged.sum() or 'none'} of the {len(check.values)} values. "
        "The whiskers stop at the last values inside the fences.",
    ]


def _describe_z_steps(check: ZCheck) -> list[str]:
    n, largest = len(check.values), digits(check.largest_z, 2)
    max_possible_z = np.sqrt(n - 1)
    if check.flagged.any():
        explanation = "There are enough ordinary values to keep σ small."
    elif max_possible_z <= check.threshold:
        explanation = (
            f"With so few, no z-score can pass {digits(max_possible_z, 2)}. Try a longer list."
        )
    else:
        explanation = "The list is long enough, but no one value stands far enough from the rest."
    return [
        "The z-score rule measures in standard deviations. Press Step.",
        "Every value helps to set the mean, even a wild one.",
        "Each bar is one distance from the mean. After squaring, the longest counts most.",
        "The band reaches one standard deviation to each side. This is the ruler.",
        f"The furthest value is {largest} standard deviations from the mean.",
        f"The rule flags {check.flagged.sum() or 'none'} of the {n} values. {explanation}",
    ]
