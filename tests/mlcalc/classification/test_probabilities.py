import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special
from sklearn import metrics

import mlcalc
from mlcalc.display import digits

pytestmark = pytest.mark.filterwarnings("error")
any_scores = st.lists(st.floats(-1e300, 1e300) | st.floats(-40, 40), min_size=1, max_size=8)
probabilities = st.floats(1e-9, 1 - 1e-9)


@given(any_scores)
def test_sigmoid_and_softmax_match_scipy_at_any_size(scores):
    assert mlcalc.sigmoid(scores) == pytest.approx(special.expit(scores), rel=1e-12, abs=1e-300)
    assert mlcalc.softmax(scores) == pytest.approx(special.softmax(scores), rel=1e-12, abs=1e-300)


@given(probabilities)
def test_log_odds_match_scipy(p):
    assert mlcalc.log_odds(p) == pytest.approx(special.logit(p))


@given(st.lists(st.tuples(st.integers(0, 1), probabilities), min_size=1, max_size=9))
def test_cross_entropy_matches_scikit_learn(rows):
    y, p = zip(*rows, strict=True)
    assert mlcalc.cross_entropy(y, p).cost == pytest.approx(metrics.log_loss(y, p, labels=[0, 1]))


def test_certain_correct_prediction_has_zero_loss():
    assert mlcalc.cross_entropy([0, 1], [0, 1]).cost == 0


def test_loss_of_a_huge_wrong_score_is_the_score():
    assert mlcalc.logistic_model([1e9], [0], weights=[1], bias=0).cost == 1e9


def test_softmax_result_is_a_sequence_with_picklable_working():
    result = mlcalc.softmax([1.3, 5.1, 2.2, 0.7, 1.1], classes="abcde")
    shown = [str(p) for p in digits(result, 6)]
    assert shown == ["0.020190", "0.902538", "0.049661", "0.011081", "0.016531"]
    assert sum(result) == pytest.approx(1)
    assert result.predicted_class == "b"
    assert result.table().get_field("exponential").footer == pytest.approx(181.734085)
    assert "{164.02}" in pickle.loads(pickle.dumps(result)).working()[0].tex


@pytest.mark.parametrize("top", [1e9, -1e9])
def test_softmax_shows_the_shift_that_avoids_overflow(top):
    result = mlcalc.softmax([top, top - 1])
    assert result.total == pytest.approx(1 + np.exp(-1))
    assert result.working()[0].say.startswith("Subtract the top score")


def test_softmax_spans_the_whole_range_of_floats():
    assert mlcalc.softmax([1.7e308, -1.7e308]) == (1, 0)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (mlcalc.softmax, ([],), "empty"),
        (mlcalc.softmax, ([1, 2], ["a"]), "lengths differ"),
        (mlcalc.sigmoid, (np.nan,), "`z` has a missing value"),
        (mlcalc.odds, (1,), "infinite odds"),
        (mlcalc.log_odds, (0,), "infinite log-odds"),
        (mlcalc.log_odds, (80,), "from 0 to 1; got 80"),
        (mlcalc.log_loss, (1, 0), "loss is infinite"),
        (mlcalc.log_loss, (0.9, 1), "labels first"),
        (mlcalc.log_loss, ([1, 0], [0.5] * 3), "one probability for each label"),
        (mlcalc.l2_penalty, ([1], -1, 3), "must not be negative"),
    ],
)
def test_invalid_input_raises_with_its_cause(function, arguments, message):
    with pytest.raises(mlcalc.InputError, match=message):
        function(*arguments)
