"""Material's icons and emoji, for a page that uses one. Their index is slow to load."""

import re
from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor
lazy from material.extensions.emoji import to_svg, twemoji
lazy from pymdownx.emoji import to_alt

_SHORTCODE = re.compile(r"(?<![\w:]):[a-z][\w-]+:(?![\w:])")


class EmojiExtension(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(_EmojiLoader(md), "mlcalc_emoji", 21)  # after fences are stashed


class _EmojiLoader(Preprocessor):
    def run(self, lines: list[str]) -> list[str]:
        if "emoji" not in self.md.inlinePatterns and _SHORTCODE.search("\n".join(lines)):
            options = {"emoji_index": twemoji, "emoji_generator": _render_emoji}
            self.md.registerExtensions(["pymdownx.emoji"], {"pymdownx.emoji": options})
        return lines


def _render_emoji(index: str, name: str, alias: str, code_points: str | None, *rest: Any) -> Any:
    """An emoji is its character, because Material would fetch its image from another host."""
    return (to_alt if code_points else to_svg)(index, name, alias, code_points, *rest)


def makeExtension() -> EmojiExtension:
    return EmojiExtension()
