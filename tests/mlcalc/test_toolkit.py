from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

import mlcalc
from mlcalc import InputError, complement, dice, independent, intersection, sample_space, union

WEIGHTS = st.lists(st.integers(0, 9), min_size=6, max_size=6).filter(sum)
EVENTS = st.sets(st.integers(0, 5))


@given(WEIGHTS, EVENTS, EVENTS)
def test_events_agree_with_exact_fractions(weights, first, second):
    def compute_exact(outcomes):
        return Fraction(sum(weights[i] for i in outcomes), sum(weights))

    space = sample_space(range(6), np.array(weights) / sum(weights))
    a, b = space.event(first), space.event(second)
    assert space.event(range(6)).probability == 1
    assert complement(a).probability == pytest.approx(1 - compute_exact(first))
    assert intersection(a, b).probability == pytest.approx(compute_exact(first & second))
    assert union(a, b).probability == pytest.approx(
        compute_exact(first) + compute_exact(second) - compute_exact(first & second)
    )
    assert independent(a, b) == (
        compute_exact(first & second) == compute_exact(first) * compute_exact(second)
    )


@pytest.mark.parametrize("count", [1, 2, 3])
def test_dice_totals_are_the_powers_of_a_polynomial(count):
    ways = (np.polynomial.Polynomial([0, 1, 1, 1, 1, 1, 1]) ** count).coef
    rolls = dice(count)
    totals = [rolls.total(total).probability for total in range(len(ways))]
    assert totals == pytest.approx(ways / 6**count)


def test_total_of_seven_is_independent_of_the_first_die_but_twelve_is_not():
    rolls = dice(2)
    assert independent(rolls.shows(6), rolls.total(7))
    assert not independent(rolls.shows(6), rolls.total(12))
    assert len(union(rolls.shows(6, die=1), rolls.shows(6, die=2))) == 11


def test_simulation_follows_the_probabilities_and_its_seed():
    rare = sample_space("ab", [0.1, 0.9]).event("a")
    frequencies = mlcalc.simulate_relative_frequency(rare, 20_000, seed=3)
    assert stats.binomtest(round(frequencies[-1] * 20_000), 20_000, 0.1).pvalue > 0.001
    assert np.array_equal(frequencies, mlcalc.simulate_relative_frequency(rare, 20_000, seed=3))


def test_working_counts_only_equally_likely_outcomes():
    assert r"\frac{6}{36} \approx" in dice(2).total(7).working()[-1].tex
    loaded = sample_space("abc", [0.5, 0.2, 0.3])
    assert loaded.event("ab").working()[-1].tex == "P(A) = {0.5} + {0.2} = {0.7}"
    assert loaded.event("").working()[-1].tex == "P(A) = 0"
    assert loaded.table().get_field("probability").values == (0.5, 0.2, 0.3)


@given(st.lists(st.tuples(st.integers(-(10**9), 10**9), st.integers(-99, 99)), min_size=1))
def test_dot_product_matches_integer_arithmetic(pairs):
    result = mlcalc.dot_product(*zip(*pairs, strict=True))
    assert (
        result.value == result.table().get_field("product").footer == sum(a * b for a, b in pairs)
    )


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: sample_space([]), "empty"),
        (lambda: sample_space("aa"), "twice"),
        (lambda: sample_space("ab", [1.5, -0.5]), "negative"),
        (lambda: sample_space("ab", [0.5, 0.6]), "got a sum of 1.1"),
        (lambda: sample_space("ab", [1]), "lengths differ"),
        (lambda: sample_space("ab").event("c"), "not in the sample space"),
        (lambda: union(dice(1).total(1), dice(2).total(2)), "different sample spaces"),
        (lambda: dice(40), "from 1 to 6"),
        (lambda: dice(2).shows(6, die=3), "from 1 to 2"),
        (lambda: mlcalc.dot_product([1, 2], [1]), "lengths differ"),
    ],
)
def test_invalid_input_raises_with_its_cause(call, message):
    with pytest.raises(InputError, match=message):
        call()
