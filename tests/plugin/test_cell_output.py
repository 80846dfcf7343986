"""Notebook behaviour that the build and the browser share, tested without a build."""

import logging
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mkdocs_mlcalc.browser_runtime.cell_output import CellOutput
from mkdocs_mlcalc.browser_runtime.run_code import run_code

CONTROL_SEQUENCES = {
    "carriage-return": ("\rstep 0\rstep 1\rstep 2\nend", "step 2\nend"),
    "shorter-frame": ("loss 10.25\rloss 9.5\r", "loss 9.5"),
    "crlf": ("a\r\nb\r\n", "a\nb"),
    "colours": ("\x1b[1;31mred\x1b[0m \x1b(Bplain\x07", "red plain"),
    "backspaces": ("1/3\b\b\b2/3", "2/3"),
    "erased-line": ("a\nworking\r\x1b[K", "a"),
    "erased-screen": ("a\nb\x1b[2J\x1b[Hc", "c"),
    "nested-bars": ("outer 0\n\rinner 0\x1b[A\n\rinner 1\x1b[A\router 1", "outer 1\ninner 1"),
    "hyperlink": ("\x1b]8;;page.html\x1b\\label\x1b]8;;\x1b\\", "label"),
}


@pytest.mark.parametrize("name", CONTROL_SEQUENCES)
@given(chunk_size=st.integers(1, 40))
def test_only_the_final_frame_remains_however_the_writes_are_split(name, chunk_size):
    text, expected = CONTROL_SEQUENCES[name]
    output = CellOutput()
    for start in range(0, len(text), chunk_size):
        output.write(text[start : start + chunk_size])
    assert output.get_text() == expected


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("1 + 1;", ""),
        ("('é' +\n 'ŷ') ;  # comment\n\n# comment", ""),
        ("a = 1; a  # comment;", "1"),
        ("';'", "';'"),
        ("display('a', 2)\n3", "'a'\n2\n3"),
        ("from IPython.display import display as show\nshow(1)", "1"),
        ("from IPython import display\nprint(1)\ndisplay.clear_output()\n2", "2"),
        ("import IPython.display\nprint(1)\nIPython.display.clear_output(wait=True)", "1"),
        ("%matplotlib inline\nif True:\n    %config InlineBackend.figure_format = 'svg'\n1", "1"),
        ("time = 4\n(7\n%time)", "3"),
        ("print('''\n%matplotlib inline''')", "\n%matplotlib inline"),
        ("import sys\nprint(1)\nprint(2, file=sys.stderr)\nprint(3)", "1\n2\n3"),
        ("for i in range(9999):\n    print(f'\\rstep {i}', end='')", "step 9998"),
    ],
)
def test_code_prints_what_a_notebook_cell_prints(code, expected):
    assert run_code(code, []) == {"output": expected, "error": None}


@pytest.mark.parametrize(
    ("code", "expected_message"),
    [
        ("a = 1\n%timeit a", "`%timeit a` is an IPython command"),
        ("a = 1\n!pip install x", "`!pip install x` is an IPython command"),
        ("a = 1\nfrom IPython.display import HTML", "IPython.display.HTML is not available"),
        ("class Card: _repr_html_ = lambda _: ''\nCard()", "only a rich representation"),
    ],
)
def test_an_unsupported_notebook_feature_is_refused_at_its_line(code, expected_message):
    error = run_code(code, [])["error"]
    assert expected_message in error["text"]
    assert error["line"] == 2


def test_a_logging_configuration_lasts_for_one_run():
    handlers = list(logging.root.handlers)
    setup = "import logging\nlogging.basicConfig(level=logging.INFO, format='%(message)s')"
    assert run_code("logging.info('a')", [{"values": {}, "code": setup}])["output"] == "a"
    code = "import logging\nlogging.info('a')\nlogging.warning('b')"
    assert run_code(code, [])["output"] == "WARNING:root:b"
    assert logging.root.handlers == handlers


def test_importing_ipython_in_a_cell_does_not_register_the_module():
    registered = sys.modules.get("IPython")
    assert run_code("import IPython.display", [])["error"] is None
    assert sys.modules.get("IPython") is registered
