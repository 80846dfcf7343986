import json
import zipfile
from textwrap import dedent, indent

import pytest

from widget_helpers import find_widgets

MODULE_HEADER = """\
import numpy as np
from mlcalc.display import Step
from mlcalc.display.widgets import Axis, Code, Panel, Scene, Task, marks

UNIT = Axis("x", 0, 1)

def _scene(*stage, sentence="Look.", solved=False):
    return Scene(stage, task=Task("Do it.", solved), sentence=sentence)

"""


def write_widgets(course, **bodies):
    functions = (
        f"def {name}(ask, **data):\n{indent(dedent(body).strip(), '    ')}\n"
        for name, body in bodies.items()
    )
    course.write("figures/widgets/demo.py", MODULE_HEADER + "".join(functions))


def test_errors_name_their_location_and_cause(course):
    invalid_widgets = {
        "typed": (
            'return _scene(sentence=f"Get {len(data)} under 340.", solved=ask.toggle("a", "A"))',
            'py:11: "340" is a',
        ),
        "in_tex": (
            r'return _scene([Step("So.", r"x = \frac{7}{2}")], solved=ask.toggle("a", "A"))',
            'py:13: "7" is a typed',
        ),
        "tex": (r'return _scene([Step("So.", r"\frak{")])', "Bad TeX"),
        "raises": ('return _scene(str(1 / ask.slider("a", "A", [1, 0])))', "demo.py:17"),
        "variable_axis": (
            'return _scene(Panel([], x=Axis("x", 0, ask.slider("a", "A", [1, 2])), y=UNIT, alt="A"))',
            'move with the slider "a"',
        ),
        "no_alt": ('return _scene(Panel([], x=UNIT, y=UNIT, alt=""))', "no alt text"),
        "no_scene": ("return 3", "must return a Scene"),
        "conditional_control": (
            'ask.toggle("a", "A") and ask.toggle("b", "B"); return _scene()',
            '"b" differs',
        ),
        "preset": ('ask.presets({"P": {"z": 1}}); return _scene()', 'No control is named "z"'),
        "no_panel": ('ask.points("p", "P", [0, 0], x=UNIT, y=UNIT); return _scene()', "drag="),
        "colour": ('marks.line(0, 0, colour="red")', 'no colour "red"'),
    }
    write_widgets(course, **{name: body for name, (body, _) in invalid_widgets.items()})
    calls = [f'"{name}"' for name in invalid_widgets] + ['"typd"', '"tex", a=quantity("3 m")']
    errors = "\n".join(course.collect_errors("\n\n".join("{{ widget(" + c + ") }}" for c in calls)))
    for expected_message in (
        *(expected_message for _, expected_message in invalid_widgets.values()),
        'mean "typed"?',
        '"a" has a unit',
    ):
        assert expected_message in errors
    assert len(errors.splitlines()) == len(calls)


def test_computed_numbers_code_and_undisplayed_strings_are_allowed(course):
    body = r'''
        """Section 99 of 340."""
        limit = {"key 77": 5}["key 77"]
        text = rf"${limit}^2 = {limit**2:.3g}$ and $x_{{10}}$, `[3:5]`."
        return _scene(Code("head(30)"), text, solved=ask.toggle("a", "A"))
    '''
    write_widgets(course, demo=body)
    assert "head(30)" in course.build('{{ widget("demo") }}').read_text()


def test_python_is_shipped_only_for_input_that_is_not_precomputed(course):
    write_widgets(course, demo='return _scene(solved=ask.slider("a", "A", range(3)))')
    assert not [
        name for name in course.build('{{ widget("demo") }}').read_files() if "python" in name
    ]
    write_widgets(course, demo='return _scene(solved=ask.number("a", "A", 1) > 1)')
    python_directory = course.build().directory / "assets/mlcalc/python"
    with zipfile.ZipFile(python_directory / "course.zip") as archive:
        assert b"ask.number" in archive.read("figures/widgets/demo.py")
    licences = {path.stem for path in python_directory.glob("*/licences/*")}
    assert licences >= {"NumPy", "Pyodide", "Python"}


def test_a_large_grid_is_varied_one_control_at_a_time_and_deduplicates_its_marks(course):
    body = """
        a, b = (ask.slider(name, name, range(40)) for name in "ab")
        curve = marks.line(np.linspace(0, 1, 200), np.linspace(0, 1, 200) ** 2)
        panel = Panel([curve, marks.points(a / 40, b / 40)], x=UNIT, y=UNIT, alt="A")
        return _scene(panel, solved=a == b == 7)
    """
    write_widgets(course, demo=body)
    (widget,) = find_widgets(course.build('{{ widget("demo") }}'))
    expected_states = {(k, 0) for k in range(40)} | {(0, k) for k in range(40)}
    assert {
        (values["a"], values["b"]) for values, _ in widget.iter_precomputed_states()
    } == expected_states
    assert not widget.states_file["complete"]
    assert json.dumps(widget.states_file).count("0.985, 0.99, 0.995") == 1


def test_states_are_cached_until_their_data_or_imported_code_changes(course, capfd):
    body = """
        from figures.widgets._strings import LABEL
        print("computing states")
        return _scene(sentence=f"{LABEL} {data['x'].sum()} <i>", solved=ask.toggle("a", "A"))
    """
    write_widgets(course, demo=body)
    course.write("figures/widgets/_strings.py", "LABEL = 'Total'")
    assert "Total 3 <i>" in course.build('{{ widget("demo", x=[1, 2]) }}').read_text()
    assert "computing states" in capfd.readouterr().out
    course.build('More words.\n\n{{ widget("demo", x=[1, 2]) }}')
    assert "computing states" not in capfd.readouterr().out
    course.write("figures/widgets/_strings.py", "LABEL = 'Sum'")
    assert "Sum 3" in course.build().read_text()
    assert "Sum 4" in course.build('{{ widget("demo", x=[2, 2]) }}').read_text()


@pytest.mark.parametrize(
    ("value", "expected_type"),
    [
        ("[[1, 2], [3, 4]]", "ndarray"),
        ("[[1, 2], [3]]", "list"),
        ('["a", "b"]', "list"),
        ('dataset("example-homes")', "dict"),
        ('dataset("example-homes").size', "ndarray"),
    ],
)
def test_data_is_passed_as_plain_arrays(course, value, expected_type):
    body = "return _scene(sentence=type(data['x']).__name__, solved=ask.toggle('a', 'A'))"
    write_widgets(course, demo=body)
    assert expected_type in course.build('{{ widget("demo", x=' + value + ") }}").read_text()


@pytest.mark.parametrize(
    ("mark", "task", "expected_prefix", "expected_message"),
    [
        (
            "marks.points(0, 0)",
            "Task(TASK_TEXT, is_on)",
            "figures/widgets/_strings.py:1: ",
            "typed",
        ),
        ('marks.points(0, 0, color="blue")', 'Task("Go.", False)', "docs/", 'mean "colour"'),
        ("marks.points(0, 0)", '"Go."', "docs/", "task=Task("),
    ],
)
def test_an_error_in_a_widget_or_its_imports_is_reported(
    course, mark, task, expected_prefix, expected_message
):
    course.write("figures/widgets/_strings.py", 'TASK_TEXT = "Get under 340."')
    course.write(
        "figures/widgets/dot.py",
        f"""
        from figures.widgets._strings import TASK_TEXT
        from mlcalc.display.widgets import *

        def dot(ask):
            is_on = ask.toggle("on", "On")
            panel = Panel([{mark}], x=Axis.blank(), y=Axis.blank(), alt="A dot.")
            return Scene([panel], task={task}, sentence="A dot.")
        """,
    )
    (error,) = course.collect_errors('{{ widget("dot") }}')
    assert error.startswith(expected_prefix) and expected_message in error
