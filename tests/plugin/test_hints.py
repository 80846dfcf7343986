"""The message of each common authoring error has a hint that is sufficient to fix it."""

import pytest
from click.testing import CliRunner

from mkdocs_mlcalc.cli import main

QUESTION_YAML = """\
- id: double
  section: sums
  vary: {a: "integers(3, 99)"}
  prompt: Double {{ a }}.
  key: '{{ 2 * a }}'
  solution: Add it to itself.
"""
WIDGET_SOURCE = """\
from mlcalc.display.widgets import Scene, Task

def aim(ask):
    return Scene(["Look."], task=Task("Get under 20.", ask.toggle("a", "A")), sentence="Go on.")
"""


def test_template_delimiters_in_a_key_are_reported(course):
    course.write("docs/questions/sums.yml", QUESTION_YAML)
    assert course.collect_errors("# Sums {#sums}") == [
        "docs/questions/sums.yml:5: `key` is an expression already. Leave out the {{ and }}."
    ]


def test_an_unknown_anchor_gets_a_suggestion_only_if_one_is_similar(course):
    similar_error, dissimilar_error = course.collect_errors(
        "# Outliers {#outliers}\n\n[a](#outlier)\n\n[b](#zzz)"
    )
    assert similar_error.endswith('Did you mean "#outliers"?')
    assert dissimilar_error.endswith("Check the id.")


def test_the_hint_for_a_widget_names_no_page_macro(course):
    course.write("figures/widgets/aim.py", WIDGET_SOURCE)
    (error,) = course.collect_errors('{{ widget("aim") }}')
    assert error.startswith('figures/widgets/aim.py:4: "20" is a typed number')
    assert "show(" in error and "given(" not in error


@pytest.mark.parametrize(
    ("old", "new", "expected_hint"),
    [
        ("# last_chapter", "last-chapter", 'Did you mean "last_chapter"?'),
        ("      # last_chapter", "last_chapter", 'Indent "last_chapter"'),
    ],
)
def test_a_misspelt_or_misindented_setting_is_rejected(course, old, new, expected_hint):
    course.replace("mkdocs.yml", "      slides: true", "#")
    course.replace("mkdocs.yml", "      notation: []", "#")
    course.replace("mkdocs.yml", "  - macros\n", "")
    course.replace("mkdocs.yml", old, new)
    result = CliRunner().invoke(main, ["check", "-f", str(course.root / "mkdocs.yml")])
    assert result.exit_code == 1 and expected_hint in result.output
