"""Dialects, absent headers, rows that are not data, and codes that look like numbers."""

import pytest

from mlcalc import InputError, audit
from mlcalc.data.layout import SAMPLE_ROWS
from mlcalc.dataset import get_notes

MARKS = "name,lab,test\nAna,3,51\nBo,8,64\nCy,6,77\n"


def get_cells(dataset):
    return {name: dataset[name].cells.tolist() for name in dataset.columns}


@pytest.mark.parametrize(
    "content",
    [
        'town area rent\nKep 41.5 180\n"Siem Reap" 63 260\n',
        '  town        area  rent \n  Kep         41.5   180\n\n  "Siem Reap" 63.0   260  \n',
        'town area rent\nKep 41,5 180\n"Siem Reap" 63,0 260\n',
        "town area rent\r\n'Kep' 41.5 180\r\n'Siem Reap' 63 260\r\n",
        'Rents\n\ntown area rent\nKep 41.5 180\n"Siem Reap" 63 260\n',
        'town\tarea  rent\nKep\t41.5  180\n"Siem Reap"\t63  260\n',
        "'town','area','rent'\n'Kep','41.5','180'\n'Siem Reap','63','260'\n",
        "town;area;rent\nKep;41.5;180\n'Siem Reap';63;260\n",
        "Rents by town\ntown, area, rent\nKep, 41.5, 180\nSiem Reap, 63, 260\n",
    ],
)
def test_dialects_parse_to_the_same_table(read_content, content):
    expected = {"town": ["Kep", "Siem Reap"], "area": [41.5, 63], "rent": [180, 260]}
    assert get_cells(read_content(content)) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ["full name", "Ana Lim", "Bo Chan", "Cy Sok"],
        ["address", "12 Main Street", "14 High Street"],
        ["location", "Room 12 floor 3", "Room 7 floor 1"],
        ["body mass", "12 kg", "13 kg"],
        ["decade", "'80s", "'90s", "rock 'n' roll"],
        ["remark", "'tis good", "the dogs'", "fine"],
    ],
)
def test_one_column_with_spaces_or_apostrophes_is_not_split(read_content, lines):
    assert get_cells(read_content("\n".join(lines))) == {lines[0]: lines[1:]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('1.5  4  90.0\t"a b"\n2.5  6  95.0\t"c d"\n3.5  8  99.5\t"e"\n', "line 1 should name"),
        ("1.5 4 7\n2.5 6 8\n", "line 1 should name"),
        ("a b c\n1 2 3\n4 5\n6 7 8\n", "line 3 has 2 cells.*holds a space"),
        ("name  age\nAna Lim  31\nBo Chan  25\n", "line 2 has 3 cells.*holds a space"),
        ("name,n\n,-\nAna,-\nBo,2\nCy,4\n", "line 2 .*row of units"),
        ("unit price\n1 200\n2 350\n", "one number or 2 columns"),
        ("'low','no','2'\n'high','yes','5'\n", "line 1 should name.*numbers"),
        ('"low","no"\n"high","no"\n"low","yes"\n', "line 1 should name.*recur"),
        ("?,4,a\n1,5,b\n2,6,c\n", "line 1 should name.*numbers"),
        ("2024-01-31,rain\n2024-02-01,sun\n", "line 1 should name.*date"),
        (MARKS + MARKS, "line 5 repeats it"),
        *(
            (MARKS.replace("\n", f"\n{units}\n", 1), "line 2 .*row of units")
            for units in (",-,", "-,-,-", "unit,,pt", "text,1,%", "---,---,---", "id,[-],[kg]")
        ),
        ("a,b\nkg,cm\n1,2\n", "line 2 .*row of units"),
        ("day,temp\nyyyy-mm-dd,°C\nMon,3\nTue,4\n", "line 2 .*row of units"),
        *(
            (f"{MARKS}{footer}\n", "line 5 .*row of totals")
            for footer in (
                ",17,192",
                ",,192",
                "Gesamt,17,192",
                "Total marks,17,",
                "Average,5.67,64",
                "Total,17,192\nMean,5.67,64",
                "Subtotal,17,192\nDi,4,50",
            )
        ),
        (MARKS.replace("\n", "\nAll,17,192\n", 1), "line 2 .*row of totals"),
        ("lab,test\n3,51\n8,64\n6,77\n4,50\n21,242\n", "line 6 .*row of totals"),
    ],
)
def test_file_with_an_unclear_structure_raises(read_content, content, message):
    with pytest.raises(InputError, match=message):
        read_content(content)


@pytest.mark.parametrize(
    "content",
    [
        "x,y\n1,2\n2,4\n3,6\n",
        "x,y\n1,1\n2,4\n3,9\n6,36\n",
        MARKS + ",4,60\n",
        MARKS + "Total Recall,4,60\n",
        "name,lab,test\nAna,-,-\nBo,8,64\nCy,6,77\n",
        "lab,test\n-,-\n8,-\n6,77\n5,70\n",
        "lab,test\n?,?\n8,64\n6,77\n",
        "sex,n\nTotal,9\nMale,4\nFemale,5\nTotal,7\nMale,3\nFemale,4\n",
        "id\tvector\na\t1 2 3\nb\t4 5 6\n",
        "word,kind\nword,noun\nrun,verb\n",
    ],
)
def test_rows_that_resemble_totals_units_or_headers_are_kept(read_content, content):
    assert len(read_content(content)) == content.count("\n") - 1


@pytest.mark.parametrize("padding_count", [3, 2 * SAMPLE_ROWS])
@pytest.mark.parametrize("code", ["B/7 310", "85123A", "12-345", "1,2,4"])
def test_column_with_alphanumeric_codes_is_text(read_content, code, padding_count):
    table = read_content("ticket,fare\n" + "4471,2.5\n" * padding_count + f'"{code}",8\n')
    assert table.ticket.cells.tolist() == ["4471"] * padding_count + [code]
    assert audit(table).scales.columns == ("fare",)
    assert f'codes such as "{code}"' in get_notes(table)[0]


def test_option_lists_are_text_unless_the_file_has_a_decimal_comma(read_content):
    content = 'size,options\n1.250,"2,5"\n2.125,3\n3.375,"1,4"\n'
    table = read_content(content)
    assert get_cells(table) == {"size": [1.25, 2.125, 3.375], "options": ["2,5", "3", "1,4"]}
    assert "could be lists" in get_notes(table)[0]
    for table in (
        read_content(content, decimal="comma"),
        read_content(content.replace("1.250", '"0,5"')),
        read_content("size;options\n1;2,5\n2;3\n4;1,4\n"),
    ):
        assert get_cells(table)["options"] == [2.5, 3, 1.4]


def test_single_quoted_cell_does_not_break_a_double_quoted_file(read_content):
    table = read_content("name,note\nAna,\"a, b\"\nBo,'no'\nCy,'ok'\n")
    assert get_cells(table)["note"] == ["a, b", "'no'", "'ok'"]


def test_declared_text_column_keeps_its_spelling(read_content):
    content = "section,pages\n1.10,4\n1.1,7\n"
    assert get_cells(read_content(content, text=["section"]))["section"] == ["1.10", "1.1"]
    with pytest.raises(InputError, match='Did you mean "section"'):
        read_content(content, text=["sektion"])
