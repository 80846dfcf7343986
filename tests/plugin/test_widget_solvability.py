"""The build's search for a solution of a widget's task."""

from textwrap import dedent, indent

import pytest

from mkdocs_mlcalc.features.widgets import solvability
from mkdocs_mlcalc.features.widgets.states import compute_states
from mlcalc.errors import InputError

MODULE_TEMPLATE = """\
import math
import numpy as np
import mlcalc
from mlcalc.display.widgets import Axis, Panel, Scene, Task

AXIS = Axis("x", 0, 10)
CALLS = []

def demo(ask):
    CALLS.append(1)
    part, drag = None, "p"
{body}
    panels = [Panel([], x=AXIS, y=AXIS, alt="A", drag=drag)]
    return Scene(panels, task=Task("Hit the **goal**.", solved, part=part), sentence="")
"""
SOLVABLE_WIDGETS = {
    "exact number": 'solved = ask.number("a", "A", 1) == 86400 * 7 / 3.2',
    "exact decimal": 'solved = ask.number("a", "A", 1) * 4 == 29.5',
    "rounded": 'solved = round(ask.number("a", "A", 0), 3) == round(math.pi**3, 3)',
    "root": 'a = ask.number("a", "A", 9); solved = abs(a**3 - 2 * a - 5) < 1e-6',
    "isclose": 'solved = np.isclose(ask.number("a", "A", 1) ** 2, 7351)',
    "tiny": 'solved = 3.1e-7 < ask.number("a", "A", 5, low=0) < 3.2e-7',
    "whole": 'solved = ask.number("a", "A", 0, low=0, whole=True) ** 2 == 987_651**2',
    "modulo": 'a = ask.number("a", "A", 1, whole=True); solved = a > 500 and a % 97 == 13',
    "membership": 'solved = ask.number("a", "A", 1) in {17**3, 19**3}',
    "branch": """
        solved = False
        if abs(ask.number("a", "A", 1) - math.e**5) < 0.001:
            solved = True
    """,
    "narrow valley": """
        w, b = ask.number("w", "W", 0), ask.number("b", "B", 0)
        solved = mlcalc.line([1, 2, 3], [317, 530, 743], slope=w, bias=b).cost < 0.001
    """,
    "three weights": """
        w = np.array([ask.number(name, name, 0) for name in "abc"])
        errors = np.array([[1, 1, 1], [4, 2, 1], [9, 3, 1], [16, 4, 1]]) @ (w - [3.5, -7, 41])
        solved = (errors**2).mean() < 0.01
    """,
    "named conditions": """
        a, b = ask.number("a", "A", 0), ask.number("b", "B", 0)
        has_sum, has_product = abs(a + b - 50) < 0.01, abs(a * b - 589) < 0.1
        solved = has_sum & has_product
    """,
    "two equations": """
        a, b = ask.number("a", "A", 0), ask.number("b", "B", 0)
        solved = a + b == 131 and a - b == 17
    """,
    "mean and deviation": """
        v = ask.numbers("v", "V", [1, 2, 3, 4])
        solved = abs(v.mean() - 63) < 0.05 and abs(v.std() - 11) < 0.05
    """,
    "mean and median": """
        v = ask.numbers("v", "V", [1, 2, 3, 4, 5])
        solved = v.mean() == 47 and np.median(v) == 13
    """,
    "long list": 'v = ask.numbers("v", "V", [1, 2]); solved = len(v) == 17 and v.min() > 100',
    "outlier": 'solved = mlcalc.z_outliers(ask.numbers("v", "V", [1, 2, 3, 4])).flagged.any()',
    "matrix": """
        m = ask.numbers("m", "M", [[1, 0], [0, 1]], most=2, may_be_constant=True)
        solved = np.allclose(m @ [[2, 1], [7, 4]], np.eye(2))
    """,
    "three points": """
        p = ask.points("p", "P", [[1, 1], [2, 2], [3, 3]], x=AXIS, y=AXIS)
        solved = (np.abs(p - [[7.4, 0.2], [9.8, 5], [0.6, 8.2]]) < 0.01).all()
    """,
    "correlation": """
        p = ask.points("p", "P", [[1, 1], [2, 3], [3, 2], [4, 6], [5, 5]], x=AXIS, y=AXIS)
        solved = mlcalc.pearson(*p.T).r < -0.999
    """,
    "added points": """
        p = ask.points("p", "P", [[1, 1, 0]], x=AXIS, y=AXIS, most=9, classes=["a", "b"])
        solved = p[:, 2].sum() >= 6 and all(x > 8 for x in p[:, 0])
    """,
    "given points off the grid": """
        rows = [[1.23, 2.34], [4.56, 5.67]]
        p = ask.points("p", "P", rows, x=AXIS, y=AXIS, most=4, snap=(1, 1))
        solved = len(p) == 3 and p[:2].tolist() == rows and p[:, 1].mean() > 5.5
    """,
    "large grid": """
        solved = [ask.slider(name, name, range(100)) for name in "abcd"] == [71, 3, 98, 40]
    """,
    "opaque grid": """
        solved = "".join(str(ask.slider(name, name, range(12))) for name in "abc") == "9711"
    """,
    "typed, selected and stepped": """
        a, mode = ask.number("a", "A", 1), ask.choice("m", "M", ["x", "y", "z"])
        step = ask.steps("s", "S", 30)
        solved = mode == "z" and step == 30 and abs(a * step - 1000) < 0.1
    """,
    "unlocked later": """
        a, step = ask.number("a", "A", 1), ask.steps("s", "S", 3)
        ask.disable(*["a"] * (step != 1))
        solved = step == 3 and a > 40
    """,
    "preset of a disabled control": """
        ask.presets({"P": {"a": 2}})
        ask.disable("a")
        solved = ask.slider("a", "A", range(3)) == 2
    """,
    "typed parts": """
        a, k = ask.number("a", "A", 0), ask.steps("k", "K", 4, resets=["a"])
        solved, part = abs(a - 13.7 ** (k + 1)) < 0.01, (k, 5)
    """,
    "guarded division": 'a = ask.number("a", "A", 0); solved = a != 0 and 1 / a == 0.0125',
    "declared solution": """
        solved = str(ask.number("a", "A", 1))[::-1] == "52.1739"
        ask.solution({"a": 9371.25})
    """,
}
UNSOLVABLE_WIDGETS = {
    "no control": ("solved = False", "there is no control"),
    "slider": ('solved = ask.slider("a", "A", range(5)) > 4', "all 5 states .*`a`, 5 values"),
    "large grid": (
        'solved = sum(ask.slider(name, name, range(35)) for name in "ab") > 68',
        "all 1,225 states",
    ),
    "disabled": (
        'solved = ask.toggle("a", "A"); ask.toggle("b", "B"); ask.disable("a")',
        "cannot be solved. Searched all 2 states",
    ),
    "reset": (
        """
        is_on, step = ask.toggle("a", "A"), ask.steps("s", "S", 1, resets=["a"])
        ask.disable(*["a"] * step)
        solved = is_on and step
        """,
        "all 3 states",
    ),
    "one part": (
        'k = ask.slider("k", "K", range(4)); solved, part = k in (1, 3), (k, 3)',
        r"Only 2 of its 3 parts are solved \(1, 3\)",
    ),
    "beyond the limit": (
        'solved = ask.number("a", "A", 1, low=0, high=9) > 9',
        "no known solution.*`a`, typed from 0 up to 9.*ask.solution",
    ),
    "not whole": ('solved = ask.number("a", "A", 1, whole=True) == 2.5', "no known solution"),
    "rejected input": (
        """
        if solved := ask.number("a", "A", 1) < 0:
            raise mlcalc.InputError("Negative.")
        """,
        "no known solution",
    ),
    "off the grid": (
        'solved = ask.points("p", "P", [1, 1], x=AXIS, y=AXIS, snap=(1, 1))[0, 0] == 2.5',
        "`p`, dragged",
    ),
    "fixed class": (
        'solved = ask.points("p", "P", [1, 1, 0], x=AXIS, y=AXIS, classes=["a", "b"])[0, 2] == 1',
        "no known solution",
    ),
    "no panel": (
        'solved = ask.points("p", "P", [1, 1], x=AXIS, y=AXIS)[0, 0] > 2; drag = ""',
        "no known solution",
    ),
    "wrong solution": (
        'solved = ask.number("a", "A", 1, high=9) > 9; ask.solution({"a": 10})',
        "no known solution",
    ),
    "solved at the start": (
        'solved = ask.slider("a", "A", range(5)) < 2',
        r"is solved in the initial state \(a=0\)",
    ),
    "part solved at the start": (
        'k = ask.slider("k", "K", range(2)); solved, part = True, (k, 2)',
        "has part 0 solved in the initial state",
    ),
}


def validate_widget(body):
    """Return the number of calls of the uninstrumented widget after its states were prepared."""
    source, namespace = MODULE_TEMPLATE.format(body=indent(dedent(body).strip(), "    ")), {}
    exec(source, namespace)
    states = compute_states(namespace["demo"], "{}")
    namespace["CALLS"].clear()
    sources = {"demo": source}
    solvability.validate_task(namespace["demo"], states, "{}", "demo:demo", sources)
    return len(namespace["CALLS"])


@pytest.mark.parametrize("name", SOLVABLE_WIDGETS)
def test_a_solvable_task_is_accepted_after_running_a_solution(name):
    assert validate_widget(SOLVABLE_WIDGETS[name]) or name.startswith("preset")


@pytest.mark.parametrize("name", UNSOLVABLE_WIDGETS)
def test_an_unsolvable_task_is_refused_with_what_was_searched(name, monkeypatch):
    monkeypatch.setattr(solvability, "MAX_GUIDED_STATES", 500)
    body, expected_pattern = UNSOLVABLE_WIDGETS[name]
    with pytest.raises(InputError, match=f'The task "Hit the goal." .*{expected_pattern}'):
        validate_widget(body)


def test_a_solution_among_the_prepared_states_costs_no_call():
    assert validate_widget('solved = ask.slider("a", "A", range(9)) == 8') == 0


def test_a_declared_point_must_be_on_the_grid():
    body = UNSOLVABLE_WIDGETS["off the grid"][0] + '; ask.solution({"p": [2.5, 1]})'
    with pytest.raises(InputError, match=r"\[2.5, 1.0\], where it cannot be dragged"):
        validate_widget(body)


def test_the_build_follows_a_shared_module_and_reports_at_the_line_of_the_widget(course):
    course.write("figures/widgets/_goals.py", "def is_near(a, b): return abs(a - b) < 1e-4")
    course.write(
        "figures/widgets/aim.py",
        """
        from figures.widgets._goals import is_near
        from mlcalc.display.widgets import Scene, Task

        def aim(ask, square):
            a = ask.number("a", "A", 1)
            return Scene([], task=Task("Find the root.", is_near(a * a, square)), sentence="")
        """,
    )
    (error,) = course.collect_errors(
        '{{ widget("aim", square=7351) }}\n\n{{ widget("aim", square=-1) }}'
    )
    assert error.startswith("docs/lesson.md:3: ")
    assert 'The task "Find the root." has no known solution' in error
