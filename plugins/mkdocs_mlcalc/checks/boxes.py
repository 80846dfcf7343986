"""Markdown accepts a malformed box silently, and shows it empty, unstyled or untitled."""

import re
from collections.abc import Iterator

from mkdocs_mlcalc.checks.markdown_regions import FENCE, SILENT_MASK
from mkdocs_mlcalc.model.boxes import BOX_LABELS
lazy from mlcalc.errors import suggest_name

_MATERIAL_KINDS = "note abstract info tip success question warning failure danger bug quote"
_BOX = re.compile(
    rf"{FENCE}|^(?P<margin> *)(?:!!!|\?\?\?\+?) +(?P<kind>[\w-]+)(?: +inline)?(?: +end)? *"
    r"(?P<title>.*?) *\n(?: *\n)*(?P<inner>[ \t]*)",
    re.M,
)


def check_boxes(masked_text: str) -> Iterator[tuple[int, str]]:
    """The offset and message of each error."""
    for box in _BOX.finditer(masked_text):
        if not (kind := box["kind"]):
            continue
        if kind.lower() not in (*BOX_LABELS, *_MATERIAL_KINDS.split()):
            yield box.start(), f'There is no box "{kind}". {suggest_name(kind, BOX_LABELS)}'
        if box["title"] and not re.fullmatch('".*"', box["title"]):
            yield box.start(), "Put the box's title in straight double quotes."
        is_masked = masked_text.startswith(SILENT_MASK, box.end())  # a tag hides its indentation
        if len(box["inner"].expandtabs(4)) < len(box["margin"]) + 4 and not is_masked:
            yield box.start(), "The box is empty. Indent its text by four spaces."
