import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from scipy import linalg

import mlcalc
from mlcalc import InputError

points = st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=2, max_size=6)
EXAM_SCORES = [[3, 6], [6, 7], [10, 15], [17, 19], [19, 13]]


def join_tex(steps):
    return " ".join(step.tex for step in steps).replace("{", "").replace("}", "")


@given(points)
def test_closed_form_eigendecomposition_matches_scipy_and_pca(X):
    assume(np.ptp(X, axis=0).any())
    S = mlcalc.covariance(X).matrix
    result = mlcalc.eigen_2x2(S)
    assert approx(np.cov(X, rowvar=False, ddof=0)) == S
    assert result.values == approx(linalg.eigvalsh(S)[::-1])
    assert result.vectors == approx(mlcalc.pca(X).components)
    assert r"\times 10^" not in join_tex(result.working())  # rounding error in place of 0


@given(points, st.integers(0, 359))
def test_projection_decomposes_variance_and_first_component_maximises_it(X, degrees):
    assume(np.ptp(X, axis=0).any())
    u = mlcalc.direction_at(degrees)
    result = mlcalc.variance_along(X, 3 * u)
    assert result.variance == approx(np.var(X @ u))
    assert result.reconstruction_error == approx(((X - result.projections) ** 2).sum(axis=1).mean())
    assert result.angle == approx(degrees % 180)
    assert result.variance <= mlcalc.pca(X).variances[0] + 1e-12


def test_working_shows_the_expected_arithmetic():
    data, result = mlcalc.covariance(EXAM_SCORES), mlcalc.pca(EXAM_SCORES)
    assert "s_12 &= 120 / 5 = 24" in join_tex(data.working())
    eigen = join_tex(mlcalc.eigen_2x2(data.matrix).working())
    assert r"\lambda_1 &= 31 + 25 = 56" in eigen
    assert r"(56 - 24,\ 24) = (32,\ 24)" in eigen
    assert r"\mathbfu_2 = (-0.6,\ 0.8)" in eigen
    assert r"0.8 \times (-8) + 0.6 \times (-6) \\ &= -10" in join_tex(
        result.along(0).score_working(0)
    )
    assert r"\frac2805 = 56" in join_tex(result.along(0).working())
    assert r"11 + 7 \times 0.8 = 16.6" in join_tex(result.reconstruct(1).working(4))
    assert "2.4^2 + (-3.2)^2 = 16" in join_tex(result.reconstruct(1).working(4))
    assert result.scores[0, 1] == result.along(1).scores[0] == result.reconstruct(1).errors[0] == 0


def test_larger_second_variance_uses_the_other_row():
    steps = mlcalc.eigen_2x2([[10, -12], [-12, 17]]).vector_working()
    assert r"(-12,\ 26 - 10) = (-12,\ 16)" in join_tex(steps)


def test_count_components_accepts_an_exactly_reached_ratio():
    assert mlcalc.explained_variance([0.7, 0.1, 0.1, 0.1]).count_components(0.8) == 2
    assert mlcalc.explained_variance([2, 1, 0]).count_components(1) == 2


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda: mlcalc.variance_along(EXAM_SCORES, [0, 0]),
            "`direction` must be a nonzero vector",
        ),
        (lambda: mlcalc.variance_along(EXAM_SCORES, [1, 0, 0]), "one weight for each"),
        (lambda: mlcalc.covariance(np.eye(3)).working(), "two features; `X` has 3"),
        (lambda: mlcalc.eigen_2x2(np.eye(3)), "2 rows of 2"),
        (lambda: mlcalc.eigen_2x2([[2, 1], [0, 2]]), "not symmetric"),
        (lambda: mlcalc.eigen_2x2([[1, 5], [5, 1]]), "negative variance"),
        (lambda: mlcalc.eigen_2x2([[1e200, 0], [0, 1]]), "too large"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
