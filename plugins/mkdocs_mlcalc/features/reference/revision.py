"""The Revise page: every recap, formula and Careful box, gathered from the chapters."""

import re
from dataclasses import replace

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.features.reference.entries import render_formula
from mkdocs_mlcalc.features.reference.sheets import group_formulas_by_chapter
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.dependencies import Dependency
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import (
    PROSE_MARK,
    PROSE_PLACEHOLDER,
    TOKEN_PATTERN,
    Fragment,
    Link,
    Markup,
    escape_html,
)

_BOX = re.compile(r"^(?:!!!|\?\?\?\+?) (recap|careful)\b(.*\n(?:(?: {4}.*)?(?:\n|\Z))*)", re.M)
_CHAPTER_LINK = "Read the whole chapter"


def revision(context: RenderContext) -> Markup:
    """Each chapter's recap, formulas and Careful boxes."""
    course, tracker = context.course, context.session.tracker
    context.require_page("revision()")
    if context.source.chapter is not None:
        raise PageError("revision() gathers from the chapters, so it cannot be in one. Move it.")
    formula_ids = group_formulas_by_chapter(context)
    parts: list[str] = []
    for uri, source in course.chapters.items():
        chapter = context.session.chapters[uri]
        tracker.add(Dependency("skeleton", uri))
        tracker.merge(chapter.dependencies)
        if chapter.diagnostics:
            tracker.add_untracked("a chapter with errors")
        if chapter.diagnostics or not source.headings:
            continue
        title = f"{source.chapter}. {source.title}"
        link = Link(source.headings[0].id, context.location, uri, exact_page=True)
        placeholder = rf"{PROSE_MARK}\1 of {course.pages.index(uri)}{PROSE_MARK}"
        boxes = _BOX.findall(PROSE_PLACEHOLDER.sub(placeholder, chapter.markdown))
        recaps = [f"!!! recap{body}" for kind, body in boxes if kind == "recap"]
        warnings = [f"??? careful{body}" for kind, body in boxes if kind == "careful"]
        parts += [
            f"## {context.emit(Fragment(escape_html(title), title))} {{#revise-{source.chapter}}}",
            *(_copy_tokens(context, chapter, box) for box in recaps),
            *(render_formula(context, id) for id in formula_ids.get(title, ())),
            *(_copy_tokens(context, chapter, box) for box in warnings),
            context.emit(Fragment(_CHAPTER_LINK, _CHAPTER_LINK, link=link)),
        ]
    return Markup("\n\n".join(parts))


def _copy_tokens(context: RenderContext, chapter: CompiledPage, text: str) -> str:
    """Text of `chapter`, with its tokens replaced by tokens of this page."""

    def copy_token(match: re.Match[str]) -> str:
        fragment = chapter.get_fragment(match[0])
        texts = (fragment.html, fragment.text, fragment.note)
        html, plain_text, note = (_copy_tokens(context, chapter, text) for text in texts)
        return context.emit(replace(fragment, html=html, text=plain_text, note=note))

    return TOKEN_PATTERN.sub(copy_token, text)


MACROS = (revision,)
