from pytest import approx
from sklearn.datasets import load_digits, load_wine
from sklearn.preprocessing import scale

import mlcalc

MARKS = [[2, 4], [8, 11], [10, 15], [16, 12], [19, 18]]


def test_the_tables_and_working_of_a_two_feature_pca(render_text):
    text = render_text(
        f"{{% set pca = mlcalc.pca({MARKS}) %}}\n"
        "{{ table(pca.along(0)) }}\n\n"
        "{{ table(pca.data) }}\n\n"
        "{{ working(mlcalc.eigen_2x2(pca.data.matrix)) }}\n\n"
        "{{ table(pca.reconstruct(1)) }}"
    )
    assert "A −9 −8 −12 144 B −3 −1 −3 9 C −1 3 1 1 D 5 0 4 16 E 8 6 10 100" in text
    assert "Sum 180 110 120" in text
    assert r"\lambda_1 &= {29} + {25} = {54}" in text
    assert r"\mathbf{u}_2 = ({-0.6},\ {0.8})" in text
    assert "D 4 14.2 14.4 9 E 10 19 18 0" in text


def test_a_projection_splits_the_total_variance():
    projection = mlcalc.variance_along(MARKS, [0.8, 0.6])
    assert (projection.variance, projection.reconstruction_error) == approx((54, 4))


def test_the_explained_variance_of_the_standardised_penguins(penguins):
    pca = mlcalc.pca(scale(penguins.drop(columns="species")))
    assert pca.variances[:2] == approx([2.7538, 0.7725], abs=5e-5)
    assert pca.explained_variance_ratio[:2] == approx([0.688, 0.193], abs=5e-4)
    assert pca.get_cumulative_ratio(2) == approx(0.882, abs=5e-4)


def test_a_third_of_the_components_explain_most_of_the_digits():
    images = load_digits().data
    pca = mlcalc.pca(images)
    assert pca.count_components(0.9) == 21
    assert pca.get_cumulative_ratio(21) == approx(0.903, abs=5e-4)
    compressed = pca.reconstruct(21)
    stored_count = compressed.scores.size + compressed.components.size + pca.mean.size
    assert (stored_count, images.size) == (39_145, 115_008)


def test_the_feature_with_the_largest_scale_dominates_an_unscaled_pca():
    wine = load_wine()
    weight = mlcalc.pca(wine.data).components[0, wine.feature_names.index("proline")]
    assert weight == approx(0.9998, abs=5e-5)
