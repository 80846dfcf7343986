"""Properties of the page that `api_reference()` generates."""

import inspect
import re
from typing import NamedTuple

import pytest

import mlcalc
from courses import REPOSITORY, TinyCourse, extract_text
from mkdocs_mlcalc import plotting
from mlcalc.display import widgets


class Entry(NamedTuple):
    signature: str
    description: str
    members: set[str]


def parse_entry(html):
    heading, _, body = html.partition("</p>")
    body, _, members = body.partition("<p>Its result has")
    return Entry(
        signature=extract_text(heading),
        description=extract_text(body.partition("<ml-scroll")[0]),
        members=set(re.findall(r"<code>(\w+)", members)),
    )


@pytest.fixture(scope="module")
def reference_site(tmp_path_factory):
    course = TinyCourse(tmp_path_factory.mktemp("api-reference") / "course")
    return course.build("# API\n\n{{ api_reference() }}")


@pytest.fixture(scope="module")
def entries(reference_site):
    blocks = re.findall(r'<div class="ml-api">(.*?)</div>', reference_site.read_html(), re.S)
    by_name = {entry.signature.partition("(")[0]: entry for entry in map(parse_entry, blocks)}
    assert len(by_name) == len(blocks) > 0
    return by_name


def test_every_entry_has_a_description(entries):
    # A dataclass without a docstring gets its signature as one.
    undescribed = [
        name
        for name, entry in entries.items()
        if not entry.description or entry.description.startswith(name.split(".")[-1] + "(")
    ]
    assert undescribed == []


def test_every_export_of_the_widget_api_has_an_entry(entries):
    assert {name.split(".")[0] for name in entries} >= set(widgets.__all__)


def test_every_widget_call_in_the_manual_has_an_entry(entries):
    manual = (REPOSITORY / "docs/manual/widgets.md").read_text(encoding="utf-8")
    calls = set(re.findall(r"\b((?:ask|Axis|marks)\.\w+)\(", manual))
    mark_table = manual.partition("| `marks.` |")[2].partition("\n\n")[0]
    mark_calls = {f"marks.{name}" for name in re.findall(r"`(\w+)\(", mark_table)}
    assert calls and mark_calls
    assert (calls | mark_calls) - entries.keys() == set()


def test_every_export_of_plotting_is_listed(entries, reference_site):
    functions = {name for name in plotting.__all__ if inspect.isfunction(getattr(plotting, name))}
    assert functions
    assert {f"plotting.{name}" for name in functions} <= entries.keys()
    for name in set(plotting.__all__) - functions:
        assert f"<code>{name}</code>" in reference_site.read_html()


def test_signatures_show_only_what_an_author_passes(entries):
    internal = re.compile(r"\((self|cls|context)\b|<factory>| at 0x|'#[0-9a-f]{6}'|[( ]/[,)]")
    assert [entry.signature for entry in entries.values() if internal.search(entry.signature)] == []
    assert [name for name in entries if name.endswith(".serialize")] == []


def test_no_member_is_inherited_from_a_third_party_class(entries):
    inherited_count = 0
    for name, function in inspect.getmembers(mlcalc, inspect.isfunction):
        result_type = inspect.signature(function).return_annotation
        for member in dir(result_type) if inspect.isclass(result_type) else ():
            owner = next(base for base in result_type.__mro__ if member in vars(base))
            if not owner.__module__.startswith("mlcalc."):
                inherited_count += 1
                assert member not in entries[f"mlcalc.{name}"].members, name
    assert inherited_count > 0


def test_members_include_fields_and_those_of_mlcalc_base_classes(entries):
    model = mlcalc.fit_line([1, 2], [300, 500])
    public_members = {name for name in dir(model) if not name.startswith("_")}
    assert public_members - vars(type(model)).keys()
    assert entries["mlcalc.fit_line"].members == public_members


def test_a_macro_lists_the_members_of_its_result(entries):
    assert "columns" in entries["dataset"].members
