"""Run a `python run` block, and show it with its real output."""

import shlex
from itertools import groupby

from mkdocs_mlcalc.browser_runtime.cell_output import MAX_OUTPUT_LENGTH, CellOutput, FigureOutput
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.highlighting import highlight_code
from mkdocs_mlcalc.engine.printing import convert_markdown, expand_markdown
from mkdocs_mlcalc.engine.seed_check import enter_block
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Fragment, Markup, escape_html
from mkdocs_mlcalc.model.records import BlockRecord
from mlcalc.errors import suggest_name
lazy from mkdocs_mlcalc.features.code.cells import NotebookState, add_opened_files
lazy from mkdocs_mlcalc.features.code.editor import render_block_editor
lazy from mkdocs_mlcalc.features.code.execution import execute_block, parse_block
lazy from mkdocs_mlcalc.features.code.output_comments import OutputComments
lazy from mkdocs_mlcalc.features.code.replay import BlockHistory
lazy from mkdocs_mlcalc.features.code.resources import pack_steps

OPTIONS = ("title", "alt", "varies")
_VARIES_NOTICE = (
    '<p class="ml-varies">Measured while this page was built, so your figures will differ.</p>'
)


def run_block(context: RenderContext, code: str, option_text: str) -> Markup:
    scope, tracker = context.scope, context.session.tracker
    history = context.get_or_create("blocks", BlockHistory)
    notebook = context.get_or_create("cells", NotebookState)
    tree = parse_block(context, code)
    context.call_macro("_configure_pyplot", code)
    context.executed_code.append(code)
    _depend_on_data_files(context)
    with scope.expose_locals():
        set_names = {name for name, binding in scope.bindings.items() if not binding.is_from_code}
        block = history.begin_block(code, scope.values, set_names)
        cell = notebook.begin_cell(code, scope.values, scope.bindings)
        comments, varies = OutputComments(context, code, tree), _is_varying(option_text)
        with tracker.record() as dependencies, enter_block(context, varies=varies):
            cell_output = execute_block(context, tree, block.changed_names)
        changed = {name: (scope.values[name], scope.bindings[name]) for name in block.changed_names}
    with tracker.pause():
        add_opened_files(cell, dependencies, context.course.data_directory, context.course.root)
    notebook.finish_cell(cell, changed)
    block.data_files = {name: context.course.data_directory / name for name in cell.files}
    options, output = _parse_options(option_text), cell_output.get_text()
    if len(output) > MAX_OUTPUT_LENGTH:
        raise PageError(f"The block prints over {MAX_OUTPUT_LENGTH:,} characters. Print less.")
    comments.check_output(output, varies=varies)
    context.add_record(BlockRecord(code, output, varies))
    title = expand_markdown(context, options["title"]) if "title" in options else ""
    title_html = f'<p class="ml-run-title">{convert_markdown(title)}</p>' * bool(title)
    # A token, so that the assembler does not parse the listing.
    body: str = context.emit(Fragment(highlight_code(code)))
    body += _render_output(context, cell_output, options.get("alt", ""))
    body += _VARIES_NOTICE * varies
    # A page with an error is never published, and its blocks may lack what they depend on.
    if not context.session.diagnostics:
        if setup := history.finish_block(block, output, tracker, varies=varies):
            steps = pack_steps(context, setup.steps, list(setup.data_files))
            body = render_block_editor(context, body, code, steps)
        else:
            cell.links_token = str(context.emit(Fragment("")))
            body += cell.links_token
    token = context.emit_block(f'<div class="ml-run">{title_html}{body}</div>')
    cell.token, cell.title, cell.output = str(token), str(title), output
    context.add_record(cell)
    return token


def _render_output(context: RenderContext, output: CellOutput, alt: str) -> str:
    """Text and figures in their order. Consecutive figures are laid out side by side."""
    html = ""
    for kind, parts in groupby(output.list_parts(), type):
        contents = [part.svg if isinstance(part, FigureOutput) else part for part in parts]
        if kind is FigureOutput:
            html += f"{context.call_macro('_embed_block_figures', contents, alt)}"
        else:
            text = escape_html("\n".join(contents))
            html += f'<ml-scroll class="ml-output"><pre>{text}</pre></ml-scroll>'
    return html


def _depend_on_data_files(context: RenderContext) -> None:
    """Some readers of formats other than CSV open a file where Python cannot see it."""
    directory = context.course.data_directory
    context.add_dependency(directory, "listing")
    for path in context.session.load_once(directory, lambda: sorted(directory.glob("*"))):
        if path.suffix not in (".csv", ".yml"):
            context.add_dependency(path)


def _is_varying(option_text: str) -> bool:
    try:
        return "varies" in _parse_options(option_text)
    except PageError, ValueError:  # reported once the block has run
        return True


def _parse_options(text: str) -> dict[str, str]:
    options = dict(word.partition("=")[::2] for word in shlex.split(text))
    for name in options:
        if name not in OPTIONS:
            raise PageError(f'A block has no option "{name}". {suggest_name(name, OPTIONS)}')
    return options


SERVICES = (run_block,)
