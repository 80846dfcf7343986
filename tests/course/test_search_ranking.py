"""For every glossary term, the first result is its entry or the section that teaches it."""

import json
import random
import re
import string
import subprocess

import pytest
import yaml

from courses import REPOSITORY
from mkdocs_mlcalc.course.search_index import SEARCH_INDEX_PATH

RANKING_SCRIPT = """
import { readFileSync } from "node:fs";
import { SectionIndex } from "./src/search/section_index.ts";
const [index, queries] = [process.argv[1], 0].map((file) => JSON.parse(readFileSync(file, "utf8")));
const sections = await SectionIndex.create(index);
const listUrls = (query) => sections.search(query).slice(0, 2).map(({ section }) => section.url);
console.log(JSON.stringify(Object.fromEntries(queries.map((query) => [query, listUrls(query)]))));
"""
TERMS = yaml.safe_load((REPOSITORY / "docs/reference.yml").read_text(encoding="utf-8"))["terms"]
QUESTIONS = ("What is {}?", "what does {} mean", "How does {} work?", "why do we need the {}", "can you explain {} to me")  # fmt: skip
# Their other words are not stop words, so the full-text ranking decides.
OPEN_QUESTIONS = (
    "I forgot what {} is",
    "which chapter introduces {}?",
    "how would I apply {} in practice",
)


def vary_hyphens(name, _):
    middle = len(name) // 2
    variants = {re.sub("[ -]", separator, name) for separator in ("-", " ", "")}
    prefixed = re.sub(r"^(pre|over|under|hyper|multi|back|un|super)(?=\w{4})", r"\1-", name)
    return {*variants, prefixed, f"{name[:middle]}-{name[middle:]}"} - {name}


def convert_spelling(name, _):
    for british, american in (("is(?=ation|ing|ed$)", "iz"), ("our", "or"), ("centr(?=ing|ed)", "center")):  # fmt: skip
        if (converted := re.sub(british, american, name)) != name:
            yield converted


def add_slips(name, rng):
    """A deletion, an insertion, a substitution and a transposition."""
    for edit in ("{1}", "{0}{letter}{1}", "{letter}{1}", "{1}{0}"):
        index = rng.randrange(len(name) - 1)
        replacement = edit.format(
            *name[index : index + 2], letter=rng.choice(string.ascii_lowercase)
        )
        yield name[:index] + replacement + name[index + 2 :]


# A slip in a short name can be another word ("mode", "more"), so not every one can be corrected.
QUERY_KINDS = {
    "as written": (lambda name, _: [name, name.upper()], 1),
    "hyphens": (vary_hyphens, 1),
    "American": (convert_spelling, 1),
    "slip": (add_slips, 0.97),
    "question": (lambda name, _: [text.format(name) for text in QUESTIONS], 1),
    "question with a slip": (lambda name, rng: [rng.choice(QUESTIONS).format(slip) for slip in add_slips(name, rng)], 0.95),
    "open question": (lambda name, _: [text.format(name) for text in OPEN_QUESTIONS], 0.9),
}  # fmt: skip


def generate_queries(kind):
    rng, (generate, _) = random.Random(kind), QUERY_KINDS[kind]
    return [(query, id) for id, term in TERMS.items() for query in generate(term["name"], rng)]


@pytest.fixture(scope="module")
def result_urls(site):
    """The first two, by query."""
    queries = [query for kind in QUERY_KINDS for query, _ in generate_queries(kind)]
    process = subprocess.run(
        ["node", "--input-type=module", "-e", RANKING_SCRIPT, site.directory / SEARCH_INDEX_PATH],
        cwd=REPOSITORY / "plugins/mkdocs_mlcalc/web",
        input=json.dumps(queries),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return json.loads(process.stdout)


@pytest.mark.parametrize("kind", QUERY_KINDS)
def test_the_first_result_is_the_entry_or_the_lesson(result_urls, kind):
    queries, failures = generate_queries(kind), {}
    for query, id in queries:
        first_url = next(iter(result_urls[query]), "")
        if first_url.partition("#")[2] not in (f"term-{id}", TERMS[id].get("section")):
            failures[query] = (id, first_url)
    print(f"{kind}: {len(queries) - len(failures)} of {len(queries)}")
    assert len(failures) <= (1 - QUERY_KINDS[kind][1]) * len(queries), failures


def test_a_terms_lesson_follows_its_entry(result_urls):
    for term in TERMS.values():
        if term.get("section"):
            assert result_urls[term["name"]][1].startswith("chapters/"), term["name"]
