"""KaTeX's output is read as a student would read it, and what is ambiguous is not read."""

import operator
import random
from decimal import Decimal
from fractions import Fraction

import pytest

from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.statements import find_row_offset, read_statements
from mkdocs_mlcalc.engine.maths import run_katex

OPERATORS = {"+": operator.add, "-": operator.sub, "×": operator.mul, "/": operator.truediv}


def read(tex):
    return read_statements(run_katex(tex, True))


def read_expression(tex):
    (statement,) = read(tex)
    (side,) = statement.sides
    return side.expression


def compute_value(node):
    match node:
        case nodes.Negation(operand):
            return -compute_value(operand)
        case nodes.Operation(name, left, right):
            return OPERATORS.get(name, operator.pow)(compute_value(left), compute_value(right))
    return Fraction(node.value)


def generate_arithmetic(rng, depth):
    """The same expression as TeX and as Python."""
    if not depth:
        return (number := str(rng.randint(1, 99))), f"Fraction({number})"
    (a, x), (b, y) = generate_arithmetic(rng, depth - 1), generate_arithmetic(rng, depth - 1)
    return rng.choice([
        (f"{a} + {b}", f"{x} + {y}"), (f"{a} - {b}", f"{x} - {y}"),
        (rf"{a} \times {b}", f"{x} * {y}"), (rf"{a} \div {b}", f"{x} / {y}"),
        (rf"\frac{{{a}}}{{{b}}}", f"(({x}) / ({y}))"), (rf"-\left({a}\right)^2", f"-({x}) ** 2"),
    ])  # fmt: skip


def test_precedence_matches_python():
    rng = random.Random(0)
    for _ in range(40):
        tex, source = generate_arithmetic(rng, 3)
        assert compute_value(read_expression(tex)) == eval(source), tex


@pytest.mark.parametrize(
    ("tex", "text", "value"),
    [
        ("1{,}200.50", "1,200.50", "1200.50"),
        (r"12\,500", "12,500", "12500"),
        (r"2.0 \times 10^{-5}", "2.0×10^-5", "0.000020"),
        (r"12.50\%", "12.50%", "0.1250"),
        (r"\${3}", "$3", "3"),
    ],
)
def test_number_keeps_its_text_and_precision(tex, text, value):
    number = read_expression(tex)
    assert (number.text, number.value.as_tuple()) == (text, Decimal(value).as_tuple())


@pytest.mark.parametrize(
    ("tex", "expected"),
    [
        (r"a = 1, \quad b \le 2 \text{ and } c \ne 3 \Rightarrow d := 4.", ["a = 1", "b ≤ 2", "c ≠ 3", "d := 4"]),
        (r"\begin{aligned} a &= 1 + 2 \\ &\quad - 3 \\ &\approx 0 \\ -b &< 4 \end{aligned}", ["a = 1 + 2 - 3 ≈ 0", "-b < 4"]),
        (r"\begin{aligned} a &= 1 & b &\gets (2, 3) \end{aligned}", ["a = 1", "b ← (2, 3)"]),
        (r"a = 1 \tag{2}", ["a = 1"]),
    ],
)  # fmt: skip
def test_statements_are_separated(tex, expected):
    assert [statement.text for statement in read(tex)] == expected


def test_scripts_accents_and_units():
    one, i, j = nodes.Number("1", Decimal(1)), nodes.Symbol("i"), nodes.Symbol("j")
    assert read_expression(r"\hat{\mathbf{x}}_j^{(i)}") == nodes.Symbol("x", "bold", "hat", j, i)
    assert read_expression(r"1\,\mathrm{km}^2") == nodes.Quantity(one, "km^2")
    assert read_expression(r"\log_j |i|") == nodes.Call("log", (nodes.Call("abs", (i,)),), j)


@pytest.mark.parametrize(
    ("tex", "reason"),
    [
        ("1/2n", "divisor"),
        (r"2\tfrac{1}{2}", "mixed number"),
        ("1,200", '","'),
        (r"\sin^{-1} x", "inverse"),
        (r"\int x", "not supported"),
        ("+".join("1" * 300), "more than 400 tokens"),
    ],
)
def test_unreadable_side_gives_its_reason_and_keeps_the_others(tex, reason):
    (statement,) = read(f"a = {tex} = b")
    first, middle, last = (side.expression for side in statement.sides)
    assert (first, last) == (nodes.Symbol("a"), nodes.Symbol("b"))
    assert reason in middle.reason


def test_rows_are_located_past_nested_tables():
    tex = r"\begin{aligned} a &= \begin{pmatrix} 1 \\ 2 \end{pmatrix} \\[4pt] b &= 3 \end{aligned}"
    offsets = [find_row_offset(tex, statement.sides[0].row) for statement in read(tex)]
    assert [tex[offset] for offset in offsets] == ["a", "b"]
