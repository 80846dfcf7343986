from mlcalc.preprocessing.missing import DROP_ABOVE, IMPUTE_BELOW
from mlcalc.preprocessing.outliers import IQR_MULTIPLIER, Z_THRESHOLD


def test_the_working_of_the_outlier_rules_and_of_pearson_r(render_text):
    text = render_text("""
        {% set readings = given([-120, 84, 66, -9, 200, 45, -1]) %}
        {{ working(mlcalc.iqr_outliers([15, 10, 39, 20, 44, 55, 48, 109])) }}

        {{ working(mlcalc.z_outliers(readings, mean=10, std=30)) }}

        {{ working(mlcalc.pearson([14.2, 16.4, 11.9, 15.2, 18.5], [215, 325, 185, 332, 406])) }}
    """)
    assert r"&= {-33.5} \\ \text{upper} &= {51.5} + {1.5} \times {34} \\ &= {102.5}" in text
    assert r"{-120},\ {200}" in text
    assert r"\approx {0.9453" in text


def test_the_default_limits_of_the_outlier_and_missing_value_rules():
    assert (IQR_MULTIPLIER, Z_THRESHOLD, IMPUTE_BELOW, DROP_ABOVE) == (1.5, 3, 0.5, 0.95)


def test_a_data_file_is_counted_without_reading_the_word_none_as_missing(course):
    course.write("docs/data/strikes.csv", "damage,speed\nNone,120\nNone,120\nMinor,\nNone,90\n")
    course.write("docs/data/strikes.yml", "source: A fixture\nlicence: CC0\n")
    text = course.build("""
        {% set strikes = dataset("strikes") %}
        {% set summary = mlcalc.summarise_columns(strikes) %}
        Rows: {{ strikes | length }}. Columns: {{ strikes.columns | length }}.
        Duplicates: {{ mlcalc.duplicate_rows(strikes) | length }}.
        Missing: {{ summary["damage"].gaps }} and {{ summary["speed"].gaps }}.
    """).read_text()
    assert "Rows: 4. Columns: 2. Duplicates: 1. Missing: 0 and 1." in text
