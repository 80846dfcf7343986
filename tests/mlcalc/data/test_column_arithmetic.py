"""Missing-value codes and large integers in a data set's columns."""

import math
import pickle

import numpy as np
import pytest

import mlcalc
from mlcalc import Column, InputError

READINGS = "day,level\n1,20\n2,-999\n3,26\n4,23\n4,23\n"
AGES = list(range(18, 66))


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        ([14, -200, 12, 17], [-200]),
        ([-4, -200, 12, 17], [-200]),
        ([*range(650, 2000, 10), -200, -200], [-200]),
        ([*AGES, -1], [-1]),
        ([*range(1, 300), *[-1] * 50], [-1]),
        ([1, 2, 3, 4, 5, 98, 99], [98, 99]),
        ([12.5, 14, 999.9, -99.9], [-99.9, 999.9]),
        ([-50, 2000, -999], [-999]),
        ([*range(0, 6000, 10), 9999, 9999, 9999], [9999]),
        ([-1, 1, 1, -1], []),
        ([-1, 0, 1, 2, 3, 4, 5], []),
        ([-200, -150, 30, 400], []),
        ([-100, 150, 220, 300, 310, 480], []),
        ([*AGES, 99], []),
        ([*AGES, 200], []),
    ],
)
def test_only_isolated_conventional_codes_are_suspected(values, expected):
    assert [entry.value for entry in mlcalc.audit({"x": values}).disguised] == expected


def test_rounded_random_measurements_are_rarely_suspected():
    rng = np.random.default_rng(0)
    samples = [
        rng.normal(mean, std, size).round()
        for mean, std in [(0, 3), (5, 4), (70, 15), (0, 100), (500, 300)]
        for size in (10, 50, 500)
        for _ in range(20)
    ]
    assert sum(bool(mlcalc.find_sentinel_values(x).count) for x in samples) <= 1


@pytest.mark.parametrize(
    "calculate",
    [
        lambda table: table.level.mean(),
        lambda table: table.level.min(),
        lambda table: table.day * table.level,
        lambda table: table.level < 22,
        lambda table: table.level[1],
        lambda table: sum(table.level),
        lambda table: np.mean(np.asarray(table)),
        lambda table: table[:3].level.sum(),
        lambda table: table.frame(),
        lambda table: mlcalc.fit_line(table.day, table.level),
        lambda table: mlcalc.impute(table.level),
        lambda table: mlcalc.summarise_columns(table),
        lambda table: mlcalc.correlation_matrix(table),
        lambda table: mlcalc.drop_missing(table),
        lambda table: mlcalc.drop_duplicates(table).level.mean(),
        lambda table: pickle.loads(pickle.dumps(table.level)).mean(),
    ],
)
def test_suspected_code_stops_arithmetic_until_it_is_declared(read_content, calculate):
    with pytest.raises(InputError, match=r'"level" contains -999.*not_missing'):
        calculate(read_content(READINGS))
    calculate(read_content(READINGS, not_missing=-999))


def test_column_with_a_suspected_code_can_be_inspected(read_content):
    table = read_content(READINGS)
    assert (len(table), table.day.sum(), table.level[0]) == (5, 14, 20)
    assert table.table().fields[1].values[1] == -999
    assert mlcalc.duplicate_rows(table).tolist() == [4]
    assert table.level[table.level != -999].mean() == 23
    assert mlcalc.find_sentinel_values(table.level).cleaned.mean() == 23


def test_declared_codes_are_missing_in_any_spelling(read_content):
    content = "a;b\n1,5;-999\n-999,0;4\nND;-999\nND;7\nND;8\n2,5;9\n"
    table = read_content(content, missing={"a": ["-999", "ND"]}, units={"a": "cm"})
    assert table.a.mean().magnitude == 2
    assert table.b.suspected_codes == (-999,)
    report = mlcalc.audit(read_content(content, missing=["-999", "ND"], not_missing={"b": -999}))
    assert (report.missing, len(report.disguised)) == ({"a": 4, "b": 0}, 0)
    assert report.scales["b"].min == -999
    with pytest.raises(InputError, match='`missing` names no column: "c"'):
        read_content(content, missing={"c": -999})


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.int64, np.uint64])
def test_integer_columns_do_not_overflow(dtype):
    largest = min(int(np.iinfo(dtype).max), 2**53 - 1)
    integers = [largest, largest - 1, 3]
    column = Column("n", np.array(integers, dtype))
    cubes = [float(n**3) for n in integers]
    for result in (column**3, column * column * column, column.values**3, np.power(column, 3)):
        assert result.tolist() == pytest.approx(cubes)
    assert (column - 5)[2] == -2
    assert np.prod(column) == pytest.approx(math.prod(integers))
    assert np.dot(column, column) == pytest.approx(sum(n * n for n in integers))
    assert column[0] ** 3 == column.max() ** 3 == largest**3
    assert column[[0] * 2_000].sum() == 2_000 * largest
    assert list(map(repr, column[1:])) == list(map(repr, integers[1:]))
