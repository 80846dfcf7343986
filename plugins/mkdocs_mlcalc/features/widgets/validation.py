"""The checks that every widget must pass."""

import ast
import re
from collections.abc import Iterator
from typing import Any

from mkdocs_mlcalc.checks.python_literals import iterate_strings
from mkdocs_mlcalc.features.widgets.deduplication import dump_json
from mkdocs_mlcalc.features.widgets.states import Json, WidgetStates
from mlcalc.errors import InputError


def validate_fixed_axes(states: WidgetStates) -> None:
    for slider in (c["name"] for c in states.form["controls"] if c["kind"] == "slider"):
        limits_by_state: dict[str, Any] = {}
        for values, scene in states.scenes:
            others = dump_json(values | {slider: None})
            for index, frame in enumerate(_list_frames(scene)):
                ends = frame["x"]["ends"], frame["y"]["ends"]
                if limits_by_state.setdefault(f"{index} {others}", ends) != ends:
                    raise InputError(
                        f'The axes of panel {index + 1} move with the slider "{slider}". '
                        "Give them ends that suit all its values."
                    )


def validate_drag_targets(states: WidgetStates) -> None:
    controls = {c["name"] for c in states.form["controls"] if c["kind"] == "points"}
    panels = {frame["drag"] for _, scene in states.scenes for frame in _list_frames(scene)} - {""}
    for name in sorted(controls ^ panels):
        raise InputError(f'"{name}" needs both ask.points("{name}", ...) and Panel(drag="{name}").')


def _list_frames(scene: Json) -> list[Json]:
    return [b["frame"] for b in (*scene["stage"], *scene["details"]) if b["kind"] == "panel"]


def iterate_json_strings(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Every string of some JSON, with the key that it is under."""
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, dict):
        for inner, item in value.items():
            yield from iterate_json_strings(item, inner)
    elif isinstance(value, list) and value and not isinstance(value[0], int | float):
        for item in value:
            yield from iterate_json_strings(item, key)


def find_typed_texts(source: str, displayed_strings: set[str]) -> list[tuple[int, str]]:
    """The strings of a module that hold a digit and reach the reader, each with its line.

    A value in an f-string is computed, so it is replaced by a letter.
    """
    displayed_text = _normalize_text("\n".join(displayed_strings))
    texts = []
    for node in iterate_strings(ast.parse(source)):
        parts = node.values if isinstance(node, ast.JoinedStr) else [node]
        typed = [str(part.value) if isinstance(part, ast.Constant) else None for part in parts]
        text = "".join(" x " if part is None else part for part in typed)
        literal_parts = [
            _normalize_text(literal)
            for part in typed
            if part
            for literal in re.split(r"[$`*?]", part)
        ]
        if re.search(r"\d", text) and all(literal in displayed_text for literal in literal_parts):
            text = re.sub(r"(?<=\$) x | x (?=\$)", "{x}", text)  # maths has no inner spaces
            is_tex = "$" not in text and re.search(r"\\[a-zA-Z]|[_^]\{", text)
            texts.append((node.lineno, f"${text.strip()}$" if is_tex else text))
    return texts


def _normalize_text(text: str) -> str:
    """Without what changes between a module's text and the reader's."""
    return re.sub(r"\\approx|[\s=$`*?]", "", text)
