"""Compare each formula of reference.yml with its function, and record the outcome."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import mlcalc
from mkdocs_mlcalc.checks.formulas.acronyms import join_acronyms
from mkdocs_mlcalc.checks.formulas.automatic import verify_against_function
from mkdocs_mlcalc.checks.formulas.errors import (
    DisagreementError,
    InconclusiveError,
    NotEvaluableError,
)
from mkdocs_mlcalc.checks.formulas.matching import Formula
from mkdocs_mlcalc.checks.formulas.names import get_base_name
from mkdocs_mlcalc.checks.formulas.variables import get_output_name, normalize_name
from mkdocs_mlcalc.checks.formulas.verification import (
    map_sides,
    prepare_statements,
    verify_statements,
)
from mkdocs_mlcalc.checks.tex.nodes import Statement, Symbol
from mkdocs_mlcalc.checks.tex.statements import find_row_offset
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.maths import read_tex
from mkdocs_mlcalc.features.reference.check_field import create_check_samples
from mkdocs_mlcalc.features.reference.document import find_function, load_reference
from mkdocs_mlcalc.features.reference.entries import typeset_entry
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError
from mkdocs_mlcalc.model.formula_checks import FormulaCheckRecord


def check_formulas(context: RenderContext) -> None:
    document = load_reference(context)
    for id in document.content.formulas:
        with context.catch_errors_at(document.locate("formulas", id, "tex")):
            with context.create_child(context.name) as child:
                reason = _verify_formula(child, id)
            context.add_record(FormulaCheckRecord(id, not reason, reason))


def _verify_formula(context: RenderContext, id: str) -> str:
    """Returns why the formula is unchecked, or "" if it is verified."""
    entry = load_reference(context).content.formulas[id]
    if entry.unchecked:
        return entry.unchecked
    if not (entry.check or entry.function):
        return "it has no `function` and no `check`"
    statements = prepare_statements(_read_formula(context, id))
    try:
        if not statements:
            raise NotEvaluableError("it has no statement")
        if entry.check:
            statements = map_sides(statements, partial(join_acronyms, entry.check.__contains__))
            verify_statements(statements, create_check_samples(context, id))
        else:
            verify_against_function(_describe_formula(context, id, statements))
    except DisagreementError as error:
        hint = (
            "Correct the TeX or `check`."
            if entry.check
            else "Correct the TeX, or say what its symbols are under `check`."
        )
        raise PageError(
            f'The formula "{id}" disagrees with {entry.function or "its `check`"}: {error}. {hint}',
            context.location.locate_offset(entry.tex, find_row_offset(entry.tex, error.row)),
        ) from None
    except NotEvaluableError as error:
        if entry.check:
            raise PageError(
                f'The formula "{id}" cannot be evaluated: {error}. Correct the TeX or `check`, or '
                "replace `check` with `unchecked` and a reason."
            ) from None
        return str(error)
    except InconclusiveError as error:
        return str(error)
    call_pattern = rf"\b{re.escape(entry.function.rpartition('.')[2])}\b"
    if entry.check and not re.search(call_pattern, " ".join(entry.check.values())):
        return f"its `check` does not call {entry.function}"
    return ""


def _read_formula(context: RenderContext, id: str) -> list[Statement]:
    """As it is typeset, with the values of its tags."""
    error_count = context.session.error_count
    typeset_entry(context, id)
    if context.session.error_count > error_count:
        raise AlreadyReportedError
    sources = (fragment.source_tex for fragment in context.page.fragments)
    return [s for tex in sources if tex for s in read_tex(context, tex)]


def _describe_formula(context: RenderContext, id: str, statements: list[Statement]) -> Formula:
    reference = load_reference(context).content
    entry = reference.formulas[id]
    if (function := find_function(context, entry.function)) is None:
        raise AlreadyReportedError  # by the formula sheet
    descriptions: dict[str, str] = {}
    for tex, meaning in entry.symbols.items():
        if not meaning and tex in reference.notation:
            meaning = reference.notation[tex].meaning
        with suppress(PageError):  # it is reported by the formula sheet
            for statement in read_tex(context, tex):
                node = statement.sides[0].expression
                names = [get_base_name(node)] if isinstance(node, Symbol) else []
                descriptions |= dict.fromkeys([*names, get_output_name(node) or ""], meaning)
    titles = (id, entry.name)
    return Formula(statements, function, titles, descriptions, partial(_find_by_alias, context))


def _find_by_alias(context: RenderContext, aliases: Sequence[str]) -> Callable[..., Any] | None:
    for name in (*context.globals.functions, *(f"mlcalc.{name}" for name in dir(mlcalc))):
        is_alias = normalize_name(name.removeprefix("mlcalc.")) in aliases
        if is_alias and (function := find_function(context, name)):
            return function
    return None
