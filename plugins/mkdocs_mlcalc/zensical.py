"""The Markdown extension that mkdocs.yml names. Under MkDocs it does nothing."""

from pathlib import Path

from markdown import Extension, Markdown

from mkdocs_mlcalc import patches
from mkdocs_mlcalc.hosts.markdown_defaults import find_missing_extensions
lazy from mkdocs_mlcalc.hosts.zensical_extension import register_processors


class MlcalcExtension(Extension):
    def __init__(self, stamp: int = 0) -> None:
        """A new `stamp` in each build invalidates Zensical's cache, which sees no data or code."""

    def extendMarkdown(self, md: Markdown) -> None:
        if context := patches.get_zensical_page(md):
            page, config = context
            extensions = find_missing_extensions(config["markdown_extensions"])
            md.registerExtensions(list(extensions), extensions)
            root = Path(config["root_dir"])
            register_processors(md, page.path, page.meta, root, root / config["site_dir"])


def makeExtension(stamp: int = 0) -> MlcalcExtension:
    return MlcalcExtension(stamp)
