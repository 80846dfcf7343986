"""Number the figures, tables and exercises of a page."""

import re

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Fragment, Target
from mkdocs_mlcalc.model.label_records import LabelRecord


def create_label(context: RenderContext, kind: str) -> str:
    """Such as "Figure 4.2"."""
    context.counters[kind] += 1
    chapter = "" if context.source.chapter is None else f"{context.source.chapter}."
    label = f"{kind} {chapter}{context.counters[kind]}"
    context.add_record(LabelRecord(label))
    return label


def create_caption_label(context: RenderContext, kind: str, id: str) -> tuple[str, str]:
    """The id attribute and the label's HTML for the next figure or table."""
    label = create_label(context, kind)
    if id:
        if not re.fullmatch(r"[\w-]+", id):
            raise PageError(f'The id "{id}" can hold only letters, digits and hyphens.')
        context.add_target(id, Target(label))
    html = context.emit(Fragment(f'<b class="ml-label">{label}</b>', page_only=True))
    return f' id="{id}"' if id else "", html
