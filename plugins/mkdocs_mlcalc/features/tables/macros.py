"""`table` and `working`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from mkdocs_mlcalc.checks.literals import iterate_scalars
from mkdocs_mlcalc.engine.arithmetic import check_plain_text
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.evaluation import validate_not_typed
from mkdocs_mlcalc.engine.explanation.rendering import explain_block
from mkdocs_mlcalc.engine.labels import create_caption_label
from mkdocs_mlcalc.engine.maths import read_tex, typeset_formula
from mkdocs_mlcalc.engine.printing import render_generated_text, render_html
from mkdocs_mlcalc.engine.values import MAX_CELLS, format_value
from mkdocs_mlcalc.features.tables.conversion import convert_to_table
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Fragment, Markup, escape_html
from mkdocs_mlcalc.model.records import NumberRecord
from mlcalc.display import Field, FormattedNumber, MissingCell, Prose, Step, Table, with_label


def table(
    context: RenderContext,
    result: object,
    rows: int | Sequence[int] | None = None,
    columns: Sequence[str] | Mapping[str, str] | None = None,
    digits: int | Mapping[str, int] | None = None,
    *,
    sig: int | Mapping[str, int] | None = None,
    id: str = "",
    caption: str = "",
) -> Markup:
    """A result, a data set, a pandas frame or a dict of columns as a table.

    `rows` is a count or a list of indices. `columns` is a name, a list of names, or a dict
    that also renames.
    """
    anchor, label = create_caption_label(context, "Table", id) if caption or id else ("", "")
    for key in (0, "result"):
        validate_not_typed(context, [*iterate_scalars(result)], context.get_argument_literals(key))
    data = convert_to_table(context, result)
    if rows is not None:
        data = data.pick_rows(rows)
    if columns is not None:
        data = data.pick_columns([columns] if isinstance(columns, str) else list(columns))
    if isinstance(columns, Mapping):
        headings = [Markup(render_html(context, columns[field.key])) for field in data.fields]
        renamed = (replace(f, heading=h) for f, h in zip(data.fields, headings, strict=True))
        data = replace(data, fields=tuple(renamed))
    if digits is not None:
        data = data.with_digits(digits)
    if sig is not None:
        data = data.with_digits(sig, sig=True)
    if len(data) * len(data.fields) > MAX_CELLS:
        raise PageError(f"A table can show at most {MAX_CELLS:,} cells. Select some: rows=10.")
    caption_html = f"{label} {render_html(context, caption)} " if label else ""
    html = f"<ml-scroll>{_render_table(context, data)}</ml-scroll>"
    html += f"<figcaption>{caption_html}{_emit_provenance_button(context)}</figcaption>"
    exact = all(
        getattr(data.format_cell(f, v), "exact", True) for f in data.fields for v in f.values
    )
    html = f'<figure class="ml-table"{anchor}>{html}</figure>'
    return context.emit(Fragment(html, block=True, exact=exact))


def working(context: RenderContext, result: Any, *args: object, **kwargs: object) -> Markup:
    """A result's arithmetic, step by step."""
    if not isinstance(result, list) and not hasattr(type(result), "working"):
        raise PageError(f"A {type(result).__name__} has no working to show.")
    steps = result if isinstance(result, list) else result.working(*args, **kwargs)
    if not all(isinstance(step, Step) for step in steps):
        raise PageError("working(...) takes a result of mlcalc.")
    items = ""
    for step in steps:
        maths = typeset_formula(context, step.tex, display=True) if step.tex else ""
        items += f"<li>{render_generated_text(context, step.say)}{maths}</li>"
    _record_numbers(context, " ; ".join(f"{step.say} {step.tex}" for step in steps))
    button = _emit_provenance_button(context)
    return context.emit_block(f'<div class="ml-working"><ol>{items}</ol>{button}</div>')


def _render_table(context: RenderContext, data: Table) -> str:
    columns = [[data.format_cell(field, value) for value in field.values] for field in data.fields]
    classes = [
        ' class="ml-figures"' * any(isinstance(c, FormattedNumber) for c in cells)
        for cells in columns
    ]
    head = "".join(
        f'<th scope="col"{css}>{_render_heading(context, field)}</th>'
        if field.heading
        else "<td></td>"
        for field, css in zip(data.fields, classes, strict=True)
    )
    rows, body = list(zip(*columns, strict=True)), ""
    for index, cells in enumerate(rows):
        body += "<tr>"
        for field, css, cell in zip(data.fields, classes, cells, strict=True):
            html = _render_cell(context, cell)
            html = f"<mark>{html}</mark>" if (index, field.key) in data.marked else html
            body += f"<td{css}>{html}</td>"
        body += "</tr>"
    totals = tuple("" if f.footer is None else data.format_cell(f, f.footer) for f in data.fields)
    foot = ""
    if any(totals):
        rows.append(totals)
        pairs = zip(classes, totals, strict=True)
        foot = "".join(f"<td{css}>{_render_cell(context, total)}</td>" for css, total in pairs)
        foot = f"<tfoot><tr>{foot}</tr></tfoot>"
    lines = (" | ".join("" if isinstance(c, MissingCell) else str(c) for c in row) for row in rows)
    _record_numbers(context, " ; ".join(lines))
    # One token, so that the assembler does not parse the cells along with the figure around them.
    html = (
        f'<table class="ml-data"><thead><tr>{head}</tr></thead><tbody>{body}</tbody>{foot}</table>'
    )
    return context.emit(Fragment(html))


def _emit_provenance_button(context: RenderContext) -> str:
    html = '<span class="ml-how">How was this made?</span>'
    return context.emit(Fragment(html, page_only=True, provenance=explain_block(context)))


def _record_numbers(context: RenderContext, text: str) -> None:
    plain_text = context.page.to_plain_text(text)
    context.add_record(NumberRecord("computed", context.get_expression_text(), plain_text))


def _render_heading(context: RenderContext, field: Field) -> str:
    unit = with_label("", field.unit).strip()
    return _render_cell(context, field.heading) + f" <small>{escape_html(unit)}</small>" * bool(
        unit
    )


def _render_cell(context: RenderContext, cell: object) -> str:
    if isinstance(cell, MissingCell):
        return '<span class="ml-gap">missing</span>'
    if isinstance(cell, Markup):
        return cell
    if isinstance(cell, Prose):
        return render_generated_text(context, cell)
    if isinstance(cell, str):
        check_plain_text(context, cell, partial(read_tex, context))
    return escape_html(format_value(cell).text)


MACROS = (table, working)
