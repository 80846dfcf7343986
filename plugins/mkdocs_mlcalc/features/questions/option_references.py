"""Refuse an option that refers to others by their position, which shuffling changes."""

import html
import re

from mkdocs_mlcalc.features.questions.question_context import QuestionContext
from mkdocs_mlcalc.model.diagnostics import PageError

_OPTION = r"(?:options?|answers?|choices?|alternatives?|statements?|responses?)"
_QUANTIFIER = r"(?:all|none|both|neither|either|any|each|some|one|two|three|four)"
_DIRECTION = r"(?:above|below|preceding|previous|foregoing|following)"
_VERDICT = r"(?:(?:are|is)(?: \w+){1,2}|apply|applies|holds?)"
_ORDINAL = r"(?:first|second|third|fourth|last|top|bottom)"
_JOINER = r"(?:,? (?:and|or|nor|but not|&) |, ?| ?[+/&] ?)"
_BY_POSITION = re.compile(
    "|".join([
        rf"\b{_QUANTIFIER}(?: of)?(?: the| those| these)?(?: two| three| four)?(?: {_OPTION})?"
        rf"(?: listed| given| mentioned)? {_DIRECTION}(?: two| three)?(?: {_OPTION}| mentioned)?"
        rf"(?: {_VERDICT})?(?:$|[,;:.])",
        rf"\b(?:{_DIRECTION} {_OPTION}|{_OPTION} (?:above|below)$)",
        r"^(?:same as|see|as)(?: the)? (?:above|below)\b",
        rf"^(?:both |only |neither |either )?(?:of )?the {_ORDINAL}"
        rf"(?: two| three|{_JOINER}(?:the )?{_ORDINAL})?(?: {_OPTION})(?: only| {_VERDICT})?$",
    ]),
    re.I,
)  # fmt: skip
_LABEL = r"\(?\b(?:[a-f]|i{1,3}|iv|[1-6])\b\)?"
_BY_LABEL = re.compile(
    rf"(?P<prefix>(?:both|only|neither|either|just|all of|none of) )?(?P<noun>{_OPTION} )?"
    rf"(?P<labels>{_LABEL}(?:{_JOINER}{_LABEL})*)(?P<suffix> only| {_VERDICT})?",
    re.I,
)


def validate_no_references(question: QuestionContext, prompt_html: str) -> None:
    keys = question.list_keys("options")
    texts = [_normalize_text(question.get_text(*key, "text")) for key in keys]
    matches = [_BY_LABEL.fullmatch(text) for text in texts]
    for key, text, match in zip(keys, texts, matches, strict=True):
        if _BY_POSITION.search(text) or (
            match and _refers_to_options(prompt_html, match, texts, matches)
        ):
            raise PageError(
                f'"{text}" refers to other options by their position, but options are shuffled. '
                "Spell out the answer, or write `kind: multiple` and mark each right option.",
                question.locate(*key, "text"),
            )


def _refers_to_options(
    prompt_html: str,
    match: re.Match[str],
    texts: list[str],
    matches: list[re.Match[str] | None],
) -> bool:
    """Not if the question itself has events, points or statements with those labels."""
    labels = re.findall(r"\w+", " ".join(re.findall(_LABEL, match["labels"], re.I)))
    if match["noun"] and not match["noun"].lower().startswith("statement"):
        return True
    # Options that are all labels, such as "A and B" and "A and C", name things of the lesson.
    other_texts = [text for text, other in zip(texts, matches, strict=True) if not other]
    if len(labels) < 2 or not other_texts or (labels[0].isdigit() and not match["suffix"]):
        return False
    known_words = set(
        re.findall(r"\w+", " ".join([re.sub(r"<[^<>]*>", " ", prompt_html), *other_texts]))
    )
    return not set(labels) - {"A", "a"} <= known_words


def _normalize_text(text: str) -> str:
    return " ".join(re.sub(r"[*_]|</?[a-z]+>", "", html.unescape(text)).split()).rstrip(".!")
