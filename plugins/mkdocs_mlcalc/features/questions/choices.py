"""The kinds that are answered by choosing: single, multiple, true or false, and the faulty line."""

from mkdocs_mlcalc.engine.highlighting import highlight_code
from mkdocs_mlcalc.engine.printing import expand_markdown
from mkdocs_mlcalc.engine.yaml_documents import KeyPath
from mkdocs_mlcalc.features.questions.question_context import (
    InvalidVariantError,
    QuestionContext,
    create_part,
)
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.questions import Answers, Option, Part


def build_options(question: QuestionContext) -> Answers:
    keys = question.list_keys("options", min_count=2)
    parts = [question.render_part(*key, "text") for key in keys]
    return _build_choice(question, parts, keys, "right")


def build_code_lines(question: QuestionContext) -> Answers:
    keys = question.list_keys("lines", min_count=2)
    parts: list[Part] = []
    for key in keys:
        # As a fence, so that the line is checked and filled in like any code that is not run.
        fence = f"```\n{question.get_text(*key, 'code').rstrip()}\n```"
        code = expand_markdown(
            question.context, fence, question.locate(*key, "code").add_lines(-1)
        )[4:-4]
        # The same code may occur twice in a program, where its position is part of what it means.
        parts.append(create_part(highlight_code(code)))
        parts[-1]["id"] += f"-{len(parts)}"
    return _build_choice(question, parts, keys, "faulty")


def build_true_false(question: QuestionContext) -> Answers:
    holds = question.evaluate_flag("holds")
    return {
        "options": [
            {"id": str(word).lower(), "html": str(word), "right": word == holds, "why": ""}
            for word in (True, False)
        ]
    }


def _build_choice(
    question: QuestionContext, parts: list[Part], keys: list[KeyPath], flag: str
) -> Answers:
    question.validate_distinct([part["id"] for part in parts], keys)
    flags = [question.evaluate_flag(*key, flag) for key in keys]
    count, location = sum(flags), question.locate(keys[0][0])
    if question.definition.effective_kind == "multiple":
        if count in (0, len(keys)):
            message = f"{count} of the {len(keys)} options are right."
            raise InvalidVariantError(
                f"{message} At least one must be right, and one wrong.", location
            )
    elif count != 1:
        hint = ", or write `kind: multiple`" * (flag == "right" and count > 1)
        message = f"This question needs exactly one right answer, but has {count}."
        raise InvalidVariantError(f"{message} Mark one with `{flag}: true`{hint}.", location)
    options: list[Option] = [
        {**part, "right": right, "why": question.render_explanation(*key, required=not right)}
        for part, right, key in zip(parts, flags, keys, strict=True)
    ]
    explanations = [option["why"] for option in options if not option["right"] and option["why"]]
    if len(set(explanations)) < len(explanations):
        raise PageError("Two wrong options share an explanation. Give each its own.", location)
    return {"options": options}
