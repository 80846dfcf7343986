import pytest
from pytest import approx

import mlcalc


def test_new_inputs_are_scaled_with_the_training_statistics():
    scaler = mlcalc.standardise([1000, 2000])
    model = mlcalc.fit_line(scaler.values, [300, 500])
    assert model.predict(scaler.transform([1200, 1400])) == approx([340, 380])


def test_the_working_of_the_regression_metrics(render_text):
    text = render_text("""
        {% set line = mlcalc.fit_line([43, 44, 45, 46, 47], [41, 45, 49, 47, 44]) %}
        {{ working(mlcalc.regression_metrics(line.data.y, line.fitted)) }}
    """)
    assert r"\text{MSE} = \frac{30.4}{5} = {6.08}" in text
    assert r"\text{MAE} = \frac{10.8}{5} = {2.16}" in text
    assert r"R^2 = 1 - \frac{30.4}{36.8} \approx {0.1739}" in text


def test_each_layout_of_a_confusion_matrix(render_text):
    text = render_text("""
        {% set counts = mlcalc.confusion(tp=45, fp=5, fn=20, tn=30) %}
        {{ table(counts.table()) }}

        {{ table(counts.table("predicted-rows")) }}

        {{ table(counts.table("scikit-learn")) }}
    """)
    assert "Actual yes TP 45 FN 20 Actual no FP 5 TN 30" in text
    assert "Predicted yes TP 45 FP 5 Predicted no FN 20 TN 30" in text
    assert "Actual no TN 30 FP 5 Actual yes FN 20 TP 45" in text


@pytest.mark.parametrize(
    ("counts", "metric", "expected_tex"),
    [
        ((45, 5, 20, 30), "accuracy", r"\frac{{45} + {30}}{{100}} = {0.75}"),
        ((45, 5, 20, 30), "precision", r"\frac{{45}}{{45} + {5}} = {0.9}"),
        ((45, 5, 20, 30), "recall", r"\frac{{45}}{{45} + {20}} \approx {0.6923}"),
        ((45, 5, 20, 30), "f1", r"{5} + {20}} \\ &\approx {0.7826}"),
        ((0, 0, 80, 185), "accuracy", r"\frac{{0} + {185}}{{265}} \approx {0.6981}"),
        ((0, 0, 80, 185), "recall", r"\frac{{0}}{{0} + {80}} = {0}"),
        ((90, 50, 10, 350), "precision", r"\frac{{90}}{{90} + {50}} \approx {0.6429}"),
        ((90, 50, 10, 350), "f1", r"{50} + {10}} \\ &= {0.75}"),
    ],
)
def test_the_working_of_a_classification_metric(counts, metric, expected_tex):
    tp, fp, fn, tn = counts
    steps = mlcalc.confusion(tp=tp, fp=fp, fn=fn, tn=tn).working(metric)
    assert expected_tex in " ".join(" ".join(step.tex for step in steps).split())


def test_precision_can_fall_as_the_threshold_rises():
    sweep = mlcalc.threshold_sweep([1, 1, 1, 0, 1, 1], [0.95, 0.92, 0.85, 0.82, 0.78, 0.72])
    assert (sweep.at(0.7).precision, sweep.at(0.8).precision) == approx((5 / 6, 3 / 4))
