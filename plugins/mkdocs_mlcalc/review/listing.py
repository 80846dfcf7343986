"""What a review compares: the entries of numbers.json, each with its sentence or its picture.

Held-back chapters are included. As a program, this writes a course's listing to a file.
"""

import json
import re
import sys
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.course.listing import create_listing
from mkdocs_mlcalc.hosts.dry_run import run_dry_build
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.formula_checks import FormulaCheckRecord
from mkdocs_mlcalc.model.records import BlockRecord, CellRecord, QuestionRecord, Record
from mkdocs_mlcalc.model.statements import DeliberateMistakeRecord, UnreadStatementRecord
from mkdocs_mlcalc.review.changes import Entry, Listing
from mkdocs_mlcalc.review.sentences import PageSentences, find_sentence, split_final_html

_SVG = re.compile(r'<svg class="ml-(?:plot|diagram)".*?</svg>', re.S)
_SVG_ID_PREFIX = re.compile(r'(?<=["#])p[0-9a-f]{4}\d+-')  # it counts the pictures above


def create_review_listing(compiled: CompiledCourse) -> Listing:
    listing: Listing = {}
    for uri, page in compiled.all_pages.items():
        entries: Listing = {**create_listing({uri: page}), **list_unverified(uri, page)}
        if uri in compiled.course.banks:
            _describe_questions(entries, page)
        else:
            _describe_page(entries, uri, page, PageSentences(page, compiled.references))
        for kind, items in entries.items():
            listing.setdefault(kind, []).extend(items)
    return listing


def _create_entry(uri: str, record: Record, **fields: object) -> Entry:
    location = {"file": record.location.file, "line": record.location.line}
    return {"page": uri, "section": record.section, **location, **fields}


def list_unverified(uri: str, page: CompiledPage) -> Listing:
    return {
        "mistakes": [
            _create_entry(uri, record, text=record.text)
            for record in page.get_records(DeliberateMistakeRecord)
        ],
        "unread_statements": [
            _create_entry(uri, record, text=record.text, reason=record.reason)
            for record in page.get_records(UnreadStatementRecord)
        ],
        "unchecked_formulas": [
            _create_entry(uri, record, text=record.id, reason=record.reason)
            for record in page.get_records(FormulaCheckRecord)
            if not record.is_verified
        ],
    }


def _describe_page(
    entries: Listing, uri: str, page: CompiledPage, sentences: PageSentences
) -> None:
    for entry in entries["numbers"]:
        entry |= sentences.describe_number(entry["expression"], entry["text"])
    for entry in entries["claims"]:
        entry |= sentences.describe_text(entry["text"])
    blocks = (fragment.html for fragment in page.fragments if fragment.block)
    figures = deque(
        html for html in blocks if html.startswith(('<figure class="ml-figure', "<ml-widget"))
    )
    for entry in entries["figures"][: len(figures)]:
        if (html := figures.popleft()).startswith("<ml-widget"):
            entry["is_widget"] = True
        else:
            entry["caption"] = sentences.format_caption(html)
            entry["svgs"] = _SVG.findall(sentences.inline_fragments(html))
    varying_code = {block.code for block in page.get_records(BlockRecord) if block.varies}
    for cell in page.get_records(CellRecord):
        svgs = _SVG.findall(_SVG_ID_PREFIX.sub("p", sentences.inline_fragments(cell.token)))
        if svgs and cell.code not in varying_code:
            caption = sentences.format_html(cell.title)
            fields = {"digest": compute_digest(*svgs), "svgs": svgs, "caption": caption}
            entries["figures"].append(_create_entry(uri, cell, id="", name="block", **fields))


def _describe_questions(entries: Listing, page: CompiledPage) -> None:
    """From each question's first variant, which is the one whose numbers are listed."""
    for record in page.get_records(QuestionRecord):
        variant = record.content.load()["variants"][0]
        prompt = split_final_html(variant["prompt"])
        sentences = [*prompt, *split_final_html(_join_answers(variant))]
        own_entries = {
            kind: [entry for entry in items if entry.get("question") == record.question]
            for kind, items in entries.items()
        }
        for entry in (*own_entries["numbers"], *own_entries["claims"]):
            entry |= find_sentence(sentences, entry["text"]) | {"question_sentences": sentences}
        for entry in own_entries["keys"][:1]:
            entry["prompt"] = " ".join(prompt)
        for entry in own_entries["figures"]:
            entry["svgs"] = _SVG.findall(variant["prompt"] + variant["solution"])


def _join_answers(variant: Mapping[str, Any]) -> str:
    """The HTML of its options, of its solution and of its feedback."""
    groups = ("options", "items", "steps", "mistakes")
    parts = [part for group in groups for part in variant.get(group, ())]
    texts = [*(p.get("html") for p in parts), variant["solution"], *(p.get("why") for p in parts)]
    return "".join(f"<div>{text}</div>" for text in texts if text)


def _write_listing(config_file: Path, output_file: Path) -> None:
    """A course with errors still has the values that its errors did not affect."""
    build = run_dry_build(config_file)
    errors = [{"text": str(diagnostic)} for diagnostic in build.collect_diagnostics()]
    output_file.write_text(json.dumps(create_review_listing(build.compiled) | {"errors": errors}))


if __name__ == "__main__":
    try:
        _write_listing(*map(Path, sys.argv[1:]))
    except UsageError as error:
        sys.exit(str(error))
