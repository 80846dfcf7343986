"""Every step of every `working()` holds as printed, on random inputs of any scale."""

from contextlib import suppress

import numpy as np
import pytest

import mlcalc
from arithmetic_helpers import check_tex
from mlcalc.errors import InputError

LABELS = [0, 1, 1]
# Each takes `draw`, which returns a random array of the given shape.
WORKINGS = {
    "boundary": lambda draw: mlcalc.decision_boundary(draw(1), draw(), 0.3).working(),
    "clusters": lambda draw: [
        *(found := mlcalc.assign_clusters(draw(3, 2), draw(2, 2))).working(),
        *found.distance_working(0),
        *found.update_working(),
    ],
    "correlation": lambda draw: mlcalc.pearson(draw(3), draw(3)).working(),
    "covariance": lambda draw: mlcalc.covariance(draw(3, 2)).working(),
    "cross validation": lambda draw: mlcalc.cross_validate(
        mlcalc.fit_line, draw(6), draw(6), mlcalc.k_fold(6, 3)
    ).working(),
    "descent": lambda draw: mlcalc.gradient_descent(draw(3), draw(3), rate=0.01, steps=3).working(
        2
    ),
    "distances": lambda draw: mlcalc.nearest(draw(2, 3), ["A", "B"]).working(),
    "dot product": lambda draw: mlcalc.dot_product(draw(2), draw(2)).working(),
    "eigenvalues": lambda draw: mlcalc.eigen_2x2(np.cov(draw(2, 3))).working(),
    "finite difference": lambda draw: mlcalc.compute_finite_difference(
        mlcalc.network((draw(2), draw())), [draw(2)], [1], index=0
    ).working(),
    "imputation": lambda draw: mlcalc.impute([*draw(4), None], "median").working(),
    "iqr": lambda draw: mlcalc.iqr_outliers(draw(6), method="linear").working(),
    "least squares": lambda draw: [
        *(fit := mlcalc.fit_line(x := draw(3), y := draw(3))).working(),
        *mlcalc.line(x, y, slope=fit.slope, bias=fit.b).working(),
        *mlcalc.gradient_descent(x, y, rate=0.01, steps=1, start=(fit.slope, fit.b)).working(),
    ],
    "logistic descent": lambda draw: mlcalc.logistic_descent(
        draw(3), LABELS, rate=0.3, steps=3, regularization_strength=0.7
    ).working(2),
    "logistic model": lambda draw: [
        *(
            model := mlcalc.logistic_model(draw(3, 2), LABELS, weights=draw(2), bias=draw())
        ).working(),
        *model.working(draw(2)),
    ],
    "metrics": lambda draw: mlcalc.regression_metrics(draw(3), draw(3)).working(),
    "min-max": lambda draw: mlcalc.min_max(draw(3)).working(),
    "network": lambda draw: mlcalc.one_pass(
        mlcalc.network((draw(1, 2), draw(1)), (draw(1), draw()), activation="tanh"), draw(2), 0
    ).working(),
    "pca": lambda draw: [
        *(found := mlcalc.pca(draw(3, 2))).working(),
        *found.along(1).working(),
        *found.along(1).score_working(0),
        *found.reconstruct(1).working(),
        *found.reconstruct(2).working(),
    ],
    "ridge": lambda draw: mlcalc.ridge(draw(3), draw(3), 1 / 3).working(),
    "silhouette": lambda draw: mlcalc.silhouette(draw(4, 2), [0, 0, 1, 1]).working(),
    "smote": lambda draw: mlcalc.smote_point(draw(2), draw(2), 1 / 3).working(),
    "softmax": lambda draw: mlcalc.softmax(draw(3)).working(),
    "svm": lambda draw: mlcalc.fit_svm(draw(3, 2), LABELS, kernel="rbf").working(draw(2)),
    "svm line": lambda draw: mlcalc.svm_line(
        draw(3, 2), LABELS, weights=draw(2), bias=draw(), C=1 / 3
    ).working(),
    "two points": lambda draw: mlcalc.two_point_svm(draw(2), draw(2)).working(),
    "z-scores": lambda draw: mlcalc.z_outliers(draw(4)).working(),
}
# The centre, the spread and the decimal places of the inputs. A small spread causes cancellation.
DISTRIBUTIONS = [
    (0, 3, 0),
    (0, 2, 1),
    (0, 1, 15),
    (0, 40, 15),
    (0, 1e-5, 15),
    (1e9, 1, 15),
    (0, 1e12, 15),
]


@pytest.mark.parametrize("name", WORKINGS)
def test_every_step_holds_as_printed(name):
    verdicts = []
    for index, (centre, spread, places) in enumerate(DISTRIBUTIONS):
        rng = np.random.default_rng(index)

        def draw(*shape, rng=rng, centre=centre, spread=spread, places=places):
            return rng.normal(centre, spread, shape).round(places)[()]

        with suppress(InputError):  # such as a constant column, or a descent that diverges
            verdicts += [v for step in WORKINGS[name](draw) for v in check_tex(step.tex)]
    assert len(verdicts) >= 4
    assert [verdict for verdict in verdicts if verdict.kind != "verified"] == []


def test_operands_get_more_digits_only_where_the_result_needs_them():
    *_, division = mlcalc.softmax([1.3, 5.1, 2.2, 0.7, 1.1]).working()
    assert r"{164.02} \div {181.73}" in division.tex
    *_, root = mlcalc.spread([1, 2, 4]).working()
    assert r"\sqrt{1.556}" in root.tex
