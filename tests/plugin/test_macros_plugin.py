"""The features of mkdocs-macros-plugin work under the checks."""

import pytest

from code_helpers import MEAN_EXERCISE, parse_code_configs
from courses import TWO_HOUSES, TinyCourse

MAIN = """\
def define_env(env):
    env.variables["town"] = "Kep"

    @env.macro
    def double(x):
        return 2 * x

    @env.macro
    def average(x):
        return sum(x) / len(x)

    @env.macro
    def emphasize(text):
        return f"**{text}**"

    @env.filter
    def halve(x):
        return x / 2
"""
PLUGLET = "def define_env(env):\n    env.macro(lambda x: 3 * x, 'triple')\n"
LESSON = (
    "---\nsubject: lines\n---\n# Title\n"
    + TWO_HOUSES
    + "{{ double(model.bias) }}; {{ model.b | halve }}; {{ emphasize(town) }}; {{ teacher }}; "
    "{{ extra.teacher }}; {{ config.site_name }}; {{ page.title }}; {{ page.meta.subject }}"
)


def add_extra(course, entry):
    course.replace("mkdocs.yml", "\nextra:\n", f"\nextra:\n  {entry}\n")


@pytest.mark.parametrize("macros_entry", ["  - macros\n", ""], ids=["listed", "not-listed"])
def test_macros_filters_and_variables(course, macros_entry):
    course.replace("mkdocs.yml", "  - macros\n", macros_entry)
    add_extra(course, "teacher: the lecturer")
    course.write("main.py", MAIN)
    site = course.build(LESSON)
    expected = "Title $200k; 50; Kep; the lecturer; the lecturer; My course; Title; lines"
    assert site.read_text() == expected
    assert "<strong>Kep</strong>" in site.read_html()


def test_a_pluglet_and_included_yaml(course, monkeypatch):
    course.write("packages/tripler.py", PLUGLET)
    monkeypatch.syspath_prepend(course.root / "packages")
    course.write("names.yml", "town: Kep")
    course.replace(
        "mkdocs.yml", "- macros\n", "- macros: {modules: [tripler], include_yaml: [names.yml]}\n"
    )
    assert "21 Kep" in course.build("{{ triple(given(7)) }} {{ town }}").read_text()
    course.replace("packages/tripler.py", "3 * x", "4 * x")
    course.replace("names.yml", "Kep", "Takeo")
    assert "28 Takeo" in course.build().read_text()


@pytest.mark.parametrize(
    "options", ["{on_undefined: keep}", "{on_error_fail: false}", "{render_by_default: false}"]
)
def test_no_option_switches_a_check_off(course, options):
    course.replace("mkdocs.yml", "- macros\n", f"- macros: {options}\n")
    (error,) = course.collect_errors("{{ typo }}")
    assert error.startswith('docs/lesson.md:1: "typo" is undefined')


def test_page_hooks_run_and_are_checked(course):
    course.write("main.py", "def on_post_page_macros(env):\n    env.markdown += '\\n\\nThe end.'")
    assert course.build("# Title\n\n{{ given(7) }}").read_text() == "Title 7 The end."
    course.replace("main.py", "The end", "It is 340")
    assert any('"340" is a typed number' in error for error in course.collect_errors())


@pytest.mark.parametrize(
    ("body", "expression", "location", "cause"),
    [
        ("return 'It is 340.'", "f(model)", "main.py:4", "typed number"),
        ("return 340", "f(model)", "main.py:4", "340"),
        ("return x", "f(340)", "docs/lesson.md:2", "literals"),
        ("return x.predict(1200)", "f(model)", "docs/lesson.md:2", "bare number"),
        ("return x.b / 0", "f(model)", "docs/lesson.md:2", "ZeroDivisionError"),
        ("return = 1", "f(model)", "main.py:4", "SyntaxError"),
    ],
)
def test_errors_in_main_py(course, body, expression, location, cause):
    course.write("main.py", f"def define_env(env):\n    @env.macro\n    def f(x):\n        {body}")
    (error,) = course.collect_errors(f"{TWO_HOUSES}{{{{ {expression} }}}}")
    assert location in error
    assert cause in error


def test_a_failing_import_in_main_py_is_reported(course):
    course.write("main.py", "\nimport no_such_module")
    (error,) = course.collect_errors("# Title")
    assert error.startswith("main.py:2: ") and "no_such_module" in error


def test_a_number_in_extra_needs_given(course):
    add_extra(course, "price: 340")
    errors = course.collect_errors("{{ price }}\n\n{{ extra.price }}\n\n{{ config.extra.price }}")
    assert [error.split(":")[1] for error in errors] == ["1", "3", "5"]


def test_own_functions_in_questions_exercises_and_the_reference_file(tmp_path):
    course = TinyCourse(tmp_path)
    course.write("main.py", MAIN)
    course.write(
        "docs/questions/bank.yml",
        "- {id: q, section: title, let: {a: given(21)}, prompt: 'Double {{ a }}.', "
        "key: double(a), solution: 'It is {{ double(a) }}.'}",
    )
    course.write(
        "docs/exercises/mean.yml", MEAN_EXERCISE.replace("mlcalc.spread(x).mean", "average(x)")
    )
    course.write(
        "docs/reference.yml",
        "formulas:\n  twice:\n    name: Twice\n    tex: 'y = 2x'\n    function: double\n"
        "    let: {a: given(8)}\n    example: Twice {{ a }} is {{ double(a) }}.\n",
    )
    site = course.build(
        '# Title {#title}\n\n{{ formula_sheet() }}\n\n{{ exercise("mean") }}\n\n{{ question("q") }}'
    )
    assert "Twice 8 is 16." in site.read_text()
    assert 42 in [entry["value"] for entry in site.read_numbers()["numbers"]]
    # The browser has no main.py, so the build evaluates `expected` for it.
    assert len(parse_code_configs(site.read_html())[0]["task"]["expected_values"]) == 2
    course.replace("main.py", "sum(x) / len(x)", "sum(x)")
    assert any("solution fails" in error for error in course.collect_errors())
