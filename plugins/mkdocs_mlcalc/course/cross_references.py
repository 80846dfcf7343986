"""Resolve `ref` across pages."""

from collections.abc import Container, Mapping
from typing import NamedTuple

from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import Diagnostic
from mkdocs_mlcalc.model.fragments import Link
lazy from mlcalc.errors import suggest_name


class ResolvedLink(NamedTuple):
    uri: str  # of the page that has the target
    label: str


class CrossReferences:
    def __init__(self, pages: Mapping[str, CompiledPage]) -> None:
        self._pages = pages
        self._uris_by_id: dict[str, list[str]] = {}
        for uri, page in pages.items():
            for id in page.targets:
                self._uris_by_id.setdefault(id, []).append(uri)

    def resolve_link(self, link: Link) -> ResolvedLink | None:
        candidates = self._find_candidates(link)
        if len(candidates) != 1:
            return None
        target = self._pages[candidates[0]].targets[link.id]
        if link.with_title and target.label and target.title:
            return ResolvedLink(candidates[0], f"{target.label.split()[-1]} {target.title}")
        return ResolvedLink(candidates[0], target.label or target.title)

    def check_links(self, ignored_ids: Container[str] = ()) -> list[Diagnostic]:
        links = (f.link for page in self._pages.values() for f in page.fragments if f.link)
        return [
            Diagnostic(link.location, self._describe_unresolved(link))
            for link in links
            if not (link.optional or self.resolve_link(link) or link.id in ignored_ids)
        ]

    def _find_candidates(self, link: Link) -> list[str]:
        uris = self._uris_by_id.get(link.id, [])
        if not link.exact_page:
            uris = [uri for uri in uris if self._pages[uri].targets[link.id].is_explicit] or uris
        return [link.page] if link.page in uris else uris

    def _describe_unresolved(self, link: Link) -> str:
        if candidates := self._find_candidates(link):
            return f'The id "{link.id}" is on {" and ".join(candidates)}. Rename all but one.'
        hint = suggest_name(link.id, self._uris_by_id)
        return f'No section, figure or table has the id "{link.id}". {hint}'
