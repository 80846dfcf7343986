"""The generated reference pages agree with docs/reference.yml, whatever it holds."""

import re
from operator import attrgetter

import yaml

import mlcalc
from courses import REPOSITORY

REFERENCE = yaml.load((REPOSITORY / "docs/reference.yml").read_text("utf-8"), yaml.BaseLoader)


def test_every_function_that_a_formula_names_exists():
    names = [entry["function"] for entry in REFERENCE["formulas"].values() if entry.get("function")]
    assert names
    for name in names:
        function = attrgetter(name.removeprefix("mlcalc."))(mlcalc)
        assert callable(function) or isinstance(function, property), name


def test_every_listed_use_of_the_reference_file_names_an_entry(site):
    uses = {
        (use["group"], use["id"])
        for use in site.read_numbers()["uses"]
        if use["group"] in REFERENCE
    }
    assert uses
    assert uses <= {(group, id) for group, entries in REFERENCE.items() for id in entries}


def test_the_glossary_defines_every_term_and_links_to_its_introduction(site):
    definitions = re.findall(r'<p class="ml-definition">.*?</p>', site.read_html("glossary"), re.S)
    anchors = {
        f"introducing-{id}" for id, term in REFERENCE["terms"].items() if term.get("section")
    }
    assert len(definitions) == len(REFERENCE["terms"])
    assert anchors
    assert anchors <= set(re.findall(r'href="[^"#]*#([\w-]+)"', "".join(definitions)))


def test_the_manual_opts_out_of_the_checks_and_no_chapter_does(site):
    directories = {entry["page"].partition("/")[0] for entry in site.read_numbers()["opt_outs"]}
    assert "manual" in directories
    assert "chapters" not in directories
