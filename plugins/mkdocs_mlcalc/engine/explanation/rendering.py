"""Assemble the explanation of a printed value, a table or a worked example."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import numpy as np
from jinja2 import nodes

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.explanation.equations import (
    Equation,
    create_equation,
    create_operand_formatter,
)
from mkdocs_mlcalc.engine.explanation.interpreter import Interpreter
from mkdocs_mlcalc.engine.explanation.sentences import describe_term
from mkdocs_mlcalc.engine.explanation.terms import (
    Formatter,
    Term,
    is_scalar,
    list_elements,
)
from mkdocs_mlcalc.engine.provenance import create_trace
from mkdocs_mlcalc.engine.variables import Trace
from mkdocs_mlcalc.model.fragments import Explanation, Provenance
from mlcalc.display import FormattedNumber, show

MAX_OPERAND_ROWS = 8
MAX_STEP_OPERANDS = 4  # of the arithmetic that is shown beside an operand
MAX_ELEMENT_EQUATIONS = 5
MAX_VALUE_LENGTH = 80  # characters
_ORIGIN_NOTES = {"given": "given", "cited": "cited", "code": "from the code on this page"}
_SOURCE_SERVICES = {"fact": "_cite_fact", "const": "_cite_constant", "dataset": "_cite_dataset"}


@np.errstate(all="ignore")
def explain_value(
    context: RenderContext, provenance: tuple[Provenance, ...], value: object, text: str
) -> tuple[Provenance, ...]:
    """`provenance` with an explanation of `value`, which is being printed as `text`."""
    if not (trace := _create_page_trace(context)):
        return provenance
    term = _get_interpreter(context).interpret_trace(trace)
    if not _has_value(term, value):  # such as one part of a concatenation
        kind = provenance[0].kind
        term = Term(value, origin="" if kind == "computed" else kind)
    equations = _create_equations(term)
    explanation = Explanation(
        text if len(text) <= MAX_VALUE_LENGTH else f"{text[:MAX_VALUE_LENGTH]} …",
        describe_term(term, is_plural=isinstance(value, list), has_equation=bool(equations)),
        tuple(equation.render_html() for equation in equations),
        _list_operands(equations[0]) if equations and is_scalar(term.value) else (),
        _list_sources(context, trace),
    )
    return tuple(replace(p, explanation=explanation) for p in provenance)


@np.errstate(all="ignore")
def explain_block(context: RenderContext) -> tuple[Provenance, ...]:
    """The provenance of the table or the worked steps that the current macro call displays."""
    if not (trace := _create_page_trace(context)):
        return context.get_provenance()
    # The first argument of a call, or the operand of `| table`.
    field = "node" if isinstance(trace.node, nodes.Filter) else "args"
    subject = next(trace.node.iter_child_nodes(only=(field,)), trace.node)
    term = _get_interpreter(context).interpret_node(trace, subject)
    if term.origin == "given":
        sentence = "These numbers are inputs of the example. They were chosen, not computed."
    elif term.label.startswith("the data set"):
        sentence = f"These values were read from {term.label}."
    else:
        sentence = "No result here was typed in. The course's code worked each one out."
    explanation = Explanation("", sentence, sources=_list_sources(context, trace))
    return tuple(replace(p, explanation=explanation) for p in context.get_provenance())


def _create_page_trace(context: RenderContext) -> Trace | None:
    """None in a question or a card, where nothing can be tapped."""
    if context.expression and context.uri in context.course.pages:
        return create_trace(context.scope, context.expression)
    return None


def _get_interpreter(context: RenderContext) -> Interpreter:
    def get_data_title(name: str) -> str:
        return str(context.call_macro("_get_data_title", name))

    return context.get_or_create(Interpreter, partial(Interpreter, get_data_title))


def _has_value(term: Term, value: object) -> bool:
    """Whether `term`, which may be a guess, stands for the printed `value`."""
    if not is_scalar(term.value):
        return term.value is not None and not is_scalar(value)
    with suppress(Exception):
        if isinstance(value, FormattedNumber) and not term.formatter:
            return value.text == str(term.value) or value.text == show(term.value).text
        return show(value).text == (term.formatter or show)(term.value).text
    return False


def _try_equation(term: Term, formatter: Formatter) -> Equation | None:
    # A formula that does not fit its arguments, in any way, leaves only the sentence.
    with suppress(Exception):
        return create_equation(term, formatter)
    return None


def _create_equations(term: Term) -> list[Equation]:
    """In the order of computation, so a conversion of units comes last."""
    formatter = term.formatter or (create_operand_formatter(term, 0) if term.is_year else show)
    if not is_scalar(term.value):
        with suppress(Exception):  # any object that a page can print
            equations = [_try_equation(element, formatter) for element in list_elements(term)]
            if all(equations) and len(equations) <= MAX_ELEMENT_EQUATIONS:
                return list(filter(None, equations))
        return []
    if not (equation := _try_equation(term, formatter)):
        return []
    if equation.is_conversion:
        (operand,) = equation.operands
        operand_formatter = create_operand_formatter(operand, equation.figures)
        previous = _create_equations(replace(operand, formatter=operand_formatter))
        is_identity = equation.left_html.replace("\u00a0", " ") == equation.result
        return previous if is_identity else [*previous, equation]
    return [equation]


def _list_operands(equation: Equation) -> tuple[tuple[str, str, str], ...]:
    """The numbers of `equation` that share a label share a row."""
    if equation.is_conversion:
        return ()
    groups: dict[str, dict[str, Term]] = {}
    for operand in equation.operands:
        note = _ORIGIN_NOTES.get(operand.origin, "")
        if (
            label := f"{operand.label} ({note})"
            if operand.label and note
            else operand.label or note
        ):
            text = create_operand_formatter(operand, equation.figures)(operand.value).text
            groups.setdefault(label, {}).setdefault(text, operand)
    rows = []
    for label, operands in list(groups.items())[:MAX_OPERAND_ROWS]:
        operand, *others = operands.values()
        formatter = create_operand_formatter(operand, equation.figures)
        step = None if others else _try_equation(operand, formatter)
        is_short = step and len(step.operands) <= MAX_STEP_OPERANDS
        rows.append(("; ".join(operands), label, step.render_html() if step and is_short else ""))
    return tuple(rows)


def _list_sources(context: RenderContext, trace: Trace) -> tuple[str, ...]:
    def cite_source(macro: str, id: str) -> str:
        return str(context.call_macro(_SOURCE_SERVICES[macro], id))

    return tuple(
        context.get_or_create(citation, partial(cite_source, *citation))
        for citation in trace.citations
    )
