import json
import re

import numpy as np
import openpyxl
import pandas as pd
import pytest
from click.testing import CliRunner

from mkdocs_mlcalc.cli import main

DECLARATION = "source: Invented\nlicence: CC0\n"
MARKUP_CELLS = [
    "<b>bold</b>",
    "a | b",
    "$5 or $6",
    "{{ x }}",
    "{% if %}",
    "*a* [b](c)",
    "&amp;",
    "None",
]


@pytest.fixture
def run_audit(tmp_path):
    def invoke_audit(text, *options):
        (tmp_path / "t.csv").write_text(text, encoding="utf-8")
        return CliRunner().invoke(main, ["audit", str(tmp_path / "t.csv"), *options], color=True)

    return invoke_audit


def test_json_has_rows_duplicates_and_missing(run_audit):
    report = json.loads(run_audit("Title\nx;hit\n1,5;None\n1,5;None\n;?\n", "--json").output)
    assert (report["rows"], report["duplicates"], report["missing"]) == (3, 1, {"x": 1, "hit": 0})
    assert report["disguised"] == [{"column": "hit", "value": "?", "count": 1}]
    assert "line 2" in report["notes"][0]


def test_the_text_report_has_every_section(run_audit):
    rows = "".join(f"{x},{-2 * x},k\n" for x in (15, 10, 39, 20, 44, 55, 48, 109))
    text = " ".join(run_audit("x,y,z\n" + rows + ",,?\n").output.split())
    for line in ("Rows 9", "x 1 11.11%", "z ? 1", "x 1 −33.5 102.5", "x 10 109 42.5", "z 2 k 8"):
        assert line in text
    assert text.endswith("x y −1.00 8")


def test_an_ambiguous_decimal_error_names_the_option_that_resolves_it(run_audit):
    result = run_audit("a;b\nx;1.234\n")
    assert result.exit_code == 1
    assert re.search("line 2.*--decimal", result.output)
    assert "1,234" in run_audit("a;b\nx;1.234\n", "--decimal", "comma").output


@pytest.mark.parametrize("options", [(), ("--json",)])
@pytest.mark.parametrize("csv_template", ["{0},b\n{0},1\n{0},2\nx,{0}\n", "{0},{0}\nx,y\n"])
def test_control_characters_never_reach_the_terminal(run_audit, csv_template, options):
    output = run_audit(csv_template.format("a\x1b[2J\x07\x9b\u202e\bz"), *options).output
    assert "[2J" in output
    assert output.replace("\n", "").isprintable()


def test_cell_text_is_escaped_on_a_page(course):
    course.write(
        "docs/data/odd.csv", "<i>{{ y }}$</i>,n\n" + "".join(f"{cell},1\n" for cell in MARKUP_CELLS)
    )
    course.write("docs/data/odd.yml", DECLARATION)
    site = course.build("""
        # Odd
        {% set odd = dataset("odd") %}
        {% set report = mlcalc.audit(odd) %}
        {{ table(odd) }}

        {% for cell in odd[odd.columns[0]] %}
        In prose {{ cell }} stays.
        {% endfor %}

        {{ table(report) }} {{ table(report.text) }} {{ table(report.gaps) }}
        """)
    text = site.read_text()
    for cell in MARKUP_CELLS:
        assert f" {cell} 1 " in text
        assert f"In prose {cell} stays." in text
    assert "<i>{{ y }}$</i> 8 <b>bold</b> 1" in text
    assert not re.search("<b>|<i>|<em>|<ml-math|ml-gap", site.read_html())


def test_a_declaration_resolves_an_ambiguous_sheet_and_decimal_separator(course):
    workbook = openpyxl.Workbook()
    for sheet in (workbook.active, workbook.create_sheet("Sales")):
        sheet.append(["town", "price"])
        sheet.append(["Kep", "1.234"])
    workbook.save(course.root / "docs/data/sales.xlsx")
    course.write("docs/data/sales.yml", DECLARATION + "sheet: Sales\n")
    (error,) = course.collect_errors('# Sales\n\nIt cost {{ dataset("sales").price[0] }}.')
    assert re.match(r'docs/lesson.md:3: .*sales.xlsx: row 2, column "price"', error)
    course.write(
        "docs/data/sales.yml", DECLARATION + "sheet: Sales\ndecimal: comma\nunits: {price: USD}"
    )
    assert "It cost $1,234." in course.build().read_text()


def test_a_suspected_code_stops_arithmetic_until_it_is_declared(course):
    declarations = {
        "undeclared": "",
        "missing": "missing: {reading: -999}\nunits: {reading: cm}",
        "global": "missing: [-999, n/a]\ntext: [site]\ndetect_totals: false",
        "real": "not_missing: {reading: [-999]}",
    }
    for name, declaration in declarations.items():
        course.write(f"docs/data/{name}.csv", "site,reading\na,10\nb,-999\nc,12\nd,11\n")
        course.write(f"docs/data/{name}.yml", DECLARATION + declaration)
    errors = course.collect_errors("""
        # Readings
        {% set readings = dataset("undeclared") %}
        {{ readings.reading.mean() }}
        {{ readings.reading | sum }}
        {{ mlcalc.spread(readings.reading).std }}
        """)
    assert len(errors) == 3
    assert all('`missing: {"reading": [-999]}`' in error for error in errors)
    text = course.build("""
        # Readings
        {% set readings = dataset("undeclared") %}
        {{ table(readings) }}

        Codes: {{ mlcalc.audit(readings).disguised[0].count }}.
        Means: {{ dataset("missing").reading.mean() }}, {{ dataset("global").reading.mean() }},
        {{ dataset("real").reading.mean() }}.

        ```python run
        print(len(readings))
        ```
        """).read_text()
    assert "b −999" in text
    assert "Codes: 1. Means: 11 cm, 11, −241.5." in text


@pytest.mark.parametrize(("column_count", "name_length"), [(300, 5), (60, 2_000)])
def test_json_lists_only_the_strongest_correlations(run_audit, column_count, name_length):
    names = [f"c{j}".ljust(name_length, "x") for j in range(column_count)]
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(8, column_count)), columns=names)
    output = run_audit(frame.to_csv(index=False), "--json").output
    report = json.loads(output)
    expected = np.sort(np.abs(frame.corr().to_numpy()[np.triu_indices(column_count, 1)]))[::-1]
    listed = [abs(pair["r"]) for pair in report["correlations"]]
    assert len(output) < 1_500_000
    assert 100 < len(listed) < report["correlation_count"] == len(expected)
    assert listed == pytest.approx(expected[: len(listed)])
    assert f"strongest {len(listed):,} of" in report["notes"][-1]


def test_audit_options_override_the_inferred_types_and_totals(run_audit):
    content = "room,size\n101,4\n102,5\n,9\n"
    assert "--no-detect-totals" in run_audit(content).output
    report = json.loads(run_audit(content, "--json", "--no-detect-totals", "--text", "room").output)
    assert (report["rows"], [entry["column"] for entry in report["text"]]) == (3, ["room"])
