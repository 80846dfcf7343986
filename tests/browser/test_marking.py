"""The browser's marking, against the build's keys. Its unit tests are in web/tests."""

import json
import subprocess
import zlib

import pytest

from courses import REPOSITORY
from mkdocs_mlcalc.features.questions.fill_in import normalize_answer
from mkdocs_mlcalc.model.paths import PRACTICE_PATH

WEB_DIRECTORY = REPOSITORY / "plugins/mkdocs_mlcalc/web"


@pytest.fixture(scope="module")
def mark_answers(browser):
    """Calls the browser's `markAnswer` on each (kind, variant, answer) case."""
    command = ["node_modules/.bin/esbuild", "src/practice/marking.ts", "--bundle"]
    script = subprocess.check_output(
        [*command, "--global-name=marking"], cwd=WEB_DIRECTORY, text=True
    )
    page = browser.new_page()
    page.add_script_tag(content=script)
    mark_cases = "cases => JSON.parse(cases).map(args => marking.markAnswer(...args))"
    yield lambda *cases: page.evaluate(mark_cases, json.dumps(cases))
    page.close()


def test_the_build_and_the_browser_normalize_fill_in_answers_identically(mark_answers):
    inputs = [
        "One-Hot",
        " the one hot. ",
        "“onehot”",
        "one-cold",
        "a",
        "hot",
        "-one hot",
        "ｏｎｅ hot",
    ]
    results = mark_answers(*(("fill-in", {"accept": ["one-hot"]}, [text]) for text in inputs))
    proportions = [result["proportion"] for result in results]
    assert proportions == [normalize_answer(text) == normalize_answer("one-hot") for text in inputs]
    assert proportions == [1, 1, 1, 0, 0, 0, 0, 1]


def spell_number(text, key):
    """Return `text` with a label, with its separators swapped, and with units of `key`."""
    number = text.removesuffix(key["after"]).replace(key["before"], "").strip()
    swapped = number.translate(str.maketrans(",.", ".,"))
    return [f"w = {number}", swapped, *(f"{swapped} {u}" for u in key["units"]["spellings"][::5])]


def generate_answers(kind, variant):
    """Return the correct answers to `variant`, and answers that have one error each."""
    if "key" in variant:
        key = variant["key"]
        correct = [key["text"], *spell_number(key["text"], key)]
        incorrect = [f"{key['text']} furlongs", *(wrong["text"] for wrong in variant["mistakes"])]
        return [[text] for text in correct], [[text] for text in incorrect]
    if "accept" in variant:
        return [[text] for text in variant["accept"]], [[w["text"]] for w in variant["refuse"]]
    if "steps" in variant:
        key = [step["id"] for step in variant["steps"]]
        return [key], [[*key[:i], key[i + 1], key[i], *key[i + 2 :]] for i in range(len(key) - 1)]
    if "items" in variant:
        key = [f"{item['id']}:{item['target']}" for item in variant["items"]]
        return [key], [
            [*key[:i], f"{item['id']}:{target['id']}", *key[i + 1 :]]
            for i, item in enumerate(variant["items"])
            for target in variant["targets"]
            if target["id"] != item["target"]
        ]
    key = {option["id"] for option in variant["options"] if option["right"]}
    ids = [option["id"] for option in variant["options"]]
    wrong = [key ^ {id} for id in ids] if kind == "multiple" else [{id} for id in {*ids} - key]
    return [list(key)], [list(answer) for answer in wrong]


@pytest.mark.parametrize("site_fixture", ["practice_site", "site"])
def test_every_key_scores_full_marks_and_no_wrong_answer_does(mark_answers, request, site_fixture):
    site = request.getfixturevalue(site_fixture)
    files = list((site.directory / PRACTICE_PATH / "questions").iterdir())
    assert files
    for file in files:
        question = json.loads(zlib.decompress(file.read_bytes()))
        cases, expected = [], []
        for variant in question["variants"]:
            variant |= {"prompt": "", "solution": ""}  # large, and unused by marking
            correct, incorrect = generate_answers(question["kind"], variant)
            cases += [(question["kind"], variant, answer) for answer in (*correct, *incorrect, [])]
            expected += [True] * len(correct) + [False] * (len(incorrect) + 1)
        assert cases, question["id"]
        actual = [result["proportion"] == 1 for result in mark_answers(*cases)]
        assert actual == expected, question["id"]
