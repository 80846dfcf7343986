"""Select the terms and formulas that only unpublished content uses."""

from collections.abc import Iterator, Mapping

from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.paths import REFERENCE_URI
from mkdocs_mlcalc.model.records import UseRecord


def find_withheld_entries(
    course: Course, pages: Mapping[str, CompiledPage], published: Mapping[str, CompiledPage]
) -> set[str]:
    """As "terms/ID" and "formulas/ID", with "sections/ID" for the targets of held-back pages."""
    if not course.held_back:
        return set()
    reference_file = course.locate_file(course.docs_directory / REFERENCE_URI).file

    def list_names(page: CompiledPage) -> Iterator[str]:
        # Which entries a sheet shows depends on this result, so their own uses cannot count.
        is_sheet = any(kind == "withheld" for kind, _ in page.dependencies)
        for use in page.get_records(UseRecord):
            if not (is_sheet and use.location.file == reference_file):
                yield f"{use.group}/{use.id}"

    names = {name for page in pages.values() for name in list_names(page)}
    names -= {name for page in published.values() for name in list_names(page)}
    ids = {id for uri in course.held_back for id in pages[uri].targets}
    ids -= {id for page in published.values() for id in page.targets}
    return names | {f"sections/{id}" for id in ids}
