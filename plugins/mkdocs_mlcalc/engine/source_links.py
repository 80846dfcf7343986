"""Links from a page to the listings of mlcalc's source."""

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.provenance import get_function_source
from mkdocs_mlcalc.model.fragments import SITE_ROOT
from mkdocs_mlcalc.model.paths import SOURCE_PAGES_PATH
from mkdocs_mlcalc.model.records import SourceLinkRecord


def create_source_url(context: RenderContext, function: object) -> str:
    """For a function of mlcalc, whose listing the site will now contain. Empty for any other."""
    if not (source := get_function_source(function)):
        return ""
    context.add_record(SourceLinkRecord(source.module))
    return f"{SITE_ROOT}{SOURCE_PAGES_PATH}/{source.module}.html#line-{source.line}"
