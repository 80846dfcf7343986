"""Flatten KaTeX's MathML into tokens. TeX's braces are invisible, so they group nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal
lazy from xml.etree import ElementTree

from mkdocs_mlcalc.checks.tex.nodes import UnreadableError

type Tokens = tuple[Token, ...]
type TokenKind = Literal[
    "number", "letter", "text", "function", "operator", "space", "unknown",
    "scripts",  # parts: the subscript and the superscript of the previous token
    "fraction", "binomial",  # parts: top and bottom
    "root",  # parts: radicand and degree
    "accent",  # parts: what is under the accent
    "table",  # parts: one tuple of "row" tokens
    "row",  # parts: its cells
]  # fmt: skip

RELATIONS = frozenset(("=", "≈", "<", ">", "≤", "≥", "≠", "←", "→", ":="))
OPENING_BRACKETS, CLOSING_BRACKETS = frozenset("([{⌈⌊⟨"), frozenset(")]}⌉⌋⟩")
WIDE_SPACE = "  "  # the text of a space of at least 1em

_SYNONYMS = {
    "−": "-", "⋅": "·", "∗": "*", "÷": "/", "∣": "|", "∥": "‖", "⋯": "…", "⋮": "…", "⋱": "…",
    "⩽": "≤", "⩾": "≥", "≃": "≈", "≅": "≈", "⟵": "←", "⟶": "→", "≔": ":=", "⟹": "⇒", "⟺": "⇔",
    "=\u0338": "≠", "′": "'",
}  # fmt: skip
_ACCENTS = {"ˉ": "bar", "‾": "bar", "^": "hat", "~": "tilde", "⃗": "vec", "˙": "dot", "¨": "ddot"}
_CONTAINERS = {"mrow", "mstyle", "mpadded", "mtd", "mo", "mi", "mtext"}
_FUNCTION_APPLICATION = "\u2061"
_MATHML = re.compile(r"<semantics>(.*?)<annotation", re.S)


@dataclass(slots=True, unsafe_hash=True)  # never modified, but a frozen one is slow to create
class Token:
    kind: TokenKind
    text: str = ""
    parts: tuple[Tokens, ...] = ()
    font: str = ""
    row: int = 0

    def is_operator(self, *texts: str) -> bool:
        return self.kind == "operator" and self.text in texts


def read_tokens(html: str) -> Tokens:
    """The tokens of the first formula in `html`, which is KaTeX's output."""
    if not (mathml := _MATHML.search(html)):
        raise UnreadableError("it has no MathML")
    try:
        return _convert_elements(ElementTree.fromstring(f"<mrow>{mathml[1]}</mrow>"))
    except ElementTree.ParseError as error:
        raise UnreadableError(f"its MathML is invalid ({error})") from None


def strip_spaces(tokens: Iterable[Token]) -> Tokens:
    return tuple(token for token in tokens if token.kind != "space")


def walk_tokens(tokens: Tokens) -> Iterator[Token]:
    for token in tokens:
        yield token
        for part in token.parts:
            yield from walk_tokens(part)


def iterate_depths(tokens: Iterable[Token]) -> Iterator[tuple[Token, int]]:
    """Each token with the number of brackets around it. A bracket counts as inside itself."""
    depth = 0
    for token in tokens:
        depth += token.is_operator(*OPENING_BRACKETS)
        yield token, depth
        depth -= depth > 0 and token.is_operator(*CLOSING_BRACKETS)


def format_tokens(tokens: Tokens) -> str:
    """Plain text, for messages."""
    text = ""
    for previous, token in pairwise((Token("operator", "("), *strip_spaces(tokens))):
        is_infix = previous.kind != "operator" or previous.text in (*CLOSING_BRACKETS, *"|‖%!…")
        if token.is_operator(*RELATIONS, *"+-±×·/∪∩") and is_infix:
            text += f" {token.text} "
        elif token.is_operator(","):
            text += ", "
        else:
            is_word = {previous.kind, token.kind} & {"function", "text", "fraction", "scripts"}
            is_attached = token.kind == "scripts" or token.is_operator(*CLOSING_BRACKETS, *"(|‖")
            is_attached = (is_attached and previous.kind != "fraction") or not is_infix
            text += " " * bool(is_word and not is_attached) + _format_token(token)
    return " ".join(text.split())


def _format_token(token: Token) -> str:
    texts = [format_tokens(part) for part in token.parts]
    operands = [
        text if re.fullmatch(r"[\d.,]*|[^\W\d]+|.|\([^()]*\)", text) else f"({text})"
        for text in texts
    ]
    match token.kind:
        case "scripts":
            return "".join(mark + t for mark, t in zip("_^", operands, strict=True) if t)
        case "fraction":
            return "/".join(operands)
        case "binomial":
            return " choose ".join(operands)
        case "root":
            return f"{operands[1]}√{operands[0]}"
        case "accent":
            return f"{token.text}({texts[0]})"
        case "table":
            return "; ".join(map(_format_token, token.parts[0]))
        case "row":
            return ", ".join(texts)
    return token.text


def _convert_elements(elements: Iterable[ElementTree.Element]) -> Tokens:
    tokens: list[Token] = []
    for token in (token for element in elements for token in _convert_element(element)):
        previous = tokens[-1] if tokens else Token("unknown")
        if token.text == _FUNCTION_APPLICATION:
            continue
        if previous.kind == token.kind and token.kind in ("number", "text"):
            tokens[-1] = replace(previous, text=previous.text + token.text)
        elif previous.is_operator(":") and token.is_operator("="):
            tokens[-1] = Token("operator", ":=")
        else:
            tokens.append(token)
    return tuple(tokens)


def _convert_element(element: ElementTree.Element) -> Tokens:
    tag = element.tag
    if tag == "mphantom":
        return ()
    if tag == "mspace":
        if element.get("linebreak"):
            return (Token("operator", "\n"),)
        width = re.fullmatch(r"([\d.]+)em", element.get("width", ""))
        return (Token("space", WIDE_SPACE if width and float(width[1]) >= 1 else " "),)
    if tag in ("mi", "mn", "mo", "mtext") and not len(element):
        return _convert_leaf(element)
    if tag in _CONTAINERS or element.get("notation") in ("box", "bottom"):
        return _convert_elements(element)
    if tag == "mtable" and element.get("width") == "100%":  # the formula, between its \tag's cells
        return _convert_element(element[0][1])
    if tag == "mtable":
        rows = (Token("row", parts=tuple(map(_convert_elements, row))) for row in element)
        return (Token("table", element.get("columnalign", ""), (tuple(rows),)),)
    if tag == "msqrt":
        return (Token("root", parts=(_convert_elements(element), ())),)
    return _convert_layout(element, tuple(map(_convert_element, element)))


def _convert_layout(element: ElementTree.Element, parts: tuple[Tokens, ...]) -> Tokens:
    tag = element.tag
    if tag == "mfrac":
        has_no_bar = element.get("linethickness") == "0px"
        return (Token("binomial" if has_no_bar else "fraction", parts=parts),)
    if tag == "mroot":
        return (Token("root", parts=parts),)
    if tag in ("mover", "munder"):
        mark = element[1].text or ""
        if tag == "mover" and mark in _ACCENTS:
            return (Token("accent", _ACCENTS[mark], parts[:1]),)
        if mark in ("⏞", "⏟", "‾"):
            return parts[0]
        if len(element[0]) == 2 and element[0][1].text in ("⏞", "⏟"):  # a brace's label
            return parts[0]
    if tag in ("msub", "munder"):
        return (*parts[0], Token("scripts", parts=(parts[1], ())))
    if tag in ("msup", "mover"):
        return (*parts[0], Token("scripts", parts=((), parts[1])))
    if tag in ("msubsup", "munderover"):
        return (*parts[0], Token("scripts", parts=parts[1:]))
    return (Token("unknown", element.get("notation", tag), parts),)


def _convert_leaf(element: ElementTree.Element) -> Tokens:
    text = (element.text or "").replace("\xa0", " ")
    font = re.sub(r"normal|-?italic", "", element.get("mathvariant", ""))
    if not text.strip(" \u2009\u200a\u2005\u205f\u2063"):
        return (Token("space", " "),) if text else ()
    is_group_separator = text == "," and element.get("rspace") == "0em"
    if element.tag == "mn" or text == "." or is_group_separator:
        return (Token("number", text),)
    if element.tag == "mtext":
        if text.strip() in ("%", "$", "£", "€"):
            return (Token("operator", text.strip()),)
        return (Token("number" if re.fullmatch(r"\d[\d,.]*", text) else "text", text),)
    if text.isalpha() and len(text) > 1:
        return (Token("function", text),)
    if text.isascii() and text.isalpha() and element.get("mathvariant") == "normal":
        return (Token("text", text),)  # \mathrm sets each letter of a name separately
    if text.isalpha() or text in "∞∅":
        return (Token("letter", text, font=font),)
    return (Token("operator", _SYNONYMS.get(text, text)),)
