"""The range check on scikit-learn's estimators and NumPy's polynomials."""

import ast

import pytest

from mkdocs_mlcalc.checks.range_hooks import RANGE_HOOKS, RangeHookInserter
from mlcalc.errors import OutOfRangeError

SETUP = """
import numpy as np, pandas as pd, mlcalc
from numpy.polynomial import Chebyshev, Polynomial, legendre, polynomial
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures, StandardScaler

x, y = [1.0, 1.5, 2.0, 3.0], [300, 410, 500, 690]
homes = pd.DataFrame({"size": x, "lot": [900, 1100, 1500, 2000], "town": list("abab")})
columns = make_column_transformer((StandardScaler(), ["size", "lot"]), (OneHotEncoder(), ["town"]))
model = make_pipeline(columns, LinearRegression()).fit(homes, y)
"""
PREDICTIONS = [
    "model.predict(pd.DataFrame({'lot': [1200], 'size': [size], 'town': ['a']}))",
    "model.predict(pd.DataFrame({'id': [10**6], 'town': ['a'], 'size': [size], 'lot': [1200]}))",
    "model.predict(pd.DataFrame({'lot': [1200], 'size': [size], 'town': ['a']}, dtype=object))",
    "LinearRegression().fit(homes[['size']].astype('Float64').to_numpy(), y).predict([[size]])",
    "np.polyval(np.polyfit(x, y, 1), size)",
    "np.polyval(x=[1, size], p=list(np.polyfit(y=y, x=homes['size'], deg=2)))",
    "np.polyval(np.polyfit(x, y, 1, cov=True)[0], size)",
    "np.poly1d(np.polyfit(x, y, 2))(size)",
    "np.polyval(np.poly1d(np.polyfit(x, y, 2)), size)",
    "Polynomial(np.polyfit(x, y, 1)[::-1])(size)",
    "Polynomial.fit(x, y, 1)(size)",
    "Polynomial.fit(x, y, 2).convert()(size)",
    "polynomial.polyval(size, Polynomial.fit(x, y, 3).convert().coef)",
    "Chebyshev.fit(x, y, 2, full=True)[0](size)",
    "polynomial.polyval(size, polynomial.polyfit(x, y, 1))",
    "legendre.legval(size, legendre.legfit(x, y, 2))",
]


def evaluate_expression(expression, *, checked, size=None):
    namespace = {**RANGE_HOOKS, "size": size}
    tree = ast.parse(f"{SETUP}\nresult = {expression}")
    exec(compile(RangeHookInserter().visit(tree) if checked else tree, "<test>", "exec"), namespace)
    return namespace["result"]


@pytest.mark.parametrize("expression", PREDICTIONS)
def test_an_input_in_the_wrong_unit_is_refused(expression):
    with pytest.raises(OutOfRangeError, match=r"^1200 is far outside .*, 1 to 3\."):
        evaluate_expression(expression, checked=True, size=1200)


@pytest.mark.parametrize(
    "expression",
    [
        *PREDICTIONS,
        "np.polyval(np.polyfit(x, y, 1), mlcalc.unchecked(1200))",
        "Polynomial.fit(x, y, 1)(mlcalc.unchecked([1200]))",
        "(np.polyfit(x, y, 1), np.polyval([2, 1], 1200))[1]",
        "np.poly1d(np.polyfit(x, y, 1))(np.poly1d([1200, 0])).coef",
    ],
)
def test_a_valid_input_gives_the_result_of_the_library(expression):
    expected = evaluate_expression(expression, checked=False, size=1.2)
    assert evaluate_expression(expression, checked=True, size=1.2) == pytest.approx(expected)


SCALED_POWERS = """LinearRegression().fit(
    (scaler := StandardScaler()).fit_transform(
        (powers := PolynomialFeatures(15)).fit_transform(np.c_[x])
    ), y
).predict(scaler.transform(powers.transform([[size]])))"""


def test_powers_that_are_scaled_step_by_step_are_checked_through_their_source():
    expected = evaluate_expression(SCALED_POWERS, checked=False, size=4)
    assert evaluate_expression(SCALED_POWERS, checked=True, size=4) == pytest.approx(expected)
    with pytest.raises(OutOfRangeError):
        evaluate_expression(SCALED_POWERS, checked=True, size=1200)
