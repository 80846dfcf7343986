"""The question bank as Moodle XML."""

import base64
import re
from collections.abc import Callable
from decimal import Decimal
from string import ascii_uppercase
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.engine.html_text import extract_text, parse_html
from mkdocs_mlcalc.export.portable_html import convert_to_portable_html
from mkdocs_mlcalc.model.diagnostics import UsageError
from mkdocs_mlcalc.model.fragments import escape_html
from mkdocs_mlcalc.model.questions import Question, QuestionKind, Variant

MAX_RIGHT_OPTIONS = 10  # Moodle refuses a file with a grade that is not on its list, such as 1/11
_INVALID_XML_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
type Additions = tuple[str, str]  # HTML that follows the prompt, and HTML that follows the solution


def export_moodle_xml(compiled: CompiledCourse, max_variants: int | None = None) -> bytes:
    """A template has a category to itself, so that a quiz can draw one variant at random."""
    ids = [summary["id"] for summary in compiled.catalogue.questions]
    if not ids:
        raise UsageError("The course has no questions. Add a bank to docs/questions/.")
    quiz, course = Element("quiz"), compiled.config.site_name.replace("/", "//")
    for question in (compiled.catalogue.load_question(id) for id in ids):
        subcategory = f"/{question['id']}" * (len(question["variants"]) > 1)
        category = SubElement(quiz, "question", type="category")
        _add_text(category, "category", f"$course$/top/{course}/{question['bank']}{subcategory}")
        for number, variant in enumerate(question["variants"][:max_variants], 1):
            name = question["id"] + f"-{number:02}" * bool(subcategory)
            try:
                quiz.append(_create_question(question, variant, name))
            except UsageError as error:
                location = compiled.catalogue.locate_question(question["id"])
                raise UsageError(f"{location}: {error}") from None
    indent(quiz, " ")
    xml = _INVALID_XML_CHARACTERS.sub("\ufffd", tostring(quiz, encoding="unicode"))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}\n'.encode()


def _create_question(question: Question, variant: Variant, name: str) -> Element:
    moodle_type, add_answers = _MOODLE_TYPES[question["kind"]]
    element, answers = Element("question", type=moodle_type), Element("answers")
    after_prompt, after_solution = add_answers(answers, question, variant)
    _add_text(element, "name", name)
    _add_html(element, "questiontext", variant["prompt"] + after_prompt)
    _add_html(element, "generalfeedback", variant["solution"] + after_solution)
    _add_settings(element, defaultgrade=str(question["marks"]), idnumber=name)
    element.extend(answers)
    _add_text(SubElement(element, "tags"), "tag", question["section"])
    return element


def _add_choices(element: Element, question: Question, variant: Variant) -> Additions:
    single, is_code = question["kind"] != "multiple", question["kind"] == "faulty-line"
    _add_settings(
        element,
        single=str(single).lower(),
        shuffleanswers=str(not is_code).lower(),
        answernumbering="123" if is_code else "abc",
    )
    right_count = sum(option["right"] for option in variant["options"])
    if right_count > MAX_RIGHT_OPTIONS:
        raise UsageError(
            f'Moodle cannot share the marks of "{question["id"]}" among {right_count} '
            "right options. "
            f"Keep at most {MAX_RIGHT_OPTIONS}."
        )
    penalty = 0 if single else -1 / min(len(variant["options"]) - right_count, MAX_RIGHT_OPTIONS)
    for option in variant["options"]:
        answer = _add_html(element, "answer", option["html"])
        _set_grade(answer, 1 / right_count if option["right"] else penalty, option["why"])
    return "", ""


def _add_true_false(element: Element, _: Question, variant: Variant) -> Additions:
    for option in variant["options"]:
        _set_grade(_add_text(element, "answer", option["id"]), option["right"], option["why"])
    return "", ""


def _add_numeric_answers(element: Element, _: Question, variant: Variant) -> Additions:
    key = variant["key"]
    for value, why in [(key, ""), *((wrong, wrong["why"]) for wrong in variant["mistakes"])]:
        answer = _add_text(element, "answer", _format_decimal(value["value"]))
        _set_grade(answer, value is key, why)
        _add_settings(answer, tolerance=_format_decimal(value["tolerance"]))
    unit = f"{key['before']} {key['after']}".strip()
    instruction = f" Type only the number, without its unit ({unit})." * bool(unit)
    return f"<p>{escape_html(key['precision'] + instruction)}</p>", ""


def _add_short_answers(element: Element, _: Question, variant: Variant) -> Additions:
    _add_settings(element, usecase="0")
    answers = [(text, 1, "") for text in variant["accept"]]
    for text, proportion, why in answers + [(w["text"], 0, w["why"]) for w in variant["refuse"]]:
        # Moodle ignores only letter case, so the spellings that the site accepts are listed.
        joined = [
            re.sub(r"(?<=[^\W\d])[- ](?=[^\W\d])", separator, text) for separator in ("-", " ", "")
        ]
        articles = [f"{article} {text}" for article in ("the", "a", "an")]
        for spelling in dict.fromkeys([text, *joined, *articles]):
            _set_grade(_add_text(element, "answer", spelling.replace("*", r"\*")), proportion, why)
    return "", ""


def _add_matching(element: Element, _: Question, variant: Variant) -> Additions:
    targets = sorted(variant["targets"], key=lambda target: target["id"])
    names, legend = {target["id"]: extract_text(target["html"]) for target in targets}, ""
    # Moodle offers the targets in a drop-down list, which shows neither maths nor pictures.
    if not all(_is_plain_text(target["html"]) for target in targets):
        names = {target["id"]: ascii_uppercase[index] for index, target in enumerate(targets)}
        legend = "".join(f"<div><b>{names[t['id']]}.</b> {t['html']}</div>" for t in targets)
    pairs = [(item["html"], names[item["target"]]) for item in variant["items"]]
    spare = names.keys() - {item["target"] for item in variant["items"]}
    _add_pairs(element, pairs + [("", names[id]) for id in sorted(spare)])
    explanations = "".join(
        f"<li><b>{item['html']}</b>: {item['why']}</li>" for item in variant["items"]
    )
    return legend, f"<ul>{explanations}</ul>"


def _is_plain_text(html: str) -> bool:
    root = parse_html(html)
    return not root.css("ml-math, svg, table") and not {"<", "&"} & set(root.text())


def _add_ordering(element: Element, _: Question, variant: Variant) -> Additions:
    """As a matching of steps to positions, because older Moodles have no ordering question."""
    _add_pairs(element, [(step["html"], f"Step {n}") for n, step in enumerate(variant["steps"], 1)])
    return "", ""


_MOODLE_TYPES: dict[QuestionKind, tuple[str, Callable[[Element, Question, Variant], Additions]]] = {
    "single": ("multichoice", _add_choices),
    "multiple": ("multichoice", _add_choices),
    "faulty-line": ("multichoice", _add_choices),
    "true-false": ("truefalse", _add_true_false),
    "number": ("numerical", _add_numeric_answers),
    "fill-in": ("shortanswer", _add_short_answers),
    "matching": ("matching", _add_matching),
    "sorting": ("matching", _add_matching),
    "ordering": ("matching", _add_ordering),
}


def _add_pairs(element: Element, pairs: list[tuple[str, str]]) -> None:
    _add_settings(element, shuffleanswers="true")
    for html, answer in pairs:
        _add_text(_add_html(element, "subquestion", html), "answer", answer)


def _set_grade(answer: Element, proportion: float, why: str) -> None:
    answer.set("fraction", f"{100 * proportion:.7g}")
    _add_html(answer, "feedback", why)


def _add_settings(element: Element, **values: str) -> None:
    for tag, value in values.items():
        SubElement(element, tag).text = value


def _add_text(parent: Element, tag: str, text: str) -> Element:
    element = SubElement(parent, tag)
    _add_settings(element, text=text)
    return element


def _add_html(parent: Element, tag: str, markup: str) -> Element:
    files: dict[str, bytes] = {}

    def attach_file(svg: bytes) -> str:
        files[name := f"{compute_digest(svg)[:12]}.svg"] = svg
        return f"@@PLUGINFILE@@/{name}"

    element = _add_text(parent, tag, convert_to_portable_html(markup, attach_file))
    element.set("format", "html")
    for name, svg in files.items():
        file = SubElement(element, "file", name=name, path="/", encoding="base64")
        file.text = base64.b64encode(svg).decode()
    return element


def _format_decimal(number: float) -> str:
    return format(Decimal(repr(number)).normalize(), "f")
