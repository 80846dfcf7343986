from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.optimize import approx_fprime
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import mlcalc

X, Y = [1, 2], [300, 500]


@st.composite
def generate_problem(draw):
    rng = np.random.default_rng(draw(st.integers(0, 10_000)))
    d = draw(st.integers(1, 4))
    n = draw(st.integers(d + 2, 40))
    features = rng.normal(size=(n, d)) * rng.uniform(0.5, 20, d) + rng.normal(size=d)
    return features, features @ rng.normal(size=d) + rng.normal(size=n) + 3


@given(generate_problem())
def test_least_squares_matches_scikit_learn(problem):
    model, reference = mlcalc.least_squares(*problem), LinearRegression().fit(*problem)
    assert model.weights == pytest.approx(reference.coef_)
    assert model.bias == pytest.approx(reference.intercept_)
    assert model.predict(problem[0]) == pytest.approx(reference.predict(problem[0]))


@given(generate_problem())
def test_pseudoinverse_matches_scikit_learn_without_full_rank(problem):
    features, targets = np.c_[problem[0], 3 * problem[0][:, 0]], problem[1]
    with pytest.raises(mlcalc.InputError, match="no single best fit"):
        mlcalc.least_squares(features, targets)
    model = mlcalc.least_squares(features, targets, pseudoinverse=True)
    assert not model.unique
    assert model.weights == pytest.approx(LinearRegression().fit(features, targets).coef_)


@given(generate_problem())
def test_gradients_match_finite_differences(problem):
    point = np.arange(problem[0].shape[1] + 1.0)

    def create_model(p):
        return mlcalc.linear_model(*problem, weights=p[:-1], bias=p[-1])

    expected_gradient = approx_fprime(point, lambda p: create_model(p).cost, 1e-7)
    assert [*create_model(point).dw, create_model(point).db] == pytest.approx(
        expected_gradient, rel=1e-4, abs=1e-3
    )


@given(generate_problem())
def test_descent_converges_just_under_the_stable_rate_and_diverges_just_over(problem):
    features = StandardScaler().fit_transform(problem[0])
    limit = mlcalc.largest_stable_rate(features)
    assert not mlcalc.gradient_descent(features, problem[1], rate=0.98 * limit, steps=400).diverged
    assert mlcalc.gradient_descent(features, problem[1], rate=1.05 * limit, steps=400).diverged


def test_descent_reaches_the_closed_form():
    run = mlcalc.gradient_descent([1, 2, 4], [3, 4, 9], rate=0.1, steps=50_000, tolerance=1e-11)
    reference = LinearRegression().fit([[1], [2], [4]], [3, 4, 9])
    assert run.converged and run.steps < 50_000
    assert (run.model.slope, run.model.bias) == pytest.approx(
        (reference.coef_[0], reference.intercept_)
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rate", [0.8, 1e3, 1e300])
def test_divergence_is_a_result_and_never_an_overflow(rate):
    run = mlcalc.gradient_descent(X, Y, rate=rate, steps=100_000)
    assert run.diverged and np.isfinite(run.path.points).all() and np.isfinite(run.costs).all()
    with pytest.raises(mlcalc.InputError, match=r"under 0\.5836"):
        _ = run.model


def test_descent_of_a_known_example():
    run = mlcalc.gradient_descent(X, Y, rate=0.01, steps=10_000)
    assert (run.costs[1001], run.ws[1001], run.bs[1001]) == pytest.approx(
        (3.41251, 194.91482, 108.22799), abs=5e-6
    )
    assert run.costs[9001] == pytest.approx(2.89873e-5, rel=1e-5)
    assert mlcalc.gradient_descent(X, Y, rate=0.8, steps=6).costs[1:] == pytest.approx(
        [257800, 781960, 2371904.32, 7194705.3184, 21823770.989, 66198302.853], rel=1e-10
    )


@given(st.lists(st.integers(0, 50), min_size=3, max_size=12, unique=True))
def test_line_near_a_billion_matches_exact_arithmetic(offsets):
    x, y = [10**9 + k for k in offsets], [k * k % 17 + k for k in offsets]
    x_mean, y_mean = Fraction(sum(x), len(x)), Fraction(sum(y), len(y))
    products = sum((a - x_mean) * (b - y_mean) for a, b in zip(x, y, strict=True))
    slope = products / sum((a - x_mean) ** 2 for a in x)
    assert mlcalc.fit_line(x, y).slope == pytest.approx(float(slope), rel=1e-10, abs=1e-12)


def test_badly_conditioned_columns_keep_their_weights():
    years = np.arange(1990, 2021)
    weights = np.array([3.0, -2.0, 0.5])
    features = mlcalc.polynomial_features(years, 3)
    assert np.linalg.cond(np.c_[features, np.ones(len(years))]) > 1e15
    assert mlcalc.least_squares(features, features @ weights + 7).w == pytest.approx(weights, 1e-3)
    mixed_scales = np.c_[years * 1e-9, (years % 7) * 1e9]
    assert mlcalc.least_squares(mixed_scales, mixed_scales @ [2e9, 3e-9]).w == pytest.approx(
        [2e9, 3e-9]
    )


@given(generate_problem(), st.integers(1, 3))
def test_polynomials_match_scikit_learn(problem, degree):
    x = np.r_[problem[0][:, 0], 0.5, -0.5]
    y = np.r_[problem[1], 1, 2]
    powers = PolynomialFeatures(degree, include_bias=False)
    reference = make_pipeline(powers, StandardScaler(), LinearRegression()).fit(x[:, None], y)
    model = mlcalc.fit_polynomial(x, y, degree)
    assert mlcalc.polynomial_features(x, degree) == pytest.approx(powers.transform(x[:, None]))
    assert model.predict(x) == pytest.approx(reference.predict(x[:, None]), abs=1e-6)
    assert np.polyval(model.coefficients[::-1], x) == pytest.approx(model.fitted, abs=1e-6)


def test_cost_surface_is_the_cost_of_each_line():
    x, y = [1, 2, 5], [3, 1, 8]
    surface = mlcalc.cost_surface(mlcalc.examples(x, y), [0, 2], [-1, 4, 9])
    lines = [[mlcalc.line(x, y, slope=w, bias=b).cost for w in (0, 2)] for b in (-1, 4, 9)]
    assert surface == pytest.approx(np.array(lines))


def test_rounding_error_in_the_bias_is_snapped_to_zero():
    model = mlcalc.fit_line([0.1, 0.2, 0.7], [0.3, 0.6, 2.1])
    assert (model.bias, model.cost) == (0, 0)


@pytest.mark.parametrize(
    ("x", "y", "message"),
    [
        ([], [], "empty"),
        ([[1, 2], [3]], [1, 2], "ragged"),
        ([1, 2, 3], [1, 2], "lengths differ"),
        ([0.1, 0.1, 0.1], [1, 2, 3], "x is constant"),
        ([5], [1], "at least as many examples"),
        ([1, float("nan")], [1, 2], r"missing value \(NaN\) in row 2"),
        ([1, 2], [1, float("inf")], "infinite value in row 2"),
        ([1, "2"], [1, 2], "'2', which is not a number"),
        ([1, None], [1, 2], "None, which is not a number"),
    ],
)
def test_invalid_input_raises_with_its_cause(x, y, message):
    with pytest.raises(mlcalc.InputError, match=message):
        mlcalc.least_squares(x, y)


def test_result_cannot_be_changed_through_its_input_or_its_arrays():
    x = np.array([1.0, 2.0])
    model = mlcalc.fit_line(x, Y)
    x[0] = 99
    assert model.data.x[0] == 1
    with pytest.raises(ValueError, match="read-only"):
        model.w[0] = 0


def test_unknown_feature_name_suggests_the_closest():
    model = mlcalc.least_squares({"size": [1, 2]}, [300, 500])
    assert model.weights["size"] == pytest.approx(200)
    with pytest.raises(mlcalc.InputError, match='Did you mean "size"'):
        model.weights["sise"]
