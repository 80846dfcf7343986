"""What a page displays is what it computed. The pages are built in two runs."""

import pytest

from courses import TinyCourse

VALUES = """\
{% set w = given(3) %}{% set neg = given(-4) %}{% set step = given(0.00002) %}
{% set side = quantity("3 m") %}{% set x = given([1, 4, 3]) %}{% set y = given([2, 2, 5]) %}
{% set share = quantity("$150k") / quantity("$600000") %}
"""
NARROW_INTEGERS = "{% set a = create_bytes() %}{% set s = create_bytes(True) %}"
MAIN = """
import numpy as np, pandas as pd

def define_env(env):
    @env.macro
    def create_bytes(is_series=False):
        values = (np.arange(2, 4) * 50).astype(np.uint8)
        return pd.Series(values) if is_series else values
"""
RENDERED = {
    "given-digits": ("{{ given(12345678901.23) }}", "12,345,678,901.23"),
    "minus-before-power": ("{{ -w ** 2 / 2 }}", "−4.5"),
    "power": (
        "So {{ neg }}² and **{{ side }}**<sup>2</sup>, but {{ w }}².",
        "So (−4)² and (3 m)2, but 3².",
    ),
    "operator": ("Take x − {{ neg }} or {{ w }} × {{ neg }}.", "Take x − (−4) or 3 × (−4)."),
    "punctuation": ("The result - {{ neg }} - is low.", "The result - −4 - is low."),
    "divisor": ("{{ w }}/{{ step }}", "3/(2 × 10⁻⁵)"),
    "concatenation": ('{{ neg ~ "²" }}', "(−4)²"),
    "product": ("${{ w }} {{ neg }}$", r"{3} \times {(-4)}"),
    "unit-power": ("${{ side }}^2$", r"{(3\text{ m})}^2"),
    "scaled": (
        "{{ 2 * x }}; {{ x * 0.5 }}; {{ 2 * x + y }}",
        "2, 8 and 6; 0.5, 2 and 1.5; 4, 10 and 11",
    ),
    "scaled-units": ('{{ 2 * [side, quantity("50 cm")] }}', "6 m and 1 m"),
    "repeated": ("{{ [w] * 2 }}; {{ given([0, 1] * 2) }}", "3 and 3; 0, 1, 0 and 1"),
    "repeated-length": ("{{ (x * w) | length }}", "9"),
    "repeated-variable": ("{{ ([x] * 2) | sum(start=[]) }}", "1, 4, 3, 1, 4 and 3"),
    "ratio": (
        "{{ share | round(2) }} {{ share | bare }} {{ share | percent }} {{ (share * 100) | int }}",
        "0.25 0.25 25% 25",
    ),
    "year": (
        "{% set year = given(2019) %}{% set size = given(2019) %}{{ year + 1 }}; {{ size }}",
        "2020; 2,019",
    ),
    "joined-years": (
        '{% set years = given([2019, 2020]) %}{{ years | join("/") }}, {{ "in " ~ years[0] }}',
        "2019/2020, in 2019",
    ),
    "conditional-loop": (
        "{% for i in range(400) %}{% for j in range(400 if i == w else 0) %}"
        "{% if j == 0 %}{{ w }}{% endif %}{% endfor %}{% endfor %}",
        "3",
    ),
    "year-column": (
        '{{ table({"year": given([2019, 2020]), "sales": given([1200, 1350])}) }}',
        "year sales 2019 1,200 2020 1,350 How was this made?",
    ),
    "narrow-integers": (
        NARROW_INTEGERS + "{{ a | sum }}; {{ a * 2 }}; {{ a[0] - a[1] }}; {{ -a }}; {{ s + s }}; "
        "{{ (a ** 10)[1] | sig(2) }}",
        "250; 200 and 300; −50; −100 and −150; 200 and 300; 5.8 × 10²¹",
    ),
    "years-of-a-data-set": (
        '{% set built = dataset("homes").built %}{{ built.max() }}; {{ built[0] }}; {{ built.sum() }}',
        "2019; 1998; 4,017",
    ),
    "joined-bits": ("{{ given([1, 0, 1]) | join }}", "101"),
    "one-column": ('{{ table({"aa": x, "bb": y}, columns="bb") }}', "bb 2 2 5 How was this made?"),
}
ALIASES = "".join(f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(9))
REJECTED = {
    "fused-values": ("{{ w }}{{ neg }}", 'would read as "3−4"'),
    "fused-digit": ("It has 2{{ w }} parts.", 'would read as "23"'),
    "fused-join": ("{{ x | join }}", 'would read as "14"'),
    "fused-thousands": ('{{ [w, w * 100] | join(",") }}', 'would read as "3,300"'),
    "number-as-name": ("{{ figure(w, alt='A.') }}", "`name` must be a text"),
    "number-as-data-set": ("{{ dataset(w) }}", "`name` must be a text"),
    "missing-argument": ("{{ claim(w > 0) }}", "claim: missing a required argument"),
    "ambiguous-product": ("{{ x * 2 }}", "scaled or repeated"),
    "ambiguous-sum": ("{{ x + y }}", "concatenates two lists"),
    "long-join": ('{{ range(w * 10 ** 9) | join(", ") }}', "too long to print"),
    "long-range": ("{{ range(w * 10 ** 9) }}", "too long to print"),
    "long-repetition": ("{{ [w] * 10 ** 10 }}", "a length of at most"),
    "long-concatenation": ("{% set z = [w] * 1500000 %}{% set z = z + z %}", "a length of at most"),
    "nested-loops": (
        "{% for i in range(5000) %}{% for j in range(5000) %}{{ i * w }} {% endfor %}{% endfor %}",
        "loops can run at most",
    ),
    "row-keys": ('{{ table([{"a": w}, {"b": w}]) }}', "row 0 has ['a'] and row 1 has ['b']"),
}
REJECTED_FILES = {
    "aliases.md": (f"---\na0: &a0 [x]\n{ALIASES}description: *a9\n---\n", "aliases expanded"),
    "cycle.md": ("---\ndescription: &a [*a]\n---\n", "aliases expanded"),
    "questions/empty.yml": ("", "The file is empty"),
    "questions/no-answer.yml": (
        "- {id: first, section: sec, prompt: Why}",
        'Entry "first": a question needs exactly one of key',
    ),
}
BANK = """\
- id: exponent
  section: sec
  let: {z: given(3)}
  prompt: Give the exponent.
  key: -z ** 2 / 2
  solution: Square first.
"""


def create_chain(length):
    lines = (f"{{% set v{n + 1} = v{n} + 1 %}}{{{{ v{n + 1} }}}}\n" for n in range(length))
    return "{% set v0 = given(3) %}\n" + "".join(lines)


@pytest.fixture(scope="module")
def built_site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("displayed"))
    for name, (text, _) in RENDERED.items():
        course.write(f"docs/{name}.md", f"# Title\n\n{VALUES}\n{text}\n")
    course.write("main.py", MAIN)
    course.write("docs/data/homes.csv", "built\n1998\n2019\n")
    course.write("docs/data/homes.yml", "source: Invented\nlicence: CC0\n")
    course.write("docs/short-chain.md", create_chain(200))
    course.write("docs/long-chain.md", create_chain(600))
    course.write("docs/questions/keys.yml", BANK)
    return course.build('# Lesson\n\n## Section {#sec}\n\n{{ quiz("keys") }}')


@pytest.fixture(scope="module")
def build_errors(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("rejected"))
    for name, (text, _) in REJECTED.items():
        course.write(f"docs/{name}.md", VALUES + text)
    for path, (text, _) in REJECTED_FILES.items():
        course.write(f"docs/{path}", text)
    return course.collect_errors()


@pytest.mark.parametrize("name", RENDERED)
def test_value_is_displayed_as_computed(built_site, name):
    assert built_site.read_text(name) == f"Title {RENDERED[name][1]}"


def test_key_applies_the_power_before_the_sign(built_site):
    assert "−4.5" in str(built_site.read_numbers())


def test_page_size_is_linear_in_chained_assignments(built_site):
    short, long = (len(built_site.read_html(f"{name}-chain")) for name in ("short", "long"))
    assert long < 3.5 * short


@pytest.mark.parametrize("name", REJECTED)
def test_expression_is_rejected_with_its_line_and_cause(build_errors, name):
    (error,) = [error for error in build_errors if error.startswith(f"docs/{name}.md:")]
    assert error.startswith(f"docs/{name}.md:4: ") and REJECTED[name][1] in error


@pytest.mark.parametrize("path", REJECTED_FILES)
def test_file_is_rejected_with_its_cause(build_errors, path):
    (error,) = [error for error in build_errors if error.startswith(f"docs/{path}:")]
    assert REJECTED_FILES[path][1] in error
