"""Quizzes, papers, flashcards and progress. A page has only a cover, and the data is fetched."""

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import render_html
from mkdocs_mlcalc.model.dependencies import OUTLINE
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import NOSCRIPT_NOTICE, Markup, escape_html
from mkdocs_mlcalc.model.records import PracticeMacro, PracticeRecord


def quiz(context: RenderContext, bank: str) -> Markup:
    """The questions of `docs/questions/BANK.yml`, one at a time, with feedback at once."""
    description = "One question at a time, with an explanation after each."
    return _emit_element(context, "quiz", bank, _render_cover("Quiz", description, "Open the quiz"))


def question(context: RenderContext, id: str, title: str = "Your turn") -> Markup:
    """One question of any quiz bank, inside a section."""
    cover = _render_cover(
        render_html(context, title), "See at once how you did.", "Show the question"
    )
    return _emit_element(context, "question", id, cover)


def paper(context: RenderContext, id: str) -> Markup:
    """A timed paper of `docs/questions/papers.yml`."""
    context.session.tracker.add(OUTLINE)
    notice = "<p>For now, it asks only about the chapters that have been taught.</p>"
    element = _emit_element(context, "paper", id)
    return context.emit_block(notice * bool(context.course.held_back) + element)


def flashcards(context: RenderContext) -> Markup:
    """A card for every term and formula, and for every missed question."""
    return _emit_element(context, "flashcards")


def progress(context: RenderContext) -> Markup:
    """A student's weak sections and due cards, with export and import."""
    return _emit_element(context, "progress")


def _render_cover(title: str, description: str, action: str) -> str:
    button = f'<button type="button" class="ml-button ml-primary">{action}</button>'
    body = f'<div class="ml-cover"><p>{description}</p>{button}</div>'
    return f'<p class="ml-box-kind">{title}</p>{body}'


def _emit_element(
    context: RenderContext, macro: PracticeMacro, name: str = "", cover: str = ""
) -> Markup:
    context.require_page(f"{macro}(...)")
    if not isinstance(name, str):
        raise PageError(f'{macro}(...) takes a name in quotes, as in {macro}("regression").')
    context.add_record(PracticeRecord(macro, str(name), context.uri))
    attributes = f'data-kind="{macro}" data-name="{escape_html(name)}" data-search-exclude'
    return context.emit_block(f"<ml-practice {attributes}>{cover}{NOSCRIPT_NOTICE}</ml-practice>")


MACROS = (quiz, question, paper, flashcards, progress)
