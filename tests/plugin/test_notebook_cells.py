"""A `python run` block behaves as a notebook cell, on the page and in the exported notebook."""

import html
import json
import re
import subprocess
import sys

import pytest

from code_helpers import parse_code_configs
from courses import REPOSITORY, TinyCourse
from export_helpers import run_export
from mkdocs_mlcalc.browser_runtime.run_code import run_code

PYPLOT = "import matplotlib.pyplot as plt\n"
TREE = """\
from sklearn.tree import DecisionTreeClassifier, plot_tree
plot_tree(DecisionTreeClassifier().fit([[0], [1]], [0, 1]), filled=True)"""
FIGURE = "<figure>"
# Each entry: the blocks of a page, and the outputs of the last block.
TEXT_PAGES = {
    "frames": (["for i in range(3):\n    print(f'\\rstep {i}', end='')\nprint('\\n\\x1b[31mred')"], ["step 2\nred"]),
    "semicolon": (["%matplotlib inline\ntotal = 5", "display(total)\ntotal + 1;"], ["5"]),
    "stderr": (["import logging, sys\nlogging.warning('a')\nprint('b', file=sys.stderr)"], ["WARNING:root:a\nb"]),
    "logging": (["import logging\nlogging.basicConfig(level='DEBUG')", "logging.info('a')"], ["INFO:root:a"]),
    "ipython": (["from IPython.display import clear_output", "print(1)\nclear_output()\n2"], ["2"]),
}  # fmt: skip
FIGURE_PAGES = {
    "show-close": ([PYPLOT + "plt.plot([1, 2])\nplt.show()\nplt.close()"], [FIGURE]),
    "show-twice": ([PYPLOT + "plt.hist([1])\nplt.show()\nplt.plot([1, 2])\nplt.show()"], [FIGURE, FIGURE]),
    "order": ([PYPLOT + "print(1)\nplt.plot([1])\nplt.show()\nplt.clf()\nprint(2)"], ["1", FIGURE, "2"]),
    "close": ([PYPLOT + "plt.plot([1])\nplt.close()"], []),
    "open-figure": ([PYPLOT + "fig, ax = plt.subplots()\nfig.show()\nfig"], [FIGURE]),
    "closed-figure": ([PYPLOT + "fig, ax = plt.subplots()", "ax.set_xlim(70, 80)\ndisplay(fig)"], [FIGURE]),
    "boxplot": ([PYPLOT + "plt.boxplot([1, 2, 3])"], [FIGURE]),
    "seaborn": (["import seaborn as sns\nsns.heatmap([[1, 2], [3, 4]], annot=True)"], [FIGURE]),
    "tree": ([TREE], [FIGURE]),
}  # fmt: skip
PAGES = TEXT_PAGES | FIGURE_PAGES
NOTEBOOK_CODE = """\
%matplotlib inline
import pandas as pd
display(list(mlcalc.unchecked(pd.DataFrame({"size": [1200]})).shape))
mlcalc.unchecked([1200]).sum();"""


def format_blocks(codes):
    return "".join(f'```python run alt="A plot."\n{code}\n```\n\n' for code in codes)


@pytest.fixture(scope="module")
def cells_site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("cells") / "course")
    for name, (codes, _) in PAGES.items():
        course.write(f"docs/{name}.md", format_blocks(codes).encode())
    course.write("docs/tqdm.md", format_blocks(["import tqdm\nsum(tqdm.trange(5))"]))
    course.write("docs/notebook.md", format_blocks([NOTEBOOK_CODE]))
    return course.build()


def read_last_block(site, page):
    return site.read_html(page).split('<div class="ml-run">')[-1]


@pytest.mark.parametrize("name", PAGES)
def test_a_block_shows_its_text_and_figures_in_order(cells_site, name):
    pattern = r'class="ml-output"><pre>(.*?)</pre>|<svg class="ml-plot"'
    texts = re.findall(pattern, read_last_block(cells_site, name), re.S)
    assert [html.unescape(text) or FIGURE for text in texts] == PAGES[name][1]


@pytest.mark.parametrize("name", TEXT_PAGES)
def test_the_run_button_reproduces_the_output(cells_site, name):
    (config,) = parse_code_configs(read_last_block(cells_site, name))
    assert [run_code(config["code"], config["earlier"])["output"]] == PAGES[name][1]


def test_a_progress_bar_shows_only_its_last_frame(cells_site):
    assert re.findall(r"(\d+)%\|", read_last_block(cells_site, "tqdm")) == ["100"]


def test_a_figure_that_was_shown_can_be_changed_and_shown_again(cells_site):
    assert ">80</text>" in read_last_block(cells_site, "closed-figure")


def test_only_a_figure_with_colours_outside_the_palette_has_a_fixed_background(cells_site):
    assert "background:#ffffff" in read_last_block(cells_site, "tree")
    assert "background:" not in read_last_block(cells_site, "show-twice")


def test_the_exported_notebook_runs_without_mlcalc(cells_site):
    root = cells_site.directory.parent
    run_export(root, "notebooks", "--out", "labs")
    notebook = root / "labs/notebook.ipynb"
    command = [sys.executable, REPOSITORY / "tests/support/run_notebook.py", notebook]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert json.loads(result.stdout) == ["[1, 1]"]


def test_a_future_warning_between_two_libraries_does_not_fail_the_build(course, monkeypatch):
    library_directory = course.root.parent / "site-packages"
    library_directory.mkdir()
    (library_directory / "inner_library.py").write_text(
        "import warnings\ndef run(level):\n    warnings.warn('Old.', FutureWarning, level)"
    )
    (library_directory / "outer_library.py").write_text(
        "import inner_library\ndef run():\n    inner_library.run(2)"
    )
    monkeypatch.syspath_prepend(library_directory)
    monkeypatch.setattr(
        "mkdocs_mlcalc.features.code.execution.is_library_path", lambda path: "_library" in path
    )
    codes = [
        "import outer_library\nouter_library.run()",
        "import inner_library\ninner_library.run(1)",
    ]
    (error,) = course.collect_errors(format_blocks(codes))
    assert error.startswith("docs/lesson.md:8: The code uses something that is deprecated.")


def test_a_polynomial_is_range_checked_in_a_block_and_in_an_expression(course):
    fit = "import numpy as np\nline = np.poly1d(np.polyfit([1, 2], [300, 500], 1))"
    lesson = format_blocks([fit, "np.polyval(line, 1200)"]) + "{{ line(given(1200)) }}"
    errors = course.collect_errors(lesson)
    assert [error.split(" is far outside")[0] for error in errors] == [
        "docs/lesson.md:7: The code fails. 1200",
        "docs/lesson.md:10: 1200",
    ]
