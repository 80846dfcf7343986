import csv
import datetime
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_breast_cancer, load_diabetes, load_digits, load_iris

from mlcalc import InputError, read_dataset
from mlcalc.data import layout
from mlcalc.data.layout import MAX_BYTES, MAX_COLUMNS, SAMPLE_ROWS
from mlcalc.dataset import get_notes

HEADER, BODY = "town,price,damage\n", "Kep,1234.5,None\nKampot,-0.25,Minor\nTakeo,,None\n"
CLEAN = HEADER + BODY
ROWS = [["Kep", 1234.5, "None"], ["Kampot", -0.25, "Minor"], ["Takeo", None, "None"]]
NAMES = ["town", "price", "damage"]
EXPECTED = dict(zip(NAMES, map(list, zip(*ROWS, strict=True)), strict=True))


def get_cells(dataset):
    return {
        name: [None if cell != cell else cell for cell in dataset[name].cells.tolist()]
        for name in dataset.columns
    }


@pytest.fixture
def save_workbook(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "t.xlsx")
        return tmp_path / "t.xlsx"

    return save


EQUIVALENT_FILES = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "thousands points": CLEAN.replace(",", ";").replace(".", ",").replace("1234", "1.234"),
    "thousands commas": CLEAN.replace("1234.5", '"1,234.5"'),
    "thousands spaces": CLEAN.replace("1234", "1\u202f234"),
    "quoted decimal commas": CLEAN.replace("1234.5", '"1234,5"').replace("-0.25", '"-0,25"'),
    "Khmer digits": CLEAN.replace("1234", "១២៣៤"),
    "full-width digits": CLEAN.replace("1234.5", "１２３４．５"),
    "true minus": CLEAN.replace("-", "−"),
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows": CLEAN.replace("\n", "\r\n"),
    "old Mac": CLEAN.replace("\n", "\r"),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n  \n,,\n,,,,,\n"),
    "title": "House prices\n" + CLEAN,
    "title with a comma": "Prices, by town\n" + CLEAN.replace(",", ";"),
    "title with a comma, among commas": "Prices, by town\n\n" + CLEAN,
    "padded title": "House prices,,\n,,\n" + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "spaces": CLEAN.replace(",", " , "),
    "empty last column": CLEAN.replace("\n", ",\n"),
    "NA": CLEAN.replace(",,", ",NA,"),
    "spreadsheet error": CLEAN.replace(",,", ",#DIV/0!,"),
}


@pytest.mark.parametrize("file_format", EQUIVALENT_FILES)
def test_equivalent_file_formats_parse_to_the_same_table(read_content, file_format):
    assert get_cells(read_content(EQUIVALENT_FILES[file_format])) == EXPECTED


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            "a;b\nx;2\ny;1.234\n",
            r'line 3, column "b": "1.234" could mean 1.234 or 1234. .*--decimal',
        ),
        ('a,b\n\n"x\ny",2\ny,"1,234"\n', r'line 5, column "b": "1,234" could mean'),
        ("a;b\nx;2,5\ny;1.234\nz;3.5\nw;4,5\n", "line 3.*one decimal mark"),
        ("a,b,a\n1,2,3\n", 'line 1 names two columns "a"'),
        ("a,,c\n1,2,3\n", "line 1 gives column 2 no name"),
        (CLEAN + "Kep,3\n", "line 5 has 2 cells, but the header has 3"),
        (CLEAN + "Kep,3,5,None\n", "line 5 has 4 cells"),
        ("a,b\n1,2,3\n4,5,6\n", "line 2 has 3 cells, but the header has 2"),
        ("x\n1,5\n2,5\n", "line 2 should name the columns"),
        ("5.1,3.5,setosa\n4.9,3,setosa\n", "line 1 should name the columns"),
        (CLEAN + 'Kep,3,"open\nKep,4,None\n', "line 5 has a quotation mark"),
        ((CLEAN + "Sète,1,None\n").encode("cp1252"), "line 5 is not UTF-8"),
        (CLEAN.encode("utf-16"), "line 1 is not UTF-8"),
        (CLEAN + "K\0ep,1,None\n", "line 5 holds a NUL"),
        (CLEAN + "Total,1234.25,\n", "line 5 .*row of totals"),
        ("a,b\nkg,cm\n1,2\n3,4\n", "line 2 .*row of units"),
        (HEADER + ",USD,\n" + BODY, "line 2 .*row of units"),
        (HEADER, "no rows"),
        ("", "is empty"),
        ("\n \n", "is empty"),
        (",".join(f"c{j}" for j in range(MAX_COLUMNS + 1)), "the limit is 1,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_ambiguous_or_malformed_file_raises_with_its_line_number(read_content, content, message):
    with pytest.raises(InputError, match=f"^t.csv: .*{message}"):
        read_content(content)


def test_decimal_mark_comes_from_another_column_or_from_the_caller(read_content):
    assert get_cells(read_content("a;b\n0,5;1.234\n"))["b"] == [1234]
    assert get_cells(read_content("a;b\n0.5;1.234\n"))["b"] == [1.234]
    assert get_cells(read_content("a,b\nx,1.234\n"))["b"] == [1.234]
    assert get_cells(read_content("a;b\nx;1,234\n", decimal="comma"))["b"] == [1.234]
    assert get_cells(read_content("a;b\nx;1,234\n", decimal="point"))["b"] == [1234]


def test_mixed_decimal_marks_add_a_note(read_content):
    both = "a;b\n0,5;1800.0\n1,234;1.234\n2,5;2.5\n"
    assert get_cells(read_content(both)) == {"a": [0.5, 1.234, 2.5], "b": [1800, 1.234, 2.5]}
    assert "some a decimal comma" in get_notes(read_content(both))[0]
    assert "another decimal mark" in get_notes(read_content("a;b\n0,5;1.5\n", decimal="comma"))[0]
    with pytest.raises(InputError, match='column "c"'):
        read_content("a;b;c\n0,5;0.5;1.234\n")


def test_cells_beyond_the_sample_affect_decimal_mark_detection(read_content):
    top = "a;b\n" + "1;2\n" * (2 * SAMPLE_ROWS)
    assert read_content(top + "1.234;2,5\n")[-1] == {"a": 1234, "b": 2.5}
    with pytest.raises(InputError, match="line 2,002"):
        read_content(top + "1.234;2\n")


@pytest.mark.parametrize("mark", ".,")
@pytest.mark.parametrize(
    "special_cell", ["?", "#REF!", "inf", "about 3", " 7 ", "", "1 234", "1.234", "1,234"]
)
def test_vectorized_parsing_matches_cell_by_cell_parsing(read_content, mark, special_cell):
    rows = f"x;1{mark}5\nx;{special_cell}\nx;NA\nx;-2\nx;3\n"
    short, long = (
        get_cells(read_content("a;b\n" + rows * copies))["b"] for copies in (1, SAMPLE_ROWS)
    )
    assert long == short * SAMPLE_ROWS


def test_text_in_a_numeric_column_is_preserved_and_reported(read_content):
    table = read_content("a,b\n1,x\n\nabout 3,y\n2,z\ninf,w\n4,v\n")
    assert get_cells(table)["a"] == [1, "about 3", 2, "inf", 4]
    assert 'The first is "about 3", on line 4' in get_notes(table)[-1]


def test_identifiers_and_categories_remain_text(read_content):
    table = read_content(
        "zip,card,land,ok\n007,12345678901234567,NA,True\n120,1,KH,False\n9,,TH,\n"
    )
    assert get_cells(table) == {
        "zip": ["007", "120", "9"],
        "card": ["12345678901234567", "1", None],
        "land": ["NA", "KH", "TH"],
        "ok": ["True", "False", None],
    }


def test_years_may_name_columns_and_row_labels_need_no_name(read_content):
    assert read_content("land,2019,2020\nKH,1,2\n").columns == ("land", "2019", "2020")
    assert read_content(",x\n0,1.5\n1,2.5\n").columns == ("(row label)", "x")


def test_column_with_a_unit_must_be_numeric(read_content):
    with pytest.raises(InputError, match='line 3, column "a": "3 kg" is not a number'):
        read_content("a,b\n1,1\n3 kg,1\n2,1\n", units={"a": "kg"})
    with pytest.raises(InputError, match='Did you mean "price"'):
        read_content(CLEAN, units={"prise": "USD"})


def test_workbook_layouts_parse_to_the_same_table(save_workbook):
    shifted = [["Prices"], [], *([None, *row] for row in [NAMES, ROWS[0], [], *ROWS[1:]])]
    as_text = [NAMES, ["Kep", "1.234,5", "None"], *ROWS[1:]]
    for rows in ([NAMES, *ROWS], [[], *shifted[2:]], [["Prices"], NAMES, *ROWS], shifted, as_text):
        path = save_workbook(Notes=[["Read me"], ["first"]], Data=rows, Empty=[])
        assert get_cells(read_dataset(path)) == EXPECTED


def test_workbook_dates_and_booleans_are_text(save_workbook):
    table = read_dataset(save_workbook(S=[["day", "ok"], [datetime.date(2024, 1, 31), True]]))
    assert table[0] == {"day": "2024-01-31", "ok": "TRUE"}


def test_workbook_with_several_tables_requires_sheet(save_workbook):
    path = save_workbook(Old=[["a", "b"], [1, 2]], New=[NAMES, *ROWS])
    with pytest.raises(InputError, match=r'several sheets.*"Old", "New"'):
        read_dataset(path)
    with pytest.raises(InputError, match='Did you mean "New"'):
        read_dataset(path, sheet="Neww")
    assert get_cells(read_dataset(path, sheet="New")) == EXPECTED


def test_unsupported_or_missing_file_raises(read_content, tmp_path):
    with pytest.raises(InputError, match="not an Excel workbook"):
        read_content(CLEAN, "t.xlsx")
    with pytest.raises(InputError, match=r"Save it as \.csv"):
        read_content(CLEAN, "t.xls")
    with pytest.raises(InputError, match="cannot be opened"):
        read_dataset(tmp_path / "absent.csv")


def test_size_limits_apply_before_any_cell_is_read(tmp_path, save_workbook, monkeypatch):
    with (tmp_path / "big.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="301 MB, and the limit is 300 MB"):
        read_dataset(tmp_path / "big.csv")
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["ZZ100000"] = "x"
    book.save(tmp_path / "far.xlsx")
    with pytest.raises(InputError, match="reaches cell ZZ100000"):
        read_dataset(tmp_path / "far.xlsx")
    with zipfile.ZipFile(
        path := save_workbook(S=[NAMES, *ROWS]), "a", zipfile.ZIP_DEFLATED
    ) as archive:
        archive.writestr("padding", " " * 200_000)
    monkeypatch.setattr(layout, "MAX_BYTES", 100_000)
    with pytest.raises(InputError, match="unpacked"):
        read_dataset(path)


def assert_matches_pandas(path):
    expected = pd.read_csv(path, keep_default_na=False, na_values=["", "NA"])
    pd.testing.assert_frame_equal(read_dataset(path).frame(), expected, check_dtype=False)


def test_file_with_text_and_missing_values_matches_pandas(survey_csv):
    assert_matches_pandas(survey_csv)


@pytest.mark.parametrize("load", [load_breast_cancer, load_diabetes, load_digits, load_iris])
def test_numeric_file_matches_pandas(load, tmp_path):
    load(as_frame=True).frame.to_csv(tmp_path / "t.csv", index=False)
    assert_matches_pandas(tmp_path / "t.csv")


TEXTS = st.text('ab ,;\t"\n|<é', max_size=6).map(lambda text: f"w{text}w")
NUMBERS = st.integers(-(10**11), 10**11).map(lambda cents: cents / 100)


@given(st.lists(st.tuples(TEXTS, NUMBERS, TEXTS), min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_csv_writer_output_round_trips(tmp_path_factory, rows, separator):
    path = tmp_path_factory.getbasetemp() / "written.csv"
    mark = "," if separator == ";" else "."
    with path.open("w", encoding="utf-8", newline="") as file:
        written = [(a, f"{x:.2f}".replace(".", mark), b) for a, x, b in rows]
        csv.writer(file, delimiter=separator).writerows([("a", "x", "b"), (), *written])
    table = get_cells(read_dataset(path, detect_totals=False))
    a, x, b = map(list, zip(*rows, strict=True))
    assert (table["a"], table["b"]) == (a, b)
    np.testing.assert_allclose(table["x"], x, rtol=1e-15)
