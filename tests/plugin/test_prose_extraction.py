"""Extracting a page's prose and restoring it preserves the text and the line of every tag."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from mkdocs_mlcalc.engine.prose_extraction import extract_prose
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.fragments import PROSE_PLACEHOLDER
from mkdocs_mlcalc.model.source import PageSource

# Each contains the word "marker", and must stay in the skeleton.
NON_PROSE_PARTS = ["{{ marker }}", "{% set a = marker %}", "`a marker`", "$a + marker$", "\n# A marker\n", "\n```\nmarker\n```\n"]  # fmt: skip
PAGE_PARTS = st.sampled_from(
    [*NON_PROSE_PARTS, "Plain words", "more, too.", " ", " ", "\n", "\n\n", "\n    ", "- "]
)


def find_marker_lines(text):
    return [text.count("\n", 0, match.start()) + 1 for match in re.finditer("marker", text)]


@settings(max_examples=300)
@given(st.lists(PAGE_PARTS, max_size=25).map(" ".join).map(lambda text: text.replace("\n ", "\n")))
def test_the_skeleton_and_the_segments_reconstruct_the_page(text):
    extracted = extract_prose(PageSource(SourceLocation("page.md"), text, text), ())
    skeleton = extracted.skeleton.body
    assert PROSE_PLACEHOLDER.sub(lambda match: extracted.segments[int(match[1])], skeleton) == text
    assert list(map(extracted.get_file_line, find_marker_lines(skeleton))) == find_marker_lines(
        text
    )
