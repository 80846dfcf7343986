"""The kinds that are answered by arranging: matching, sorting into groups, and ordering."""

from mkdocs_mlcalc.engine.yaml_documents import KeyPath
from mkdocs_mlcalc.features.questions.question_context import QuestionContext
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.questions import Answers, Item, Part
from mlcalc.errors import suggest_name


def build_matching(question: QuestionContext) -> Answers:
    pairs = question.list_keys("pairs", min_count=2)
    targets = _render_distinct_parts(
        question, [*((*key, "match") for key in pairs), *question.list_keys("spare")]
    )
    return {"items": _build_items(question, pairs, targets[: len(pairs)]), "targets": targets}


def build_sorting(question: QuestionContext) -> Answers:
    groups = _render_distinct_parts(question, question.list_keys("groups", min_count=2))
    by_name = {
        question.render_plain_text("groups", index): group for index, group in enumerate(groups)
    }
    keys, targets = question.list_keys("items", min_count=2), []
    for key in keys:
        if (name := question.render_plain_text(*key, "group")) not in by_name:
            message = f'"{name}" is not among the `groups`. {suggest_name(name, by_name)}'
            raise PageError(message, question.locate(*key, "group"))
        targets.append(by_name[name])
    return {"items": _build_items(question, keys, targets), "targets": groups}


def build_ordering(question: QuestionContext) -> Answers:
    return {"steps": _render_distinct_parts(question, question.list_keys("order", min_count=3))}


def _build_items(question: QuestionContext, keys: list[KeyPath], targets: list[Part]) -> list[Item]:
    parts = _render_distinct_parts(question, [(*key, "text") for key in keys])
    return [
        {**part, "target": target["id"], "why": question.render_explanation(*key)}
        for part, target, key in zip(parts, targets, keys, strict=True)
    ]


def _render_distinct_parts(question: QuestionContext, keys: list[KeyPath]) -> list[Part]:
    parts = [question.render_part(*key) for key in keys]
    question.validate_distinct([part["id"] for part in parts], keys)
    return parts
