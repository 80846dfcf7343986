"""Compile one file of questions. It needs no page, so editing a lesson never compiles it again."""

from collections import defaultdict
from dataclasses import dataclass, replace
from functools import partial

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.course_functions import get_or_compute
from mkdocs_mlcalc.engine.yaml_documents import KeyPath, YamlDocument, read_yaml
from mkdocs_mlcalc.features.questions import schema
from mkdocs_mlcalc.features.questions.identity import compute_content_id
from mkdocs_mlcalc.features.questions.option_lengths import check_bank_lengths, check_option_lengths
from mkdocs_mlcalc.features.questions.question_context import QuestionSource
from mkdocs_mlcalc.features.questions.variants import format_key, generate_variants
from mkdocs_mlcalc.model.compressed import Compressed
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Fragment, Link
from mkdocs_mlcalc.model.paths import get_bank_name
from mkdocs_mlcalc.model.practice_files import pack_practice_file
from mkdocs_mlcalc.model.questions import Question, QuestionSummary
from mkdocs_mlcalc.model.records import KeyRecord, QuestionRecord, Record


@dataclass(frozen=True)
class _CompiledQuestion:
    line: int  # at which it started when it was compiled
    first_variant_only: Question  # enough for the checks of the whole bank
    records: list[Record]
    files: dict[str, bytes]


def compile_bank(context: RenderContext) -> None:
    """Each question is cached by itself, so that editing one does not compile the others."""
    path, page = context.course.docs_directory / context.uri, context.page
    with context.session.tracker.pause():
        bank = read_yaml(path, context.source.start, list[schema.Question], context.report_error)
    questions, layouts = [], _get_layouts(bank)
    for index, definition in enumerate(bank.content):
        source = QuestionSource(bank, index)
        start, key = source.locate(), ("question", context.uri, definition.id)
        version = compute_digest(
            repr((definition, layouts[index])), context.course.settings_fingerprint
        )
        # Its section is checked once all the pages are known.
        page.add_fragment(Fragment("", link=Link(definition.section, source.locate("section"), "")))
        with context.catch_errors_at(start):
            compiled = get_or_compute(
                context, key, partial(_compile_question, context, source), version
            )
            for record in compiled.records:
                shift = (start.line - compiled.line) * (record.location.file == start.file)
                location = record.location.add_lines(shift)
                page.records.append(replace(record, location=location, question=definition.id))
            page.files |= compiled.files
            questions.append(compiled.first_variant_only)
    if message := check_bank_lengths(questions):
        context.report_error(message)


def _get_layouts(
    bank: YamlDocument[list[schema.Question]],
) -> dict[str | int, list[tuple[KeyPath, int]]]:
    """For each question, the line of each of its fields relative to its first."""
    layouts = defaultdict(list)
    for path, line in bank.line_offsets.items():
        if path:
            layouts[path[0]].append((path[1:], line - bank.line_offsets[path[:1]]))
    return layouts


def _compile_question(context: RenderContext, source: QuestionSource) -> _CompiledQuestion:
    definition, start = source.definition, source.locate()
    variants, records, files = generate_variants(context, source)
    summary: QuestionSummary = {
        "id": definition.id,
        "bank": get_bank_name(context.uri),
        "kind": definition.effective_kind,
        "section": definition.section,
        "marks": definition.marks,
        "inline": definition.inline,
        "calculation": bool(definition.key or definition.vary),
        "revision": variants[0]["id"],
    }
    question: Question = {**summary, "variants": variants}
    answer_location = source.locate(definition.answer_field)
    if message := check_option_lengths(question):
        raise PageError(message, answer_location)
    # Two copies of a template draw different inputs, so they are compared as they were written.
    source_text = definition.model_dump_json(include={"prompt", "let", definition.answer_field})
    fingerprint = compute_content_id(source_text) if definition.vary else summary["revision"]
    records.append(QuestionRecord(summary, fingerprint, Compressed(question), location=start))
    for number, variant in enumerate(variants, 1):
        value = variant["key"]["value"] if "key" in variant else None
        record = KeyRecord(definition.id, number, definition.key, format_key(variant), value)
        records.append(replace(record, location=answer_location, section=definition.section))
    files |= pack_practice_file(f"questions/{definition.id}", question)
    first_variant = {**variants[0], "prompt": "", "solution": ""}
    return _CompiledQuestion(start.line, {**summary, "variants": [first_variant]}, records, files)  # type: ignore[list-item]
