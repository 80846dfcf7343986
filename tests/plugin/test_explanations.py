"""The sentence, the arithmetic and the sources that the build writes for each number."""

import html
import json
import random
import re
import zlib
from fractions import Fraction

import pytest

from courses import TinyCourse, extract_text

SETUP = """\
{% set model = mlcalc.fit_line([1, 2], [300, 500], x_unit="ksqft", y_unit="kUSD") %}
{% set guess = mlcalc.line([1, 2], [300, 500], slope=100, bias=100) %}
{% set logistic = mlcalc.logistic_model([1, 9], [0, 1], weights=[1], bias=-6) %}
{% set mail = mlcalc.confusion(tp=45, fp=5, fn=20, tn=30) %}
{% set waits = mlcalc.spread([2, 2, 4, 7, 25]) %}
{% set descent = mlcalc.gradient_descent([1, 2], [300, 500], rate=0.01, steps=2) %}
{% set homes = dataset("example-homes") %}
{% set three, drop = given(3), given(-4) %}
{% set third = given(1) / three %}
{% set study = fact("survey") %}
{% set birth_year = given(1990) %}
"""
REFERENCE = """
facts:
  survey: {source: '*A <b> survey*, 2020', url: 'https://example.org/s', values: {asked: 800, agreed: 200}}
constants:
  fence: {value: 1.5, meaning: 'The usual multiplier, {{ const("fence") }}.'}
"""
EQUATIONS = {
    'model.predict(quantity("1200 sqft")) | unit("USD")': [
        "200 × 1.2 + 100 = 340",
        "$340k = $340,000",
    ],
    "guess.cost": ["((−100)^(2) + (−200)^(2)) ÷ (2 × 2) = 12,500"],
    "guess.errors": ["200 − 300 = −100", "300 − 500 = −200"],
    "logistic.probability(8) | digits(2)": ["1 ÷ (1 + e^(−2)) ≈ 0.88"],
    "mail.precision | percent": ["45 ÷ (45 + 5) = 90%"],
    "mail.recall | percent(0)": ["45 ÷ (45 + 20) ≈ 69%"],
    "waits.mean": ["(2 + 2 + 4 + 7 + 25) ÷ 5 = 8"],
    "waits.std | digits(1)": ["√75.6 ≈ 8.7"],
    "three - drop": ["3 − (−4) = 7"],
    "-three ** 2": ["−3^(2) = −9"],
    "drop ** 2": ["(−4)^(2) = 16"],
    "drop // three": ["⌊−4 ÷ 3⌋ = −2"],
    "third * three": ["0.33333 × 3 ≈ 1"],
    "(third * given(30000)) | digits(1)": ["0.333333 × 30,000 ≈ 10,000.0"],
    "(three / drop) | round(1)": ["3 ÷ (−4) ≈ −0.8"],
    "mlcalc.sigmoid(given(50)) | digits(0)": ["1 ÷ (1 + e^(−50)) ≈ 1"],
    'quantity("2 m") + quantity("50 cm")': ["2 m + 50 cm = 2.5 m"],
    'quantity("1200 sqft") | unit("ksqft") | bare': ["1,200 sq ft = 1.2 thousand sq ft"],
    "given(2020) - birth_year": ["2,020 − 1990 = 30"],
    "(three if drop > 0 else drop) * three": ["−4 × 3 = −12"],
    "study.agreed / study.asked": ["200 ÷ 800 = 0.25"],
    "mlcalc.spread([1, 2, 9]).median": [],
    'model.predict(quantity("1200 sqft")) | compact': [
        "200 × 1.2 + 100 = 340",
        "$340k = $340 thousand",
    ],
    "descent.ws[1]": ["0 − 0.01 × (−650) = 6.5"],
    "descent.ws[0]": [],
    "descent.costs[0]": ["((−300)^(2) + (−500)^(2)) ÷ (2 × 2) = 85,000"],
    "[three * 2, drop / 8]": ["3 × 2 = 6", "−4 ÷ 8 = −0.5"],
}
SENTENCES = {
    "three": "an input of the example",
    "mail.tp": "true positives. It is given as an input of the example",
    "guess.b": "an input of the example",
    "model.b": "the bias of the best-fitting line",
    "mail.recall": "the recall",
    "three * drop": "“three” multiplied by “drop”",
    "study.asked": "quoted from a source",
    "homes | length": "the number of rows",
    "homes[:3][:2] | length": "rows in a part of the data set",
    "from_code": "the Python code on this page",
}
SOURCES = {
    "study.asked": "Source: A <b> survey, 2020",
    "study.agreed / study.asked": "Source: A <b> survey, 2020",
    'const("fence")': "The usual multiplier, 1.5.",
    "homes.price.mean()": "Data: ",
}


def generate_expression(rng, depth):
    if not depth:
        return f"v{rng.randrange(8)}"
    operands = (generate_expression(rng, rng.randrange(depth)) for _ in range(2))
    return "(" + f" {rng.choice('+-*/')} ".join(operands) + ")"


def generate_lesson(rng):
    """Variables that mostly need rounding, and expressions of them under each filter."""
    lines = [
        f"{{% set v{index} = given({rng.randint(-9999, 9999)}) / given({divisor}) %}}"
        for index, divisor in enumerate([1, 8, 3, 7, 13, 9001, 70001, 0.0003])
    ]
    filters = ["", " | digits(0)", " | digits(3)", " | sig(2)", " | sig(7)", " | percent(1)"]
    expressions = (generate_expression(rng, 3) for _ in range(150))
    # A difference of one variable with itself could be a divisor.
    return "\n\n".join(
        [*lines]
        + [
            f"{{{{ {e}{rng.choice(filters)} }}}}"
            for e in expressions
            if not re.search(r"(v\d) - \1", e)
        ]
    )


def convert_to_text(markup):
    return extract_text(markup.replace("<sup>", "^(").replace("</sup>", ")"))


def load_explanations(site, page):
    """Of the page's numbers, in order."""
    content = site.read_html(page)
    data = json.loads(
        html.unescape(re.search(r"<ml-page-data hidden data-json='(.*?)'", content)[1])
    )
    packed = (site.directory / "assets/mlcalc" / data["explanations"]).read_bytes()
    origins = json.loads(zlib.decompress(packed))["origins"]
    return [origins[int(index)][0] for index in re.findall(r'data-origins="(\d+)"', content)]


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("explanations") / "course")
    course.write("docs/reference.yml", REFERENCE)
    course.write("docs/random.md", generate_lesson(random.Random(3)))
    course.write(
        "docs/loop.md",
        "{% set queue = given([5, 7]) %}{% macro double(x) %}{{ 2 * x }}{% endmacro %}\n\n"
        "{% for n in given([2, 3]) %}{{ n * queue.pop() }} and {{ double(n) }}, {% endfor %}",
    )
    code = "```python run\nfrom_code = sum(range(5))\n```"
    values = (f"{{{{ {expression} }}}}" for expression in {**EQUATIONS, **SENTENCES, **SOURCES})
    return course.build("\n\n".join([SETUP, code, *values]))


@pytest.fixture(scope="module")
def explanations(built_site):
    expressions = {**EQUATIONS, **SENTENCES, **SOURCES}
    return dict(zip(expressions, load_explanations(built_site, "lesson"), strict=True))


@pytest.mark.parametrize(("expression", "expected"), EQUATIONS.items())
def test_arithmetic_has_the_real_values(explanations, expression, expected):
    assert [convert_to_text(equation) for equation in explanations[expression][2]] == expected


@pytest.mark.parametrize(("expression", "expected"), SENTENCES.items())
def test_sentence_says_what_the_number_is(explanations, expression, expected):
    assert expected in explanations[expression][1]


@pytest.mark.parametrize(("expression", "expected"), SOURCES.items())
def test_source_is_named(explanations, expression, expected):
    (source,) = explanations[expression][4]
    assert expected in extract_text(source)


def test_each_iteration_has_its_own_values_and_nothing_is_evaluated_twice(built_site):
    equations = [convert_to_text(e[2][0]) for e in load_explanations(built_site, "loop")]
    assert equations == ["2 × 7 = 14", "2 × 2 = 4", "3 × 5 = 15", "2 × 3 = 6"]


def evaluate_exactly(text):
    superscripts = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−÷×", "-0123456789-/*", ",")
    text = re.sub(r" × 10(?=[⁻⁰¹²³⁴⁵⁶⁷⁸⁹])", "e", text).translate(superscripts)
    code = re.sub(r"[\d.]+(e-?\d+)?", r'F("\g<0>")', text).replace("%", "/100")
    return eval(code, {"F": Fraction})


def test_every_equation_is_true_of_its_displayed_digits(built_site):
    explanations = load_explanations(built_site, "random")
    equations = [equation for explanation in explanations for equation in explanation[2]]
    assert len(equations) > 0.9 * len(explanations) > 100
    equations += [row[2] for explanation in explanations for row in explanation[3] if row[2]]
    relations = set()
    for equation in map(convert_to_text, equations):
        left, relation, right = re.split(" ([=≈]) ", equation)
        relations.add(relation)
        error = abs(evaluate_exactly(left) - evaluate_exactly(right))
        # Without a decimal point, trailing zeros may be padding.
        mantissa = re.match(r"−?([\d,.]+)", right)[1].replace(",", "")
        decimal_places = len(mantissa.partition(".")[2]) or len(mantissa.rstrip("0")) - len(
            mantissa
        )
        resolution = abs(evaluate_exactly(re.sub(r"[\d,.]+", "1", right, count=1)))
        tolerance = (
            resolution * Fraction(10) ** -decimal_places / 2 if float(mantissa) else resolution / 2
        )
        assert error <= tolerance * (relation == "≈"), equation
    assert relations == {"=", "≈"}
