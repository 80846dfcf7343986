import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from scipy.stats import ortho_group
from sklearn.datasets import load_digits, load_wine
from sklearn.decomposition import PCA

import mlcalc
from mlcalc import InputError, OutOfRangeError
from mlcalc.components.sign_convention import canonicalize_eigenvectors

seeds = st.integers(0, 10_000)
# A small grid makes ties, constant columns and repeated rows common.
grids = st.lists(st.lists(st.integers(0, 2), min_size=4, max_size=4), min_size=2, max_size=7)


def generate_correlated_data(seed, n, d):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(n, d)) @ rng.normal(size=(d, d)) + rng.normal(size=d)


@given(seeds, st.integers(2, 30), st.integers(1, 12))
def test_pca_matches_scikit_learn_including_signs_on_tall_and_wide_data(seed, n, d):
    X = generate_correlated_data(seed, n, d)
    actual, expected, rank = mlcalc.pca(X), PCA(svd_solver="full").fit(X), min(n - 1, d)
    assert actual.variances == approx(expected.explained_variance_ * (n - 1) / n, abs=1e-9)
    assert actual.explained_variance_ratio == approx(expected.explained_variance_ratio_, abs=1e-9)
    assert actual.components[:rank] == approx(expected.components_[:rank], abs=1e-6)
    assert actual.scores == approx(expected.transform(X), abs=1e-6)


@given(seeds, st.integers(1, 4))
def test_projection_and_reconstruction_of_new_rows_match_scikit_learn(seed, k):
    X, new = np.split(generate_correlated_data(seed, 50, 4), [40])
    actual, expected = mlcalc.pca(X).reconstruct(k, new), PCA(k).fit(X)
    rebuilt = expected.inverse_transform(expected.transform(new))
    assert actual.scores == approx(expected.transform(new), abs=1e-6)
    assert actual.rebuilt == approx(rebuilt, abs=1e-6)
    assert actual.errors == approx(((new - rebuilt) ** 2).sum(axis=1), abs=1e-6)


@pytest.mark.parametrize("load", [load_digits, load_wine])
def test_pca_matches_scikit_learn_with_constant_or_unscaled_columns(load):
    X = load().data
    actual, expected = mlcalc.pca(X), PCA(svd_solver="full").fit(X)
    assert actual.explained_variance_ratio == approx(
        expected.explained_variance_ratio_, rel=1e-6, abs=1e-15
    )
    assert actual.components[:13] == approx(expected.components_[:13], abs=1e-6)
    assert (actual.variances == 0).sum() == (np.ptp(X, axis=0) == 0).sum()
    assert actual.count_components(0.9) == PCA(0.9).fit(X).n_components_


@given(grids)
def test_repeated_eigenvalues_give_orthonormal_eigenvectors(X):
    assume(np.ptp(X, axis=0).any())
    result = mlcalc.pca(X)
    U = result.components
    assert approx(np.eye(len(U))) == U @ U.T
    assert U @ np.cov(X, rowvar=False, ddof=0) == approx(result.variances[:, None] * U)
    for k in range(len(U) + 1):
        assert result.reconstruct(k).error == approx(result.get_reconstruction_error(k))
    assert result.reconstruct(len(U)).error == 0


@given(grids, st.randoms())
def test_components_do_not_depend_on_rounding_error(X, rng):
    assume(np.ptp(X, axis=0).any())
    other = 0.7 * np.array(rng.sample(X, len(X))) + 0.1
    assert mlcalc.pca(other).components == approx(mlcalc.pca(X).components, abs=1e-9)


@given(seeds)
def test_canonical_eigenvectors_do_not_depend_on_sign_or_basis(seed):
    variances, U = np.array([5.0, 2, 2, 0, 0]), ortho_group.rvs(5, random_state=seed)
    other = -U
    for tied in (slice(1, 3), slice(3, 5)):
        other[tied] = ortho_group.rvs(2, random_state=seed) @ U[tied]
    assert canonicalize_eigenvectors(variances, other)[1] == approx(
        canonicalize_eigenvectors(variances, U)[1]
    )


def test_isotropic_data_uses_the_feature_axes():
    assert mlcalc.pca([[1, 1], [1, -1], [-1, 1], [-1, -1]]).components.tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize("shape", [(30_000, 3), (4, 9)])
def test_pca_is_invariant_to_a_large_offset(shape):
    X = (generate_correlated_data(0, *shape) * 64).round() / 64  # exact, even with a billion added
    near, far = mlcalc.pca(X), mlcalc.pca(X + 1e9)
    assert far.variances == approx(near.variances, rel=1e-12)
    assert far.components == approx(near.components, abs=1e-12)
    assert far.scores == approx(near.scores, abs=1e-6)
    assert far.data.matrix == approx(np.cov(X, rowvar=False, ddof=0))


def test_wide_data_does_not_compute_the_covariance_matrix():
    result = mlcalc.pca(np.random.default_rng(0).normal(size=(3, 5000)))
    assert result.components.shape == (3, 5000)
    assert "_moments" not in vars(result.data)


def test_reconstruct_validates_new_rows():
    result = mlcalc.pca({"size": [1, 2, 3], "age": [5, 9, 7]})
    assert result.reconstruct(1, age=7, size=2).scores.tolist() == [[0]]
    with pytest.raises(OutOfRangeError):
        result.reconstruct(1, size=1200, age=7)


def test_result_copies_its_input():
    X = generate_correlated_data(0, 5, 2)
    result = mlcalc.pca(X)
    before, X[:] = result.scores, 0
    assert result.scores.tolist() == before.tolist()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.pca([[1, 2]]), "at least two"),
        (lambda: mlcalc.pca([[0.1, 2]] * 3), "all the same"),
        (lambda: mlcalc.pca(np.array([[1, 2], [np.nan, 3]])), "missing value .* in row 2"),
        (lambda: mlcalc.pca(np.zeros((0, 2))), "empty"),
        (lambda: mlcalc.pca([[1e200, 1], [0, 2]]), "too large"),
        (lambda: mlcalc.pca([[1e200, 1, 1], [0, 2, 1]]), "too large"),
        (lambda: mlcalc.pca([[1, 2], [3, 5]]).reconstruct(3), "from 0 to 2"),
        (lambda: mlcalc.pca([[1, 2], [3, 5]]).along(2), "from 0 to 1"),
        (lambda: mlcalc.pca([[1, 2], [3, 5]]).count_components(90), "90% is 0.9"),
        (lambda: mlcalc.explained_variance([3, -1]), "non-negative .* minimum of -1"),
        (lambda: mlcalc.explained_variance([0, 0]), "not all 0.* maximum of 0"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
