"""The states of a widget, joined by the actions that a student can take."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from mkdocs_mlcalc.features.widgets.branch_distance import Distance
from mkdocs_mlcalc.features.widgets.states import Json


@dataclass(frozen=True)
class State:
    values: Json
    is_valid: bool = True  # False if the widget rejects `values`
    is_solved: bool = False
    part: tuple[int, ...] | None = None  # the index and the count
    last_step: int | None = None
    locked_controls: frozenset[str] = frozenset()  # disabled, or points with no panel to drag in
    distances: Mapping[object, Distance] = field(default_factory=dict)  # by search objective


def compute_state_key(values: Json) -> str:
    return repr(list(values.values()))


class StateGraph:
    """`evaluate` returns the state of some values, or None if they are invalid or unavailable."""

    def __init__(self, form: Json, evaluate: Callable[[Json], State | None]) -> None:
        self.controls: dict[str, Json] = {control["name"]: control for control in form["controls"]}
        self.presets: list[Json] = [preset["values"] for preset in form["presets"]]
        self.stepper = next((n for n, c in self.controls.items() if c["kind"] == "steps"), None)
        self.states: dict[str, State | None] = {}
        self._evaluate = evaluate
        start = {name: control["start"] for name, control in self.controls.items()}
        self.initial_state = self.apply_changes(State(start), {})

    def apply_changes(self, state: State, changes: Json) -> State:
        """Set several controls at once, locked or not, as a preset does."""
        values = state.values | changes
        if (key := compute_state_key(values)) not in self.states:
            self.states[key] = self._evaluate(values)
        # The browser keeps the controls of the last valid scene.
        return self.states[key] or replace(
            state, values=values, is_valid=False, is_solved=False, distances={}
        )

    def set_control(self, state: State, name: str, value: Any) -> State:
        """Returns `state` itself if a student cannot make this change."""
        control, previous = self.controls[name], state.values[name]
        if name in state.locked_controls or previous == value:
            return state
        # Only a point that is added or typed can get another class.
        is_fixed = control.get("classes") and control["fewest"] == control["most"]
        if is_fixed and not control["typed"] and [r[2] for r in previous] != [r[2] for r in value]:
            return state
        resets = {n: self.controls[n]["start"] for n in control.get("resets", ())}
        return self.apply_changes(state, resets | {name: value})

    def set_controls(self, state: State, changes: Json) -> State:
        """Set the controls one by one, and repeat, since one may unlock or reset another."""
        for _ in changes:
            for name, value in changes.items():
                state = self.set_control(state, name, value)
        return state

    def list_options(self, state: State, name: str) -> Sequence[object]:
        """The values that a student can select. Empty for free input."""
        control = self.controls[name]
        if name == self.stepper and state.last_step is not None:
            return range(control["start"], state.last_step + 1)
        return [value for value in control.get("values", ()) if value is not None]

    def iterate_reachable_states(self, *, only_valid: bool = False) -> Iterator[State]:
        """Breadth first, through the presets and every control that is not free input."""
        queue, expanded_lines = deque([self.initial_state]), set[str]()
        visited = {compute_state_key(self.initial_state.values)}
        yield self.initial_state
        while queue:
            for state in self._iterate_neighbours(queue.popleft(), expanded_lines):
                key = compute_state_key(state.values)
                if key not in visited and (state.is_valid or not only_valid):
                    visited.add(key)
                    queue.append(state)
                    yield state

    def _iterate_neighbours(self, state: State, expanded_lines: set[str]) -> Iterator[State]:
        for preset in self.presets:
            yield self.apply_changes(state, preset)
        for name in self.controls:
            # States that differ only in this control have the same neighbours through it.
            line = compute_state_key(state.values | {name: ...})
            if name not in state.locked_controls and line not in expanded_lines:
                if not self.controls[name].get("resets"):
                    expanded_lines.add(line)
                for value in self.list_options(state, name):
                    yield self.set_control(state, name, value)
