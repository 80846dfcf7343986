"""A small file is read without pandas, and must give what pandas gives."""

import subprocess
import sys

import numpy as np
import pytest

from mlcalc.data import delimited, read_dataset
from mlcalc.dataset import get_columns

CELL_POOLS = [
    ["1", "-20", "300", "0"],
    ["1", "2", "", "NA", "7"],
    ["0.5", "-1.25", "3", "2.5e-3", "1e+20", "nan"],
    ["1.234", "2.500", "12"],
    ["007", "12", "5"],
    ["red", " green ", "", "NA"],
    ["1", "2", "3", "4", "?"],
    ["+1", "2.", ".5", "3", "4", "5"],
    ["1234567890123456789", "1"],
]


@pytest.mark.parametrize("seed", range(30))
def test_both_readers_give_the_same_columns(seed, tmp_path, monkeypatch):
    generator = np.random.default_rng(seed)
    pools = [CELL_POOLS[index] for index in generator.choice(len(CELL_POOLS), 3)]
    rows = [",".join([f"r{row}", *map(generator.choice, pools)]) for row in range(12)]
    path = tmp_path / "table.csv"
    path.write_text("\n".join(["name,a,b,c", *rows[:5], "", *rows[5:]]))
    actual = get_columns(read_dataset(path, detect_totals=False))
    monkeypatch.setattr(delimited, "_convert_sample", lambda *_: None)
    for name, expected in get_columns(read_dataset(path, detect_totals=False)).items():
        np.testing.assert_array_equal(actual[name].cells, expected.cells, strict=True)


def test_a_small_file_does_not_import_pandas(tmp_path):
    (tmp_path / "table.csv").write_text("name,size\nan,1.5\nbo,\ncy,4\n")
    code = """
import sys, mlcalc.data
print(mlcalc.data.read_dataset("table.csv", missing=[9]).size.mean(), "pandas" in sys.modules)
"""
    output = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert output.split() == ["2.75", "False"]
