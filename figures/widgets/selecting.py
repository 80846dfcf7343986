"""pandas selections, emulated with NumPy because the browser has no pandas."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from mlcalc.display import Field, Table, show
from mlcalc.display.widgets import Controls, Scene, Task

_SLICE_STOP = 3  # of both the loc and the iloc slice


@dataclass(frozen=True)
class _Selection:
    rows: list[int]  # by label
    columns: list[str]
    shape: tuple[int, ...]
    explanation: str

    @property
    def comparison_key(self) -> tuple[object, ...]:
        """Ignores the order of the rows."""
        return set(self.rows), self.columns, self.shape


def select_cells(ask: Controls, frame: dict[str, Any], age_limit: float) -> Scene:
    """`frame` must have columns named "age" and "salary"."""
    by_salary = np.argsort(frame["salary"]).tolist()
    unsorted_selections = _evaluate_selections(frame, sorted(by_salary), age_limit)
    sorted_selections = _evaluate_selections(frame, by_salary, age_limit)
    limit = show(age_limit)
    requests = {
        "the ages, in a shape with two axes": unsorted_selections['top[["age"]]'],
        "the first three rows of the file": unsorted_selections[f"top.iloc[0:{_SLICE_STOP}]"],
        f"everyone known to be {limit} or under": unsorted_selections[f"top[top.age <= {limit}]"],
        "the row whose age is missing": unsorted_selections["top[top.age.isna()]"],
        "the person with the lowest salary": sorted_selections["top.iloc[0]"],
    }
    request_number = ask.steps(
        "request", "Request", len(requests), first=1, pace=None, resets=["line", "sorted"]
    )
    code = ask.choice(
        "line",
        "Line of pandas",
        {f"`{expression}`": expression for expression in unsorted_selections},
        blank=True,
    )
    is_sorted = ask.toggle("sorted", "Sort the rows by salary first")

    labels = by_salary if is_sorted else sorted(by_salary)
    request, expected = list(requests.items())[request_number - 1]
    selected = (sorted_selections if is_sorted else unsorted_selections)[code] if code else None
    solved = selected is not None and selected.comparison_key == expected.comparison_key
    if selected:
        sentence = f"**{'Right' if solved else 'Not what was asked for'}.** {selected.explanation}"
    else:
        sentence = "Pick a line. The cells that it selects will be marked."
    return Scene(
        [_create_table(frame, labels, selected)],
        task=Task(f"Select {request}.", solved, part=(request_number - 1, len(requests))),
        readouts={
            "Result": ("Series" if len(selected.shape) == 1 else "DataFrame") if selected else "–",
            "Shape": str(selected.shape) if selected else "–",
        },
        sentence=sentence,
    )


def _evaluate_selections(
    frame: dict[str, Any], labels: list[int], age_limit: float
) -> dict[str, _Selection]:
    """Map each pandas expression to its selection, with the rows ordered as in `labels`."""
    names, ages, limit = list(frame), frame["age"][labels], show(age_limit)

    def select_rows(rows: list[int], explanation: str, columns: list[str] = names) -> _Selection:
        return _Selection(rows, columns, (len(rows), len(columns)), explanation)

    def select_by_mask(mask: np.ndarray, explanation: str) -> _Selection:
        return select_rows(np.array(labels)[mask].tolist(), explanation)

    def select_row(label: int, explanation: str) -> _Selection:
        return _Selection([label], names, (len(names),), explanation)

    return {
        'top["age"]': _Selection(
            labels, ["age"], (len(labels),), "One name gives a Series, which has only one axis."
        ),
        'top[["age"]]': select_rows(
            labels, "A list of names gives a DataFrame, even if it holds one name.", ["age"]
        ),
        "top.loc[0]": select_row(0, "`loc` finds the row labelled 0, wherever it stands."),
        "top.iloc[0]": select_row(
            labels[0], f"`iloc` takes whichever row stands first. Its label is {labels[0]}."
        ),
        f"top.loc[0:{_SLICE_STOP}]": select_rows(
            labels[labels.index(0) : labels.index(_SLICE_STOP) + 1],
            f"`loc` runs down from the label 0 to the label {_SLICE_STOP}, and includes both ends.",
        ),
        f"top.iloc[0:{_SLICE_STOP}]": select_rows(
            labels[:_SLICE_STOP],
            f"`iloc` counts positions from 0, and stops before position {_SLICE_STOP}.",
        ),
        f"top[top.age <= {limit}]": select_by_mask(
            ages <= age_limit, "A comparison with a gap is false, so that row is left out."
        ),
        f"top[~(top.age > {limit})]": select_by_mask(
            ~(ages > age_limit), "The comparison is false for the gap, and `~` turns that to true."
        ),
        "top[top.age.isna()]": select_by_mask(
            np.isnan(ages), "`isna` is true just where there is a gap."
        ),
    }


def _create_table(frame: dict[str, Any], labels: list[int], selected: _Selection | None) -> Table:
    fields = [
        Field(name, name, [_format_cell(cells[k]) for k in labels]) for name, cells in frame.items()
    ]
    rows, columns = (selected.rows, selected.columns) if selected else ([], [])
    marked = frozenset((labels.index(row), name) for row in rows for name in columns)
    return Table((Field("label", "label", labels), *fields), marked=marked)


def _format_cell(cell: Any) -> Any:
    return "NaN" if cell is None or (isinstance(cell, float) and np.isnan(cell)) else cell
