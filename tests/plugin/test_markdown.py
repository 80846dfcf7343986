"""Ordinary Markdown must build, and give the expected text."""

import re
from textwrap import indent

import pytest

from courses import TWO_HOUSES, TinyCourse

PRICE = '{{ model.predict(quantity("1200 sqft")) | unit("USD") }}'
CASES = {
    "units": (
        '{% for s in ["1200 sqft", "1.2 ksqft", "111.483648 m²"] %}'
        '{{ model.predict(quantity(s)) | unit("USD") }} {% endfor %}',
        "$340,000 $340,000 $340,000",
    ),
    "prices-beside-maths": (
        f"From {PRICE} to {PRICE}, so $x_1$ is {PRICE}.",
        "From $340,000 to $340,000, so x_1 is $340,000.",
    ),
    "typed-dollars": (
        "From ${{ model.b }} to ${{ model.b }} ($x$), in \\$ or $.",
        "From $100 to $100 (x), in $ or $.",
    ),
    "price-in-maths": (f"$p = {PRICE}$", r"p = {\text{\$}340{,}000}"),
    "heading-ids": (
        "## One {#one}\n\nKept.\n\n## Two {#two}\n\n[Back](#one)",
        "One Kept. Two Back",
    ),
    "tex-braces": (
        r"$x^{{10}} \frac{{a}}{{b}} \mathbf{{w}} e^{-{x^{2}}}$",
        r"x^{{10}} \frac{{a}}{{b}} \mathbf{{w}} e^{-{x^{2}}}",
    ),
    "values-in-braces": (
        r"$\frac{{{ model.b }}}{{ model.b }} {{model.b}}$",
        r"\frac{{100}}{100} {100}",
    ),
    "tight-letters": (r"{% set w = model.b %}$w = {{w}}, \hat{{w}}$", r"w = {100}, \hat{{w}}"),
    "approximate": (
        "$a = {{ model.b / 3 }}, b = 1 - {{ -model.b }}$",
        r"a \approx {33.33}, b = 1 - {(-100)}",
    ),
    "dictionary-run": (
        '```python run\nd = {"a": {"b": 340}}\nprint(f"{{ {d} }}")\n```',
        "{ {'a': {'b': 340}} }",
    ),
    "dictionary-shown": (
        '```python\nd = {{"a": {"b": 1}}}  # {#\n```\n\n`{{x}}`',
        'd = {{"a": {"b": 1}}} # {# {{x}}',
    ),
    "dictionary-set": (
        '{% set d = {"a": {"b": model.b}} %}{{ d.a.b }} {{ {"a": {"b": model.b}}.a.b }}',
        "100 100",
    ),
    "value-in-code": ("`b = {{ model.b }}`", "b = 100"),
    "one-namespace": (
        "{% set k = given(7) %}\n```python run\ntable = k * 6\ntable\n```\nSo {{ table }}.",
        "42 So 42.",
    ),
    "rounding": (
        '{% set x = given(0.125) %}{{ x | digits(2) }} {{ x | round(2) }} {{ "%.2f" | format(x) }} '
        '{{ "%.2f" % x }} {{ "{:.2f}".format(x) }} {{ "%.1f" | format(-x / 9) }} {{ x - 0.025 + 0.2 }}',
        "0.13 0.13 0.13 0.13 0.13 0.0 0.3",
    ),
    "filters": (
        "{% set x = given(0.4567) %}{{ x | sig(2) }} {{ x | percent(1) }} {{ x | sci(2) }} {{ (x * 1e7) | compact }}",
        "0.46 45.7% 4.6 × 10⁻¹ 4.567 million",
    ),
    "lists": (
        "{{ given([3, 4, 5]) }}; {{ model.data.y | digits(1) }}; {{ model.data.X[:, 0] }}",
        "3, 4 and 5; 300.0 and 500.0; 1 and 2",
    ),
    "given": (
        '{{ given("3 out of 4") }} ${{ given([[3, 4], [5, 6]]) }}$',
        r"3 out of 4 {\begin{bmatrix} 3 & 4 \\ 5 & 6 \end{bmatrix}}",
    ),
    "branches": (
        "{% if model.b < 0 %}a{% elif model.b > 0 %}b{% else %}c{% endif %}{{ 'd' if model.b < 0 }}.",
        "b.",
    ),
    "loop-in-table": (
        "| a |\n|---|\n{% for y in model.data.y %}\n| {{ y }} |\n{% endfor %}\n\nEnd",
        "a 300 500 End",
    ),
    "joined": ('{{ claim(model.b > 0, "**up** by " ~ model.b / 3) }}', "up by 33.33"),
    "comments": (
        "a <!-- 340 {{ typo }} --> b {# 341 #}{% raw %}{{ c }}{% endraw %}",
        "a b {{ c }}",
    ),
    "tex-in-caption": (
        '{{ table(model, rows=1, columns=["x"], caption="$\\theta$ is {{ model.b }}") }}',
        r"1 Table 1 \theta is 100",
    ),
    "data-stays-text": (
        '```python run\ns = "<b>|$x$ *a* {{ x }}"\n```\n{{ s }} {{ table({"a": [s]}) }}',
        "<b>|$x$ *a* {{ x }} a <b>|$x$ *a* {{ x }}",
    ),
    "lab-in-range": (
        "```python run\nimport mlcalc\nfrom sklearn.linear_model import LinearRegression\n"
        "m = LinearRegression().fit([[1], [2]], [300, 500])\n"
        "print(m.predict([[1.2], [0]]), m.predict(mlcalc.unchecked([[1200]])))\n```",
        "[340. 100.] [240100.]",
    ),
}
EVERY_MACRO = [
    PRICE,
    '{{ claim(model.b > 0, "above zero") }} {{ term("epoch") }} {{ const("iqr-multiplier") }}',
    '{{ slides("ML 06", 27) }} {{ ref("inside") }} $b = {{ model.b }}$',
    '{{ figure("fitted_line", model, alt="A line.", caption="A line.") }}',
    '{{ figure("flow", bias=model.b, alt="A flow.") }}',
    '{{ table(model) }} {{ working(model) }} {{ formula("mse") }} {{ listing(mlcalc.cost) }}',
]
CONTAINERS = {
    "box": (
        "!!! careful\n"
        + indent("\n\n".join([*EVERY_MACRO, "```python run\nprint(1)\n```", "Last"]), "    "),
        "div",
    ),
    "list": ("\n".join(f"- {macro}" for macro in [*EVERY_MACRO, "Last"]), "ul"),
    "cells": (
        "| a |\n|---|\n" + "\n".join(f"| {macro} |" for macro in [*EVERY_MACRO, "Last"]),
        "table",
    ),
}


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("writing"))
    course.write("figures/diagrams/flow.dot", 'digraph { a -> b; b [label="b is {{ bias }}"] }')
    for name, (text, _) in (CASES | CONTAINERS).items():
        page = f"# Inside\n\n{TWO_HOUSES}{text}\n"
        course.write(f"docs/{name}.md", page.encode())
        course.write(f"docs/crlf-{name}.md", page.replace("\n", "\r\n").encode("utf-8-sig"))
    course.write("docs/opted-out.md", "---\nlesson: false\n---\nRoom 340: `{{ x }}`")
    course.write(
        "docs/numbered.md",
        "---\nchapter: 5\nfirst_section: 0\n---\n# Data\n\n" + TWO_HOUSES + "## Why {#why}\n\n"
        '## At {{ model.b }}\n\n{{ ref("why") }}, {{ ref("fit") }}, [at {{ model.b }}](index.md "{{ model.b }}")\n'
        '{{ figure("fitted_line", model, id="fit", alt="From {{ model.b }}.") }}\n\n## Recap {.unnumbered}',
    )
    course.write("docs/deep/other.md", '### Why\n\n{{ ref("fit") }} {{ ref("why") }}')
    return course.build()


@pytest.mark.parametrize("name", CASES)
def test_the_page_has_the_expected_text(built_site, name):
    assert CASES[name][1] in built_site.read_text(name)


@pytest.mark.parametrize("name", CONTAINERS)
def test_every_macro_stays_inside_its_container(built_site, name):
    html, tag = built_site.read_html(name), CONTAINERS[name][1]
    depths = [
        -1 if closing else 1
        for closing in re.findall(rf"<(/?){tag}[ >]", html[: html.index("Last")])
    ]
    assert all(sum(depths[: k + 1]) > 0 for k in range(len(depths)))
    for part in (
        "$340,000",
        "ml-plot",
        "b is 100",
        "ml-data",
        "ml-working",
        "ml-formula",
        "ml-term",
    ):
        assert part in html
    assert not re.search(r"<p>(?:(?!</p>).)*<(figure|div)", html)


def test_windows_files_give_the_same_page(built_site):
    for name in CASES | CONTAINERS:
        assert built_site.read_text(f"crlf-{name}") == built_site.read_text(name)


def test_no_token_reaches_the_site(built_site):
    for path, content in built_site.read_files().items():
        if path.endswith((".html", ".json")):
            assert not re.search("[\U000f0000-\U0010ffff]|<!--ml:", content.decode()), path


def test_a_page_that_is_no_lesson_can_opt_out(built_site):
    assert "Room 340: {{ x }}" in built_site.read_text("opted-out")
    assert [entry["page"] for entry in built_site.read_numbers()["opt_outs"]] == ["opted-out.md"]


def test_sections_and_figures_are_numbered_and_linked(built_site):
    assert (
        "5 Data 5.0 Why 5.1 At 100 section 5.0, Figure 5.1, at 100 Figure 5.1 Recap"
        in built_site.read_text("numbered")
    )
    assert 'title="100">at 100</a>' in built_site.read_html("numbered")
    assert 'aria-label="From 100."' in built_site.read_html("numbered")
    assert '<a href="../../numbered/#fit">Figure 5.1</a>' in built_site.read_html("deep/other")
    assert "section 5.0" in built_site.read_text("deep/other"), "an explicit id takes precedence"


def test_every_number_is_listed_with_its_location(built_site):
    entries = [
        entry for entry in built_site.read_numbers()["numbers"] if entry["page"] == "units.md"
    ]
    assert [(e["line"], e["text"], e["value"]) for e in entries] == [(4, "$340,000", 340_000)] * 3


def test_search_indexes_text_but_no_svg_or_markup(built_site):
    index = (built_site.directory / "search/search_index.json").read_text(encoding="utf-8")
    assert "$340,000" in index
    assert not re.search(r"b is 100|katex|\\\\frac|<svg", index.replace("frac{{", ""))
