"""Final HTML for a question or a card, which has no page around it."""

import html as html_module
from dataclasses import dataclass

from mkdocs_mlcalc.engine.assembly import Assembler
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.fragments import Fragment


class _StandaloneAssembler(Assembler):
    def __init__(self, page: CompiledPage, *, maths_as_tex: bool) -> None:
        super().__init__(page, "", lambda _: None)
        self._maths_as_tex = maths_as_tex

    def _render_fragment(self, fragment: Fragment, is_inert: bool) -> str:
        if fragment.page_only:
            return ""
        if self._maths_as_tex and fragment.source_tex is not None:
            return rf"\({html_module.escape(fragment.source_tex)}\)"
        return super()._render_fragment(fragment, is_inert)


@dataclass(frozen=True)
class StandaloneHtml:
    html: str
    with_tex: str  # the same with maths as its TeX, which no upgrade of KaTeX changes


def assemble_standalone(context: RenderContext, html: str) -> StandaloneHtml:
    """`html` may contain tokens."""
    return StandaloneHtml(
        _StandaloneAssembler(context.page, maths_as_tex=False).assemble_inert(html),
        _StandaloneAssembler(context.page, maths_as_tex=True).assemble_inert(html),
    )
