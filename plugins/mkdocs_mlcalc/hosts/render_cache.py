"""Spare MkDocs its slowest step where nothing has changed: converting Markdown."""

from collections.abc import Callable
from functools import cached_property

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from mkdocs_mlcalc import patches
from mkdocs_mlcalc.cache.disk_cache import DiskCache
from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.hosts.markdown_defaults import OWN_EXTENSIONS

_OUR_EXTENSION = "mkdocs_mlcalc.zensical"
_FILE_READING_EXTENSIONS = ("pymdownx.snippets", "pymdownx.b64")
_PURE_EXTENSIONS = (
    "abbr", "admonition", "attr_list", "def_list", "fenced_code", "footnotes", "md_in_html",
    "sane_lists", "tables", "toc", *OWN_EXTENSIONS,
)  # fmt: skip


class RenderCache:
    def __init__(self, cache: DiskCache, config: MkDocsConfig, files: Files) -> None:
        self._cache, self._config, self._files = cache, config, files

    def attach_to_page(self, page: Page) -> None:
        def get_html(render: Callable[[], object]) -> object:
            text = page.markdown or ""
            assets = [file.src_uri for file in self._files] if "assets/" in text else []
            version = compute_digest(text, self._markdown_fingerprint or "", *assets)
            return self._cache.get_or_compute(("html", page.file.src_uri), version, render)

        if self._markdown_fingerprint:
            patches.memoize_page_render(page, get_html)

    @cached_property
    def _markdown_fingerprint(self) -> str | None:
        """Of all that a page's HTML depends on besides its text. None if that is not known."""
        names = [name for name in self._config.markdown_extensions if name != _OUR_EXTENSION]
        are_known = all(
            name in _PURE_EXTENSIONS or str(name).startswith("pymdownx.") for name in names
        )
        if not are_known or set(names) & set(_FILE_READING_EXTENSIONS):
            return None
        options = [(name, self._config.mdx_configs.get(name)) for name in names]
        urls = [(f.src_uri, f.url) for f in self._files if not f.src_uri.startswith("assets/")]
        return compute_digest(repr((options, urls, self._config.validation)))
