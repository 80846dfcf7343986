"""Evaluate the `check` field of a formula, which gives its symbols their seeded values."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.formulas.evaluation import Key, Sample, Values
from mkdocs_mlcalc.checks.formulas.names import get_base_name
from mkdocs_mlcalc.checks.formulas.operations import convert_value
from mkdocs_mlcalc.checks.formulas.verification import get_result_key
from mkdocs_mlcalc.checks.tex.nodes import Application, Statement, Symbol, Unreadable
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.errors import describe_error
from mkdocs_mlcalc.engine.evaluation import evaluate
from mkdocs_mlcalc.engine.expressions import Expression, parse_expression
from mkdocs_mlcalc.engine.maths import read_tex
from mkdocs_mlcalc.engine.variables import Binding
from mkdocs_mlcalc.features.reference.document import load_reference
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation

SAMPLE_COUNT = 8
MAX_DRAW_SIZE = 1_000  # numbers in one call of `random` or `choice`
_DRAW_FUNCTIONS = frozenset({"random", "choice"})


@dataclass(frozen=True)
class _Assignment:
    key: Key
    parameters: tuple[str, ...]  # of a key such as h(x)
    expression: Expression
    location: SourceLocation


def create_check_samples(context: RenderContext, id: str) -> list[Sample]:
    """An error is located at the line of `check` that causes it."""
    document, assignments = load_reference(context), []
    for text, source in document.content.formulas[id].check.items():
        location = document.locate("formulas", id, "check", text)
        try:
            key, parameters = (text, ()) if text.isidentifier() else _parse_key(context, text)
            assignments.append(_Assignment(key, parameters, parse_expression(source), location))
        except PageError as error:
            raise PageError(str(error), location) from None
    return [_Draw(context, assignments, seed).create_sample() for seed in range(SAMPLE_COUNT)]


def _parse_key(context: RenderContext, tex: str) -> tuple[Key, tuple[str, ...]]:
    statements = read_tex(context, tex)
    if len(statements) == 1:
        sides = statements[0].sides
        first = sides[0].expression
        if len(sides) == 2 and not sides[1].text:
            return get_result_key(statements[0] if sides[0].text else Statement(sides[:1], ())), ()
        if len(sides) == 1 and not isinstance(first, Unreadable):
            if isinstance(first, Application):
                names = [get_base_name(a) for a in first.arguments if isinstance(a, Symbol)]
                if len(names) == len(first.arguments):
                    return get_base_name(first.symbol), tuple(names)
            return first, ()
    raise PageError(
        f"`{tex}` is not a key of `check`. Write a name such as y_hat, a part of the formula in "
        r"TeX, or a left side with its relation, such as 'w \leftarrow'."
    )


@dataclass
class _Draw:
    context: RenderContext
    assignments: Sequence[_Assignment]
    seed: int

    def __post_init__(self) -> None:
        self.variables: dict[Key, Any] = {}
        for assignment in self.assignments:
            self.variables[assignment.key] = self._compute_value(assignment, self.variables)

    def create_sample(self) -> Sample:
        values = _convert_values(self.variables)
        drawn = (a.key for a in self.assignments if a.expression.names & _DRAW_FUNCTIONS)
        inputs: Values = {key: values[key] for key in drawn if isinstance(key, str)}
        return Sample(values, inputs, self._recompute_values)

    def _recompute_values(self, name: str, value: Any) -> Values:
        variables, changed = self.variables | {name: value}, {name}
        for assignment in self.assignments:
            if assignment.key != name and assignment.expression.names & changed:
                variables[assignment.key] = self._compute_value(assignment, variables)
                changed.add(str(assignment.key))
        return _convert_values(variables)

    def _compute_value(self, assignment: _Assignment, variables: Values) -> Any:
        if not assignment.parameters:
            return self._evaluate_line(assignment, variables)

        def call_with(*arguments: Any) -> Any:
            values = dict(zip(assignment.parameters, arguments, strict=True))
            return self._evaluate_line(assignment, {**variables, **values})

        return call_with

    def _evaluate_line(self, assignment: _Assignment, variables: Values) -> Any:
        names = assignment.expression.names
        if names & _DRAW_FUNCTIONS:
            # Seeded by the key, so that adding a line changes no other draw.
            rng = np.random.default_rng([self.seed, zlib.crc32(str(assignment.key).encode())])
            draws = {"random": partial(_draw_uniform, rng), "choice": partial(_draw_choice, rng)}
            variables = {**draws, **variables}
        with self.context.isolate_scope():
            for name in names & variables.keys():
                self.context.scope.bind(name, variables[name], Binding())
            try:
                return evaluate(self.context, assignment.expression)
            except Exception as error:
                raise PageError(describe_error(error), assignment.location) from None


def _convert_values(variables: Values) -> Values:
    return {key: convert_value(value) for key, value in variables.items()}


def _draw_uniform(rng: np.random.Generator, *shape: int, low: float = -2, high: float = 2) -> Any:
    # Short numbers keep an error message readable.
    decimals = 3 - int(np.floor(np.log10(high - low))) if high > low else 3
    values = np.round(rng.uniform(low, high, _validate_shape(shape)), decimals)
    return values if shape else float(values)


def _draw_choice(rng: np.random.Generator, options: Sequence[Any], *shape: int) -> Any:
    if shape:
        return rng.choice(options, _validate_shape(shape))
    return options[int(rng.integers(len(options)))]


def _validate_shape(shape: tuple[int, ...]) -> tuple[int, ...]:
    if np.prod(shape, dtype=float) > MAX_DRAW_SIZE:
        raise PageError(f"A draw can have at most {MAX_DRAW_SIZE:,} numbers; got shape {shape}.")
    return shape
