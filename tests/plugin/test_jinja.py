"""Statements behave as in plain Jinja, which is the judge here."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from jinja2 import DictLoader, Environment

from courses import TWO_HOUSES, TinyCourse

INCLUDES = {
    "parts/row.md": "row {{ item }} ends",
    "parts/library.md": "{% macro wrap(text) %}({{ text }}){% endmacro %}{% set name = 'lib' %}",
}
TEMPLATES = {
    "loop-scope": "{% set x = 'a' %}{% for k in 'bc' %}{{ x }}{% set x = k %}{% endfor %}{{ x }}",
    "loop-variable": "{% set k = 'a' %}{% for k in 'bc' %}{{ k }}{% endfor %}{{ k }}",
    "branch-scope": "{% if true %}{% set x = 'a' %}{% endif %}{{ x }}",
    "namespace": (
        "{% set ns = namespace(last='') %}{% for k in 'abc' %}{% set ns.last = k %}{% endfor %}"
        "{{ ns.last }}"
    ),
    "loop-filter": "{% for k in 'abc' if k != 'b' %}{{ k }}{{ ',' if not loop.last }}{% endfor %}",
    "loop-else": "{% for k in 'a' if k == 'b' %}{{ k }}{% else %}empty{% endfor %}",
    "loop-cycle": "{% for k in 'abc' %}{{ loop.cycle('odd', 'even') }} {% endfor %}",
    "loop-unpacking": "{% for k, v in {'a': 'x', 'b': 'y'}.items() %}{{ k }}{{ v }}{% endfor %}",
    "loop-recursive": (
        "{% for k in [['a', ['b']], 'c'] recursive %}"
        "{% if k is string %}{{ k }}{% else %}({{ loop(k) }}){% endif %}{% endfor %}"
    ),
    "set-unpacking": "{% set a, b = 'x', 'y' %}{{ b }}{{ a }}",
    "block-set": "{% set text %}one {{ 'two' }}{% endset %}{{ text }}, {{ text | upper }}",
    "default": "{{ missing | default('a') }} {{ {'k': 'v'}.other | default('b') }}",
    "defined": "{% if missing is defined %}a{% else %}b{% endif %}",
    "with": "{% set x = 'a' %}{% with x = 'b' %}{{ x }}{% endwith %}{{ x }}",
    "filter-block": "{% filter upper %}one {{ 'two' }}{% endfilter %}",
    "macro": "{% macro m(a, b='y') %}{{ a }}{{ b }}{% endmacro %}{{ m('x') }} {{ m(b='p', a='q') }}",
    "macro-scope": "{% set x = 'a' %}{% macro m() %}{{ x }}{% set x = 'b' %}{{ x }}{% endmacro %}{{ m() }}{{ x }}",
    "macro-varargs": "{% macro m() %}{{ varargs | join('+') }}{% endmacro %}{{ m('a', 'b') }}",
    "call": "{% macro m() %}({{ caller('in') }}){% endmacro %}{% call(x) m() %}{{ x }}side{% endcall %}",
    "whitespace": "a  {%- if true -%}  b  {%- endif -%}  c {{- 'd' -}} e",
    "whitespace-lines": "a\n{%- for k in 'bc' -%}\n  {{ k }}\n{%- endfor %}",
    "include": "{% for item in 'ab' %}{% include 'parts/row.md' %} {% endfor %}",
    "include-missing": "a{% include 'parts/none.md' ignore missing %}b",
    "import": "{% import 'parts/library.md' as lib %}{{ lib.wrap('a') }} {{ lib.name }}",
    "from-import": "{% from 'parts/library.md' import wrap %}{{ wrap(wrap('a')) }}",
    "filters": "{{ ['b', 'a'] | sort | map('upper') | join(' and ') }} {{ 'x' ~ 'y' }}",
}  # fmt: skip


def render_with_jinja(template):
    text = Environment(loader=DictLoader(INCLUDES)).from_string(template).render()
    return " ".join(text.split())


def create_course(root, templates, includes):
    course = TinyCourse(root)
    for name, text in includes.items():
        course.write(f"docs/{name}", text)
    for name, template in templates.items():
        course.write(f"docs/{name}.md", f"# Title\n\n{template}\n")
    return course


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    return create_course(tmp_path_factory.mktemp("jinja"), TEMPLATES, INCLUDES).build()


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_text_equals_that_of_plain_jinja(built_site, name):
    assert built_site.read_text(name) == f"Title {render_with_jinja(TEMPLATES[name])}"


def test_an_included_file_is_not_published_as_a_page(built_site):
    assert not [path for path in built_site.read_files() if path.startswith("parts/")]


NAMES = st.sampled_from("xy")
LEAVES = st.one_of(
    st.builds("{{{{ {} }}}}".format, NAMES),
    st.builds("{{% set {} = {} ~ '{}' %}}".format, NAMES, NAMES, st.sampled_from("pq")),
    st.sampled_from(["a ", " b", "{%- if true -%} c {%- endif -%}"]),
)
BLOCKS = [
    "{% for NAME in 'de' %}BODY{% endfor %}",
    "{% for k in 'de' if k != NAME %}BODY{% else %}none{% endfor %}",
    "{% if NAME | length > 1 %}BODY{% else %}f{% endif %}",
    "{% with NAME = 'g' %}BODY{% endwith %}",
    "{% macro m(NAME) %}BODY{% endmacro %}{{ m('h') }}",
]
BODIES = st.recursive(
    LEAVES,
    lambda bodies: st.builds(
        lambda block, name, parts: block.replace("NAME", name).replace("BODY", "".join(parts)),
        st.sampled_from(BLOCKS),
        NAMES,
        st.lists(bodies, min_size=1, max_size=3),
    ),
    max_leaves=8,
)


@settings(max_examples=2, phases=[Phase.generate])
@given(st.lists(st.lists(BODIES, min_size=2, max_size=4), min_size=12, max_size=12))
def test_random_templates_equal_plain_jinja(tmp_path_factory, pages):
    templates = {
        f"page-{chr(97 + index)}": "{% set x = 'm' %}{% set y = 'n' %}z"
        + "".join(parts)
        + "{{ x }}{{ y }}"
        for index, parts in enumerate(pages)
    }
    site = create_course(tmp_path_factory.mktemp("random"), templates, {}).build()
    for name, template in templates.items():
        assert site.read_text(name) == f"Title {render_with_jinja(template)}", template


def test_a_power_has_its_textbook_value(course):
    site = course.build("{% set z = given(3) %}{{ -z ** 2 }}, {{ 2 ** z ** 2 }}, {{ (-z) ** 2 }}")
    assert "−9, 512, 9" in site.read_text()


def test_macros_and_includes_hold_maths_figures_and_code(course):
    course.write(
        "docs/parts/cost.md",
        "$\\frac{{a}}{b} = {{ model.b }}$\n\n```python run\ndoubled = 2 * model.b\n```\n",
    )
    site = course.build(
        f"# Title\n{TWO_HOUSES}"
        "{% macro show(m) %}\n$b = {{ m.b }}$ and {{ m.bias }}\n\n"
        '{{ figure("fitted_line", m, alt="A line.") }}\n{% endmacro %}\n\n'
        '{{ show(model) }}\n\n{% include "parts/cost.md" %}\n\nSo {{ doubled }}.'
    )
    assert "b = {100} and $100k" in site.read_text()
    assert r"\frac{{a}}{b} = {100}" in site.read_text()
    assert "So 200." in site.read_text()
    assert "ml-plot" in site.read_html()


ERRORS = {
    "macro": ("{% macro m() %}\nIt is 340.\n{% endmacro %}\n\n{{ m() }}", "docs/macro.md:3", "typed number"),
    "macro-literal": ("{% macro m(x) %}\n{{ x }}\n{% endmacro %}\n{{ m(340) }}", "docs/macro-literal.md:5", "literals"),
    "block-set": ("{% set t %}\n340\n{% endset %}{{ t }}", "docs/block-set.md:3", "typed number"),
    "namespace": ("{% set ns = namespace(a=0) %}{% set ns.a = 340 %}\n{{ ns.a }}", "docs/namespace.md:3", "literals"),
    "default": ("{{ missing | default(340) }}", "docs/default.md:2", "literals"),
    "include": ('{% include "parts/typed.md" %}', "docs/parts/typed.md:3", "typed number"),
    "include-name": ('{% include "parts/undefined.md" %}', "docs/parts/undefined.md:2", "undefined"),
    "include-missing": ('\n{% include "parts/none.md" %}', "docs/include-missing.md:3", "parts/none.md"),
    "include-outside": ('{% include "../mkdocs.yml" %}', "docs/include-outside.md:2", "mkdocs.yml"),
    "include-cycle": ('{% include "parts/cycle.md" %}', "docs/parts/cycle.md:1", "itself"),
    "ambiguous-minus": ("{% set x = given(3) %}\n{{-x}}", "docs/ambiguous-minus.md:3", "minus"),
}  # fmt: skip


@pytest.fixture(scope="module")
def errors(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("jinja-errors"))
    course.write("docs/parts/typed.md", "One.\n\nIt is 340.")
    course.write("docs/parts/undefined.md", "One.\n{{ typo }}")
    course.write("docs/parts/cycle.md", '{% include "parts/cycle.md" %}')
    for name, (text, _, _) in ERRORS.items():
        course.write(f"docs/{name}.md", f"# Title\n{text}")
    return course.collect_errors()


@pytest.mark.parametrize("name", ERRORS)
def test_an_error_is_reported_once_in_the_file_that_has_it(errors, name):
    _, location, cause = ERRORS[name]
    matches = [error for error in errors if error.startswith(location.split(":")[0])]
    assert len(matches) == 1, errors
    assert matches[0].startswith(f"{location}: ")
    assert cause in matches[0]
