"""`materials` and `offline`."""

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.model.fragments import NOSCRIPT_NOTICE, Markup
from mkdocs_mlcalc.model.records import MaterialsRecord


def materials(context: RenderContext) -> Markup:
    """The PDFs, the files of docs/materials, the notebooks, the deck and the data, with sizes."""
    context.require_page("materials()")
    titles = context.call_macro("_get_data_titles")
    assert isinstance(titles, dict)
    token = context.emit_block("<p>The downloads are made only when MkDocs builds the site.</p>")
    context.add_record(MaterialsRecord(str(token), titles))
    return token


def offline(context: RenderContext) -> Markup:
    """The button that saves the course on a student's device, with its size."""
    context.require_page("offline()")
    return context.emit_block(f"<ml-offline data-search-exclude>{NOSCRIPT_NOTICE}</ml-offline>")


MACROS = (materials, offline)
