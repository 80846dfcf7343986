"""A question whose key is computed, and whose wrong answers come from named mistakes."""

from typing import Any

from jinja2 import nodes

from mkdocs_mlcalc.engine.evaluation import validate_not_typed
from mkdocs_mlcalc.engine.expressions import parse_expression
from mkdocs_mlcalc.engine.provenance import get_literals
from mkdocs_mlcalc.engine.standalone import StandaloneHtml, assemble_standalone
from mkdocs_mlcalc.engine.yaml_documents import KeyPath
from mkdocs_mlcalc.features.questions.answer_units import infer_units
from mkdocs_mlcalc.features.questions.question_context import (
    InvalidVariantError,
    QuestionContext,
    create_part,
)
from mkdocs_mlcalc.features.questions.unit_spellings import spell_compound_unit
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.questions import Answers, NumericAnswer, NumericKey, Option
from mlcalc import display
from mlcalc.display.rounding import to_decimal
from mlcalc.display.unit_labels import get_unit_affixes, reduce_units
from mlcalc.units import is_quantity, split_unit

MISTAKE_TOLERANCE = 0.01  # relative; for a mistake that no stated precision covers


def build_answers(question: QuestionContext) -> Answers:
    definition = question.definition
    result: Any = question.evaluate_field("key")
    result = reduce_units(result) if is_quantity(result) else result
    unit = str(result.units) if is_quantity(result) else None
    before, after = get_unit_affixes(result, one=False) if unit else ("", "%" * definition.percent)
    is_choice = definition.effective_kind == "single"
    mistakes = question.list_keys("mistakes", min_count=2 * is_choice)
    keys: list[KeyPath] = [("key",), *((*key, "value") for key in mistakes)]
    results = [result, *(question.evaluate_field(*key) for key in keys[1:])]
    values = [
        _round_answer(question, key, result, unit)
        for key, result in zip(keys, results, strict=True)
    ]
    _validate_distinguishable(question, values, keys)
    for value in values:
        sign = "−" * (value["value"] < 0)
        value["text"] = f"{sign}{before}{value['text'].removeprefix('−')}{after}"
    explanations = [question.render_explanation(*key) for key in mistakes]
    if is_choice:
        options: list[Option] = [
            {**create_part(escape_html(value["text"])), "right": value is values[0], "why": why}
            for value, why in zip(values, ["", *explanations], strict=True)
        ]
        return {"options": options}
    spellings, multiple = spell_compound_unit(dict(result.unit_items())) if unit else ([], 1)
    return {
        "key": {
            **values[0],
            "before": before,
            "after": after.strip(),
            "precision": _describe_precision(question),
            "digits": definition.digits,
            "units": {"spellings": spellings, "multiple": multiple},
        },
        "mistakes": [
            {**value, "why": why} for value, why in zip(values[1:], explanations, strict=True)
        ],
    }


def add_inferred_units(question: QuestionContext, key: NumericKey, prompt_html: str) -> None:
    """Give `key` the units that its prompt implies, unless it has a unit of its own."""
    if not any(key["units"]["spellings"]):
        key["units"] = infer_units(prompt_html, question.definition.solution, key)


def _round_answer(
    question: QuestionContext, key: KeyPath, result: Any, unit: str | None
) -> NumericAnswer:
    definition = question.definition
    with question.locate_errors_at(*key):
        if isinstance(result, display.NotDefined):
            raise InvalidVariantError(f"`{question.get_text(*key)}` is undefined: {result.reason}")
        if isinstance(result, display.FormattedNumber):
            raise PageError("Leave the filter out, and state the precision with `digits:`.")
        literals = get_literals(
            question.context.scope, parse_expression(question.get_text(*key)).node
        )
        if literals.is_constant:
            validate_not_typed(question.context, [result], literals)
        number = float(to_decimal(split_unit(result, unit)[0]) * (100 if definition.percent else 1))
        if definition.digits is not None:
            tolerance = max(definition.tolerance, 10**-definition.digits / 2)
            text = display.digits(number, definition.digits).text
            value = display.round_half_up(number, definition.digits)
            if number and not value and key == ("key",):
                raise InvalidVariantError("The key rounds to zero. Ask for more `digits`.")
            return {"value": value, "tolerance": tolerance, "text": text}
        shown = display.show(number)
        if not shown.exact and (key == ("key",) or definition.effective_kind == "single"):
            raise PageError(f"{shown.text}… must be rounded. State the precision with `digits:`.")
        tolerance = max(definition.tolerance, 0 if shown.exact else abs(number) * MISTAKE_TOLERANCE)
        return {"value": number + 0.0, "tolerance": tolerance, "text": shown.text}


def _validate_distinguishable(
    question: QuestionContext, values: list[NumericAnswer], keys: list[KeyPath]
) -> None:
    for index, value in enumerate(values):
        for earlier, key in zip(values[:index], keys, strict=False):
            distance = abs(to_decimal(value["value"]) - to_decimal(earlier["value"]))
            if not distance or distance < to_decimal(value["tolerance"] + earlier["tolerance"]):
                raise InvalidVariantError(
                    f"This mistake collides with `{question.get_text(*key)}`: "
                    f"{value['text']} cannot be "
                    f"told from {earlier['text']}. Change the inputs, or ask for more `digits`.",
                    question.locate(*keys[index]),
                )


def _describe_precision(question: QuestionContext) -> str:
    digits, tolerance = question.definition.digits, question.definition.tolerance
    form = "a percentage" if question.definition.percent else "your answer"
    if digits is None:
        text = f"Give {form}." if tolerance else f"Give {form} exactly."
    elif digits == 0:
        text = f"Give {form} to the nearest whole number."
    else:
        text = f"Give {form} to {digits} decimal place{'s' * (digits > 1)}."
    return text + f" Anything within {display.show(tolerance)} passes." * bool(tolerance)


def render_default_solution(question: QuestionContext) -> StandaloneHtml:
    """The worked steps of the result that the key is read from."""
    context = question.context
    for node in parse_expression(question.definition.key).find_nodes(nodes.Name):
        result = context.scope.values.get(node.name)
        if hasattr(type(result), "working"):
            with question.locate_errors_at("key"):
                return assemble_standalone(context, str(context.call_macro("working", result)))
    return StandaloneHtml("", "")
