"""The rules by which a numeric statement holds, in maths and in prose."""

import re

import pytest

from arithmetic_helpers import check_tex, check_text, get_kinds
from mkdocs_mlcalc.checks.arithmetic.chains import Notation
from mkdocs_mlcalc.checks.arithmetic.prose import find_statements
from mkdocs_mlcalc.checks.arithmetic.prose_tokens import find_arithmetic_spans
from mkdocs_mlcalc.checks.markdown_regions import VALUE_MASK

# A statement with a `#`, a value for which it holds, and one for which it does not.
TEX_CASES = [
    (r"712 + 1{,}305 = #", "2{,}017", "2{,}027"),
    (r"164.0 \div 181.7 \approx #", "0.9026", "0.9025"),
    (r"\frac{1}{8} = #", "0.13", "0.14"),
    (r"\frac34 \approx #", "0.8", "0.7"),
    (r"\text{ReLU}(-2) + 1 = #", "1", "3"),
    (r"\frac12 = #", "0.5", "1"),
    (r"281.5^2 \approx #", "79{,}200", "79{,}300"),
    (r"281.5^2 = #", "79{,}242", "79{,}240"),
    (r"-3^2 = #", "-9", "9"),
    (r"(-3)^2 + 2(1 + 4) = #", "19", "1"),
    (r"2^{64} = #", r"1.845 \times 10^{19}", r"1.844 \times 10^{19}"),
    (r"0.25^8 \approx #", r"1.5 \times 10^{-5}", r"1.5 \times 10^{-4}"),
    (r"\sqrt[3]{-27} + \sqrt{16} = #", "1", "7"),
    (r"-\ln(1 - 0.2) \approx #", "0.2231", "0.2232"),
    (r"\log_2 8 = #", "3", "2"),
    (r"\log 100 \approx #", "2", "3"),
    (r"\log 100 \approx #", "4.605", "4.61 + 1"),
    (r"\frac{1}{1 + e^{-2}} \approx #", "0.8808", "0.1192"),
    (r"\exp(1) + \sigma(0) + \tanh 0 \approx #", "3.218", "3.219"),
    (r"\lvert 2 - 7 \rvert = #", "5", "-5"),
    (r"\max(0,\ 1 - 3) + \min\{4, 6\} = #", "4", "2"),
    (r"\lceil 1000 / 64 \rceil + 3! + \binom{4}{2} = #", "28", "27"),
    (r"\sum_{i=1}^{4} i^2 = #", "30", "10"),
    (r"\pi \times 3^2 \approx #", "28.27", "28.26"),
    (r"\frac{36}{47} \approx #", r"76.6\%", r"0.766\%"),
    (r"\frac{36}{48} \times 100 = #", r"75\%", r"76\%"),
    (r"0.75 = #", r"75\%", r"70\%"),
    (r"w \leftarrow 6.5 - 0.1 \times (-20) = #", "8.5", "4.5"),
    (r"2 + 3 = x = #", "5", "6"),
    (r"\frac13 + \frac16 \approx #", "0.3333 + 0.1667", "0.3333 + 0.1677"),
    (r"0.5 + 0.3 = #", "0.4 + 0.4", "0.4 + 0.5"),
    (r"(4, 7) - (1, 2) = #", "(3, 5)", "(3, 4)"),
    (r"(1, 2) \cdot (3, 4) + \lVert (3, 4) \rVert = #", "16", "15"),
    (
        r"\begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix} \begin{pmatrix} 1 \\ 1 \end{pmatrix} = #",
        r"\begin{pmatrix} 3 \\ 7 \end{pmatrix}",
        r"\begin{pmatrix} 4 \\ 6 \end{pmatrix}",
    ),
    (r"0.1 + 0.2 \le #", "0.3", "0.29"),
    (r"0.1 + 0.2 > #", "0.29", "0.3"),
    (r"3 < x \le #", "4", "3"),
    (r"2 \times 3 \ne #", "5", "6"),
    (r"4 / # = 2", "2", "0"),
    (r"150 / 5 = # \text{ minutes}", "30", "35"),
    (r"2\text{ km} + 300\text{ m} = #", r"2{,}300\text{ m}", r"302\text{ m}"),
    (r"\text{\$}300\text{k} + \text{\$}200\text{k} = #", r"\$500{,}000", r"\$500"),
    (r"(3\text{ m})^2 = #\text{ m²}", "9", "6"),
    (r"1.0000000000001 - 1 = #", r"1.000 \times 10^{-13}", r"2.000 \times 10^{-13}"),
]
PROSE_CASES = [
    ("So 12 × 3 − 6 ÷ 2 = #.", "33", "15"),
    ("We get **8*6*3 = #** in all.", "144", "143"),
    ("It has 28 x 28 = # pixels.", "784", "748"),
    ("A total of 40 × 25 = # rows", "1,000", "1,100"),
    ("| cost | (−4)² + 2^3 = # |", "24", "−8"),
    ("Then √(9 + 16) + 2<sup>-1</sup> = #", "5.5", "7.5"),
    ("(that is, 45/65 ≈ #)", "69.2%", "69.3%"),
    ("Here ln 2 + log₂ 8 + max(0, −1) ≈ #.", "3.693", "3.7 + 1"),
    ("Then |3 − 7| + 2 × [1 + 1] = #.", "8", "0"),
    ("_So e^(−1) ≈ #_", "0.37", "2.72"),
    ("Quickly, 10-3=#.", "7", "8"),
    ("20% of 50 = #", "10", "100"),
    ("3 out of 4 = #", "75%", "70%"),
    ("So 7 times 6 is #.", "42", "48"),
    ("9 plus 3 divided by 2 equals # here", "10.5", "6"),
    ("3 apples + 4 apples = # apples", "7", "8"),
    ("3 rows × 4 columns = # cells", "12", "7"),
    ("$300k + $250k = $#k", "550", "500"),
    ("Since 2 hours = # minutes, wait.", "120", "200"),
    ("Since 0.62 > #, predict spam.", "0.5", "0.7"),
    ("So 0.75 = #.", "75%", "57%"),
    ("total = 3 +\n4 = #", "7", "8"),
    ("> 2 × 10⁻⁵ × 3 = #", "6 × 10⁻⁵", "6 × 10⁻⁴"),
    ("- 5 + 1 = #\n- 2 items", "6", "−4"),
]
HONEST_TEX = [
    r"x = 3", r"2x + 3 = 7", r"1 = \text{spam}", r"P(X = 1) = 0.3", r"h(2) = 5", r"e = 3 - 1 = 2",
    r"e^2 = (-2)^2 = 4", r"\pi = 0.3", r"i = 1, 2, \dots, 5", r"x_1 = 3,\quad x_2 = 4",
    r"2\,\text{TP} + 3 = 83", r"(3 \times 4) \cdot (4 \times 2) = 3 \times 2", r"4 \to 8 \to 1",
    r"3 \times 4 \ne 4 \times 3", r"2 + 3 = {?}", r"1 + 1 = 0 \pmod 2", r"3 : 1 = 6 : 2",
    r"1 \text{ epoch} = 16 \text{ steps}", r"2 \text{ hours} \times 60 = 120 \text{ minutes}",
    r"80\% - 75\% = 5 \text{ points}", r"1\frac12 = 1.5", r"\sin 30^\circ = 0.5",
    r"1 + 1 = 10 \text{ in binary}", r"\frac{1}{1 + e^{800}} \approx 0", r"|\{4, 5\}| = 2",
]  # fmt: skip
HONEST_PROSE = [
    "Set x = 3 and k = 4.", "Labels: 1 = spam, 0 = not spam.", "Class 1 = 40%, class 2 = 60%.",
    "On 2021-03-04 = day 1, and 3/4/2021 = 2.", "Ages 10-20 = 5 people, 20–30 = 7 people.",
    "A ratio of 3:1 = 6:2, at 10:30 = 630 minutes.", "Its shape = 3 × 4, a 28 × 28 image.",
    "price × 2 = 600", "2x + 3 = 7", "7 = 2x + 1", "x − 3 = 4", "2 × 3 = 2 × size", "f(2) = 5",
    "The mean of 0.5 and 0.7 = 0.6.", "The square root of 9 + 16 = 5.", "Half of 4 + 6 is 5.",
    "17 ÷ 5 = 3 remainder 2", "1 + 1 = 10 in binary", "1 1/2 = 1.5", "3,5 + 1 = 4,5",
    "In fold 2 accuracy = 0.9, and fold 1 < 0.95.", "The error with 3 × 3 is 0.2.",
    "2 weeks + 3 days = 17 days", "1 GB + 512 MB = 1.5 GB", "Python 3.12.1 > 3.9.7", "2 + ___ = 5",
    "5 − 3 is 1 more than 1.", "Layers 4 -> 8 -> 1, and 2 => 3.", "R2 = 0.9 and F1 = 0.8",
    "Recode 1 = 0, 2 = 1.",
    "p < 0.05 = 1 in 20", "200 + 10% = 220", "2/3 = 0.66...", "3 ± 1 + 2 = 7", "3 + 4 = 9 - extra",
    "A 3 × 4 times 4 × 2 = 3 × 2 result.", "2 × 3 = 3 × (n − 1)",
]  # fmt: skip


@pytest.mark.parametrize(
    ("check", "template", "right", "wrong"),
    [(check_tex, *case) for case in TEX_CASES] + [(check_text, *case) for case in PROSE_CASES],
)
def test_a_statement_holds_only_with_the_right_value(check, template, right, wrong):
    assert get_kinds(check(template.replace("#", right))) == ["verified"]
    assert get_kinds(check(template.replace("#", wrong))) == ["false"]


@pytest.mark.parametrize(
    ("check", "text"),
    [(check_tex, tex) for tex in HONEST_TEX] + [(check_text, text) for text in HONEST_PROSE],
)
def test_honest_notation_is_not_refused(check, text):
    assert "false" not in get_kinds(check(text))


def test_each_link_of_a_chain_has_its_own_verdict_and_row():
    tex = r"\begin{aligned} J &= 2 \times (3 + 4) \\ &= 2 \times 8 \\ &= 16 \end{aligned}"
    assert [(verdict.kind, verdict.row) for verdict in check_tex(tex)] == [
        ("false", 1),
        ("verified", 2),
    ]


def test_a_typed_approximation_between_calculations_is_looser_but_can_fail():
    typed = Notation(has_typed_approximation=True)
    assert get_kinds(check_tex(r"0.999^{1000} \approx 2.7^{-1}", typed)) == ["verified"]
    assert get_kinds(check_tex(r"e^{0.1} \approx 1 + 0.1", typed)) == ["verified"]
    assert get_kinds(check_tex(r"e^{0.1} \approx 1 + 0.1")) == ["false"]
    assert get_kinds(check_tex(r"e^{0.5} \approx 1 - 0.5", typed)) == ["false"]


def test_the_error_gives_the_value_of_the_printed_operands_and_a_hint():
    (rounding,) = check_tex(r"164.0 \div 181.7 \approx 0.9025")
    assert "give 0.902587" in rounding.explanation and "sig(6)" in rounding.explanation
    (wrong,) = check_tex(r"30 / 40 = 80\%")
    assert "give 75%" in wrong.explanation and "mistake(" in wrong.explanation


@pytest.mark.parametrize(
    "tex",
    [
        r"1 + 2 + \dots + 9 = 45",
        r"10^{400} + 1 = 2",
        r"\sum_{i=1}^{5000} i = 7",
        "1 + = 2",
        r"\text{Bridge } 3 + 4 = 8",
    ],
)
def test_what_cannot_be_recomputed_is_unread(tex):
    (verdict,) = check_tex(tex)
    assert verdict.kind == "unread" and verdict.explanation


@pytest.mark.parametrize(("template", "right"), [case[:2] for case in PROSE_CASES])
def test_prose_extraction_leaves_all_that_a_statement_depends_on(template, right):
    """With a value in place of each number, as on a page."""
    text = f"Some words come first.\n\n{template.replace('#', right)}"
    (statement,) = find_statements(text, {})
    masked_text = re.sub(r"(?<![\w>])\d[\d,.]*(?<![,.])", lambda m: VALUE_MASK * len(m[0]), text)
    spans = find_arithmetic_spans(masked_text)
    assert any(start <= statement.start and statement.end <= end for start, end in spans)
