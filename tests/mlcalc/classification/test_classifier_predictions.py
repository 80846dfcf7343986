import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

import mlcalc
from mlcalc import NotDefined, quantity

LENGTHS, LABELS = [1, 2, 3, 4], ["small", "large", "small", "large"]


def create_2d_model(weights, bias):
    return mlcalc.logistic_model([[0, 0], [4, 4]], [0, 1], weights=weights, bias=bias)


@pytest.mark.parametrize("fit", [mlcalc.fit_logistic, mlcalc.fit_softmax, mlcalc.one_vs_rest])
def test_models_validate_input_units_and_range(fit):
    model = fit(LENGTHS, LABELS, x_unit="cm")
    assert model.predict(quantity("40 mm")) == "large"
    with pytest.raises(mlcalc.UnitError):
        model.predict(4)
    with pytest.raises(mlcalc.OutOfRangeError):
        model.predict(quantity("4 m"))


def test_positive_class_can_be_chosen():
    default, explicit = (mlcalc.fit_logistic(LENGTHS, LABELS, positive=p) for p in (None, "large"))
    assert (default.classes, explicit.classes) == (("large", "small"), ("small", "large"))
    assert explicit.w == pytest.approx(-default.w)
    with pytest.raises(mlcalc.InputError, match="The classes are large, small"):
        mlcalc.fit_logistic(LENGTHS, LABELS, positive="huge")
    with pytest.raises(mlcalc.InputError, match="fit_softmax"):
        mlcalc.fit_logistic([1, 2, 3], [0, 1, 2])


def test_tie_predicts_class_zero_despite_rounding_error():
    model = mlcalc.logistic_model([1, 5], [0, 1], weights=[0.1], bias=-0.3)
    assert model.predict([2.999, 3, 3.001]).tolist() == [0, 0, 1]
    for x in (1, 2, 4, 5):
        assert model.predict(x, threshold=model.probability(x)) == 0
    assert [model.predict(4, threshold=t) for t in (0, 1)] == [1, 0]


def test_ties_agree_with_scikit_learn_and_with_the_threshold_sweep():
    x, y = [1, 2, 3, 4, 5], [0, 0, 0, 1, 1]
    model = mlcalc.logistic_model(x, y, weights=[2], bias=-6)
    reference = LogisticRegression().fit(model.data.X, y)
    reference.coef_, reference.intercept_ = model.w[None], np.array([model.b])
    assert model.predictions.tolist() == reference.predict(model.data.X).tolist() == y
    assert mlcalc.threshold_sweep(y, model.fitted).at(0.5).fp == model.error_count == 0


def test_all_zero_model_has_no_positive_region():
    assert create_2d_model([0, 0], 0).boundary().region((0, 4), (0, 4)).size == 0


@pytest.mark.parametrize("threshold", [0.1, 0.5, 0.8])
def test_boundary_is_where_the_probability_meets_the_threshold(threshold):
    model = create_2d_model([1, 2], -6)
    boundary = model.boundary(threshold)
    ends = boundary.segment((1, 4), (0, 4))
    assert model.probability(ends) == pytest.approx([threshold] * 2)
    assert ends[:, 1] == pytest.approx(boundary.slope * ends[:, 0] + boundary.intercept)


def test_vertical_undefined_and_out_of_view_boundaries():
    box = (0, 4), (0, 4)
    vertical = create_2d_model([1, 0], -3).boundary()
    assert isinstance(vertical.slope, NotDefined)
    assert vertical.segment(*box).tolist() == [[3, 0], [3, 4]]
    assert vertical.region(*box).tolist() == [[3, 0], [4, 0], [4, 4], [3, 4]]
    assert len(create_2d_model([0, 0], 0).boundary().segment(*box)) == 0
    assert len(create_2d_model([1, 1], 50).boundary().region(*box)) == 4
    assert isinstance(mlcalc.Boundary(np.zeros(1), 1).cut_off, NotDefined)


def test_working_shows_the_arithmetic():
    score, sigmoid_step = create_2d_model([1, 2], -6).working([2, 3])
    assert score.tex.endswith(r"&= {2}\end{aligned}")
    assert sigmoid_step.tex.endswith(r"\approx  {0.8808}")
    run = mlcalc.logistic_descent([1, 3], [0, 1], rate=1, steps=2, regularization_strength=2)
    assert r"\frac{{0.5} + {(-1.5)}}{2} \\ &= {-0.5}" in run.working(1)[1].tex
    assert r"\quad + {0.5}" in run.working(2)[1].tex
