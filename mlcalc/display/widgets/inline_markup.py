"""Parse a widget's inline markup: plain text, $maths$, **bold** and `code`."""

import re

type InlineMarkup = str | list[str | dict[str, str]]

# A dollar sign closes maths only after a non-space and before a non-digit, so prices stay prices.
_SPAN = re.compile(
    r"`(?P<code>[^`]+)`|\*\*(?P<bold>.+?)\*\*|\$(?P<tex>(?!\s)(?:\\.|[^$\\])+(?<!\s))\$(?!\d)"
)


def parse_inline_markup(text: str) -> InlineMarkup:
    """Return `text` as a list of spans, or unchanged if it has no markup.

    >>> parse_inline_markup("From $3 to $5"), parse_inline_markup("Raise $w$.")
    ('From $3 to $5', ['Raise ', {'tex': 'w'}, '.'])
    """
    spans: list[str | dict[str, str]] = []
    end = 0
    for match in _SPAN.finditer(text):
        kind = str(match.lastgroup)
        spans += [text[end : match.start()], {kind: match[kind]}]
        end = match.end()
    return [span for span in (*spans, text[end:]) if span] if spans else str(text)


def to_plain_text(markup: InlineMarkup) -> str:
    """Join the text of the spans that `parse_inline_markup` returned."""
    return "".join(span if isinstance(span, str) else "".join(span.values()) for span in markup)
