"""The pages that a student reads in order, with the reading time of each section."""

import re
from itertools import pairwise
from typing import NamedTuple

from markdown.extensions.toc import unique

from mkdocs_mlcalc.course.compiled_course import CompiledCourse
from mkdocs_mlcalc.engine.sources import replace_body
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.fragments import TOKEN_PATTERN

HOME_URIS = ("index.md", "README.md")
WORDS_PER_MINUTE = 150
BLOCKS_PER_MINUTE = 3  # figures, tables, displayed formulas, listings and widgets
MAX_CHARACTERS_PER_WORD = 10  # for scripts that do not separate words


class Section(NamedTuple):
    id: str
    number: str
    title: str
    minutes: int


class Outline(NamedTuple):
    sections: list[Section]
    minutes: int  # of the sections and the introduction


def list_reading_uris(compiled: CompiledCourse) -> list[str]:
    """The chapters or, in a course that numbers none, the lessons with several sections."""
    course = compiled.course
    return list(course.chapters) or [
        uri
        for uri in course.pages
        if uri not in HOME_URIS
        and course.sources[uri].is_lesson
        and sum(heading.level == 2 for heading in course.sources[uri].headings) > 1
    ]


def create_outline(compiled: CompiledCourse, uri: str) -> Outline:
    page, lines = compiled.pages[uri], compiled.pages[uri].markdown.split("\n")
    headings = replace_body(compiled.course.sources[uri], page.markdown).headings
    used_ids = {heading.id for heading in headings if heading.has_explicit_id}
    ids = {h: h.id if h.has_explicit_id else unique(h.id, used_ids) for h in headings}
    starts = [heading for heading in headings if heading.level == 2]
    bounds = [0, *(heading.line for heading in starts), len(lines)]
    introduction, *minutes = (
        _estimate_minutes(page, "\n".join(lines[start:end])) for start, end in pairwise(bounds)
    )
    sections = []
    for heading, section_minutes in zip(starts, minutes, strict=True):
        text = page.to_plain_text(re.sub(r"[*`]", "", heading.title))
        # A heading from an included file or a macro has no number.
        target = page.targets.get(ids[heading])
        number = target.label.rpartition(" ")[2] if target else ""
        title = text.removeprefix(number).strip()
        sections.append(Section(ids[heading], number, title, max(section_minutes, 1)))
    return Outline(sections, max(introduction + sum(s.minutes for s in sections), 1))


def format_duration(minutes: int) -> str:
    hours, remainder = divmod(minutes, 60)
    return " ".join(
        f"{count} {unit}" for count, unit in ((hours, "h"), (remainder, "min")) if count
    )


def _estimate_minutes(page: CompiledPage, markdown: str) -> int:
    block_count = sum(page.get_fragment(token).block for token in TOKEN_PATTERN.findall(markdown))
    word_count = max(len(markdown.split()), len(markdown) / MAX_CHARACTERS_PER_WORD)
    return round(word_count / WORDS_PER_MINUTE + block_count / BLOCKS_PER_MINUTE)
