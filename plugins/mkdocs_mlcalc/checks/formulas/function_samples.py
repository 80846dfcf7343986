"""Call a formula's function on seeded inputs, and give each symbol its value."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from mkdocs_mlcalc.checks.formulas.errors import (
    NotEvaluableError,
    ResultShapeError,
    UndefinedValueError,
)
from mkdocs_mlcalc.checks.formulas.evaluation import Sample, Values
from mkdocs_mlcalc.checks.formulas.matching import Formula, Matching
from mkdocs_mlcalc.checks.formulas.names import get_base_name
from mkdocs_mlcalc.checks.formulas.operations import convert_value, is_numeric
from mkdocs_mlcalc.checks.formulas.sampling import Domain, draw_inputs
from mkdocs_mlcalc.checks.formulas.variables import Output, normalize_name
from mkdocs_mlcalc.checks.formulas.verification import list_nodes
from mkdocs_mlcalc.checks.tex.nodes import Application, Cases, Operation, Symbol
from mlcalc.display import NotDefined

SAMPLE_COUNT = 24
CASES_SAMPLE_COUNT = 120  # few inputs meet a condition such as y = 0
MAX_REJECTED_DRAWS = 120  # before the first accepted one
_MAX_ROUNDED_DECIMALS = 6


@dataclass(frozen=True)
class Interpretation:
    """One way to relate a formula to its function."""

    formula: Formula
    matching: Matching
    results: Sequence[Output]  # what a numeric result is; several for a tuple
    domains: Mapping[str, Sequence[Domain]] = field(default_factory=dict)
    options: Mapping[str, object] = field(default_factory=dict)  # further arguments
    overrides: Values = field(default_factory=dict)
    prefers_qualified_fields: bool = False  # `penalised_cost` to `cost`

    def create_samples(self) -> list[Sample]:
        """Of the inputs that the function accepts."""
        errors: list[str] = []
        has_cases = any(isinstance(node, Cases) for node in list_nodes(self.formula.statements))
        count = CASES_SAMPLE_COUNT if has_cases else SAMPLE_COUNT
        samples = list(islice(self._iterate_samples(errors), count))
        if not samples:
            raise NotEvaluableError(
                f"its function accepts none of the seeded inputs ({''.join(errors[:1])})"
            )
        for name in self.domains:
            if len(np.unique([np.ravel(sample.inputs[name])[0] for sample in samples])) < 2:
                raise NotEvaluableError(f'its function accepts only one value of "{name}"')
        decimals = _count_decimals([s.values.get(o.key) for s in samples for o in self.results])
        return [Sample(s.values, s.inputs, s.recompute, decimals) for s in samples]

    def _iterate_samples(self, errors: list[str]) -> Iterator[Sample]:
        formula, variables = self.formula, self.matching.variables
        domains: dict[str, Sequence[Domain]] = {
            variable.name: ("count",)
            for parameter, variable in variables.items()
            if formula.parameters[parameter].annotation in (int, "int")
            or variable.name in formula.counter_names
        }
        is_any_accepted = False
        for inputs, length in draw_inputs(list(variables.values()), {**domains, **self.domains}):
            sizes = dict.fromkeys(formula.size_names - (inputs.keys() - {"n", "N"}), length)
            inputs |= {name: length for name in sizes if name in inputs}
            if any(inputs[name] > length for name in formula.size_names & inputs.keys()):
                continue
            try:
                values = self._compute_values(inputs, sizes)
            except UndefinedValueError as error:
                errors.append(str(error))
                if len(errors) == MAX_REJECTED_DRAWS and not is_any_accepted:
                    return
                continue
            if not any({o.key, o.node} & values.keys() for o in (*formula.outputs, *self.results)):
                raise NotEvaluableError("no side names a field of its function's result")
            is_any_accepted = True
            recompute = partial(self._recompute_values, inputs, sizes)
            yield Sample(values, {name: values[name] for name in inputs}, recompute)

    def _recompute_values(self, inputs: Values, sizes: Values, name: str, value: Any) -> Values:
        return self._compute_values({**inputs, name: value}, sizes)

    def _compute_values(self, inputs: Values, sizes: Values) -> Values:
        formula, result = self.formula, self._call_function(inputs)
        values: dict[Any, Any] = {**formula.functions, **self.overrides}
        vectors = [value for value in inputs.values() if np.ndim(value) == 1]
        for name, variable in formula.variables.items():
            if (value := _find_field(result, formula.list_aliases(name))) is not None:
                values[name] = value
            elif formula.is_mean(name) and len(vectors) == 1 and not variable.rank:
                values[name] = vectors[0].mean()
        values |= {name: convert_value(value) for name, value in {**sizes, **inputs}.items()}
        for output in formula.outputs:
            names = formula.list_aliases(output.name)
            if len(formula.outputs) == 1 and not isinstance(output.node, Operation):
                names += [*map(normalize_name, formula.titles), "value"]
            if self.prefers_qualified_fields:
                fields = map(normalize_name, dir(result))
                names = [f for f in fields if f.endswith(tuple(names)) and f not in names] + names
            if (value := _find_field(result, names)) is not None:
                values[output.node if isinstance(output.node, Application) else output.key] = value
        for position, output in enumerate(self.results if _is_result_numeric(result) else ()):
            select = partial(_select_result, position, len(self.results))
            values |= self._bind_output(output, select(result), inputs, select)
        return values

    def _bind_output(
        self, output: Output, value: Any, inputs: Values, select: Callable[[Any], Any]
    ) -> Values:
        """A left side such as g(z) also defines g at other arguments, and so its derivative."""
        if not isinstance(output.node, Application):
            return {output.key: value}
        names = [get_base_name(a) for a in output.node.arguments if isinstance(a, Symbol)]
        if not inputs.keys() >= set(names):
            return {output.node: value}

        def call_at(*arguments: Any) -> Any:
            # An argument that is unchanged keeps its type, which may be int.
            pairs = zip(names, arguments, strict=True)
            changed = {n: a for n, a in pairs if not np.array_equal(a, inputs[n])}
            return select(self._call_function({**inputs, **changed})) if changed else value

        return {output.key: call_at}

    def _call_function(self, inputs: Values) -> Any:
        variables, parameters = self.matching.variables, self.formula.parameters
        message = ""
        # A function of vectors also computes the formula for one feature.
        for convert in (_copy_value, _convert_to_vector)[: 1 + self.matching.is_by_name]:
            arguments = {name: convert(inputs[v.name]) for name, v in variables.items()}
            positional = [
                arguments.pop(name, parameter.default)
                for name, parameter in parameters.items()
                if parameter.kind is parameter.POSITIONAL_ONLY
            ]
            try:
                with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
                    result = self.formula.function(*positional, **arguments, **self.options)
            except Exception as error:  # any of them says that the input is outside its domain
                message = message or f"{type(error).__name__}: {error}"
                continue
            value = convert_value(result)
            if value is None or isinstance(value, str | complex) or _is_undefined(value):
                raise UndefinedValueError(f"it returns {str(result)[:40]}")
            return result
        raise UndefinedValueError(message)


def _copy_value(value: Any) -> Any:
    """A function may modify its argument."""
    return value.copy() if isinstance(value, np.ndarray) else value


def _convert_to_vector(value: Any) -> Any:
    return np.array(value, float, ndmin=1)


def _is_undefined(value: Any) -> bool:
    return isinstance(value, NotDefined) or (is_numeric(value) and not np.isfinite(value).all())


def _is_result_numeric(result: Any) -> bool:
    value = convert_value(result)
    is_predicate = isinstance(result, bool | np.bool_)
    is_named_tuple = hasattr(result, "_fields")  # its fields are matched by name
    return not (is_predicate or is_named_tuple) and (is_numeric(value) or isinstance(value, list))


def _select_result(position: int, count: int, result: Any) -> Any:
    items = result if type(result) is tuple else (result,)
    if len(items) != count:
        raise ResultShapeError(f"its function returns {len(items)} results")
    return convert_value(items[position])


def _find_field(result: Any, names: Sequence[str]) -> Any:
    """The numeric attribute or item of `result` that has the first of the normalized `names`."""
    if isinstance(result, np.ndarray | np.generic | float | int) or hasattr(result, "magnitude"):
        return None
    is_mapping = isinstance(result, Mapping)
    # `values` usually is the input, and must not be taken for the result's `value`.
    fields = (key for key in (result if is_mapping else dir(result)) if key != "values")
    keys = {normalize_name(str(key)): key for key in fields if not str(key).startswith("_")}
    for key in (keys[name] for name in names if name in keys):
        value = None
        with suppress(Exception):  # a property may not apply to this result
            value = convert_value(result[key] if is_mapping else getattr(result, key))
        if _is_undefined(value):
            raise UndefinedValueError(f'"{key}" is not defined')
        if is_numeric(value):
            return value
    return None


def _count_decimals(results: Sequence[Any]) -> int | None:
    """The decimal places to which all `results` are rounded, if they are not all integers."""
    numbers = np.concatenate([[], *(np.ravel(value) for value in results if is_numeric(value))])
    counts = range(_MAX_ROUNDED_DECIMALS + 1)
    return next((n for n in counts if np.array_equal(np.round(numbers, n), numbers)), None)
