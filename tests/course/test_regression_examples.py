import re

from pytest import approx

import mlcalc

LESSON = """
    # Lesson

    {% set model = mlcalc.fit_line([quantity("1000 sqft"), quantity("2000 sqft")],
        [quantity("$300k"), quantity("$500k")], x_unit="ksqft", y_unit="kUSD") %}
    {% set size = quantity("1200 sqft") %}
    {% set unconverted = model.predict(mlcalc.unchecked(size | bare)) %}
    {% set run = mlcalc.gradient_descent(model.data.x, model.data.y, rate=0.01, steps=1001) %}

    The price {{ claim(model.slope > 0, "rises") }}, with $w = {{ model.w[0] }}$ and $b = {{ model.b }}$.
    Converted: {{ model.predict(size) | unit("USD") }}.
    Unconverted: {{ unconverted | bare }} thousand, or {{ unconverted | compact }}.

    {{ table(run, rows=[1, 1001], digits={"w": 5, "b": 5}, sig={"cost": 6}, columns=["update", "w", "b", "cost"]) }}

    {{ figure("cost_surface", model, id="surface", alt="A bowl.") }}

    {{ figure("cost_by_step", run, 100, id="costs", alt="A falling curve.") }}

    {{ figure("three_trends", id="trends", alt="Three scatter plots.") }}
"""


def get_figure_digests(site):
    return {figure["id"]: figure["digest"] for figure in site.read_numbers()["figures"]}


def test_the_slope_of_galton_s_heights(galton):
    assert mlcalc.fit_line(galton.parent, galton.child).slope == approx(0.646291, abs=5e-7)


def test_the_first_and_last_update_of_descent_on_two_houses():
    run = mlcalc.gradient_descent([1, 2], [300, 500], rate=0.01, steps=10_000)
    assert run.costs[:2] == approx([85_000, 79_274.8125])
    assert (run.ws[-1], run.bs[-1]) == approx((199.99285075, 100.01156773), abs=5e-9)


def test_the_parameters_oscillate_above_the_largest_stable_rate():
    limit = mlcalc.largest_stable_rate([1, 2])
    assert (limit, limit / 2) == approx((0.583592, 0.291796), abs=5e-7)
    run = mlcalc.gradient_descent([1, 2], [300, 500], rate=0.8, steps=6)
    assert run.ws[[2, 3, 4, 6]] == approx([-384, 1192, -1551.4, -5094.6], abs=0.05)
    assert run.bs[[2, 3, 4, 6]] == approx([-240, 732.8, -963.8, -3155.8], abs=0.05)


def test_one_input_determines_every_number_table_and_figure(course_with_figures):
    site = course_with_figures.build(LESSON)
    text, original_digests = site.read_text(), get_figure_digests(site)
    assert "w = {200} and b = {100}" in text
    assert "Converted: $340,000. Unconverted: 240,100 thousand, or $240.1 million." in text
    assert "1 6.50000 4.00000 79,274.8 1,001 194.91482 108.22799 3.41251" in text

    site = course_with_figures.build(LESSON.replace("$500k", "$550k"))
    assert "Converted: $350,000. Unconverted: 300,050 thousand" in site.read_text()
    assert not re.search(r"340,000|240,100|79,274|194\.91", site.read_text())
    changed_ids = {id for id, _ in get_figure_digests(site).items() - original_digests.items()}
    assert changed_ids == {"surface", "costs"}


def test_an_input_that_falsifies_a_claim_fails_the_build(course_with_figures):
    errors = course_with_figures.collect_errors(LESSON.replace("$500k", "$100k"))
    assert len(errors) == 1 and "rises" in errors[0]
