"""Prove that a widget's task is unsolved at the start, and that a student can solve it."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from mkdocs_mlcalc.browser_runtime.widgets import call_widget, render_state
from mkdocs_mlcalc.features.widgets.branch_distance import Distance, Tracer, get_distance
from mkdocs_mlcalc.features.widgets.state_graph import State, StateGraph, compute_state_key
from mkdocs_mlcalc.features.widgets.states import Json, WidgetStates
from mlcalc.display.widgets import Controls, Panel, Scene
from mlcalc.display.widgets.inline_markup import to_plain_text
from mlcalc.errors import InputError
lazy from mkdocs_mlcalc.features.widgets.guided_search import REACHED, GuidedSearch
lazy from mkdocs_mlcalc.features.widgets.input_domains import create_free_input

MAX_ENUMERATED_STATES = 20_000
MAX_GUIDED_STATES = 8_000
_MAX_GUIDED_VISITS = 5 * MAX_GUIDED_STATES  # a small state space is visited repeatedly
_INITIAL_GUIDED_VISITS = 2_000  # before the enumeration
_MAX_CONSTANTS = 200


def validate_task(
    widget: Callable[..., object],
    states: WidgetStates,
    data: str,
    target: str,
    sources: Mapping[str, str],
) -> None:
    """`target` is "module:function" of `widget`, and `sources` has its modules by name."""
    task = states.scenes[0][1]["task"]
    name = f'The task "{to_plain_text(task["words"])}"'
    if task["solved"]:
        subject = f"has part {task['part'][0]} solved" if task["part"] else "is solved"
        raise InputError(
            f"{name} {subject} in the initial state ({_format_values(states.scenes[0][0])}). "
            "Change a control's `start`, or the goal."
        )
    search = _TaskSearch(widget, states, data)
    if not search.find_solution(target, sources):
        raise InputError(f"{name} {search.describe_failure()}")


class _TaskSearch:
    def __init__(self, widget: Callable[..., object], states: WidgetStates, data: str) -> None:
        self._widget, self._states, self._data = widget, states, data
        self._solved_parts: set[int] = set()
        self._part_count = (states.scenes[0][1]["task"]["part"] or [0, 1])[1]
        self._prepared_states = {
            compute_state_key(values): _read_scene(values, scene, states.form)
            for values, scene in states.scenes
        }
        self._graph = StateGraph(states.form, self._evaluate_state)
        self._free_controls = [
            control
            for control in states.form["controls"]
            if control["kind"] in ("number", "numbers", "points")
        ]
        self._visited: set[str] = set()
        self._is_exhaustive = False

    def find_solution(self, target: str, sources: Mapping[str, str]) -> bool:
        """From the cheapest search to the most expensive."""
        prepared = StateGraph(
            self._states.form, lambda values: self._prepared_states.get(compute_state_key(values))
        )
        if self._check_states(prepared.iterate_reachable_states(only_valid=True)):
            return True
        if self._check_states(self._iterate_declared_solutions(prepared)):
            return True
        guided = self._iterate_guided_states(target, sources)
        enumerated = self._graph.iterate_reachable_states()
        if not self._states.complete and self._check_states(islice(guided, _INITIAL_GUIDED_VISITS)):
            return True
        if self._check_states(islice(enumerated, MAX_ENUMERATED_STATES)):
            return True
        self._is_exhaustive = not self._free_controls and next(enumerated, None) is None
        return not self._is_exhaustive and self._check_states(guided)

    def describe_failure(self) -> str:
        solved_count = len(self._solved_parts)
        result = "No state solves it"
        if solved_count:
            indices = ", ".join(map(str, sorted(self._solved_parts)))
            result = f"Only {solved_count} of its {self._part_count} parts are solved ({indices})"
        controls = "; ".join(map(self._describe_control, self._graph.controls.values()))
        searched = f"{len(self._visited):,} states that the enabled controls reach"
        if self._is_exhaustive:
            return (
                f"cannot be solved. Searched all {searched}: {controls or 'there is no control'}. "
                f"{result}. Change the goal or the controls."
            )
        return (
            f"has no known solution. Searched {searched}: {controls}. {result}. Change the goal or "
            "the controls or, if there is a solution, declare it with ask.solution({name: value})."
        )

    def _describe_control(self, control: Json) -> str:
        name, limits = control["name"], self._states.controls.input_limits
        if control["kind"] == "points":
            return f"`{name}`, dragged"
        if name in limits:
            low, high = limits[name]["low"], limits[name]["high"]
            bounds = f" from {low:g}" * (low > -math.inf) + f" up to {high:g}" * (high < math.inf)
            return f"`{name}`, typed{bounds}"
        return f"`{name}`, {len(self._graph.list_options(self._graph.initial_state, name))} values"

    def _check_states(self, states: Iterable[State]) -> bool:
        """Whether `states` complete the task, with the parts that are already solved."""
        for state in states:
            self._visited.add(compute_state_key(state.values))
            if not state.is_solved or (state.part and state.part[0] in self._solved_parts):
                continue
            if self._confirm_solution(state.values):
                if not state.part:
                    return True
                self._solved_parts.add(state.part[0])
                self._part_count = state.part[1]
                if len(self._solved_parts) >= self._part_count:
                    return True
        return False

    def _confirm_solution(self, values: Json) -> bool:
        """Only the uninstrumented widget is proof, and its scene must serialize."""
        if state := self._prepared_states.get(compute_state_key(values)):
            return state.is_solved
        with suppress(Exception), np.errstate(all="ignore"):
            return bool(render_state(self._widget, self._data, values)[0]["task"]["solved"])
        return False

    def _evaluate_state(self, values: Json) -> State | None:
        if state := self._prepared_states.get(compute_state_key(values)):
            return state
        result = _try_widget(self._widget, self._data, values)
        return result and _read_result(values, *result)

    def _iterate_declared_solutions(self, prepared: StateGraph) -> Iterator[State]:
        """A locked control may need another state to start from."""
        for solution in self._states.solutions:
            for name, value in solution.items():
                self._validate_declared_value(self._graph.controls[name], value)
            for start in islice(prepared.iterate_reachable_states(only_valid=True), 100):
                yield self._graph.set_controls(start, solution)

    def _validate_declared_value(self, control: Json, value: Any) -> None:
        """The widget validates typed values itself, but trusts the browser with dragged ones."""
        if control["kind"] != "points" or control["typed"]:
            return
        snapped = create_free_input(control, self._states).encode(np.array(value))
        for row, snapped_row in zip(value, snapped, strict=True):
            if not np.allclose(row, snapped_row, rtol=1e-9, atol=0):
                raise InputError(
                    f'ask.solution() puts a point of "{control["name"]}" at {row}, where it cannot '
                    f"be dragged: the limits are {control['limits']}, and snap={control['snap']}."
                )

    def _iterate_guided_states(self, target: str, sources: Mapping[str, str]) -> Iterator[State]:
        tracer, (module, _, function) = Tracer(sources), target.partition(":")
        instrumented = self._widget
        with suppress(Exception):  # without distances, the search is a random one
            instrumented = getattr(tracer.load_module(module), function)
        graph = StateGraph(self._states.form, partial(self._trace_state, tracer, instrumented))
        inputs = {c["name"]: create_free_input(c, self._states) for c in self._free_controls}
        texts = f"{self._data} {self._states.scenes[0][1]['task']} {sources.get(module, '')}"
        numbers = dict.fromkeys(map(float, re.findall(r"-?\d+(?:\.\d+)?", texts)))
        constants = list(islice(filter(math.isfinite, numbers), _MAX_CONSTANTS))
        search = GuidedSearch(graph, inputs, constants, lambda o: not isinstance(o, tuple))
        for state in islice(search.iterate_states(), _MAX_GUIDED_VISITS):
            yield state
            if len(graph.states) > MAX_GUIDED_STATES:
                return

    def _trace_state(
        self, tracer: Tracer, instrumented: Callable[..., object], values: Json
    ) -> State | None:
        tracer.reset()
        result = _try_widget(instrumented, self._data, values)
        # Instrumentation can break a widget, since a `Condition` is not exactly a bool.
        if not (result := result or _try_widget(self._widget, self._data, values)):
            return None
        task = result[0].task
        distances: dict[object, Distance] = {
            int(task.part[0]) if task.part else "task": (
                REACHED if task.solved else get_distance(task.solved)
            )
        }
        for location, condition in tracer.conditions.items():
            distances[location, bool(condition)] = REACHED
            distances[location, not condition] = condition.distance
        return _read_result(values, *result, distances)


def _try_widget(
    widget: Callable[..., object], data: str, values: Json
) -> tuple[Scene, Controls] | None:
    """None for any exception: the browser shows a message for such values, too."""
    with suppress(Exception), np.errstate(all="ignore"):
        return call_widget(widget, data, values)
    return None


def _read_scene(values: Json, scene: Json, form: Json) -> State:
    blocks = (*scene["stage"], *scene["details"])
    draggable = {block["frame"]["drag"] for block in blocks if block["kind"] == "panel"}
    return State(
        values,
        is_solved=scene["task"]["solved"],
        part=scene["task"]["part"],
        last_step=scene["last"],
        locked_controls=_find_locked_controls(form["controls"], scene["disabled"], draggable),
    )


def _read_result(values: Json, scene: Scene, controls: Controls, distances: Any = None) -> State:
    """As `_read_scene`, without the cost of serializing."""
    draggable = {b.drag for b in (*scene.stage, *scene.details) if isinstance(b, Panel)}
    definitions = controls.definitions.values()
    return State(
        values,
        is_solved=bool(scene.task.solved),
        part=scene.task.part and tuple(map(int, scene.task.part)),
        last_step=controls.last_step,
        locked_controls=_find_locked_controls(definitions, controls.disabled, draggable),
        distances=distances or {},
    )


def _find_locked_controls(
    controls: Iterable[Json], disabled: Iterable[str], draggable: set[str]
) -> frozenset[str]:
    dragged = {c["name"] for c in controls if c["kind"] == "points" and not c["typed"]}
    return frozenset(disabled) | (dragged - draggable)


def _format_values(values: Json) -> str:
    return ", ".join(f"{name}={value!r}"[:60] for name, value in values.items()) or "no controls"
