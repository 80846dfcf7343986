"""Every macro and value leaves a one-character token in the Markdown, which becomes HTML later.

Markdown then never parses a large SVG, raw markup never breaks a box, and neither a price's dollar
sign nor a data set's text can be read as syntax.
"""

import html
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple

from mkdocs_mlcalc.model.diagnostics import SourceLocation

FIRST_TOKEN = 0xF0001  # a private-use plane, which no text needs
TOKEN = "[\U000f0001-\U0010fffd]"
TOKEN_PATTERN = re.compile(f"({TOKEN})")
SITE_ROOT = "\U000f0000"  # replaced by the relative URL from a page to the root of the site
PROSE_MARK = "\U0010ffff"  # delimits the index of a prose segment that was extracted from a page
PROSE_PLACEHOLDER = re.compile(rf"{PROSE_MARK}(\d+)(?: of (\d+))?{PROSE_MARK}")  # segment, page
RESERVED_CHARACTERS = re.compile("[\U000f0000-\U0010ffff\x01\x02]")
NOSCRIPT_NOTICE = "<noscript><p>This needs JavaScript, which is switched off.</p></noscript>"
# A chapter's reading time depends on its prose, so this placeholder is filled during assembly.
CHAPTER_SUMMARY = '<ml-chapter data-uri="{}"></ml-chapter>'

type ValueKind = Literal["computed", "given", "cited"]


def escape_html(text: str) -> str:
    """Text that stays text, in an element or in an attribute."""
    return RESERVED_CHARACTERS.sub("\ufffd", html.escape(text))


class FunctionSource(NamedTuple):
    name: str
    module: str
    line: int


class Explanation(NamedTuple):
    """What a reader sees first on tapping a number."""

    value: str = ""
    sentence: str = ""
    equations: tuple[str, ...] = ()  # HTML
    operands: tuple[tuple[str, str, str], ...] = ()  # each value, its label and its equation's HTML
    sources: tuple[str, ...] = ()  # HTML


@dataclass(frozen=True)
class Provenance:
    """How a number was obtained."""

    kind: ValueKind
    expression: str = ""
    inputs: tuple[str, ...] = ()  # the assignments that the expression depends on
    functions: tuple[FunctionSource, ...] = ()
    explanation: Explanation = Explanation()  # noqa: RUF009 (it is immutable)


@dataclass(frozen=True)
class Target:
    """What `ref` can link to."""

    label: str  # "Figure 4.2", or a section's number
    title: str = ""
    is_explicit: bool = True  # False if the id was derived from a heading's text


class TermName(NamedTuple):
    id: str
    name: str


@dataclass(frozen=True)
class Link:
    id: str
    location: SourceLocation
    page: str  # the URI of the page that is searched first
    with_title: bool = False
    exact_page: bool = False
    optional: bool = False  # prints nothing if there is no such target
    term: TermName | None = None  # the link leads to where section `id` introduces this term


@dataclass(frozen=True)
class Fragment:
    """What a token stands for. Its HTML and its text may contain other tokens."""

    html: str
    text: str = ""  # for titles, alt text and code
    tex: str | None = None  # of a value, for use inside maths
    source_tex: str | None = None  # of typeset maths
    value_tokens: str = ""  # of the values inside typeset maths
    exact: bool = True
    block: bool = False
    deferred: bool = False  # inserted after the search index is built, which must not contain it
    page_only: bool = False  # omitted from a question or a card, which has no page around it
    provenance: tuple[Provenance, ...] = ()
    note: str = ""  # shown on hover, focus or tap
    term_id: str = ""  # of the glossary term that it mentions or, without `note`, defines
    link: Link | None = None


class Markup(str):
    """Markdown or HTML, with tokens, that has been checked and typeset."""
