"""A scene: everything that a widget displays for one state of its controls."""

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

from mlcalc.display.numbers import FormattedNumber, show
from mlcalc.display.table import Field, MissingCell, Prose, Table
from mlcalc.display.unit_labels import with_label
from mlcalc.display.widgets.inline_markup import parse_inline_markup
from mlcalc.display.widgets.panels import Panel
from mlcalc.display.working import Step
from mlcalc.errors import InputError


@dataclass(frozen=True)
class Task:
    """The instruction `words`, and whether this state has `solved` it.

    With `part=(k, count)`, the browser counts the distinct parts that have been solved.
    """

    words: str
    solved: Any
    _: KW_ONLY
    part: tuple[int, int] | None = None

    def serialize(self) -> dict[str, Any]:
        """Return the task as JSON data for the browser."""
        part = self.part and [int(number) for number in self.part]
        return {"words": parse_inline_markup(self.words), "solved": bool(self.solved), "part": part}


@dataclass(frozen=True)
class Code:
    """A block of source code in a scene."""

    text: str


type Block = Panel | Table | Code | str | Sequence[Step]


@dataclass(frozen=True, eq=False)
class Scene:
    """The output of a widget.

    It is laid out from the top as `task`, `stage`, `readouts`, the controls, `sentence` and
    `details`. `stage` and `details` are lists of panels, tables, code, strings or lists of steps.
    """

    stage: Sequence[Block]
    _: KW_ONLY
    task: Task
    sentence: str
    readouts: Mapping[str, Any] = field(default_factory=dict)
    details: Sequence[Block] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.task, Task):
            raise InputError(
                f'`task` must be a Task; got {type(self.task).__name__}. Write task=Task("words", '
                "solved)."
            )

    def serialize(self) -> dict[str, Any]:
        """Return the scene as JSON data for the browser."""
        return {
            "task": self.task.serialize(),
            "stage": [_serialize_block(block) for block in self.stage],
            "readouts": [
                [parse_inline_markup(label), str(value if isinstance(value, str) else show(value))]
                for label, value in self.readouts.items()
            ],
            "sentence": parse_inline_markup(self.sentence),
            "details": [_serialize_block(block) for block in self.details],
        }


def _serialize_block(block: Block) -> dict[str, Any]:
    match block:
        case Panel():
            return block.serialize()
        case Table():
            return {"kind": "table", "columns": [_serialize_column(block, f) for f in block.fields]}
        case Code():
            return {"kind": "code", "code": block.text}
        case str():
            return {"kind": "text", "words": parse_inline_markup(block)}
        case [*steps] if all(isinstance(step, Step) for step in steps):
            serialized = [{"say": parse_inline_markup(step.say), "tex": step.tex} for step in steps]
            return {"kind": "working", "steps": serialized}
    raise InputError(
        f"A scene cannot show a {type(block).__name__}. In `stage` and `details`, give a Panel, a "
        "Table, Code, a string, or a list of Steps."
    )


def _serialize_column(table: Table, column: Field) -> dict[str, Any]:
    cells = [table.format_cell(column, value) for value in column.values]
    return {
        "heading": _serialize_cell(column.heading),
        "unit": with_label("", column.unit).strip(),
        "figures": any(isinstance(cell, FormattedNumber) for cell in cells),
        "cells": [_serialize_cell(cell) for cell in cells],
        "marked": sorted(int(row) for row, key in table.marked if key == column.key),
        "footer": ""
        if column.footer is None
        else _serialize_cell(table.format_cell(column, column.footer)),
    }


def _serialize_cell(cell: FormattedNumber | str | MissingCell) -> Any:
    return (
        None
        if isinstance(cell, MissingCell)
        else parse_inline_markup(cell)
        if isinstance(cell, Prose)
        else str(cell)
    )
