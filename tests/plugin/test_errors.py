"""Each page below has one error, on the line marked by `HERE`. They are built in one run."""

from textwrap import dedent

import pytest

from courses import TWO_HOUSES, TinyCourse

SKLEARN = """\
```python run
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
line = LinearRegression().fit([[1], [2]], [300, 500])
pipe = make_pipeline(StandardScaler(), LinearRegression()).fit([[1000], [2000]], [3, 5])
```

"""
TYPED, LITERALS = "is a typed number", "made only of literals"
CASES = {
    "typed": ("It costs $240,100.", '"$240,100" is a typed number. Compute it'),
    "box-kind": ("!!! carefull\n    Words.", 'Did you mean "careful"?'),
    "box-title": ("!!! example Two words\n    Words.", "double quotes"),
    "box-empty": ("!!! careful\nWords.", "Indent"),
    "power": ("{{ model.b ^ 2 }}", "**"),
    "curly-quotes": ("{{ term(“epoch”) }}", "straight quotes"),
    "bare-comparison": ('{{ claim(model.bias > 50, "high") }}', "units do not agree"),
    "failed-figure": (
        'HERE{{ figure("fitted_line", modle, id="fit", alt="A.") }}\n{{ ref("fit") }}',
        "undefined",
    ),
    "failed-heading": ("---\nHEREdescription: a: b\n---\n# Lost {#failed-heading}", "Bad YAML"),
    "typed-crlf": ("a\r\n\r\nHERE It is 340.\r\n", TYPED),
    "typed-front-matter": ("---\ntitle: Fine\nHEREdescription: All 340\n---\n", TYPED),
    "typed-after-front-matter": ("---\nrender_macros: false\n---\n\nHERE 340", TYPED),
    "typed-after-a-loop": ("{% for k in [0, 1] %}\nx\n{% endfor %}\nHERE 340", TYPED),
    "typed-in-a-branch": ("{% if false %}\nHERE 340\n{% endif %}", TYPED),
    "typed-in-raw": ("{% raw %}340{% endraw %}", TYPED),
    "typed-caption": (
        '{{ figure("fitted_line", model, alt="A line.",\nHERE caption="Up 200") }}',
        TYPED,
    ),
    "typed-alt": ('{{ figure("fitted_line", model, alt="Up 200") }}', TYPED),
    "typed-claim": ('{{ claim(model.b > 0, "exactly 100") }}', TYPED),
    "literal-sum": ("{{ 170 * 2 }}", LITERALS),
    "literal-set": ("{% set p = 240100 %}{% set q = p %}\nHERE{{ q | digits(0) }}", LITERALS),
    "literal-text": ('{% set p = "$240,100" %}\nHERE{{ p }}', TYPED),
    "literal-meta": ("---\nprice: 240100\n---\nHERE{{ price }}", LITERALS),
    "literal-dict": ('{% set d = {"p": 240100, "m": model} %}{{ d.p | digits(1) }}', LITERALS),
    "literal-branch": ("{{ 240100 if model.b > 0 else model.b }}", LITERALS),
    "literal-loop": ("{% for p in [240100] %}{{ p }}{% endfor %}", LITERALS),
    "literal-joined": ('{{ "about 240100 or " ~ model.b }}', TYPED),
    "literal-format": ('{{ "%d or 340" | format(model.b) }}', TYPED),
    "literal-table": ('{{ table({"a": [model.b, 240100]}) }}', LITERALS),
    "literal-range": ("{{ range(5) | sum }}", LITERALS),
    "bare-number": (
        "{{ model.predict(1200) }}",
        'bare number. Say which unit you mean: quantity("1200',
    ),
    "bare-arithmetic": ("{{ model.slope * 1200 + model.bias }}", "units do not agree"),
    "wrong-dimension": ('{{ model.predict(quantity("$3")) }}', "measure different things"),
    "unit-to-float": ("{{ model.bias | float }}", "units do not agree"),
    "unparsable-quantity": (
        '{% set s = quantity("111,5 m²") %}\n{{ model.predict(s) }}',
        "Cannot read",
    ),
    "out-of-range": (
        "{{ mlcalc.fit_line([1, 2], [3, 5]).predict(1200) }}",
        "far outside the training range",
    ),
    "out-of-range-sklearn": (
        SKLEARN + "```python run\nx = 1\nHEREline.predict([[1200]])\n```",
        "mlcalc.unchecked",
    ),
    "out-of-range-pipeline": (
        SKLEARN + "```python run\nHEREpipe.predict([[1.2]])\n```",
        "far outside",
    ),
    "out-of-range-in-prose": (SKLEARN + "HERE{{ line.predict([[1200]])[0] }}", "far outside"),
    "false-claim": ('{{ claim(model.b < 0, "negative") }}', 'The claim "negative" is false'),
    "empty-claim": ('{{ claim(true, "so") }}', "can never fail"),
    "uncalled-claim": ('{{ claim(model.predict, "so") }}', "true or false"),
    "undefined": ("{{ modle.slope }}", 'Did you mean "model"'),
    "undefined-tight": ("{{typo}}", '"typo" is undefined'),
    "undefined-part": ("$w = {{model.slop}}$", 'Did you mean "slope"'),
    "none": ("{{ model.data.features.units[0] and none }}", "is None"),
    "nan": ("```python run\nx = float('nan')\n```\nHERE{{ [x] }}", "NaN"),
    "nan-in-table": ("```python run\nx = float('nan')\n```\nHERE{{ table({'a': [x]}) }}", "NaN"),
    "infinite": ("```python run\nx = float('inf')\n```\nHERE{{ x | digits(1) }}", "infinite"),
    "uncalled": ("{{ model.predict }}", "not called"),
    "repr": ("{{ model }}", "whole BestFit"),
    "repr-joined": ('{{ "a" ~ model }}', "whole BestFit"),
    "filter-binding": ("{{ model.b * model.b | round(1) }}", "brackets around the whole"),
    "unclosed-tag": ("{{ model.b }\n\n{{ model.b }}", "never closed"),
    "syntax": ("{{ model.b + }}", "Cannot read"),
    "unclosed-loop": ("{% for k in [1] %}", "endfor"),
    "bad-tex": ("a\n\nHERE$$\n\\frac{a}{\\bda}\n$$", "Bad TeX"),
    "tex-per-cent": ("$a % b$", "per cent"),
    "stray-tex": ("So \\frac{a}{b}", "outside any maths"),
    "failing-code": ("```python run\na = 1\nHEREb = a / 0\n```\n{{ b }}", "ZeroDivisionError"),
    "syntax-error-in-code": ("```python run\na = 1\nHEREb = = 2\n```", "cannot be read"),
    "unclosed-code": ("```python run\na = 1", "never closed"),
    "exiting-code": ("```python run\nHEREraise SystemExit(0)\n```", "SystemExit"),
    "broken-link": ("a\n\nHERE[b](nowhere.md)", "no such file"),
    "broken-anchor": ("a\n\nHERE[b](index.md#nowhere)", "no such anchor"),
    "broken-own-anchor": ("[b](#nowhere)", "no such anchor"),
    "broken-ref": ('{{ ref("nowhere") }}', "No section, figure or table"),
    "other-host": ("![A cat.](https://example.org/cat.png)", "another host"),
    "unknown-term": ('{{ term("epok") }}', 'Did you mean "epoch"'),
    "unknown-fact": ('{{ fact("x").y }}', "not among the facts"),
    "unknown-formula": ('{{ formula("x") }}', "not among the formulas"),
    "unknown-figure": ('{{ figure("fited_line", alt="A.") }}', 'Did you mean "fitted_line"'),
    "unknown-data": ('{{ dataset("x") | length }}', "no data set"),
    "no-alt": ('{{ figure("fitted_line", model) }}', "no alt text"),
    "no-alt-image": ("![](assets/images/favicon.png)", "no alt text"),
    "no-alt-lab": (
        "```python run\nimport matplotlib.pyplot as plt\nplt.plot([1])\n```",
        "alt text",
    ),
    "duplicate-id": ("## A {#a}\n\nHERE## B {#a}", "used twice"),
    "snippet": ('--8<-- "other.txt"', "skip every check"),
    "bad-front-matter": ("---\na: b\nHEREc: d: e\n---\n", "Bad YAML"),
}


def create_page(text):
    text = text if "HERE" in text else "HERE" + text
    text = text if text.startswith("---\n") else "# Title\n" + TWO_HOUSES + text
    return text.replace("HERE", ""), text[: text.index("HERE")].count("\n") + 1


@pytest.fixture(scope="module")
def failed_build(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("errors"))
    for name, (text, _) in CASES.items():
        course.write(f"docs/{name}.md", create_page(text)[0].encode())
    return course, course.collect_errors()


@pytest.mark.parametrize("name", CASES)
def test_each_error_is_reported_once_with_its_file_line_and_cause(failed_build, name):
    text, cause = CASES[name]
    (error,) = [error for error in failed_build[1] if error.startswith(f"docs/{name}.md:")]
    assert error.startswith(f"docs/{name}.md:{create_page(text)[1]}: ")
    assert cause in error


def test_one_page_reports_all_its_errors(course):
    errors = course.collect_errors("340\n\n{{ typo }}\n\n$\\bda$\n\n[a](b.md)\n\n{{ 170 * 2 }}")
    assert [error.split(":")[1] for error in errors] == ["1", "3", "5", "7", "9"]


@pytest.mark.parametrize(
    ("path", "text", "line", "cause"),
    [
        (
            "docs/reference.yml",
            "terms:\n  a:\n    name: a\n    definition: |\n      x\n      340",
            6,
            TYPED,
        ),
        ("docs/reference.yml", "formulas:\n  a:\n    name: A\n    tex: '\\bda'", 4, "Bad TeX"),
        (
            "docs/reference.yml",
            'formulas:\n  a:\n    name: A\n    tex: "\\frac ab"',
            4,
            "single quotes",
        ),
        (
            "docs/reference.yml",
            "formulas:\n  a:\n    name: A\n    tex: a\n    function: mlcalc.no",
            5,
            "not a function",
        ),
        ("docs/reference.yml", "terms:\n  a:\n    name: a", 2, '"definition" is missing'),
        ("docs/reference.yml", "terms:\n  a: {name: a, definition: b}\n  a: {}", 3, "twice"),
        (
            "docs/reference.yml",
            "terms:\n  a: {name: a, definition: b, section: c}",
            2,
            "No section",
        ),
        ("figures/diagrams/flow.dot", 'digraph {\na -> b\nb [label="of 340"]\n}', 3, TYPED),
        ("docs/reference.yml", 'terms:\n  a: {name: "$\\sigma$"}', 2, "backslash"),
        ("docs/reference.yml", "terms:\n\ta: b", 2, "spaces"),
        ("docs/reference.yml", "terms:\n  a: {name: a, definition: b, c}", 2, "comma"),
        ("docs/lesson.md", b"# Title\n\ncaf\xe9", 3, "UTF-8"),
    ],
)
def test_errors_in_other_files(course, path, text, line, cause):
    course.write("figures/diagrams/flow.dot", "digraph { a -> b }")
    course.write("docs/lesson.md", '{{ figure("flow", alt="A flow.") }}')
    course.write(path, text)
    (error,) = course.collect_errors()
    assert error.startswith(f"{path}:{line}: ") and cause in error


def test_the_navigation_is_checked(course):
    nav = dedent("""\
        nav:
          - All 340 rows: index.md
          - gone.md
        """)
    course.replace("mkdocs.yml", "site_name: My course\n", "site_name: My course\n" + nav)
    typed, missing = course.collect_errors()
    assert typed.startswith("mkdocs.yml:3: ") and missing.startswith("mkdocs.yml:4: ")


def test_two_chapters_cannot_share_a_number(course):
    course.write("docs/first.md", "---\nchapter: 4\n---\n# First")
    (error,) = course.collect_errors("---\nchapter: 4\n---\n# Second")
    assert error.startswith("docs/lesson.md:2: ") and "first.md" in error
