import json
import os
import subprocess
import sys
from pathlib import Path

import nbformat
import numpy as np
import pandas as pd
import pytest

from courses import REPOSITORY, TWO_HOUSES
from export_helpers import run_export
from mkdocs_mlcalc.features.code.python_source import generate_statements
from mkdocs_mlcalc.model.paths import MATERIALS_PATH

CHAPTERS = [
    path.stem
    for path in sorted((REPOSITORY / "docs/chapters").glob("*.md"))
    if "```python run" in path.read_text(encoding="utf-8")
]
assert CHAPTERS, "No chapter has a runnable block, so pytest would skip the parametrized test."


def run_notebook(notebook, working_directory):
    nbformat.validate(nbformat.read(notebook, 4))
    working_directory.mkdir()
    command = [sys.executable, REPOSITORY / "tests/support/run_notebook.py", notebook]
    env = os.environ | {"MPLBACKEND": "agg"}
    result = subprocess.run(command, cwd=working_directory, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def export_notebook(course, lesson):
    course.write("docs/lesson.md", lesson)
    cli_output = run_export(course.root, "notebooks", "--out", "labs")
    return course.root / "labs/lesson.ipynb", cli_output


def format_run_block(code):
    return f"\n```python run\n{code}\n```\n"


@pytest.mark.parametrize("chapter", CHAPTERS)
def test_each_notebook_of_the_course_prints_what_its_page_shows(site, chapter, tmp_path):
    blocks = [
        block for block in site.read_numbers()["blocks"] if Path(block["page"]).stem == chapter
    ]
    assert blocks
    outputs = run_notebook(site.directory / MATERIALS_PATH / f"{chapter}.ipynb", tmp_path / "empty")
    for block, output in zip(blocks, outputs, strict=True):
        assert block["varies"] or output == block["output"], f"{block['file']}:{block['line']}"


def test_each_cell_gets_the_variables_and_data_of_its_block(course, tmp_path):
    lesson = (
        "{% set rate = given(3) %}"
        + format_run_block("def scaled(x):\n    return x * rate\nscaled(10)")
        + "{% set rate = given(5) %}"
        + format_run_block("print(scaled(10))\nrate += 1")
        + format_run_block(
            "import pandas as pd\nname = 'example-' + 'homes.csv'\nprint(rate, len(pd.read_csv(name)))"
        )
    )
    assert run_notebook(export_notebook(course, lesson)[0], tmp_path / "first") == [
        "30",
        "50",
        "6 4",
    ]
    data_path = course.root / "docs/data/example-homes.csv"
    data_path.write_text(data_path.read_text() + data_path.read_text().splitlines()[-1] + "\n")
    assert run_notebook(export_notebook(course, lesson)[0], tmp_path / "second")[-1] == "6 5"


def test_a_block_that_needs_mlcalc_becomes_markdown_and_its_values_reach_later_cells(
    course, tmp_path
):
    first_code = "import numpy as np\nmean = mlcalc.spread([2, 4, 9]).mean\nprint(mean)"
    lesson = (
        TWO_HOUSES
        + format_run_block(first_code)
        + format_run_block("print(model.data.n)")
        + format_run_block("np.round(mean * 2)")
    )
    notebook, cli_output = export_notebook(course, lesson)
    assert "lesson.md:3: This block needs mlcalc" in cli_output and "needs model" in cli_output
    assert run_notebook(notebook, tmp_path / "empty") == ["10.0"]
    assert "It prints:\n\n    5.0" in nbformat.read(notebook, 4).cells[1].source


def test_cells_are_grouped_under_the_page_headings(course):
    lesson = """\
        ---
        chapter: 4
        ---
        # Lines
        ## Fitting {#fitting}
        !!! lab "A *first* go"
            ```python run title="Count"
            print(1)
            ```
        """
    cells = nbformat.read(export_notebook(course, lesson)[0], 4).cells
    assert cells[0].source.startswith("# 4. Lines")
    assert cells[1].source == "## 4.1 Fitting\n\n### A \\*first\\* go\n\n#### Count"


@pytest.mark.parametrize(
    "value",
    [
        {"a'\n": (1,), 2: [None, float("inf"), {3}]},
        np.array([[0.1 + 0.2, np.nan]]),
        np.array([1, 2], dtype=np.uint8),
        np.float32(0.1),
        pd.DataFrame({"x": [1.5, None], "y": ["a", "b"]}, index=pd.Index([3, 4], name="row")),
        pd.Series([1, 2], name="n", index=["p", "q"]),
        np.linalg.norm,
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_value_round_trips_through_generated_source(value):
    exec("\n".join(generate_statements("copy", value)), namespace := {})
    assert repr(namespace["copy"]) == repr(value)
