"""The text that the build extracts for search. tests/browser/test_search.py covers its use."""

import math
import random
import re

import pytest

from mkdocs_mlcalc.course.search_index import SEARCH_INDEX_PATH, extract_sections
from mkdocs_mlcalc.engine.mathml_text import convert_to_text
from mkdocs_mlcalc.engine.maths import run_katex

VARIABLES = {"a": 1.3, "b": 0.7, "c": 1.9}
SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁽⁾", "0123456789+()")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<p>10<sup>3</sup> and 2<sup>k+1</sup>, x<sub>1</sub></p>", "10³ and 2^(k+1), x₁"),
        ("<p>It is <del>4</del> 5<sup><a class='footnote-ref'>1</a></sup>.</p>", "It is 5."),
        ("<table><tr><td>1</td><td>2</td></tr><tr><th>3</th></tr></table>", "1 | 2\n3"),
        ("<ul><li>one\nline<ul><li>inner</li></ul></li></ul>", "one line\ninner"),
        ("<pre><code><span>x = 1</span>\n-2</code></pre>", "x\xa0=\xa01\n-2"),
        ("<p>So <ml-math><!--ml:0-->a &lt; b<!--/ml--></ml-math>.</p>", "So a\xa0<\xa0b."),
        ("<p>Shown</p><div data-search-exclude><h2 id='a'>No</h2></div><p hidden>No</p>", "Shown"),
        ("<p>Shown</p><h2 id='a' data-search-exclude>No</h2><p>No</p>", "Shown"),
    ],
)
def test_extracted_text_keeps_its_meaning(html, expected):
    assert [section["text"] for section in extract_sections(html)] == [expected]


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"z = \frac{x - \mu}{\sigma}", "z = (x−μ)/σ"),
        (r"\frac{1}{n}\sum x", "(1/n)∑x"),
        (r"\log \frac{p}{q}", "log (p/q)"),
        (r"\binom{n}{k}", "(n choose k)"),
        (r"\begin{bmatrix} 1 & -2 \\ 3 & 4 \end{bmatrix}", "[1, −2; 3, 4]"),
        (r"\begin{aligned} a &= 1 + 2 \\ &= 3 \\ -b &= 4 \end{aligned}", "a = 1 + 2 = 3; −b = 4"),
        (r"a = 2 \qquad -b = 3", "a = 2; −b = 3"),
        (r"\underbrace{a + b}_{2} + \phantom{-}c", "a + b + c"),
        (r"\cancel{2} x", "[formula]"),
        (r"2\frac{1}{2}", "[formula]"),
    ],
)
def test_a_layout_is_converted_exactly_or_not_at_all(tex, expected):
    assert convert_to_text(run_katex(tex, True)) == expected


def generate_expression(rng, depth):
    """Returns the TeX of a random factor, and its value, which is positive."""
    if depth == 0:
        return rng.choice(list(VARIABLES.items()))
    (left, x), (right, y) = (generate_expression(rng, rng.randrange(depth)) for _ in range(2))
    return rng.choice(
        [
            (rf"\frac{{{left}}}{{{right}}}", x / y),
            (rf"\frac{{{left} + 2}}{{3 {right}}}", (x + 2) / (3 * y)),
            (f"{left} {right}", x * y),
            (rf"\left({left} + {right}\right)^2", (x + y) ** 2),
            (rf"\sqrt{{{left} {right}}}", math.sqrt(x * y)),
            (rf"\sqrt{{{left}}} {right}", math.sqrt(x) * y),
            (rf"\sqrt[3]{{{left}}}", math.cbrt(x)),
            (f"b^{{{left}}} {right}", VARIABLES["b"] ** x * y),
        ]
    )


def evaluate_text(text):
    """With the usual precedence, and juxtaposition as multiplication."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁽⁾]+", lambda m: f"^({m[0].translate(SUPERSCRIPTS)})", text)
    text = re.sub(r"(?<=[\w)]) *(?=[a-c(√])", "*", text)
    text = re.sub(r"√(\w)", r"√(\1)", text).replace("√", "sqrt").replace("^", "**")
    return eval(text, {"sqrt": math.sqrt, **VARIABLES})


def test_the_text_of_a_formula_has_the_formulas_value():
    rng = random.Random(0)
    for _ in range(150):
        tex, expected = generate_expression(rng, 3)
        text = convert_to_text(run_katex(tex, False))
        assert evaluate_text(text) == pytest.approx(expected), (tex, text)


@pytest.mark.parametrize("replacement", ["", "  - search: {enabled: false}\n"])
def test_a_course_without_search_has_no_index_and_no_dialog(course, replacement):
    course.replace("mkdocs.yml", "  - search\n", replacement)
    files = course.build().read_files()
    assert SEARCH_INDEX_PATH not in files and b"<ml-search" not in files["index.html"]
