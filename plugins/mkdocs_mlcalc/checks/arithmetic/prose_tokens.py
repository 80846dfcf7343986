"""Split plain text or Markdown into tokens, each with a one-letter kind.

Regular expressions over those letters are the grammar of arithmetic in prose:

    n number         c inline maths   u unit or label   v variable   w other word
    o operator       m minus sign     p power           f function   ; comma in brackets
    r relation       i "is"           . anything else
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mkdocs_mlcalc.checks.markdown_regions import SILENT_MASK, VALUE_MASK
from mkdocs_mlcalc.model.fragments import PROSE_MARK, TOKEN

CONTEXT_TOKENS = 2  # on each side of a statement; they can change its reading
_DIGIT = rf"[\d{VALUE_MASK}]"
_SCALE = r"(?:thousand|[mb]illion|trillion)"
_NAME = rf"(?:{_SCALE}\s)?(?:sq\s|square\s|°)?[^\W\d_⁰-⁹¹²³]+"
_FUNCTION_WORD = (
    r"(?:an?|and|or|but|so|then|the|is|are|was|were|in|on|at|of|to|for|by|as|if|from|with|which|that"
    r"|because|since|while|when|here|again|too|each|exactly|I|plus|minus|times|divided|multiplied"
    r"|out|equals|gives|makes|squared|cubed|remainder|mod|modulo|rounded|x)\b"
)
_PATTERNS = {
    # A blank line, a list item, a table's row, a heading or a quotation starts a new block.
    ".": rf"\n[ \t{SILENT_MASK}]*(?=\n|[|#])|(?:^|\n)[ \t>]*(?:[-*+]|\d+[.)])(?=[ \t])|^[ \t]*>+"
    r"|[-=]+>|<-+|>>+|<<+|-{2,}|(?<!\S)==(?=\S)|(?<=\S)==(?!\S)|\]\([^()\s]*\)|https?://\S+"
    rf"|\[\^[^\]\s]+\]|(?<!\w)_(?=[^\s_])|(?<={_DIGIT}|%)_(?!\w)",
    " ": rf"\n[ \t>]*|[^\S\n]+|{SILENT_MASK}+|&nbsp;|</?(?:em|strong|b|i|mark)>"
    rf"|(?<![\w)*{VALUE_MASK}])\*{{1,3}}(?=[^\s*])|(?<=[^\s*])\*{{1,3}}(?![\w(*{VALUE_MASK}])",
    "p": rf"[⁰¹²³⁴-⁹⁻]+|<sup>[-−]?(?:{_DIGIT}|\.)+</sup>|\b(?:squared|cubed)\b"
    rf"|(?<={_DIGIT})!(?=\s*[=×/÷])",
    "t": rf"</?[a-zA-Z][^<>\n]*>|{PROSE_MARK}[^{PROSE_MARK}]*{PROSE_MARK}",
    "c": TOKEN,
    # Times, ratios, versions and decimal commas are not numbers.
    "v": r"\d+(?::\d+)+|\d+(?:\.\d+){2,}|\d+,(?:\d\d?|\d{4,})(?!\d)|_{2,}|\?",
    "n": rf"[$€£¥₹]?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+|(?<![\w.])(?=\.\d)|{VALUE_MASK}+)(?:\.\d+)?"
    r"(?:e[-+]?\d+)?(?: ?%| per ?cent\b)?|[½¼¾π…]|\.{3}|\be(?=[\^⁰¹²³⁴-⁹⁻]|<sup>)",
    "r": r"[<>!=]=|[=≈<>≤≥≠]|&(?:[lg][te]|ne|asymp);|\bequals\b",
    "i": r"\b(?:is|gives|makes)(?:\s(?:about|roughly|approximately|equal\sto))?\b",
    "m": r"[-−–]|&minus;|\bminus\b",
    "o": rf"\*\*|\\?\*|[+±×·⋅÷/^]|&(?:times|divide);|(?<={_DIGIT}| )x(?= ?{_DIGIT})"
    rf"|\b(?:plus|times|(?:multiplied|divided)\sby|out\sof)\b|(?<=[%{VALUE_MASK}] )of\b",
    "f": r"√|\b(?:ln|log(?:2|10|[₀-₉]+)?|exp|sqrt|tanh)\b|(?:\b(?:max|min|abs)|σ)(?=\()",
    "u": rf"(?:(?<=[\d{VALUE_MASK}])|(?<=[\d%{VALUE_MASK}]\s))(?!{_FUNCTION_WORD})"
    rf"(?:per\s)?{_NAME}(?:[²³]|\s(?:squared|cubed))?(?:(?:\sper\s|/){_NAME})?(?![\w(])",
    "w": r"[^\W\d]\w*",
    "(": r"[(\[⟦]",
    ")": r"[)\]⟧]",
    ",": ",",
}
_CLASSES = (*_PATTERNS, ".")
TERM = r"(?>[mf(]*(?:nu?|c)[p)]*u?)"  # atomic, or a long sum with units would backtrack
_CALCULATION = re.compile(rf"{TERM}(?:[om;ri]{TERM})+")
_ABSOLUTE_VALUE = re.compile(r"(?<![^\s(])\|([^\s|](?:[^|\n]*[^\s|])?)\|(?![\w|])")
PARAGRAPH = re.compile(r"(?:[^\n]|\n(?![ \t]*\n))+")
OPERAND = rf"(?:[\d{VALUE_MASK}½¼¾π]|{TOKEN})"
_MAY_HOLD_CALCULATION = re.compile(
    rf"{TOKEN}\s*(?:[-−+×÷/=≈<>≤≥≠]|(?:is|gives|makes|equals|plus|minus|times)\b)"
    rf"|[=≈<>≤≥≠]\s*{TOKEN}|[√π]|\b(?:ln|log|exp|sqrt|tanh|max|min|abs)[\d₀-₉ ]*[(\d{VALUE_MASK}]"
    rf"|[\d{VALUE_MASK}½¼¾](?:[²³⁰¹⁴-⁹⁻]|[^.,:;\d{VALUE_MASK}]{{0,40}}?"
    r"(?:[−–+×·⋅÷/^=≈<>≤≥≠&]|[-*x](?![a-zA-Z])"
    r"|\b(?:plus|minus|times|by|of|equals|squared|cubed)\b)"
    rf"(?:[^\w.,:;]|\w+;|is\b)*?(?:[\d.{VALUE_MASK}½¼¾]|[a-z]+[\d₀-₉(^]|ln|log))"
)
_TEX_OPERATOR = re.compile(r"[-+/^]|\\(?:times|cdot|div|[dt]?frac|sqrt|ln|log)(?![a-zA-Z])")


class ProseToken(NamedTuple):
    kind: str
    text: str
    start: int
    end: int


def find_arithmetic_spans(masked_text: str) -> Iterator[tuple[int, int]]:
    """The parts of a page's masked source that the reading of a statement can depend on."""
    for paragraph in PARAGRAPH.finditer(masked_text):
        if not _MAY_HOLD_CALCULATION.search(paragraph[0]):
            continue
        tokens = tokenize_prose(masked_text, *paragraph.span())
        for match in _CALCULATION.finditer("".join(token.kind for token in tokens)):
            # Neither "{{ a }} is {{ b }}" nor "{{ a }} of {{ b }}" is a calculation.
            start, end = match.span()
            is_partitive = match[0] == "non" and tokens[start + 1].text == "of"
            if re.search("[omfprc]", match[0]) and not is_partitive:
                context = tokens[max(start - CONTEXT_TOKENS, 0) : end + CONTEXT_TOKENS]
                yield context[0].start, context[-1].end


def is_calculation(tex: str) -> bool:
    """Whether inline maths can be the subject of a sentence such as "$2 + 3$ is 5"."""
    return bool(_TEX_OPERATOR.search(tex) and re.search(OPERAND, tex) and "=" not in tex)


@cache
def _get_token_pattern() -> re.Pattern[str]:
    """Compiled on first use, since most builds of a reworded page never need it."""
    return re.compile("|".join(f"({pattern})" for pattern in (*_PATTERNS.values(), r"\S")))


def tokenize_prose(text: str, start: int, end: int) -> list[ProseToken]:
    tokens: list[ProseToken] = []
    depth, text = 0, _ABSOLUTE_VALUE.sub(r"⟦\1⟧", text[start:end])
    for match in _get_token_pattern().finditer(text):
        kind = _CLASSES[(match.lastindex or 0) - 1]
        previous = tokens[-1] if tokens else ProseToken(".", "", start, start)
        is_attached = previous.end == start + match.start()
        depth = max(depth + (kind == "(") - (kind == ")"), 0)
        if kind == "(" and is_attached and previous.kind in "nw)p":
            tokens.append(ProseToken("o", "", previous.end, previous.end))  # a product, or f(x)
        elif kind == "," and depth and not re.search(r"[=≈<>≤≥≠][^(]*$", text[: match.start()]):
            kind = ";"  # between the items of a vector
        elif (
            kind == "m" and previous.kind in "wi" and text[match.end() : match.end() + 1].isspace()
        ):
            kind = "o"  # not a sign
        elif (kind == "u" and re.fullmatch(r"[^kmgshM]", match[0])) or (
            kind == "w" and (len(match[0]) == 1 and match[0] not in "aAI")
        ):
            kind = "v"
        if kind != " ":
            span = start + match.start(), start + match.end()
            tokens.append(ProseToken("." if kind == "t" else kind, match[0], *span))
    return tokens
