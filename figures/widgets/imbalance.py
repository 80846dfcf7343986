"""Class imbalance: step through SMOTE, one synthetic row at a time."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array, Mask
from mlcalc.display import percent
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered
from mlcalc.preprocessing import Smote

_STAGE_COUNT = 3  # select a row, select a neighbour, interpolate


def smote_steps(ask: Controls, majority: Array, minority: Array, seed: int) -> Scene:
    k = ask.slider("k", "Neighbours k", range(1, len(minority)), start=len(minority) - 2)
    required_count = len(majority) - len(minority)
    step = ask.steps("step", "Step", _STAGE_COUNT * required_count, pace=0.7)

    result, is_misplaced = _run_smote(majority, minority, k, seed)
    generated_count = step // _STAGE_COUNT
    row, stage = divmod(step - 1, _STAGE_COUNT)
    synthetic, is_misplaced = result.new[:generated_count], is_misplaced[:generated_count]
    layers = [
        *(_create_neighbour_marks(result, row, stage) if step else []),
        marks.points(*majority.T, size=4, legend="common"),
        marks.points(*minority.T, shape="square", colour="orange", legend="rare"),
        marks.points(*synthetic.T, shape="star", colour="green", size=5.5, legend="new"),
    ]
    if is_misplaced.any():
        layers.append(
            marks.points(*synthetic[is_misplaced].T, size=10, hollow=True, colour="ink", width=1.2)
        )
    x, y = result.X.T
    alt = "Rare rows lie on both sides of the common rows. New rows appear between rare ones."
    x_axis, y_axis = Axis.around("First feature", x), Axis.around("Second feature", y, pad=0.14)
    return Scene(
        [Panel(layers, x=x_axis, y=y_axis, alt=alt, height=220, equal=True)],
        task=Task(
            "Make the classes equal, with no strays among the new rows.",
            generated_count == required_count and not is_misplaced.any(),
        ),
        readouts={
            "Common": len(majority),
            "Rare": len(minority) + generated_count,
            "Strays": is_misplaced.sum(),
        },
        sentence=_describe_step(result, row, stage, is_misplaced)
        if step
        else "Press Step, or Run.",
    )


@remembered
def _run_smote(majority: Array, minority: Array, k: int, seed: int) -> tuple[Smote, Mask]:
    """Return the result, and a mask of the synthetic rows nearest to a majority row."""
    original, labels = (
        np.r_[majority, minority],
        ["common"] * len(majority) + ["rare"] * len(minority),
    )
    result = mlcalc.smote(original, labels, k=k, seed=seed)
    nearest = [mlcalc.nearest(np.r_[[row], original], ["new", *labels]).name for row in result.new]
    return result, np.array(nearest) == "common"


def _create_neighbour_marks(result: Smote, row: int, stage: int) -> list[marks.Mark]:
    point, (xs, ys) = result.step(row), result.X[result.candidates[row]].T
    (x0, y0), (x1, y1) = point.start, point.neighbour
    layers = [marks.points(x0, y0, size=10, hollow=True, colour="orange")]
    if stage == 0:
        return [*layers, marks.segments(x0, y0, xs, ys, colour="orange", dashed=True, width=1.3)]
    return [*layers, marks.segments(x0, y0, x1, y1, colour="orange")]


def _describe_step(result: Smote, row: int, stage: int, is_misplaced: Mask) -> str:
    k = result.candidates.shape[1]
    if stage == 0:
        neighbour_phrase = (
            "its nearest rare neighbour" if k == 1 else f"its {k} nearest rare neighbours"
        )
        return (
            f"SMOTE picks a rare row, and finds {neighbour_phrase}. "
            "It never looks at the common rows."
        )
    if stage == 1:
        return "It has only one neighbour to pick." if k == 1 else "It picks one of them at random."
    position_note = f"The new row lies {percent(result.shares[row], 0)} of the way along the line."
    if len(is_misplaced) < len(result.new):
        return (
            f"{position_note} It is a stray, closest to a common row."
            if is_misplaced[row]
            else position_note
        )
    if is_misplaced.any():
        return (
            f"The classes are equal, but {is_misplaced.sum()} of the new rows strayed. "
            "Some neighbours were on the far side. Try another k."
        )
    return "The classes are equal, and every new row lies close to real rare rows."
