from pytest import approx

import mlcalc


def test_the_dot_product_of_weights_and_features():
    assert mlcalc.dot_product([1.5, 4, -0.5], [40, 2, 8]).value == 60 + 8 - 4


def test_the_sample_space_of_two_dice():
    rolls = mlcalc.dice(2)
    any_six = mlcalc.union(rolls.shows(6, die=1), rolls.shows(6, die=2))
    assert len(rolls) == 36
    assert sum(len(rolls.total(total)) > 0 for total in range(20)) == 11
    assert mlcalc.complement(any_six).probability == approx((5 / 6) ** 2)


def test_a_loc_slice_includes_its_end_and_an_iloc_slice_does_not(render_text):
    text = render_text("""
        ```python run
        import pandas as pd

        frame = pd.DataFrame({"age": [24, 41, 22, 33]})
        by_label, by_position = frame.loc[0:2], frame.iloc[0:2]
        ```

        Rows: {{ by_label | length }} and {{ by_position | length }}.
    """)
    assert "Rows: 3 and 2." in text


def test_only_a_block_declared_as_varying_is_marked(course):
    site = course.build("```python run varies\nprint(1)\n```\n\n```python run\nprint(2)\n```")
    assert site.read_html().count('class="ml-varies"') == 1
