"""Kinds of string that are Markdown, as opposed to data, and still have to be typeset."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import Self

from mkdocs_mlcalc.checks.literals import Literals
from mkdocs_mlcalc.model.diagnostics import SourceLocation


class TemplateText(str):
    """The output of a template, a Jinja macro or a block `set`. Its source has been checked."""

    spans: list[tuple[int, SourceLocation]]  # the offset and the source of each part

    @classmethod
    def from_source(cls, text: str, location: SourceLocation) -> Self:
        result = cls(text)
        result.spans = [(0, location)]
        return result

    @classmethod
    def concatenate(cls, parts: Iterable[str]) -> Self:
        texts, spans, length = [], [], 0
        for part in parts:
            spans += [
                (length + offset, location) for offset, location in getattr(part, "spans", ())
            ]
            texts.append(part)
            length += len(part)
        result = cls("".join(texts))
        result.spans = spans
        return result

    def locate(self, offset: int) -> SourceLocation | None:
        if not (index := bisect_right(self.spans, offset, key=lambda span: span[0])):
            return None
        start, location = self.spans[index - 1]
        return location.add_lines(self.count("\n", start, offset))

    def __str__(self) -> Self:
        return self  # Jinja calls str() on all output, which would drop the spans


class MacroText(str):
    """The result of a course's own Python macro or filter. It is checked when it is printed."""

    function: Callable[..., object]
    arguments: Literals


class Concatenation(str):
    """Text joined with `~`. It records which of its parts the author typed."""

    parts: tuple[tuple[object, bool], ...]
