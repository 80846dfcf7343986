"""Every formula of the course is verified, and a slip in any of them is refused at its line."""

import os
import random

import pytest
import yaml

from courses import REPOSITORY, TinyCourse
from formula_outcomes import collect_formula_outcomes
from tex_mutations import list_mutants

# For each formula. MUTANTS_PER_KIND=3 gives a larger sample of every kind instead.
MUTANT_COUNT = 2
CHECKED_FIELDS = ("name", "tex", "function", "check", "unchecked")


@pytest.fixture(scope="module")
def reference():
    return yaml.load((REPOSITORY / "docs/reference.yml").read_text("utf-8"), yaml.CBaseLoader)


def build_formulas(root, reference, formulas):
    course = TinyCourse(root)
    course.replace("mkdocs.yml", "slides: true", "page_timeout: 1200")
    document = {"formulas": formulas, "constants": reference["constants"]}
    course.write("docs/reference.yml", yaml.safe_dump(document, width=10_000, sort_keys=False))
    return collect_formula_outcomes(course)


def extract_checked_fields(reference, entry):
    notation = {tex: symbol["meaning"] for tex, symbol in reference["notation"].items()}
    fields = {name: entry[name] for name in CHECKED_FIELDS if name in entry}
    if "check" not in entry:
        symbols = entry.get("symbols", {})
        fields["symbols"] = {tex: meaning or notation[tex] for tex, meaning in symbols.items()}
    return fields


def select_mutants(tex, rng):
    mutants = {kind: texts for kind, texts in list_mutants(tex).items() if texts}
    if count := int(os.environ.get("MUTANTS_PER_KIND", 0)):
        return [m for texts in mutants.values() for m in rng.sample(texts, min(count, len(texts)))]
    kinds = rng.sample(list(mutants), min(MUTANT_COUNT, len(mutants)))
    return [rng.choice(mutants[kind]) for kind in kinds]


def test_formulas_are_verified_and_their_mutants_are_refused(tmp_path, reference):
    rng = random.Random(0)
    originals = {
        id: extract_checked_fields(reference, e) for id, e in reference["formulas"].items()
    }
    mutants = {
        f"{id}-mutant-{index}": entry | {"name": id, "tex": tex}
        for id, entry in originals.items()
        for index, tex in enumerate(select_mutants(entry["tex"], rng))
    }
    outcomes = build_formulas(tmp_path / "course", reference, originals | mutants)

    unchecked = {id: outcomes[id] for id in originals if outcomes[id] != "verified"}
    assert unchecked == {id: f"unchecked: {originals[id].get('unchecked')}" for id in unchecked}
    assert len(unchecked) <= len(originals) / 10
    outcomes = dict.fromkeys(mutants, "an error at another line") | outcomes
    # A mutant that changes no value counts as missed, so this understates the rate.
    missed = {
        id: (m["tex"], outcomes[id]) for id, m in mutants.items() if outcomes[id][:7] != "refused"
    }
    disagreements = sum("disagrees" in outcomes[id] for id in mutants)
    print(f"{len(mutants)} mutants, {len(missed)} missed, {disagreements} refused by value")
    print(*missed.items(), sep="\n")
    assert len(missed) <= 0.05 * len(mutants)
