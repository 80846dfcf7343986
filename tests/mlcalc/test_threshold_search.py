import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import confusion_matrix

from mlcalc import InputError, fit_threshold

counts = st.lists(st.integers(0, 6), min_size=1, max_size=8)


@given(counts, counts, st.sampled_from([0, 1e9]))
def test_error_counts_match_scikit_learn(negatives, positives, offset):
    values = np.array(negatives + positives) + offset
    is_positive = np.arange(len(values)) >= len(negatives)
    search = fit_threshold(values[~is_positive], values[is_positive])
    matrices = np.array(
        [confusion_matrix(is_positive, values >= threshold) for threshold in search.cuts]
    )
    assert search.false_positives.tolist() == matrices[:, 0, 1].tolist()
    assert search.false_negatives.tolist() == matrices[:, 1, 0].tolist()
    assert search.best == min(
        sorted(values), key=lambda threshold: ((values >= threshold) != is_positive).sum()
    )


def test_empty_class_raises():
    with pytest.raises(InputError, match="`positives` is empty"):
        fit_threshold([1, 2], [])
