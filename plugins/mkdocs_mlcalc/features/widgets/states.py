"""Compute, at build time, the states that need no Python in the browser."""

import json
import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, product
from typing import Any

from mkdocs_mlcalc.browser_runtime.widgets import render_state
from mlcalc.display.widgets import Controls
from mlcalc.errors import InputError

type Json = dict[str, Any]
MAX_GRID_STATES = 1_000  # above this many states, each control is varied alone
MAX_STATES = 3_000


@dataclass(frozen=True)
class WidgetStates:
    form: Json  # the controls and the presets
    scenes: list[tuple[Json, Json]]  # the values and the scene of each state, the initial one first
    complete: bool  # no other state can be reached
    controls: Controls  # as declared in the initial state
    solutions: list[Json]  # those that any state declared


def compute_states(widget: Callable[..., object], data: str) -> WidgetStates:
    initial_scene, initial_controls = render_state(widget, data, {})
    form = initial_controls.serialize()
    controls = form["controls"]
    start = {control["name"]: control["start"] for control in controls}
    bases = [start, *(start | preset["values"] for preset in form["presets"])]
    discrete_values = {
        control["name"]: control["values"] for control in controls if "values" in control
    }
    stepper = next((control["name"] for control in controls if control["kind"] == "steps"), None)

    free_inputs = _remove_duplicates(_omit_keys(base, *discrete_values, stepper) for base in bases)
    steps = initial_scene["last"] - start[stepper] + 1 if stepper else 1
    covers_grid = (
        len(free_inputs) * math.prod(map(len, discrete_values.values())) * steps <= MAX_GRID_STATES
    )
    settings = (
        _vary_together(bases, discrete_values)
        if covers_grid
        else _vary_separately(bases, discrete_values)
    )

    scenes, solutions = [], []
    for values in _remove_duplicates(
        values | ({stepper: start[stepper]} if stepper else {}) for values in (start, *settings)
    ):
        while True:
            scene, current = render_state(widget, data, values)
            _validate_same_controls(initial_controls, current)
            scenes.append((values, scene))
            solutions += current.serialize_solutions()
            if len(scenes) > MAX_STATES:
                raise InputError(f"It has over {MAX_STATES:,} states. Use fewer steps or stops.")
            if not stepper or values[stepper] >= scene["last"]:
                break
            values = values | {stepper: values[stepper] + 1}
    complete = covers_grid and free_inputs == [{}]
    return WidgetStates(form, scenes, complete, initial_controls, _remove_duplicates(solutions))


def _vary_together(bases: list[Json], discrete_values: Json) -> Iterator[Json]:
    for base, combination in product(bases, product(*discrete_values.values())):
        yield base | dict(zip(discrete_values, combination, strict=True))


def _vary_separately(bases: list[Json], discrete_values: Json) -> Iterator[Json]:
    for base in bases:
        yield base
        yield from (
            base | {name: value} for name, values in discrete_values.items() for value in values
        )


def _omit_keys(values: Json, *names: str | None) -> Json:
    return {name: value for name, value in values.items() if name not in names}


def _remove_duplicates(settings: Iterable[Json]) -> list[Json]:
    return list({json.dumps(values): values for values in settings}.values())


def _validate_same_controls(first: Controls, current: Controls) -> None:
    if sorted(chain(*first.grid)) != sorted(chain(*current.grid)):
        raise InputError("ask.arrange() must name the same controls in every state.")
    for name in first.definitions | current.definitions:
        if first.definitions.get(name) != current.definitions.get(name):
            raise InputError(
                f'The control "{name}" differs between states. Ask for every control every time, '
                "in the same way, and grey one out with ask.disable(name)."
            )
