import mlcalc


def test_the_threshold_search_counts_both_types_of_error(render_text):
    ham, spam = [0, 1, 2, 5], [3, 4, 6, 7, 9]
    text = render_text(f"{{{{ table(mlcalc.fit_threshold({ham}, {spam})) }}}}")
    assert "1 3 0 3 2 2 0 2 3 1 0 1 4 1 1 2 5 1 2 3 6 0 2 2" in text
    assert mlcalc.fit_threshold(ham, spam).best == 3


def test_arithmetic_on_given_values_is_printed_in_prose(render_text):
    text = render_text("""
        {% set routes = ["taxi", "bus", "shuttle"] %}
        {% set fares = given([6, 1, 2]) %}
        {% set ratings = given([5, 1, 4]) %}
        {% set other = given([1, 5, 2]) %}
        Cheapest: {{ routes[fares.index(fares | min)] }}.
        Distance: {{ (ratings[0] - other[0]) | abs + (ratings[1] - other[1]) | abs + (ratings[2] - other[2]) | abs }}.
        Cells: {{ given(5) ** 3 }}.
        Return: {{ (given(10) * given(0.9) ** 3) | digits(1) }}.
        Baseline: {{ (1 - given(100) / given(1000)) | percent }}.
        Accuracy: {{ ((given(9) + given(6)) / (2 * given(10))) | percent }}.
    """)
    expected = "Cheapest: bus. Distance: 10. Cells: 125. Return: 7.3. Baseline: 90%. Accuracy: 75%."
    assert expected in text


def test_cited_values_are_printed_in_prose(course):
    course.write(
        "docs/reference.yml",
        """
        facts:
          survey:
            source: A fixture
            values: {decisions: 40000000, countries: 233, loss: $304 million, rows: 1259}
        """,
    )
    text = course.build("""
        {% set survey = fact("survey") %}
        {{ survey.decisions | compact }}; {{ survey.countries }}; {{ survey.loss | compact }}; {{ survey.rows }}.
    """).read_text()
    assert "40 million; 233; $304 million; 1,259." in text


def test_prose_reads_the_variables_of_a_runnable_block(render_text):
    text = render_text("""
        ```python run
        dirt = [True, False, True, True]
        actions = [a for dirty in dirt for a in ["clean"] * dirty + ["move"]]
        ```

        It takes {{ actions | length }} actions.
    """)
    assert "It takes 7 actions." in text
