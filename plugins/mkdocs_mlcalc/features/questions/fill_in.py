"""A question that is answered with a word or a short phrase."""

import re
import unicodedata

from mkdocs_mlcalc.features.questions.question_context import QuestionContext
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.questions import Answers, TextMistake


def build_answers(question: QuestionContext) -> Answers:
    accept = [question.render_plain_text(*key) for key in question.list_keys("accept")]
    if not all(map(normalize_answer, accept)):
        raise PageError("An accepted answer is empty. Remove it.", question.locate("accept"))
    mistakes: list[TextMistake] = [
        {
            "text": question.render_plain_text(*key, "value"),
            "why": question.render_explanation(*key),
        }
        for key in question.list_keys("mistakes")
    ]
    spellings = list(dict.fromkeys(map(normalize_answer, accept)))
    question.validate_distinct(
        spellings + [normalize_answer(mistake["text"]) for mistake in mistakes],
        [*[("accept",)] * len(spellings), *question.list_keys("mistakes")],
    )
    return {"accept": accept, "refuse": mistakes}


def normalize_answer(text: str) -> str:
    """What marking compares. web/src/practice/marking.ts does the same to a typed answer."""
    lower = unicodedata.normalize("NFKC", text).lower().strip()
    return re.sub(r"^(?:an?|the)\s+|[.!]+$|(?<=[a-z])[-–](?=[a-z])|[\s'\"‘’“”`]", "", lower)
