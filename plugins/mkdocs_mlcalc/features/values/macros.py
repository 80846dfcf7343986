"""`given`, `quantity`, `claim` and `mistake`."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

import mlcalc
from mkdocs_mlcalc.engine import arithmetic
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import expand_markdown
from mkdocs_mlcalc.engine.text_types import MacroText
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Markup
from mkdocs_mlcalc.model.records import ClaimRecord, GivenRecord


def given(context: RenderContext, value: object) -> object:
    """Mark a number, a phrase or a matrix as an example's input."""
    if value is None or callable(value):
        raise PageError("given(...) takes a number, a phrase or a matrix.")
    context.add_record(GivenRecord(str(value.tolist() if isinstance(value, np.ndarray) else value)))
    return str(value) if isinstance(value, MacroText) else value


def quantity(context: RenderContext, text: str | float, unit: str | None = None) -> object:
    """A number with its unit: `quantity("1200 sqft")`, or `quantity(value, "sqft")`."""
    return mlcalc.quantity(text, unit)


def claim(context: RenderContext, holds: object, words: str) -> Markup:
    """Print words that depend on a result, and fail the build once they are no longer true."""
    if not isinstance(holds, bool | np.bool_):
        raise PageError("A claim starts with a test that is true or false, such as a > b.")
    if any(context.get_argument_literals(key).is_constant for key in (0, "holds")):
        raise PageError("This claim tests only typed values, so it can never fail. Test a result.")
    expanded = expand_markdown(context, words)
    text = context.page.to_plain_text(expanded)
    if not holds:
        raise PageError(f'The claim "{text}" is false now. Change the words, or the inputs.')
    context.add_record(ClaimRecord(text, context.get_expression_text()))
    return expanded


def mistake(
    context: RenderContext, text: str | None = None, *, caller: Callable[[], str] | None = None
) -> Markup:
    """Print arithmetic that is wrong on purpose, and fail the build unless it is false."""
    if (text is None) == (caller is None):
        raise PageError("mistake(...) takes a text in quotes, or the body of a `call` block.")
    error_count = context.session.error_count
    with arithmetic.capture_outcomes(context) as outcomes:
        expanded = expand_markdown(context, caller() if caller else text)
    kinds = {outcome.kind for outcome in outcomes}
    if "false" not in kinds and context.session.error_count == error_count:
        if "verified" in kinds:
            explanation = "it holds. Change its numbers, or remove mistake(...)."
        else:
            explanation = "it has no numeric equation or inequality that the build can recompute."
        shown = " ".join(context.page.to_plain_text(expanded).split())
        outcomes.append(arithmetic.Outcome("true mistake", context.location, shown, explanation))
    arithmetic.submit_outcomes(
        context, [replace(o, kind="mistake") if o.kind == "false" else o for o in outcomes]
    )
    start, end = map(context.emit, (arithmetic.MISTAKE_START, arithmetic.MISTAKE_END))
    return Markup(re.sub(r"(?s)(\S.*\S|\S)", lambda match: start + match[0] + end, expanded))


MACROS = (given, quantity, claim, mistake)
