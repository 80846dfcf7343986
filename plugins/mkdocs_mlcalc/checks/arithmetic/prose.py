"""Find the equations and inequalities of plain text or Markdown, and convert them to TeX."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from mkdocs_mlcalc.checks.arithmetic.prose_tokens import (
    CONTEXT_TOKENS,
    OPERAND,
    PARAGRAPH,
    TERM,
    ProseToken,
    is_calculation,
    tokenize_prose,
)

_RELATION_WORDS = r"\b(?:is|equals|gives|makes)\b"

_TEX = {
    "×": r"\times", "*": r"\times", "\\*": r"\times", "x": r"\times", "·": r"\cdot", "⋅": r"\cdot",
    "&times;": r"\times", "times": r"\times", "multiplied by": r"\times", "of": r"\times",
    "÷": "/", "&divide;": "/", "divided by": "/", "out of": "/", "plus": "+",
    "−": "-", "–": "-", "&minus;": "-", "minus": "-", "squared": "^2", "cubed": "^3",
    "≈": r"\approx", "&asymp;": r"\approx", "≤": r"\le", "<=": r"\le", "&le;": r"\le",
    "≥": r"\ge", ">=": r"\ge", "&ge;": r"\ge", "≠": r"\ne", "!=": r"\ne", "&ne;": r"\ne",
    "&lt;": "<", "&gt;": ">", "==": "=", "equals": "=", "π": r"\pi", "σ": r"\sigma",
    "½": r"\frac12", "¼": r"\frac14", "¾": r"\frac34", "…": r"\dots", "...": r"\dots",
    "±": r"\pm", "⟦": r"\lvert", "⟧": r"\rvert",
}  # fmt: skip
_SCRIPT_CHARACTERS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉−", "0123456789-0123456789-")
_SIDE = rf"{TERM}(?:[om;]{TERM})*"
_STATEMENT = re.compile(rf"{_SIDE}(?:r{_SIDE})+")
_SENTENCE = re.compile(rf"(?=[mf(]*(?:c|nu?[p)]*[omp])|f){_SIDE}im?n(?=u?(?:[.,)]|$))u?")
MAY_HOLD_STATEMENT = re.compile(  # spares most paragraphs the tokenizer
    rf"(?:[=≈<>≤≥≠]|&\w+;|{_RELATION_WORDS}[a-z\s]{{,15}})(?s:.){{,24}}?{OPERAND}"
)
_CLAUSE_OPENER = re.compile(
    r"(?i:so|then|thus|hence|since|because|and|but|that|is|as|here|now|therefore|clearly|indeed"
    r"|while|have|get|gives)"
)
_CONCLUSION_WORDS = ("so", "thus", "hence", "therefore")
_FUNCTION_BEFORE = re.compile(
    r"(?i:\b(?:half|third|quarter|root|square|cube|log|logarithm|sigmoid|exponential|inverse"
    r"|reciprocal|negative|sine|cosine)\W+of|\d\W+of|\b(?:twice|half|double|root|sin|cos|tan|mod))\W*$"
)
_REMARK_AFTER = re.compile(
    r"\W*(?:remainder|mod|modulo|rounded|in\W+(?:binary|base|Boolean|\d+))\b"
)
_DATE_OR_RANGE = re.compile(r"\d[-–]\d|\d/\d+/\d|\b(?:19|20)\d\d/\d|(?<![\d.,])0\d")


@dataclass(frozen=True)
class ProseStatement:
    start: int
    end: int
    relation_offset: int
    tex: str
    ambiguity: str  # see `chains.Notation`
    literal_ambiguity: str


def find_statements(text: str, formulas: Mapping[str, str]) -> Iterator[ProseStatement]:
    """`formulas` has the TeX of each token in `text` that stands for inline maths."""
    for paragraph in PARAGRAPH.finditer(text):
        if not MAY_HOLD_STATEMENT.search(paragraph[0]):
            continue
        tokens = tokenize_prose(text, *paragraph.span())
        kinds = "".join(token.kind for token in tokens)
        remaining_kinds = _STATEMENT.sub(lambda match: "w" * len(match[0]), kinds)
        for match in (*_STATEMENT.finditer(kinds), *_SENTENCE.finditer(remaining_kinds)):
            start, end = _trim_brackets(kinds, *match.span())
            before, after = tokens[max(start - CONTEXT_TOKENS, 0) : start], tokens[end:]
            statement = tokens[start:end]
            if match.re is _SENTENCE:
                is_name = statement[0].kind == "c" and not is_calculation(
                    formulas[statement[0].text]
                )
                if is_name or not _starts_clause(before):
                    continue
            yield _convert_statement(text, before, statement, after[:CONTEXT_TOKENS], formulas)


def _trim_brackets(kinds: str, start: int, end: int) -> tuple[int, int]:
    """Exclude the brackets around the whole statement."""
    relations = [index for index in range(start, end) if kinds[index] in "ri"]
    first, last = relations[0], relations[-1]
    while kinds.count("(", start, first) > kinds.count(")", start, first):
        start = kinds.index("(", start) + 1
    while kinds.count(")", last, end) > kinds.count("(", last, end):
        end = kinds.rindex(")", last, end)
    return start, end


def _starts_clause(before: list[ProseToken]) -> bool:
    if not before or before[-1].kind in ".,(r":
        return True
    follows_list = len(before) > 1 and before[-2].kind in "nuc" and before[-1].text == "and"
    return bool(_CLAUSE_OPENER.fullmatch(before[-1].text)) and not follows_list


def _convert_statement(
    text: str,
    before: list[ProseToken],
    tokens: list[ProseToken],
    after: list[ProseToken],
    formulas: Mapping[str, str],
) -> ProseStatement:
    start, end = tokens[0].start, tokens[-1].end
    tex = _convert_tokens(tokens, formulas)
    # A side that continues with a word, as in "price × 2 = 600", is symbolic.
    if before and (before[-1].kind in "om" or (before[-1].kind in "v)" and tokens[0].kind == "m")):
        tex = f"x + {tex}"
    if after and (after[0].kind in "ov" or (after[0].kind == "m" and len(after) > 1)):
        is_punctuation = after[0].text in ("?", "times", "of") or (
            after[0].text in "-–" and after[1].kind == "w"
        )
        tex += " + x" * (not is_punctuation)
    ambiguity = ""
    is_unspaced = " " not in text[start:end]  # as in "10-3=7", where a hyphen is a minus sign
    if _DATE_OR_RANGE.search(text[start:end].replace("-", " " if is_unspaced else "-")):
        ambiguity = "it may hold a range or a date"
    elif (
        _FUNCTION_BEFORE.search(" ".join(token.text for token in before))
        or _REMARK_AFTER.match(" ".join(token.text for token in after))
        or any(token.kind == "n" for token in (*before[-1:], *after[:1]))
        or any(token.text in ("-", "–") for token in after[:1])
    ):
        ambiguity = "the words or numbers beside it may be part of it"
    relation = next(token for token in tokens if token.kind in "ri")
    are_integers = [bool(re.fullmatch(r"[\d,]+", token.text)) for token in (tokens[0], tokens[-1])]
    if relation.text in ("=", "==", "equals", "≈"):
        is_percentage_label = are_integers[0] and tokens[-1].text.endswith("%")
        is_label = all(are_integers) or is_percentage_label or not _starts_clause(before)
        is_label &= not (tokens[1].kind == tokens[-1].kind == "u")
        is_label &= not (before and before[-1].text.lower() in _CONCLUSION_WORDS)
    else:
        is_label = are_integers[0] and not _starts_clause(before)
    is_label &= not any(token.kind == "o" for token in tokens)
    literal_ambiguity = "its first number may be a label" * is_label
    return ProseStatement(start, end, relation.start, tex, ambiguity, literal_ambiguity)


def _convert_tokens(tokens: list[ProseToken], formulas: Mapping[str, str]) -> str:
    parts: list[str] = []
    closing_depths: list[int] = []  # of each open group: a root's radicand, or an exponent
    depth = 0
    for token in tokens:
        depth += (token.kind == "(") - (token.kind == ")")
        if token.text in ("√", "sqrt", "^", "**"):
            # The plus sign keeps "e^(−1)" from being read as the index of an example.
            parts.append("^{" + "+" * (parts[-1:] == ["e"]) if token.kind == "o" else r"\sqrt{")
            closing_depths.append(depth)
            continue
        parts.append(_convert_token(token, formulas))
        while token.kind in "nc)" and closing_depths and closing_depths[-1] >= depth:
            parts.append("}")
            closing_depths.pop()
    return " ".join(parts) + "}" * len(closing_depths)


def _convert_token(token: ProseToken, formulas: Mapping[str, str]) -> str:
    text = " ".join(token.text.split())
    match token.kind:
        case "u":
            return rf"\text{{ {text.replace('²', ' squared').replace('³', ' cubed')}}}"
        case _ if text in _TEX:
            return _TEX[text]
        case "c":
            return formulas[text]
        case "i":
            return r"\approx" if text.endswith(("about", "ly")) else "="
        case "n":
            text = re.sub(r"(?<=\d)e\+?(-?\d+)", r" \\times 10^{\1}", text.replace(",", "{,}"))
            return re.sub(r" ?(?:%|per ?cent)", r"\\%", re.sub(r"[$€£¥₹]", r"\\$", text))
        case "p" if text != "!":
            return f"^{{{re.sub('</?sup>', '', text).translate(_SCRIPT_CHARACTERS)}}}"
        case "f":
            name = text.translate(_SCRIPT_CHARACTERS)
            return re.sub(r"([a-z]+)(\d*)", r"\\operatorname{\1}_{\2}", name).removesuffix("_{}")
    return text
