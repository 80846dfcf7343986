"""Read a compiled page as plain sentences, to show each value where a student meets it."""

import html
import re
from collections import defaultdict, deque
from collections.abc import Iterable
from typing import Any

from mkdocs_mlcalc.course.cross_references import CrossReferences
from mkdocs_mlcalc.engine.html_text import parse_html
from mkdocs_mlcalc.engine.mathml_text import convert_to_text
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.fragments import FIRST_TOKEN, TOKEN, TOKEN_PATTERN, Fragment

# A sentence that starts with a pronoun stays with the one that it refers to.
_SENTENCE_BREAK = re.compile(
    rf"\n\s*\n|(?<=[.!?])\s+(?!(?:Its?|That|They|Their)\b)(?=[A-Z]|{TOKEN})"
)
_BLOCK_LINE = re.compile(
    r'^[ \t>]*(?:(?:!!!|\?\?\?\+?) [\w -]+"(.*)"|#+ +(.*)|\| *(.*?) *\|)[ \t]*$', re.M
)
_ITEM_MARKER = re.compile(r"^[ \t>]*(?:[-*+]|\d+[.)]|\[\^\w+\]:|(?:!!!|\?\?\?\+?).*)(?: +|$)", re.M)
_INLINE_MARKUP = re.compile(
    r"!?\[([^\[\]]*)\]\([^()]*\)|\[\^\w+\]|\{[#.:][^{}]*\}|</?[a-z][^<>]*>"
    r"|`+|\*\*|\*(?=\S)|(?<=\S)\*|^[ \t]*>",
    re.M,
)
_ALT_TEXT = re.compile(r'<div [^<>]*aria-label="([^"]*)">')
_BLOCK_TAG = re.compile(r"</?(?:p|li|div|figcaption|dt|dd|tr|summary|ml-scroll|h\d)\b[^<>]*>")
_TAG = re.compile(r"<[^<>]*>")
_CELL_BREAK = re.compile(r"</t[dh]>\s*(?=<t[dh]\b)")


class PageSentences:
    def __init__(self, page: CompiledPage, references: CrossReferences) -> None:
        self._page, self._references = page, references
        # Each sentence has the tokens of its values, maths and links.
        self._sentences = _SENTENCE_BREAK.split(self._expand_tokens(_strip_markdown(page.markdown)))
        self._sentences_by_token = {
            token: sentence
            for sentence in self._sentences
            for outer in TOKEN_PATTERN.findall(sentence)
            for token in outer + page.get_fragment(outer).value_tokens
        }
        # A value or a table's button is emitted with its record, so both have the same order.
        self._tokens: dict[tuple[str, str], deque[str]] = defaultdict(deque)
        self._blocks_by_token: dict[str, str] = {}
        for index, fragment in enumerate(page.fragments):
            if fragment.provenance and fragment.source_tex is None:
                key = fragment.provenance[0].expression, fragment.text
                self._tokens[key].append(chr(FIRST_TOKEN + index))
            if fragment.block:
                tokens = TOKEN_PATTERN.findall(fragment.html)
                self._blocks_by_token |= dict.fromkeys(tokens, fragment.html)

    def describe_number(self, expression: str, text: str) -> dict[str, Any]:
        """Call it for each NumberRecord in order. Gives its sentence, its table or its steps."""
        if tokens := self._tokens[expression, text]:
            if sentence := self._sentences_by_token.get(tokens.popleft()):
                template = " ".join(TOKEN_PATTERN.sub("_", sentence).split())
                return {"sentence": self._format_text(sentence), "template": template}
        elif tokens := self._tokens[expression, ""]:
            return self._describe_block(self._blocks_by_token.get(tokens.popleft(), ""))
        return self.describe_text(text)

    def describe_text(self, text: str) -> dict[str, Any]:
        """For words or a value that leave no token, such as a claim."""
        return find_sentence(map(self._format_text, self._sentences), text)

    def format_html(self, markup: str) -> str:
        """As plain text, on one line."""
        return self._format_text(self._expand_tokens(_strip_html(markup)))

    def format_caption(self, markup: str) -> str:
        return self.format_html("".join(re.findall("<figcaption>(.*)</figcaption>", markup, re.S)))

    def inline_fragments(self, markup: str) -> str:
        """With the HTML of every fragment in place of its token."""
        return TOKEN_PATTERN.sub(
            lambda token: self.inline_fragments(self._page.get_fragment(token[0]).html), markup
        )

    def _describe_block(self, markup: str) -> dict[str, Any]:
        if steps := re.findall("<li>(.*?)</li>", markup, re.S):
            return {"steps": [self.format_html(step) for step in steps]}
        parts = (self._page.get_fragment(token).html for token in TOKEN_PATTERN.findall(markup))
        table = next((part for part in parts if part.startswith("<table")), "")
        rows = [
            [
                self.format_html(cell)
                for cell in re.findall(r"<t[dh]\b[^>]*>(.*?)</t[dh]>", row, re.S)
            ]
            for row in re.findall("<tr>(.*?)</tr>", table, re.S)
        ]
        return {"caption": self.format_caption(markup), "rows": rows} if rows else {}

    def _expand_tokens(self, text: str) -> str:
        def expand_token(token: re.Match[str]) -> str:
            fragment = self._page.get_fragment(token[0])
            if (
                fragment.tex is not None
                or fragment.link
                or fragment.provenance
                or fragment.source_tex
            ):
                return token[0]
            if fragment.deferred or fragment.html.startswith("<table"):
                return ""
            inner = self._expand_tokens(_strip_html(fragment.html) or fragment.text)
            return f"\n\n{inner}\n\n" if fragment.block else inner

        return TOKEN_PATTERN.sub(expand_token, text)

    def _format_text(self, text: str) -> str:
        def format_fragment(fragment: Fragment) -> str:
            if fragment.source_tex and r"\\" in fragment.source_tex:
                return _format_maths(self.inline_fragments(fragment.html))
            link = fragment.link and self._references.resolve_link(fragment.link)
            return self._page.to_plain_text(fragment.text) or (link.label if link else "")

        plain_text = TOKEN_PATTERN.sub(
            lambda t: format_fragment(self._page.get_fragment(t[0])), text
        )
        return " ".join(plain_text.split())


def split_final_html(markup: str) -> list[str]:
    """The sentences of a question, whose HTML has no tokens."""
    root = parse_html(markup)
    for element in root.css("svg, style"):
        element.decompose()
    for maths in root.css("ml-math"):
        maths.replace_with(_format_maths(maths.html or ""))
    sentences = _SENTENCE_BREAK.split(_strip_html(_CELL_BREAK.sub(" | ", root.html or "")))
    return [" ".join(sentence.split()) for sentence in sentences if sentence.strip()]


def find_sentence(sentences: Iterable[str], text: str) -> dict[str, Any]:
    """The first that has `text` as a whole word or number."""
    plain_text = " ".join(_strip_markdown(text).split())
    pattern = re.compile(rf"(?<!\w)(?<!\d[.,]){re.escape(plain_text)}(?!\w|[.,]\d)")
    return next(({"sentence": sentence} for sentence in sentences if pattern.search(sentence)), {})


def _format_maths(katex_html: str) -> str:
    """With a semicolon between two rows, unless the second continues an equation."""
    mathml = katex_html.replace("&nbsp;", " ").replace("</mtr><mtr>", "</mtr><mi>;</mi><mtr>")
    return re.sub(r" ?;( [=≈+−])?", lambda match: match[1] or ";", convert_to_text(mathml))


def _strip_markdown(text: str) -> str:
    text = _BLOCK_LINE.sub(lambda line: f"\n{''.join(line.groups(''))}\n", text)
    return html.unescape(_INLINE_MARKUP.sub(r"\1", _ITEM_MARKER.sub("\n", text)))


def _strip_html(markup: str) -> str:
    markup = _BLOCK_TAG.sub("\n\n", _ALT_TEXT.sub(r"<p>\1</p>", markup))
    return html.unescape(_TAG.sub("", markup))
