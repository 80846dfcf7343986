"""Search a widget's inputs by minimizing branch distances. It is seeded, so builds repeat."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random

import numpy as np

from mkdocs_mlcalc.features.widgets.branch_distance import Distance
from mkdocs_mlcalc.features.widgets.input_domains import FreeInput
from mkdocs_mlcalc.features.widgets.state_graph import State, StateGraph
from mkdocs_mlcalc.features.widgets.states import Json
from mlcalc.arrays import Array

REACHED = Distance(-1, 0)
_UNREACHED = Distance(1_000, math.inf)
_MAX_SWEEPS = 40
_MAX_STALLED_SWEEPS = 4
_PATTERN_SWEEPS = 4  # the displacement over several sweeps follows a narrow valley
_MAX_OPTIONS_PER_SWEEP = 16
_MUTATIONS_PER_ROUND = 30

type Search = Iterator[State]  # yields every state that it visits


class GuidedSearch:
    """An objective is a part of the task, or an outcome of one of the widget's conditions.

    The conditions matter when `solved` gets its value through an `if`, and so has no distance.
    """

    def __init__(
        self,
        graph: StateGraph,
        inputs: Mapping[str, FreeInput],
        constants: Sequence[float],
        is_task_objective: Callable[[object], bool],
    ) -> None:
        self._graph, self._inputs, self._constants = graph, inputs, constants
        self._is_task_objective = is_task_objective
        self._random = Random(0)
        self._best_states: dict[object, State] = {}
        self._attempt_counts: dict[object, int] = {}
        self._objective: object = None
        self._current = graph.initial_state

    def iterate_states(self) -> Search:
        """Never ends."""
        for state in self._run_rounds():
            for objective, distance in state.distances.items():
                best = self._best_states.setdefault(objective, state)
                if distance < best.distances[objective]:
                    self._best_states[objective] = state
            yield state

    def _run_rounds(self) -> Search:
        start = self._graph.initial_state
        seeds = [start, *(self._graph.apply_changes(start, p) for p in self._graph.presets)]
        yield from seeds
        while True:
            self._objective = self._select_objective()
            attempt_count = self._attempt_counts.get(self._objective, 0)
            self._attempt_counts[self._objective] = attempt_count + 1
            self._current = self._best_states.get(self._objective, start)
            if attempt_count % 2:  # a restart leaves a local minimum
                self._current = self._mutate_point(self._random.choice([*seeds, self._current]))
                yield self._current
            yield from self._descend_distance()
            for _ in range(_MUTATIONS_PER_ROUND):
                yield from self._try_state(self._mutate_point(self._current))

    def _select_objective(self) -> object:
        """The least attempted one. A part of the task gets more attempts than a condition."""

        def compute_priority(objective: object) -> float:
            attempt_count = self._attempt_counts.get(objective, 0)
            return attempt_count / 8 if self._is_task_objective(objective) else attempt_count + 0.2

        objectives = [o for o, state in self._best_states.items() if state.distances[o] != REACHED]
        return min(objectives, key=compute_priority, default=None)

    def _measure_distance(self, state: State) -> Distance:
        return state.distances.get(self._objective, _UNREACHED)

    def _try_state(self, state: State) -> Search:
        yield state
        if self._measure_distance(state) < self._measure_distance(self._current):
            self._current = state

    def _move_point(self, state: State, changes: Json) -> State:
        """A run that was at its last step is taken to its new last step."""
        graph, stepper = self._graph, self._graph.stepper
        moved = graph.set_controls(state, changes)
        if stepper and stepper not in changes and state.values[stepper] == state.last_step:
            return graph.set_control(moved, stepper, moved.last_step)
        return moved

    def _mutate_point(self, state: State) -> State:
        random, names = self._random, list(self._graph.controls)
        for name in random.choices(names, k=random.choice((1, 1, 2, 2 * len(names)))):
            if name in self._inputs:
                value = self._inputs[name].mutate(state.values[name], random, self._constants)
            else:
                value = random.choice(self._graph.list_options(state, name))
            moved = self._move_point(state, {name: value})
            state = moved if moved.is_valid else state
        return state

    def _descend_distance(self) -> Search:
        """Hooke-Jeeves: sweep the coordinates, then continue along the recent displacements."""
        step_sizes: dict[tuple[str, int], float] = {}
        stalled_sweeps, origins = 0, []
        for _ in range(_MAX_SWEEPS):
            initial = self._measure_distance(self._current)
            yield from self._take_newton_step()
            origins.append(self._decode_inputs(self._current))
            for name in self._graph.controls:
                if name in self._inputs:
                    yield from self._sweep_coordinates(name, step_sizes)
                else:
                    yield from self._sweep_options(name)
            for origin in reversed(origins[-_PATTERN_SWEEPS:]):
                target = self._decode_inputs(self._current)
                yield from self._search_line({name: target[name] - origin[name] for name in origin})
            final = self._measure_distance(self._current)
            has_improved = final.level < initial.level or final.gap < 0.99 * initial.gap
            stalled_sweeps = 0 if has_improved else stalled_sweeps + 1
            if final == REACHED or stalled_sweeps == _MAX_STALLED_SWEEPS:
                return

    def _take_newton_step(self) -> Search:
        """Gauss-Newton, for conditions that must hold together and share their inputs."""
        start, origin = self._current, self._decode_inputs(self._current)
        residuals = np.array(self._measure_distance(start).residuals)
        if len(residuals) < 2 or not origin:
            return
        derivatives, coordinates = [], [(n, i) for n in origin for i in range(origin[n].size)]
        for name, index in coordinates:
            rows, resolution = origin[name].copy(), self._inputs[name].get_column(index).resolution
            rows.flat[index] += (step := resolution or 1e-4 * abs(rows.flat[index]) or 1e-4)
            yield (state := self._move_inputs(start, {name: rows}))
            moved = np.array(self._measure_distance(state).residuals)
            derivatives.append(
                (moved - residuals) / step if len(moved) == len(residuals) else 0 * residuals
            )
        if not np.isfinite(jacobian := np.array(derivatives).T).all():
            return
        direction = {name: np.zeros_like(rows) for name, rows in origin.items()}
        solution = np.linalg.lstsq(jacobian, -residuals, rcond=1e-7)[0]
        for (name, index), component in zip(coordinates, solution, strict=True):
            direction[name].flat[index] = component
        for decimals in (0, 2, 4):  # an equality needs the exact value
            rounded = {name: (origin[name] + direction[name]).round(decimals) for name in origin}
            yield from self._try_state(self._move_inputs(start, rounded))
        yield from self._search_line(direction, start)

    def _sweep_options(self, name: str) -> Search:
        """Try the options at offsets that double, or all of them if there are few."""
        state = self._current
        options = self._graph.list_options(state, name)
        if len(options) > _MAX_OPTIONS_PER_SWEEP and state.values[name] in options:
            index, last = options.index(state.values[name]), len(options) - 1
            offsets = [sign * 2**k for k in range(last.bit_length() + 1) for sign in (1, -1)]
            options = [options[min(max(index + offset, 0), last)] for offset in offsets]
        for option in options:
            yield from self._try_state(self._move_point(state, {name: option}))

    def _sweep_coordinates(self, name: str, step_sizes: dict[tuple[str, int], float]) -> Search:
        domain = self._inputs[name]
        rows = domain.decode(self._current.values[name])
        for index, number in enumerate(rows.flat):
            column = domain.get_column(index)
            initial_size = min(abs(number) or 1, (column.high - column.low) / 4 or 1)
            step_size = step_sizes.get((name, index), initial_size)
            direction = np.zeros_like(rows)
            direction.flat[index] = max(step_size, column.resolution)
            yield from self._search_line({name: direction})
            displacement = abs(domain.decode(self._current.values[name]).flat[index] - number)
            step_sizes[name, index] = displacement / 2 or step_size / 10
        if len(rows) > 1:  # a minimum or a median changes only if several rows move
            for is_in_column in np.eye(rows.shape[1]):
                spread = np.maximum(np.ptp(rows, axis=0), 1) * is_in_column
                yield from self._search_line({name: np.ones_like(rows) * spread})

    def _search_line(self, direction: Mapping[str, Array], start: State | None = None) -> Search:
        """Step both ways, double the step while that helps, then interpolate."""
        direction = {name: vector for name, vector in direction.items() if vector.any()}
        if not direction:
            return
        start = start or self._current
        origin, samples = self._decode_inputs(start), {0.0: self._measure_distance(start)}

        def probe(offset: float) -> Search:
            state = self._move_inputs(
                start, {n: origin[n] + offset * direction[n] for n in direction}
            )
            samples[offset] = self._measure_distance(state)
            yield from self._try_state(state)

        for offset in (1.0, -1.0):
            previous = 0.0
            yield from probe(offset)
            while samples[offset] < samples[previous]:
                previous, offset = offset, 2 * offset
                yield from probe(offset)
            if previous:
                break
        for offset in _interpolate_minima(samples):
            yield from probe(offset)

    def _move_inputs(self, state: State, rows_by_name: Mapping[str, Array]) -> State:
        changes = {name: self._inputs[name].encode(rows) for name, rows in rows_by_name.items()}
        return self._move_point(state, changes)

    def _decode_inputs(self, state: State) -> dict[str, Array]:
        return {name: domain.decode(state.values[name]) for name, domain in self._inputs.items()}


def _interpolate_minima(samples: Mapping[float, Distance]) -> list[float]:
    """The roots of the secants beside the best sample, and the vertex of their parabola."""
    best = min(samples, key=samples.__getitem__)
    level, gap, _ = samples[best]
    usable = [t for t, d in samples.items() if d.level == level and gap < d.gap < math.inf]
    neighbours = sorted(usable, key=lambda offset: abs(offset - best))[:2]
    slopes = [(samples[offset].gap - gap) / (offset - best) for offset in neighbours]
    offsets = [best - gap / slope for slope in slopes if slope]
    if len(slopes) == 2 and slopes[0] != slopes[1]:
        curvature = (slopes[0] - slopes[1]) / (neighbours[0] - neighbours[1])
        offsets.append((best + neighbours[0] - slopes[0] / curvature) / 2)
    return [offset for offset in offsets if math.isfinite(offset)]
