"""Render a question: once if it is fixed, and for many drawn inputs if it is a template."""

import re
from collections import Counter
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from mkdocs_mlcalc.engine.arithmetic import Outcome, OutcomeLog, capture_outcomes
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.evaluation import assign_names
from mkdocs_mlcalc.engine.expressions import parse_expression
from mkdocs_mlcalc.engine.html_text import extract_text
from mkdocs_mlcalc.engine.standalone import StandaloneHtml
from mkdocs_mlcalc.engine.variables import Binding
from mkdocs_mlcalc.features.questions import arrangements, calculation, choices, fill_in
from mkdocs_mlcalc.features.questions.identity import compute_content_id
from mkdocs_mlcalc.features.questions.option_references import validate_no_references
from mkdocs_mlcalc.features.questions.question_context import (
    InvalidVariantError,
    QuestionContext,
    QuestionSource,
)
from mkdocs_mlcalc.features.questions.sampler import Sampler
from mkdocs_mlcalc.features.questions.solutions import complete_solution
from mkdocs_mlcalc.features.questions.statements import judge_statements
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError
from mkdocs_mlcalc.model.fragments import Provenance
from mkdocs_mlcalc.model.questions import Answers, Variant
from mkdocs_mlcalc.model.records import Record

ATTEMPTS_PER_VARIANT = 50
_ANSWER_BUILDERS: dict[str, Callable[[QuestionContext], Answers]] = {
    "key": calculation.build_answers,
    "options": choices.build_options,
    "holds": choices.build_true_false,
    "lines": choices.build_code_lines,
    "accept": fill_in.build_answers,
    "pairs": arrangements.build_matching,
    "items": arrangements.build_sorting,
    "order": arrangements.build_ordering,
}


class GeneratedVariants(NamedTuple):
    variants: list[Variant]
    records: list[Record]  # of the first variant, and of the statements of all
    files: dict[str, bytes]


def generate_variants(context: RenderContext, source: QuestionSource) -> GeneratedVariants:
    definition = source.definition
    expected_count = definition.variants if definition.vary else 1
    variants: dict[str, Variant] = {}
    records: list[Record] = []
    files: dict[str, bytes] = {}
    seen_inputs: set[str] = set()
    rejections: list[InvalidVariantError] = []
    statement_records: list[Record] = []
    outcome_log = OutcomeLog(statement_records.append)
    for attempt in range(expected_count * ATTEMPTS_PER_VARIANT):
        with context.create_child(f"{context.uri}#{definition.id}") as child:
            question = QuestionContext(child, source)
            try:
                if (inputs := _draw_inputs(question, attempt)) in seen_inputs:
                    continue
                seen_inputs.add(inputs)
                variant, outcomes = _render_variant(question)
            except InvalidVariantError as rejection:
                if not definition.vary:
                    raise
                rejections.append(rejection)
                continue
        records, files = records if variants else child.page.records, files | child.page.files
        first = variants.setdefault(variant["id"], variant)
        if first is not variant and format_key(first) != format_key(variant):
            message = (
                "Two variants read the same but have different keys. Show every input that matters."
            )
            raise PageError(message, source.locate("prompt"))
        for outcome in outcomes:
            outcome_log.add(outcome)
        if len(variants) == expected_count:
            return GeneratedVariants(list(variants.values()), records + statement_records, files)
    raise _describe_shortfall(source, len(variants), rejections)


def format_key(variant: Variant) -> str:
    """The correct answer as plain text."""
    if "key" in variant:
        return variant["key"]["text"]
    targets = {target["id"]: target["html"] for target in variant.get("targets", ())}
    parts = [
        *(option["html"] for option in variant.get("options", ()) if option["right"]),
        *(f"{item['html']} → {targets[item['target']]}" for item in variant.get("items", ())),
        *(step["html"] for step in variant.get("steps", ())),
    ]
    return "; ".join(variant.get("accept") or map(extract_text, parts))


def _draw_inputs(question: QuestionContext, attempt: int) -> str:
    """Each input has its own random stream, so adding one leaves the others unchanged."""
    scope = question.context.scope
    inputs: dict[str, object] = {}
    for name in question.definition.vary:
        sampler = Sampler(Random(f"{question.definition.id}/{name}/{attempt}"))
        with scope.use_locals(inputs | sampler.get_functions(), sees_page=True):
            inputs[name] = question.evaluate_field("vary", name)
    for name, value in inputs.items():
        scope.bind(name, value, Binding(Provenance("given")))
    return repr(inputs)


def _render_variant(question: QuestionContext) -> tuple[Variant, list[Outcome]]:
    session = question.context.session
    error_count = session.error_count
    with capture_outcomes(question.context) as question.outcomes[()]:  # those outside any field
        _assign_let_names(question)
        answers = _ANSWER_BUILDERS[question.definition.answer_field](question)
        prompt, solution = _render_prompt(question), _render_solution(question)
    validate_no_references(question, prompt.with_tex)
    outcomes = judge_statements(question, answers)
    if session.error_count > error_count:
        raise AlreadyReportedError
    if "key" in answers:
        calculation.add_inferred_units(question, answers["key"], prompt.with_tex)
    id = _compute_variant_id(question, prompt, answers)
    variant: Variant = {"id": id, "prompt": prompt.html, "solution": solution.html, **answers}
    if question.definition.key:
        key_text = format_key(variant)
        variant["solution"] += complete_solution(
            question, key_text, prompt.with_tex, solution.with_tex
        )
    return variant, outcomes


def _assign_let_names(question: QuestionContext) -> None:
    """`require` is tested as soon as it can be, so a rejected draw costs little."""
    definition = question.definition
    pending = list(definition.let)

    def assign_next() -> None:
        with question.locate_errors_at("let", name := pending.pop(0)):
            assign_names(question.context, name, definition.let[name])

    with question.locate_errors_at("require"):
        required_names = parse_expression(definition.require or "true").names
    while required_names & set(re.findall(r"\w+", " ".join(pending))):
        assign_next()
    if definition.require and not question.evaluate_flag("require"):
        raise InvalidVariantError("`require` is false.", question.locate("require"))
    while pending:
        assign_next()


def _render_prompt(question: QuestionContext) -> StandaloneHtml:
    fragments = question.context.page.fragments
    first = len(fragments)
    prompt = question.render_field("prompt", inline=False)
    rounded = [fragment.text for fragment in fragments[first:] if not fragment.exact]
    if rounded and question.definition.key:
        raise PageError(
            f"The prompt shows {rounded[0] or 'a table'} rounded, so a student cannot reach the "
            "key from it. Round it under `let`, with | round(2), and compute the key from that.",
            question.locate("prompt"),
        )
    return prompt


def _render_solution(question: QuestionContext) -> StandaloneHtml:
    definition = question.definition
    solution = question.render_field("solution", inline=False)
    if not solution.html and definition.key:
        solution = calculation.render_default_solution(question)
    if not solution.html and definition.answer_field in ("key", "holds", "accept", "order"):
        message = "This question needs a `solution:` that shows how to reach the answer."
        question.context.report_error(message, question.locate())
    return solution


def _compute_variant_id(question: QuestionContext, prompt: StandaloneHtml, answers: Answers) -> str:
    parts = [*answers.get("options", ()), *answers.get("steps", ())]
    parts += [*answers.get("items", ()), *answers.get("targets", ())]
    key = answers.get("key")
    instructions = [key["before"], key["after"], key["precision"]] if key else []
    part_ids = sorted(part["id"] for part in parts)
    return compute_content_id(
        question.definition.effective_kind, prompt.with_tex, *instructions, *part_ids
    )


def _describe_shortfall(
    source: QuestionSource, count: int, rejections: list[InvalidVariantError]
) -> PageError:
    expected_count = source.definition.variants
    message = (
        f"Generated {count} of {expected_count} distinct variants in "
        f"{expected_count * ATTEMPTS_PER_VARIANT:,} attempts. Increase the ranges in `vary`"
    )
    if not rejections:
        return PageError(f"{message}, and show its values.", source.locate("vary"))
    ((location, _),) = Counter(rejection.location for rejection in rejections).most_common(1)
    rejection = next(rejection for rejection in rejections if rejection.location == location)
    return PageError(f"{message}. Most frequent rejection: {rejection}", location)
