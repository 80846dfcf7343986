import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from figures.widgets.correlation import pearson_steps
from figures.widgets.gaps import fill_the_gaps
from figures.widgets.imbalance import smote_steps
from figures.widgets.outliers import outlier_rules
from figures.widgets.scaling import scale_the_houses
from mlcalc.display import NotDefined
from mlcalc.display.widgets import Controls

COLUMNS = {
    "uniform": np.array([1, 2, np.nan, 3, 4, 5]),
    "skewed": np.array([1, 2, 3, np.nan, 4, 5, 6, 90]),
    "categorical": ["cook", None, "nurse", "cook"],
}
VALUES = np.array([15, 10, 39, 20, 44, 55, 48, 109])
TEMPERATURES, SALES = np.array([14.2, 16.4, 11.9, 15.2, 18.5]), np.array([215, 325, 185, 332, 406])
DAYS = np.c_[TEMPERATURES, SALES].tolist()


def render_outliers(**values):
    return outlier_rules(Controls({"step": 5} | values), {"Eight": VALUES})


def render_correlation(days, step=5):
    controls = Controls({"days": days, "step": step})
    return pearson_steps(controls, TEMPERATURES, SALES, np.array([30, 100]), np.array(DAYS))


def render_houses(**values):
    training = {"size": np.array([1000, 2000]), "bedrooms": np.array([2, 4])}
    rows = np.array([[1200, 2], [1210, 4], [1500, 2]])
    return scale_the_houses(Controls(values), rows, training, np.arange(1300, 2801, 100))


@pytest.mark.parametrize(
    ("name", "expected_treatment"),
    [("uniform", "Mean"), ("skewed", "Median"), ("categorical", "Mode")],
)
def test_only_the_suitable_imputation_strategy_solves_a_column(name, expected_treatment):
    scenes = {
        treatment: fill_the_gaps(Controls({"treatment": treatment}), {name: COLUMNS[name]})
        for treatment in ("Leave", "Mean", "Median", "Mode", "Drop rows")
    }
    assert [treatment for treatment, scene in scenes.items() if scene.task.solved] == [
        expected_treatment
    ]
    assert scenes["Drop rows"].readouts["Rows"] == len(COLUMNS[name]) - 1


def test_a_categorical_column_is_not_imputed_by_its_mean():
    scene = fill_the_gaps(Controls({"treatment": "Mean"}), {"categorical": COLUMNS["categorical"]})
    assert scene.readouts["Gaps"] == 1 and "no mean" in scene.sentence


@pytest.mark.parametrize(
    ("method", "fences"), [("By hand", (-33.5, 102.5)), ("NumPy's way", (-27.75, 96.25))]
)
def test_each_quartile_method_gives_its_own_fences(method, fences):
    readouts = render_outliers(quartiles=method).readouts
    assert (readouts["Flag below"], readouts["Flag above"]) == fences


def test_the_z_score_task_needs_more_than_ten_values():
    ten_values = render_outliers(rule="z-score", values="1 " * 9 + "1000")
    assert not ten_values.task.solved and "no z-score can pass 3.00" in ten_values.sentence
    assert render_outliers(rule="z-score", values="1 " * 10 + "1000").task.solved
    assert not render_outliers(rule="z-score", values="1 " * 10 + "1000", step=4).task.solved
    assert not render_outliers(rule="IQR").task.solved


@given(
    st.lists(st.integers(-3, 3), min_size=4, max_size=24).filter(lambda v: len(set(v)) > 1),
    st.sampled_from([0, 10**9]),
    st.sampled_from(["IQR", "z-score"]),
)
def test_ties_and_large_values_are_all_drawn(values, offset, rule):
    text = " ".join(str(value + offset) for value in values)
    marks = render_outliers(values=text, rule=rule).serialize()["stage"][0]["marks"]
    x_positions = [x for mark in marks if mark["look"]["kind"] == "points" for x in mark["x"][0]]
    assert sorted(x_positions) == sorted(value + offset for value in values)


def test_smote_misplaces_rows_only_when_k_spans_both_minority_clusters():
    majority = np.array([[x, y] for x in range(6, 15, 2) for y in range(4)])
    minority = np.array([[0, 0], [0, 1], [0, 2], [20, 0], [20, 1], [20, 2]])
    small_k, large_k, unfinished = (
        smote_steps(Controls({"k": k, "step": step}), majority, minority, seed=0)
        for k, step in [(2, 42), (5, 42), (2, 41)]
    )
    assert small_k.task.solved and small_k.readouts == {"Common": 20, "Rare": 20, "Strays": 0}
    assert not large_k.task.solved and large_k.readouts["Strays"] > 0
    assert not unfinished.task.solved


def test_the_unit_of_size_matters_only_to_raw_distances():
    thousands = {"unit": "thousand sq ft"}
    assert (
        render_houses().readouts["Nearest"],
        render_houses(**thousands).readouts["Nearest"],
    ) == ("B", "C")
    for scale in ("Standardised", "Min-max"):
        in_sqft, in_ksqft = (
            render_houses(scale=scale, **unit).serialize() for unit in ({}, thousands)
        )
        assert in_sqft["readouts"] == in_ksqft["readouts"]


def test_only_the_smallest_size_at_which_b_is_nearest_solves_the_task():
    # B is just over two standard deviations from A. The standard deviation of size is 500.
    sizes = range(1300, 2801, 100)
    assert [
        size for size in sizes if render_houses(scale="Standardised", size=size).task.solved
    ] == [2300]


def test_one_added_day_must_turn_r_negative():
    with_outlier = [*DAYS, [11, 500]], [*DAYS, [28, 20]]
    for days in with_outlier:
        r = stats.pearsonr(*np.transpose(days)).statistic
        assert str(render_correlation(days).readouts["r"]).replace("−", "-") == f"{r:.3f}"
        assert render_correlation(days).task.solved == (r < 0)
    assert not render_correlation(with_outlier[1], step=4).task.solved
    assert not render_correlation([[10, 300], [20, 200], [30, 100]]).task.solved


@pytest.mark.parametrize("days", [[[12, 100], [15, 100], [20, 100]], [[15, 1], [15, 2], [15, 3]]])
def test_a_constant_column_makes_r_undefined_and_the_points_stay_draggable(days):
    scene = render_correlation(days)
    assert isinstance(scene.readouts["r"], NotDefined)
    assert scene.serialize()["stage"][0]["frame"]["drag"] == "days"
