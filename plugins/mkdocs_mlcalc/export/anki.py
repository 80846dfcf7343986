"""The flashcards as an Anki deck."""

import itertools
import os
import re
import subprocess
from contextlib import closing
from pathlib import Path
lazy import sqlite3

from mkdocs_mlcalc import patches
from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.site_files import create_archive
from mkdocs_mlcalc.export.cards import group_cards_by_chapter
from mkdocs_mlcalc.model.dependencies import OUTLINE
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.paths import REFERENCE_URI
from mkdocs_mlcalc.model.records import CardsRecord
lazy from mkdocs_mlcalc.export.portable_html import convert_to_portable_html

# Anki will not update a note whose type has changed, so these fields must stay as they are.
_FIELDS = ("Front", "Ask", "Back", "Section")
_FRONT = '<div class="front">{{Front}}</div><div class="aside">{{Ask}}</div>'
_BACK = '{{FrontSide}}<hr id="answer">{{Back}}<div class="aside">{{Section}}</div>'
_STYLE = """\
.card { max-width: 34em; margin: 1em auto; padding: 0 1em; font: 19px/1.5 system-ui, sans-serif; }
.front { font-size: 1.3em; font-weight: 700; }
.aside { margin-top: 0.8em; font-size: 0.8em; opacity: 0.75; }
dl { display: grid; grid-template-columns: auto 1fr; gap: 0.2em 0.9em; font-size: 0.9em; }
dd { margin: 0; }
"""


def export_deck(compiled: CompiledCourse) -> bytes | None:
    """None if the course has no cards."""
    course, reference = compiled.course, compiled.pages[REFERENCE_URI]
    if not any(record.sections for record in reference.get_records(CardsRecord)):
        return None
    timestamp = _get_modification_time(course.docs_directory / REFERENCE_URI)
    inputs = repr((timestamp, compiled.config.site_name, course.compute_fingerprint(OUTLINE)))
    version = compute_digest(inputs, *reference.files.values())
    return course.cache.get_or_compute(
        ("deck",), version, lambda: _create_package(compiled, timestamp)
    )


def _get_modification_time(path: Path) -> int:
    """Anki updates a note only if it is newer. The clock would make every build differ."""
    if (fixed_time := os.environ.get("SOURCE_DATE_EPOCH", "")).isdecimal():
        return int(fixed_time)
    commit_time = int(
        _run_git(path.parent, "log", "-1", "--no-show-signature", "--format=%ct") or 0
    )
    if commit_time and not _run_git(
        path.parent, "status", "--porcelain", "--ignored", "--", path.name
    ):
        return commit_time
    return max(commit_time + 1, int(path.stat().st_mtime))


def _run_git(directory: Path, *arguments: str) -> str:
    command = ["git", "--no-optional-locks", *arguments]
    try:
        return subprocess.run(command, cwd=directory, capture_output=True, text=True).stdout.strip()
    except OSError:  # git is not installed
        return ""


def _create_package(compiled: CompiledCourse, timestamp: int) -> bytes:
    genanki = patches.import_genanki()
    site_name, decks, due_order = compiled.config.site_name, [], itertools.count()
    model = genanki.Model(
        _compute_id("mlcalc card"),
        "Course card",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": "Card", "qfmt": _FRONT, "afmt": _BACK}],
        css=_STYLE,
    )
    for chapter, cards in group_cards_by_chapter(compiled).items():
        # Anki sorts decks alphabetically, and reads "::" as a subdeck.
        names = [site_name, re.sub(r"^\d\.", r"0\g<0>", chapter)]
        name = "::".join(re.sub(":+", ":", part) for part in names)
        decks.append(genanki.Deck(_compute_id(name), name))
        for card in cards:
            try:
                front, back = map(convert_to_portable_html, (card["front"], card["back"]))
            except UsageError as error:
                raise UsageError(f'The card "{card["id"]}" of {REFERENCE_URI}: {error}') from None
            fields = [
                front,
                escape_html(card["ask"]),
                back,
                escape_html(compiled.catalogue.resolve_section(card["section"]).label),
            ]
            guid, tag = genanki.guid_for(site_name, card["id"]), card["id"].partition("-")[0]
            decks[-1].add_note(
                genanki.Note(model, fields, tags=[tag], guid=guid, due=next(due_order))
            )
    # genanki's own writer dates the archive, and leaves a temporary file behind.
    with closing(sqlite3.connect(":memory:")) as database:
        genanki.Package(decks).write_to_db(
            database.cursor(), timestamp, itertools.count(timestamp * 1000)
        )
        database.commit()
        return create_archive({"collection.anki2": database.serialize(), "media": b"{}"})


def _compute_id(name: str) -> int:
    return int(compute_digest(name)[:10], 16)
