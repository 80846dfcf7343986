"""Compute one state of a widget. The build and the browser both call this."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from pkgutil import resolve_name
from typing import Any

import numpy as np

from mlcalc.arrays import freeze_array
from mlcalc.display.widgets import Controls, Scene
from mlcalc.errors import InputError


def call_widget(
    widget: Callable[..., object], data: str, values: Mapping[str, Any]
) -> tuple[Scene, Controls]:
    """The scene, and the controls that it declared. `data` is the page's, as JSON."""
    controls = Controls(values)
    scene = widget(controls, **_deserialize_data(data))
    if not isinstance(scene, Scene):
        raise InputError(f"A widget must return a Scene, not {type(scene).__name__}.")
    return scene, controls


def render_state(
    widget: Callable[..., object], data: str, values: Mapping[str, Any]
) -> tuple[dict[str, Any], Controls]:
    """As `call_widget`, with the scene as JSON data."""
    scene, controls = call_widget(widget, data, values)
    return scene.serialize() | controls.serialize_state(), controls


def respond_to_input(target: str, data: str, values: Mapping[str, Any]) -> dict[str, Any]:
    """A scene, or the reason that the student's input is invalid."""
    try:
        return {"scene": render_state(resolve_name(target), data, values)[0]}
    except InputError as error:
        return {"refusal": str(error), "control": getattr(error, "name", None)}


@lru_cache(maxsize=8)
def _deserialize_data(data: str) -> dict[str, Any]:
    return json.loads(data, object_hook=_decode_array)


def _decode_array(entry: dict[str, Any]) -> Any:
    return freeze_array(np.array(entry["$array"])) if "$array" in entry else entry
