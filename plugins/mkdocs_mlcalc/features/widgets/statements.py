"""Check the numeric statements of a widget's prepared states."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from mkdocs_mlcalc.engine import arithmetic
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.maths import read_tex

MAX_REPORTED_ERRORS = 3  # one wrong line of a widget may be false in all its states
_TWO_NUMBERS = re.compile(r"\d[\d.,]*[^\d.,]+\d")


def select_statement_texts(strings: Iterable[tuple[str, str]]) -> list[tuple[bool, str]]:
    """Of the strings of the scenes with their keys, those to check, and whether each is TeX."""
    return sorted(
        {
            (key == "tex", text)
            for key, text in strings
            if key != "code" and _TWO_NUMBERS.search(text)
        }
    )


def check_widget_statements(context: RenderContext, texts: Iterable[tuple[bool, str]]) -> None:
    with arithmetic.capture_outcomes(context) as outcomes:
        for is_tex, text in texts:
            if is_tex:
                arithmetic.check_formula(
                    context, text.replace("\n", " "), partial(read_tex, context)
                )
            else:
                arithmetic.check_plain_text(context, text, partial(read_tex, context))
    errors = [
        replace(outcome, explanation=f"in a state of this widget, {outcome.explanation}")
        for outcome in outcomes
        if outcome.kind == "false"
    ]
    others = [outcome for outcome in outcomes if outcome.kind != "false"]
    arithmetic.submit_outcomes(context, others + errors[:MAX_REPORTED_ERRORS])
