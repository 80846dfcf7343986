"""The Anki export, verified by importing it with Anki's own library."""

import os
import re
import subprocess
import zipfile
from contextlib import closing

import pytest
from anki.collection import Collection, ImportAnkiPackageRequest

from export_helpers import run_export, run_export_subprocess


@pytest.fixture
def collection(tmp_path, monkeypatch):
    monkeypatch.delenv("SOURCE_DATE_EPOCH", raising=False)
    with closing(Collection(str(tmp_path / "student.anki2"))) as collection:
        yield collection


def import_deck(collection, course):
    run_export(course.root, "anki", "--out", deck_path := course.root.parent / "deck.apkg")
    collection.import_anki_package(ImportAnkiPackageRequest(package_path=str(deck_path)))
    return deck_path.read_bytes()


def commit_course(course, timestamp):
    env = os.environ | {"GIT_COMMITTER_DATE": f"{timestamp} +0000"}
    for command in (["init"], ["add", "."], ["commit", "--message", "Edit"]):
        git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *command]
        subprocess.run(git, cwd=course.root, env=env, check=True, capture_output=True)


def set_reference_mtime(course, timestamp):
    os.utime(course.root / "docs/reference.yml", (timestamp, timestamp))


@pytest.mark.parametrize("set_timestamp", [commit_course, set_reference_mtime])
def test_a_reimport_updates_the_fields_and_preserves_the_review_history(
    collection, course, set_timestamp
):
    set_timestamp(course, 1_700_000_000)
    import_deck(collection, course)
    card_count, (card_id,) = collection.card_count(), collection.find_cards("Front:Epoch")
    card = collection.get_card(card_id)
    card.start_timer()
    collection.sched.answerCard(card, 4)
    interval = collection.get_card(card_id).ivl
    course.replace("docs/reference.yml", "name: epoch", "name: training epoch")
    course.replace(
        "docs/reference.yml", "terms:\n", "terms:\n  aa: {name: bias, definition: A lift.}\n"
    )
    set_timestamp(course, 1_700_000_060)
    import_deck(collection, course)
    card = collection.get_card(card_id)
    assert collection.card_count() == card_count + 1 and "Training epoch" in card.question()
    assert (card.reps, card.ivl) == (1, interval) and interval > 0
    assert len(collection.get_review_logs(card_id)) == 1


def test_a_commit_gives_the_same_bytes_in_any_checkout(collection, course):
    commit_course(course, 1_700_000_000)
    original_bytes = import_deck(collection, course)
    set_reference_mtime(course, 1_800_000_000)
    subprocess.run(["git", "clean", "-qdfx"], cwd=course.root, check=True)
    assert import_deck(collection, course) == original_bytes


def test_cards_contain_tex_and_are_grouped_into_chapter_subdecks(collection, course):
    course.write("docs/lesson.md", "---\nchapter: 3\n---\n# Going round\n\n## Laps {#laps}\n")
    course.replace("docs/reference.yml", "name: epoch", "name: epoch\n    section: laps")
    import_deck(collection, course)
    term_card = collection.get_card(collection.find_cards("Front:Epoch")[0])
    assert (
        collection.decks.name(term_card.did).endswith("::03. Going round")
        and "3.1 Laps" in term_card.answer()
    )
    formula_html = collection.get_card(collection.find_cards("tag:formula")[0]).answer()
    assert "\\[" in formula_html and "katex" not in formula_html


def test_the_export_emits_no_deprecation_warning(course):
    """genanki imports cached-property, which calls a function that Python 3.15 deprecates."""
    result = run_export_subprocess(
        course.root,
        "anki",
        "--out",
        "deck.apkg",
        python_options=["-W", "error::DeprecationWarning"],
    )
    assert result.returncode == 0, result.stderr
    assert not re.search("cached.property|DeprecationWarning", result.stdout + result.stderr)
    assert zipfile.is_zipfile(course.root / "deck.apkg")
