"""`exercise`: a coding exercise, checked in the reader's browser."""

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.highlighting import highlight_code
from mkdocs_mlcalc.engine.labels import create_label
from mkdocs_mlcalc.engine.printing import render_html
from mkdocs_mlcalc.model.fragments import Fragment, Markup, Target, escape_html
from mkdocs_mlcalc.model.records import UseRecord
lazy from mkdocs_mlcalc.features.code.editor import render_editor
lazy from mkdocs_mlcalc.features.code.exercise_files import ExerciseSource, find_exercise
lazy from mkdocs_mlcalc.features.code.exercise_tasks import create_task
lazy from mkdocs_mlcalc.features.code.generated_inputs import generate_inputs
lazy from mkdocs_mlcalc.features.code.resources import add_resource
lazy from mkdocs_mlcalc.features.code.validation import validate_exercise, validate_wrong_code


def exercise(context: RenderContext, id: str, **values: object) -> Markup:
    """A coding exercise of docs/exercises. Its checks' `inputs` can read `values` by name."""
    source = find_exercise(context, id)
    definition, anchor, label = (
        source.definition,
        f"exercise-{id}",
        create_label(context, "Exercise"),
    )
    task = None
    with context.catch_errors_at(source.locate()):
        task = _prepare_task(context, source, values)
    with context.isolate_scope():
        title = render_html(context, definition.title, source.locate("title"))
        prompt = render_html(context, definition.prompt, source.locate("prompt"), inline=False)
        feedback, help_html = _render_feedback(context, source), _render_help(context, source)
    context.add_target(anchor, Target(label, definition.title))
    context.add_record(UseRecord("exercises", id))
    body = context.emit(Fragment(highlight_code(definition.starter))) + feedback
    slot = f"exercise:{id}"
    editor = render_editor(
        context, body, slot=slot, code=definition.starter, task=task, label=label
    )
    return context.emit_block(
        f'<div class="admonition try-it ml-exercise" id="{escape_html(anchor)}">'
        f'<p class="admonition-title"><span class="ml-box-kind">{label}</span> {title}</p>{prompt}'
        f'<ml-exercise-body class="ml-run" data-search-exclude>'
        f"{editor}{help_html}</ml-exercise-body>"
        "</div>"
    )


def _prepare_task(
    context: RenderContext, source: ExerciseSource, values: dict[str, object]
) -> dict[str, object]:
    """The validated task, with its generated inputs as the path of a resource."""
    tracker, generated = context.session.tracker, []
    functions = {
        n: f for n, f in context.globals.functions.items() if context.globals.is_course_macro(f)
    }
    task = create_task(source, functions | values)
    if not (diagnostics := validate_exercise(source, task, tracker)):
        generated = tracker.get_or_compute(
            context.course.cache,
            ("generated inputs", source.id),
            compute_digest(repr((task, source.definition.generate))),
            lambda: generate_inputs(source, task, functions, values).generated,
        )
        diagnostics = validate_wrong_code(source, task | {"generated": generated}, tracker)
    for diagnostic in diagnostics:
        context.session.add_diagnostic(diagnostic)
    return {**task, "generated": add_resource(context, generated) if generated else []}


def _render_feedback(context: RenderContext, source: ExerciseSource) -> str:
    """Hidden until the browser copies a message into its report."""
    definition = source.definition

    def render_message(group: str, index: int, field: str) -> str:
        text = getattr(getattr(definition, group)[index], field)
        html = render_html(context, text, source.locate(group, index, field)) if text else ""
        return f'<div data-words="{field}-{index}">{html}</div>'

    checks, mistakes = range(len(definition.checks)), range(len(definition.mistakes))
    messages = [render_message("checks", i, field) for i in checks for field in ("about", "advice")]
    messages += [render_message("mistakes", index, "why") for index in mistakes]
    return f"<div hidden>{''.join(messages)}</div>"


def _render_help(context: RenderContext, source: ExerciseSource) -> str:
    """The styles show each hint only once the one before it is open."""
    hints = source.definition.hints
    html = "".join(
        f'<details class="ml-help ml-hint"><summary>Hint {index + 1} of {len(hints)}</summary>'
        f"{render_html(context, hint, source.locate('hints', index), inline=False)}</details>"
        for index, hint in enumerate(hints)
    )
    solution = context.emit(Fragment(highlight_code(source.definition.solution)))
    return f'{html}<details class="ml-help"><summary>Show a solution</summary>{solution}</details>'


MACROS = (exercise,)
