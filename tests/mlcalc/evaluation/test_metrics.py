import math
from functools import partial

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn import metrics

import mlcalc
from mlcalc import NotDefined

approx = partial(pytest.approx, abs=5e-7)
bits = st.integers(0, 1)


def create_confusion(tp, fp, fn, tn):
    return mlcalc.confusion(tp=tp, fp=fp, fn=fn, tn=tn)


def generate_columns(*kinds):
    return st.lists(st.tuples(*kinds), min_size=1, max_size=30).map(lambda rows: np.array(rows).T)


def test_regression_metrics_of_a_known_example():
    y = [41, 45, 49, 47, 44]
    line = mlcalc.fit_line(range(43, 48), y)
    assert (line.bias, line.slope) == approx((9.2, 0.8))
    scores = mlcalc.regression_metrics(y, line.fitted)
    assert (scores.mse, scores.mae, scores.r2) == approx((6.08, 2.16, 0.173913))
    with_outlier = scores.with_prediction(2, 29)
    assert (with_outlier.mse, with_outlier.mae, with_outlier.r2) == approx(
        (83.192, 5.4, -10.303261)
    )


@given(generate_columns(st.integers(-9, 9), st.integers(-9, 9)), st.sampled_from([0, 1e9]))
def test_regression_metrics_match_scikit_learn(pairs, offset):
    y, h = pairs + offset
    actual = mlcalc.regression_metrics(y, h)
    assert actual.mse == approx(metrics.mean_squared_error(y, h))
    assert actual.rmse == approx(metrics.root_mean_squared_error(y, h))
    assert actual.mae == approx(metrics.mean_absolute_error(y, h))
    if len(set(y)) > 1:
        assert actual.r2 == pytest.approx(metrics.r2_score(y, h), abs=1e-6, rel=1e-6)
    else:
        assert str(actual.r2) == "undefined"
        assert "undefined" in actual.working()[-1].say


def test_regression_metrics_convert_and_keep_units():
    scores = mlcalc.regression_metrics([mlcalc.quantity("$300k")], [mlcalc.quantity("302000 USD")])
    assert scores.mae.to("USD").magnitude == approx(2000)
    assert (scores.mse**0.5).to("USD").magnitude == approx(2000)
    with pytest.raises(mlcalc.UnitError):
        mlcalc.regression_metrics([mlcalc.quantity("$300k")], [mlcalc.quantity("300 sqft")])


def test_confusion_matrix_of_a_known_example():
    spam = create_confusion(45, 5, 20, 30)
    assert (spam.accuracy, spam.precision) == (0.75, 0.9)
    assert (spam.recall, spam.f1) == approx((0.692308, 0.782609))
    assert spam.matrix() == [[45, 20], [5, 30]]
    assert spam.matrix("predicted-rows") == [[45, 5], [20, 30]]
    assert spam.table("predicted-rows").get_field("no").values == ["FP 5", "TN 30"]
    assert spam.table("scikit-learn").get_field("no").values == ["TN 30", "FN 20"]


def test_all_negative_predictions_have_high_accuracy_and_undefined_precision():
    all_negative = create_confusion(0, 0, 80, 185)
    assert (all_negative.accuracy, all_negative.recall) == approx((0.698113, 0))
    assert all_negative.precision == NotDefined("Nothing was predicted positive.")
    assert "undefined" in all_negative.working("precision")[0].say
    assert create_confusion(0, 0, 492, 284_807 - 492).accuracy == pytest.approx(0.9983, abs=5e-5)


@pytest.mark.parametrize(
    ("cells", "precision", "f1"),
    [
        ((90, 50, 10, 350), 0.642857, 0.75),
        ((300, 100, 150, 450), 0.75, 0.705882),
        ((450, 150, 50, 350), 0.75, 0.818182),
        ((150, 100, 50, 700), 0.6, 0.666667),
    ],
)
def test_precision_and_f1_of_known_counts(cells, precision, f1):
    assert (create_confusion(*cells).precision, create_confusion(*cells).f1) == approx(
        (precision, f1)
    )


@given(generate_columns(bits, bits))
def test_class_metrics_match_scikit_learn(pairs):
    actual = mlcalc.confusion_from_labels(*pairs)
    assert actual.matrix("scikit-learn") == metrics.confusion_matrix(*pairs, labels=[0, 1]).tolist()
    assert actual.accuracy == approx(metrics.accuracy_score(*pairs))
    for name in ("precision", "recall", "f1"):
        expected = getattr(metrics, f"{name}_score")(*pairs, zero_division=np.nan)
        if math.isnan(expected):
            assert isinstance(getattr(actual, name), NotDefined)
        else:
            assert getattr(actual, name) == approx(expected)


def test_labels_may_be_strings():
    result = mlcalc.confusion_from_labels(["spam", "ok"], ["spam", "spam"], positive="spam")
    assert result == create_confusion(1, 1, 0, 0)


@given(generate_columns(bits, st.integers(0, 6)), st.sampled_from([0, 1e9]))
def test_curves_match_scikit_learn_with_ties(pairs, offset):
    y, scores = pairs[0], pairs[1] / 8 + offset
    actual = mlcalc.threshold_sweep(y, scores)
    assert actual.table().get_field("recall").values == [
        actual.at(t).recall for t in actual.thresholds
    ]
    if y.all() or not y.any():
        assert isinstance(actual.auc, NotDefined)
        assert isinstance(actual.precision_recall, NotDefined) == (not y.any())
        return
    assert_allclose(actual.roc, metrics.roc_curve(y, scores, drop_intermediate=False)[:2])
    precision, recall, _ = metrics.precision_recall_curve(y, scores)
    assert_allclose(actual.precision_recall, (recall[-2::-1], precision[-2::-1]))
    assert actual.auc == approx(metrics.roc_auc_score(y, scores))


def test_score_equal_to_threshold_is_negative_despite_rounding_error():
    assert mlcalc.threshold_sweep([1], [0.1 + 0.2]).at(0.3).tp == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.regression_metrics([], []), "`actual` is empty"),
        (lambda: mlcalc.regression_metrics([1, 2], [1]), "lengths differ"),
        (lambda: mlcalc.regression_metrics([1], [math.nan]), "`predicted` has a missing value"),
        (lambda: create_confusion(-1, 0, 0, 0), "`tp` must be an integer"),
        (lambda: create_confusion(1, 0.5, 0, 0), "`fp` must be an integer"),
        (lambda: create_confusion(1, 1, 1, 1).table("sklearn"), "scikit-learn"),
        (lambda: mlcalc.confusion_from_labels([1, 0], [0.9, 0.2]), "only 0 and 1"),
        (lambda: mlcalc.confusion_from_labels(["a"], ["a"]), "positive="),
        (lambda: mlcalc.threshold_sweep([1, 0], [0.5]), "lengths differ"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(mlcalc.InputError, match=message):
        call()
