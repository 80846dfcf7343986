import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.model_selection import KFold, LeaveOneOut, ShuffleSplit, train_test_split
from sklearn.utils import gen_batches

import mlcalc

seeds = st.integers(0, 2**32 - 1)


def test_thirty_rows_in_batches_of_five_take_six_iterations():
    assert mlcalc.batches(30, 5).per_epoch == 6


@given(st.integers(1, 200), st.integers(1, 250), st.integers(1, 9))
def test_batches_match_scikit_learn(n, size, epochs):
    actual = mlcalc.batches(n, size, epochs)
    expected = [list(range(n))[part] for part in gen_batches(n, size)]
    assert [rows.tolist() for rows in actual.rows] == expected
    assert (actual.iterations, actual.last_size) == (len(expected) * epochs, len(expected[-1]))


def test_working_rounds_up_only_when_rows_are_left_over():
    assert "Round up" in mlcalc.batches(32, 5).working()[1].say
    assert not any("Round up" in step.say for step in mlcalc.batches(30, 5).working())


@given(st.integers(4, 300), st.sampled_from([0.125, 0.25, 0.5]), seeds)
def test_split_rows_matches_scikit_learn(n, proportion, seed):
    actual = mlcalc.split_rows(n, test=proportion, seed=seed)
    training, test = train_test_split(list(range(n)), test_size=proportion, random_state=seed)
    assert (actual.training.tolist(), actual.test.tolist()) == (training, test)


def test_three_way_split_partitions_the_rows():
    parts = mlcalc.split_rows(100, test=0.07, validation=0.2)
    assert parts.table().get_field("rows").values == [73, 20, 7]
    assert sorted([*parts.training, *parts.validation, *parts.test]) == list(range(100))


def assert_same_folds(actual, splitter):
    expected = list(splitter.split(np.zeros(actual.n)))
    assert actual.k == len(expected)
    for fold, (training, held_out) in enumerate(expected):
        assert sorted(actual.held_out[fold]) == sorted(held_out)
        assert sorted(actual.training(fold)) == sorted(training)


@given(st.integers(10, 60), st.integers(2, 10), seeds)
def test_folds_match_scikit_learn(n, k, seed):
    assert_same_folds(mlcalc.k_fold(n, k), KFold(k))
    assert_same_folds(mlcalc.k_fold(n, k, seed=seed), KFold(k, shuffle=True, random_state=seed))
    assert_same_folds(mlcalc.leave_one_out(n), LeaveOneOut())
    repeated = ShuffleSplit(k, test_size=0.25, random_state=seed)
    assert_same_folds(mlcalc.random_splits(n, k, share=0.25, seed=seed), repeated)


def test_k_fold_uses_the_given_order():
    folds = mlcalc.k_fold(4, 2, order=[3, 1, 0, 2])
    assert [rows.tolist() for rows in folds.held_out] == [[3, 1], [0, 2]]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: mlcalc.batches(30, 0), "`size` must be an integer"),
        (lambda: mlcalc.split_rows(10, test=20), "For 20%, give 0.2"),
        (lambda: mlcalc.split_rows(10, test=0.5, validation=0.5), "none of the 10 rows"),
        (lambda: mlcalc.split_rows(1), "none of the 1 rows"),
        (lambda: mlcalc.k_fold(5, 6), "from 2 to 5"),
        (lambda: mlcalc.leave_one_out(1), "`n` must be at least 2"),
        (lambda: mlcalc.k_fold(3, 2, order=[0, 0, 1]), "exactly once"),
        (lambda: mlcalc.k_fold(3, 2, order=[0, 1, 2], seed=1), "not both"),
        (lambda: mlcalc.random_splits(10, 2, share=0), "holds out no row"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(mlcalc.InputError, match=message):
        call()


def test_random_splits_keep_training_rows_in_shuffled_order():
    expected = ShuffleSplit(3, test_size=0.25, random_state=0).split(np.zeros(20))
    actual = mlcalc.random_splits(20, 3, share=0.25)
    assert [actual.training(fold).tolist() for fold in range(3)] == [
        t.tolist() for t, _ in expected
    ]
