"""Put a page's prose back into its compiled skeleton, and count lines as its file does."""

import re
from dataclasses import replace

from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import Diagnostic, SourceLocation
from mkdocs_mlcalc.model.fragments import PROSE_PLACEHOLDER


def restore_prose(course: Course, uri: str, page: CompiledPage) -> CompiledPage:
    if uri not in course.sources:
        return page
    uris_by_file = {source.start.file: uri for uri, source in course.sources.items()}

    def map_location(location: SourceLocation) -> SourceLocation:
        if not location.in_skeleton:
            return location
        prose = course.get_extracted_prose(uris_by_file[location.file])
        return SourceLocation(location.file, prose.get_file_line(location.line))

    def get_segment(placeholder: re.Match[str]) -> str:
        owner = course.pages[int(placeholder[2])] if placeholder[2] else uri
        return course.get_extracted_prose(owner).segments[int(placeholder[1])]

    page.markdown = PROSE_PLACEHOLDER.sub(get_segment, page.markdown)
    for index, fragment in enumerate(page.fragments):
        if fragment.link:
            link = replace(fragment.link, location=map_location(fragment.link.location))
            page.fragments[index] = replace(fragment, link=link)
    for record in page.records:
        record.location = map_location(record.location)
    page.diagnostics = [Diagnostic(map_location(d.location), d.message) for d in page.diagnostics]
    page.diagnostics += course.get_extracted_prose(uri).diagnostics
    page.records += course.get_extracted_prose(uri).records
    return page
