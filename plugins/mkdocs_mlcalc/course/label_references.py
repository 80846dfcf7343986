"""Check that each figure, table or section that is referred to by a typed number exists."""

import re
from collections.abc import Iterator, Mapping

from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import Diagnostic
from mkdocs_mlcalc.model.label_records import LabelRecord, TypedReferenceRecord
from mkdocs_mlcalc.model.source import PageSource

_TYPED_HEADING_NUMBER = re.compile(r"\d+(?:\.\d+)*(?=\.?\s)")
_HINT = (
    'Write {{ ref("id") }}, which follows its target. If it is in another work, name that work '
    "in the sentence."
)


def check_typed_references(
    course: Course, pages: Mapping[str, CompiledPage]
) -> Iterator[Diagnostic]:
    """`pages` includes the held-back chapters, to which `ref` may refer too."""
    references = [
        (uri, record)
        for uri, page in pages.items()
        for record in page.get_records(TypedReferenceRecord)
    ]
    if not references:
        return
    labels = {uri: _list_labels(source, pages[uri]) for uri, source in course.sources.items()}
    for uri, reference in references:
        # "Figure 2" has no chapter, so on a page it can only be that page's.
        searched_uris = list(labels) if "." in reference.label or uri not in labels else [uri]
        if any(reference.label in labels[other] for other in searched_uris):
            continue
        if any(
            _may_have_lost_label(reference.label, course.sources[other], pages[other])
            for other in searched_uris
        ):
            continue
        yield Diagnostic(reference.location, f"There is no {reference.label}. {_HINT}")


def _list_labels(source: PageSource, page: CompiledPage) -> set[str]:
    numbers = [heading.number for heading in source.headings]
    matches = (_TYPED_HEADING_NUMBER.match(heading.title) for heading in source.headings)
    numbers += (match[0] for match in matches if match)
    section_count = sum(heading.level == 2 for heading in source.headings)
    numbers += map(str, range(1, section_count + 1))
    labels = {record.label for record in page.get_records(LabelRecord)}
    return labels | {f"section {number}" for number in numbers}


def _may_have_lost_label(label: str, source: PageSource, page: CompiledPage) -> bool:
    """A figure whose arguments fail gets no label, and a reference would repeat that error."""
    kind, number = label.split()
    chapter, _, index = number.rpartition(".")
    is_in_chapter = chapter == ("" if source.chapter is None else str(source.chapter))
    call_count = source.body.count(f"{kind.lower()}(")
    return bool(page.diagnostics) and is_in_chapter and 0 < int(index) <= call_count
