"""The public forms of the formulas that take validated arrays.

Lessons list the source of those formulas and training loops call them at every step, so they
contain no conversion. These wrappers convert the arguments that a page gives them.
"""

import functools
import inspect
from collections.abc import Callable
from typing import Any

import numpy as np

from mlcalc import classification, networks, regression, support_vectors
from mlcalc.arrays import as_array
from mlcalc.conversion.cells import fill_masked
from mlcalc.conversion.pandas_objects import align_by_index, order_by_labels
from mlcalc.conversion.quantities import (
    convert_parameter,
    get_magnitudes,
    get_quantity_unit,
    require_unitless,
)
from mlcalc.units import attach_unit, multiply_units

__all__ = [
    "backward_pass", "cost", "forward_pass", "gradient", "hypothesis", "softmax_rows", "solve_dual",
]  # fmt: skip


def _wrap_formula[**P, Result](
    formula: Callable[P, Result], evaluate: Callable[..., Any]
) -> Callable[P, Result]:
    """Return a function with the signature, docstring and source of `formula`."""

    @functools.wraps(formula)
    def call_formula(*args: P.args, **kwargs: P.kwargs) -> Result:
        return evaluate(*inspect.signature(formula).bind(*args, **kwargs).args)

    return call_formula


def _as_floats(values: Any, name: str) -> Any:
    """Unlike `as_array`, accept infinite values, which a diverging loop produces."""
    if type(values) is np.ndarray and values.dtype == np.float64:
        return values
    return as_array(values, name)


def _evaluate_hypothesis(X: Any, w: Any, b: Any) -> Any:
    if hasattr(X, "columns"):
        w = order_by_labels(w, X.columns, "w")
    unit = multiply_units(get_quantity_unit(X), get_quantity_unit(w))
    bias: Any = np.asarray(fill_masked(convert_parameter(b, unit, "b")), float)[()]
    rows, weights = _as_floats(get_magnitudes(X), "X"), _as_floats(get_magnitudes(w), "w")
    return attach_unit(regression.hypothesis(rows, weights, bias), unit)


def _evaluate_cost(errors: Any) -> Any:
    unit = get_quantity_unit(errors)
    value = regression.cost(_as_floats(get_magnitudes(errors), "errors"))
    return attach_unit(value, multiply_units(unit, unit))


def _evaluate_gradient(X: Any, errors: Any) -> Any:
    X, errors = align_by_index(X=X, errors=errors)
    unit = get_quantity_unit(errors)
    dw, db = regression.gradient(
        _as_floats(get_magnitudes(X), "X"), _as_floats(get_magnitudes(errors), "errors")
    )
    return attach_unit(dw, multiply_units(get_quantity_unit(X), unit)), attach_unit(db, unit)


def _evaluate_softmax_rows(scores: Any) -> Any:
    return classification.softmax_rows(_as_floats(scores, "scores"))


def _evaluate_dual(k: Any, y: Any, C: Any) -> Any:
    k, y = align_by_index(k=k, y=y)
    return support_vectors.solve_dual(
        _as_floats(k, "k"), _as_floats(y, "y"), float(require_unitless(C, "C"))
    )


def _evaluate_forward_pass(layers: Any, g: Any, X: Any) -> Any:
    return networks.forward_pass(layers, g, _as_floats(X, "X"))


def _evaluate_backward_pass(layers: Any, g: Any, values: Any, errors: Any) -> Any:
    activations = [_as_floats(value, "values") for value in values]
    return networks.backward_pass(layers, g, activations, _as_floats(errors, "errors"))


hypothesis = _wrap_formula(regression.hypothesis, _evaluate_hypothesis)
cost = _wrap_formula(regression.cost, _evaluate_cost)
gradient = _wrap_formula(regression.gradient, _evaluate_gradient)
softmax_rows = _wrap_formula(classification.softmax_rows, _evaluate_softmax_rows)
solve_dual = _wrap_formula(support_vectors.solve_dual, _evaluate_dual)
forward_pass = _wrap_formula(networks.forward_pass, _evaluate_forward_pass)
backward_pass = _wrap_formula(networks.backward_pass, _evaluate_backward_pass)
