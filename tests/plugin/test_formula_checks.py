"""A formula's TeX is compared with its function. All entries share one build."""

import pytest
import yaml

from courses import TinyCourse
from formula_outcomes import collect_formula_outcomes

MAIN = """
import math
import numpy as np

def define_env(env):
    @env.macro
    def double(value):
        return 2 * value

    @env.macro
    def compute_hypotenuse(a, b):
        return math.hypot(a, b)

    @env.macro
    def relu(z):
        return max(0, z)

    @env.macro
    def compute_bmi(mass, height):
        return round(mass / height**2, 1)

    @env.macro
    def compute_growth(principal, rate, years):
        return principal * (1 + rate) ** years

    @env.macro
    def compute_entropy(p):
        return -sum(share * math.log2(share) for share in p)

    @env.macro
    def compute_gini(counts):
        return 1 - sum((count / sum(counts)) ** 2 for count in counts)

    @env.macro
    def compute_huber(a, delta=1.0):
        return a**2 / 2 if abs(a) <= delta else delta * (abs(a) - delta / 2)

    @env.macro
    def compute_loss(y, p):
        return -math.log(p if y == 1 else 1 - p)

    @env.macro
    def compute_rmse(y_true, y_pred):
        return float(np.sqrt(np.mean((y_true - y_pred) ** 2)))

    @env.macro
    def compute_cost(w, b, x, y):
        return np.mean((w * x + b - y) ** 2) / 2

    @env.macro
    def compute_gradients(w, b, x, y):
        return np.mean((w * x + b - y) * x), np.mean(w * x + b - y)

    @env.macro
    def take_step(w, eta, g):
        return w - eta * g

    @env.macro
    def compute_cosine(first, second):
        return first @ second / np.linalg.norm(first) / np.linalg.norm(second)

    @env.macro
    def subtract(first, second):
        return first - second

    @env.macro
    def solve(X, y):
        return np.linalg.lstsq(X, y)[0]

    @env.macro
    def compute_variance(values):
        return np.var(values)

    @env.macro
    def summarize(x):
        return {"mean": np.mean(x), "total": np.sum(x)}

    @env.macro
    def compute_tax(income):
        return max(0, income - 12000)

    @env.macro
    def count_halvings(x):
        count = 0
        while not 0 < x <= 1:
            x, count = x / 2, count + 1
        return count
"""
SQUARED_ERROR = r"\left(\hat y_i - y_i\right)^2"
RESIDUAL = r"\frac{1}{n} \sum_{i=1}^{n} (w x_i + b - y_i)"
# A function, a right formula, the text that a slip replaces, its replacement, and any `symbols`.
SLIPS = [
    ("mlcalc.sigmoid", r"\sigma(x) = \frac{1}{1 + \exp(-x)}", "-x", "x"),
    ("mlcalc.sigmoid", r"p = \frac{e^z}{1 + e^z}", "1 +", "2 +"),
    ("mlcalc.sigmoid", r"\sigma'(z) = \sigma(z)\,(1 - \sigma(z))", "1 -", "1 +"),
    ("mlcalc.log_odds", r"\operatorname{logit}(p) = \ln\frac{p}{1 - p}", "1 -", "1 +"),
    ("mlcalc.odds", r"\text{odds} = p / (1 - p)", "/", r"\times"),
    ("mlcalc.z_score", r"z = \frac{x - \mu}{\sigma}", r"x - \mu", r"\mu - x"),
    ("mlcalc.cost", r"J = \frac{1}{2n} \sum_i e_i^2", "2n", "n"),
    ("mlcalc.cost", r"J = \frac{1}{2m} \sum_{i=1}^m r_i^2", "^2", "", {"r_i": "the error of row $i$"}),
    ("mlcalc.hypothesis", r"\hat y = \mathbf{w}^\top \mathbf{x} + b", "+ b", ""),
    ("mlcalc.norm", r"\lVert \mathbf{v} \rVert = \sqrt{v_1^2 + \dots + v_d^2}", r"\sqrt", ""),
    ("mlcalc.softmax", r"p_k = \frac{e^{z_k}}{\sum_{j=1}^{K} e^{z_j}}", "{z_j}", "{-z_j}"),
    ("mlcalc.spread", r"\sigma = \sqrt{\frac{1}{n} \sum (x_i - \bar x)^2}", "x_i -", "x_i +"),
    ("mlcalc.confusion", r"\text{precision} = \frac{TP}{TP + FP}", "FP", "FN"),
    ("mlcalc.confusion", r"\mathrm{recall} = \frac{\mathrm{TP}}{\mathrm{TP} + \mathrm{FN}}", "FN", "TN"),
    ("mlcalc.regression_metrics", rf"\text{{MSE}} = \frac1n \sum_{{i=1}}^n {SQUARED_ERROR}", "^2", ""),
    ("mlcalc.regression_metrics", r"\text{RMSE} = \sqrt{\text{MSE}}", r"\sqrt", r"2\sqrt"),
    ("mlcalc.log_loss", r"L = -[y \log p + (1 - y) \log(1 - p)]", "= -", "="),
    ("mlcalc.log_loss", r"L = \begin{cases} -\ln p & y = 1 \\ -\ln(1 - p) & y = 0 \end{cases}", "1 - p", "p - 1"),
    ("mlcalc.cross_entropy", r"J = -\frac{1}{n} \sum_i [y_i \ln p_i + (1 - y_i) \ln(1 - p_i)]", "(1 - p", "(1 + p"),
    ("mlcalc.dot_product", r"\mathbf{u} \cdot \mathbf{v} = u_1 v_1 + u_2 v_2 + \dots + u_d v_d", "1 +", "1 -"),
    ("mlcalc.dot_product", r"\mathbf{u} \cdot \mathbf{v} = \sum_j u_j v_j", r"\cdot", r"\cdot 2"),
    ("mlcalc.margin_width", r"\text{width} = 2 / \lVert w \rVert", "} =", "}^2 ="),
    ("compute_hypotenuse", "c^2 = a^2 + b^2", "+", "-"),
    ("compute_loss", r"L = \begin{cases} -\ln p & y = 1 \\ -\ln(1 - p) & y = 0 \end{cases}", "y = 1", "p = 1"),
    ("double", "y = 2x", "2", "-2"),
    ("double", "f(t) = 2t", "2t", "t^2"),
    ("relu", r"g(z) = \max(0, z)", r"\max(0, z)", "|z|"),
    ("relu", r"g'(z) = \begin{cases} 1 & z > 0 \\ 0 & \text{otherwise} \end{cases}", ">", "<"),
    ("compute_bmi", r"\text{BMI} = \frac{m}{h^2}", "^2", "", {"m": "the mass", "h": "the height"}),
    ("compute_bmi", r"\text{BMI} = \frac{m}{h^2}", r"{m}{h^2}", r"{h}{m^2}"),
    ("compute_growth", "A = P(1 + r)^t", "+", "-", {"t": "the years"}),
    ("compute_entropy", r"H = -\sum_k p_k \log_2 p_k", r"\log_2", r"\ln"),
    ("compute_huber", r"L = \begin{cases} \frac12 a^2 & |a| \le \delta \\ \delta (|a| - \frac12 \delta) & \text{otherwise} \end{cases}", "| -", "| +"),
    ("compute_rmse", rf"E = \sqrt{{\frac{{1}}{{N}} \sum_{{i=1}}^{{N}} {SQUARED_ERROR}}}", "{N} \\sum", "{2N} \\sum"),
    ("compute_cost", rf"\frac{{\partial J}}{{\partial w}} = {RESIDUAL} x_i", ") x_i", ") y_i"),
    ("compute_gradients", rf"\frac{{\partial J}}{{\partial w}} = {RESIDUAL} x_i, \quad \frac{{\partial J}}{{\partial b}} = {RESIDUAL}", "b} =", "b} = -"),
    ("take_step", r"w \leftarrow w - \eta g", "-", "+"),
    ("take_step", r"w := w - \eta g", "-", "+"),
    ("compute_cosine", r"s = \frac{\mathbf{a} \cdot \mathbf{b}}{\|\mathbf{a}\| \, \|\mathbf{b}\|}", r"\,", "+"),
    ("subtract", "d(a, b) = a - b", "-", "+"),
    ("solve", r"\mathbf{w} = (X^\top X)^{-1} X^\top \mathbf{y}", "^{-1}", ""),
    ("compute_variance", r"\sigma^2 = \frac{1}{n} \sum_{i=1}^{n} (x_i - \mu)^2", "{n} \\sum", "{n - 1} \\sum"),
    ("summarize", r"\bar x = \frac{x_1 + x_2 + \cdots + x_n}{n}", "}{n}", "}{2}"),
]  # fmt: skip
# Right formulas whose symbols cannot be matched for certain, and a part of the reason.
UNCHECKED = [
    ("", "a = b + c", "no `function`"),
    ("mlcalc.odds", r"\text{odds} = e^{z}", "may not be the parameter"),
    ("mlcalc.sigmoid", r"z = \ln\frac{p}{1 - p}", "no side names"),
    ("mlcalc.sigmoid", r"\sigma(z) \approx \frac12 + \frac{z}{2^2}", "approximation"),
    ("mlcalc.sigmoid", r"S(z) = \int_{-\infty}^{z} f(t)\,dt", "is not supported"),
    ("mlcalc.hypothesis", r"\mathbf{w} \cdot \mathbf{x} + b = 0", "no side names"),
    ("mlcalc.hypothesis", r"z = \mathbf{w} \cdot \mathbf{x} + b, \quad p = \sigma(z)", '"p" has no value'),
    ("mlcalc.spread", r"s^2 = \frac{1}{n - 1} \sum_{i=1}^{n} (x_i - \bar x)^2", "sample=True"),
    ("mlcalc.spread", r"\sigma = \sqrt{v}", "no symbol matches"),
    ("mlcalc.cost", r"J = \text{MSE} / 2", "parameter"),
    ("mlcalc.nearest", r"\text{distance} = \sqrt{\sum_j (p_j - q_j)^2}", "no symbol matches"),
    ("mlcalc.log_odds", r"\ln\frac{p}{1 - p} = z = wx + b", '"w" has no value'),
    ("compute_entropy", r"H = -\sum_k p_k \log p_k", "base 2"),
    ("compute_gini", r"G = 1 - \sum_k p_k^2", "some values of p"),
    ("compute_loss", r"L = -y \ln p - (1 - y) \ln(1 - p)", "some values of"),
    ("subtract", "d = a - b", "order of its symbols"),
    ("relu", r"g(z) = z \quad \text{if } z > 0", "condition"),
    ("compute_tax", r"T = \begin{cases} 0 & x < {{ given(12000) }} \\ x - {{ given(12000) }} & \text{otherwise} \end{cases}", "case 2"),
    ("count_halvings", r"k = \lceil \log_2 x \rceil", "timeout"),
]  # fmt: skip
LINE = {"n": "4", "x": "random(n)", "y": "random(n)", "w": "random()", "b": "random()"}
COST = LINE | {"J": "mlcalc.cost(w * x + b - y)"}
# Fields of an entry, and the start and a part of its outcome.
EXPLICIT = [
    ({"tex": rf"\frac{{\partial J}}{{\partial b}} = {RESIDUAL}", "check": COST}, "verified", ""),
    ({"tex": rf"\frac{{\partial J}}{{\partial b}} = 2 {RESIDUAL}", "check": COST}, "refused", "disagrees"),
    # The formula and its function agree, and both are not the gradient of the cost.
    ({"tex": rf"\frac{{\partial J}}{{\partial b}} = 2 {RESIDUAL}", "check": COST | {"dJ_db": "2 * (w * x + b - y).mean()"}}, "refused", '"dJ_db" is'),
    ({"tex": r"\nabla_{\mathbf{w}} J = 2 \mathbf{w}", "check": {"w": "random(3)", "J": "mlcalc.norm(w) ** 2"}}, "verified", ""),
    ({"tex": r"J = \frac{1}{2n} \sum_i e_i^2 \text{ where } e_i = w x_i + b - y_i", "check": COST}, "verified", ""),
    ({"tex": r"h = \theta_0 + \theta_1 x", "check": {"theta": "random(2)", "x": "random()", "h": "theta[0] + theta[1] * x"}}, "verified", ""),
    ({"tex": r"s = \sum_{j=0}^{2} a_j", "check": {"a": "random(3)", "s": "a.sum()"}}, "verified", ""),
    ({"tex": r"s = \sum_{j=1}^{2} a_j", "check": {"a": "random(3)", "s": "a.sum()"}}, "refused", "disagrees"),
    ({"tex": r"s = 0 + 2 + \dots + n", "check": {"n": "5", "s": "9"}}, "refused", "steps of 1"),
    ({"tex": r"0 < \sigma(z) < 1", "check": {"z": "random()", "sigma": "mlcalc.sigmoid"}}, "verified", ""),
    ({"tex": r"\sigma(z) > \frac12", "check": {"z": "random()", "sigma": "mlcalc.sigmoid"}}, "refused", "disagrees"),
    ({"tex": "y = 2x + c", "check": {"x": "random()", "y": "double(x)"}}, "refused", '"c" has no value'),
    ({"tex": "y = 2x", "check": {"x": "random()"}}, "refused", '"y" has no value to compare'),
    ({"tex": "y = y + x", "check": {"x": "random()", "z": "x"}}, "refused", "no value to compare"),
    ({"tex": r"s = \sum_{i=1}^{n} i", "check": {"n": "10 ** 9", "s": "1"}}, "refused", "1,000 values"),
    ({"tex": "x + x = 2x", "check": {"x": "random()", "x - x =": "double(x)"}}, "unchecked", "no part of"),
    ({"tex": "y = 2x", "function": "double", "check": {"x": "random()", "y": "x + x"}}, "unchecked", "does not call double"),
    ({"tex": "y = x", "function": "double", "unchecked": "It is a definition."}, "unchecked", "It is a definition."),
]  # fmt: skip


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    entries = {}
    for index, (function, tex, old, new, *symbols) in enumerate(SLIPS):
        assert tex.count(old) == 1, tex
        entry = {"function": function, "symbols": dict(*symbols)}
        entries[f"right-{index}"] = entry | {"tex": tex}
        entries[f"wrong-{index}"] = entry | {"tex": tex.replace(old, new)}
    for index, (function, tex, _) in enumerate(UNCHECKED):
        entries[f"unchecked-{index}"] = {"function": function, "tex": tex}
    entries |= {f"explicit-{index}": fields for index, (fields, *_) in enumerate(EXPLICIT)}
    formulas = {id: {"name": "Formula"} | fields for id, fields in entries.items()}
    course = TinyCourse(tmp_path_factory.mktemp("formulas") / "course")
    course.write("main.py", MAIN)
    course.write(
        "docs/reference.yml", yaml.safe_dump({"formulas": formulas}, width=1_000, sort_keys=False)
    )
    return collect_formula_outcomes(course)


@pytest.mark.parametrize("index", range(len(SLIPS)), ids=[slip[1] for slip in SLIPS])
def test_formula_is_verified_from_its_function_alone_and_a_slip_is_refused(outcomes, index):
    assert outcomes[f"right-{index}"] == "verified"
    assert f"disagrees with {SLIPS[index][0]}" in outcomes[f"wrong-{index}"]


@pytest.mark.parametrize("index", range(len(UNCHECKED)), ids=[case[1] for case in UNCHECKED])
def test_uncertain_formula_builds_as_unchecked(outcomes, index):
    outcome = outcomes[f"unchecked-{index}"]
    assert outcome.startswith("unchecked") and UNCHECKED[index][2] in outcome


@pytest.mark.parametrize("index", range(len(EXPLICIT)), ids=[case[0]["tex"] for case in EXPLICIT])
def test_check_field_gives_the_values(outcomes, index):
    _, start, part = EXPLICIT[index]
    assert outcomes[f"explicit-{index}"].startswith(start) and part in outcomes[f"explicit-{index}"]


def test_errors_name_the_row_or_the_line_of_check(course):
    course.write(
        "docs/reference.yml",
        r"""
        formulas:
          spread:
            name: Spread
            tex: |
              \begin{aligned}
              \mu &= \frac{1}{n} \sum_{i=1}^{n} x_i \\[4pt]
              \sigma^2 &= \frac{1}{n} \sum_{i=1}^{n} (x_i + \mu)^2
              \end{aligned}
            function: mlcalc.spread
          typo:
            name: Typo
            tex: y = x
            check:
              x: random()
              y: mlcalc.sigmod(x)
          key:
            name: Key
            tex: y = x
            check:
              x: random()
              y = x: x
          size:
            name: Size
            tex: y = x
            check: {x: 'random(100, 100)', y: x}
        """,
    )
    errors = course.collect_errors()
    expected = {8: "disagrees with mlcalc.spread", 16: "sigmoid", 22: "not a key", 26: "1,000"}
    assert [error.split(": ")[0] for error in errors] == [
        f"docs/reference.yml:{n}" for n in expected
    ]
    assert all(part in error for part, error in zip(expected.values(), errors, strict=True))


def test_check_and_unchecked_exclude_each_other(course):
    entry = "{name: A, tex: y = x, check: {x: random()}, unchecked: No reason.}"
    course.write("docs/reference.yml", f"formulas:\n  a: {entry}")
    (error,) = course.collect_errors()
    assert error.startswith("docs/reference.yml:2: ") and "both" in error
