"""Decide which numeric statements of a variant must hold. A distractor is false by design."""

import re

from mkdocs_mlcalc.engine.arithmetic import Outcome
from mkdocs_mlcalc.engine.yaml_documents import KeyPath
from mkdocs_mlcalc.features.questions.question_context import InvalidVariantError, QuestionContext
from mkdocs_mlcalc.model.questions import Answers

_ASKS_FOR_FALSEHOOD = re.compile(
    r"(?i)\b(?:wrong|false|incorrect|untrue|invalid|mistaken?|faulty|not|fails?)\b"
    r"(?! (?:positive|negative|alarm))"
)
# A prompt that is one formula, with values and commands but no variables.
_ONLY_ARITHMETIC = re.compile(
    r"(?i)\s*(?:true or false\W\s*)?\$\$?(?>\{\{.*?\}\}|\\[a-z]+|[^$a-z])+\$\$?[.?]?\s*"
)


def judge_statements(question: QuestionContext, answers: Answers) -> list[Outcome]:
    """Report each false statement that the variant presents as true, and return the others."""
    outcomes = [
        outcome
        for key, field_outcomes in question.outcomes.items()
        for outcome in field_outcomes
        if outcome.kind != "false" or not _may_be_false(question, key, answers)
    ]
    for outcome in outcomes:
        if outcome.kind == "true mistake":  # a template draws other inputs
            raise InvalidVariantError(outcome.error_message, outcome.location)
    for outcome in outcomes:
        if outcome.error_message:
            question.context.report_error(outcome.error_message, outcome.location)
    prompt_outcomes = question.outcomes[("prompt",)]
    if (
        _may_be_false(question, ("prompt",), answers)
        and {outcome.kind for outcome in prompt_outcomes} == {"verified"}
        and _ONLY_ARITHMETIC.fullmatch(question.definition.prompt)
    ):
        message = f'`holds` is false, but "{prompt_outcomes[0].text}" is true. Correct one.'
        question.context.report_error(message, question.locate("holds"))
    return outcomes


def _may_be_false(question: QuestionContext, key: KeyPath, answers: Answers) -> bool:
    definition = question.definition
    match key:
        case ("prompt",):
            return bool(definition.holds) and not answers["options"][0]["right"]
        case ("options", int(index), "text") if not answers["options"][index]["right"]:
            return True
        case ("options" | "pairs" | "items", _, "text" | "match"):
            return bool(
                _ASKS_FOR_FALSEHOOD.search(" ".join([definition.prompt, *definition.groups]))
            )
        case ("spare", _) | ("mistakes", _, "value"):
            return True
    return False
