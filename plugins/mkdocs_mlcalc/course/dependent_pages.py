"""Find the pages without a chapter number that are reachable only from held-back chapters."""

import re

from mkdocs_mlcalc.course.file_links import find_linked_uris
from mkdocs_mlcalc.course.navigation import list_navigation_uris
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.engine.sources import read_page_source

INCLUDED_FILE = re.compile(r"""\{%[-+]?\s*(?:include|import|from|extends)\s+["']([^"']+)["']""")
_REFERENCED_ID = re.compile(r"""\bref\(\s*["']([^"']+)["']""")


def find_dependent_pages(course: Course) -> frozenset[str]:
    if not course.held_back:
        return frozenset()
    listed = {"index.md", "README.md", *list_navigation_uris(course.project.config.nav)}
    unlisted = {uri for uri, s in course.sources.items() if s.chapter is None and uri not in listed}
    candidates = _find_reachable(course, set(course.held_back), unlisted)
    published = set(course.pages) - course.held_back - candidates
    return frozenset(candidates and candidates - _find_reachable(course, published, candidates))


def _find_reachable(course: Course, start_uris: set[str], targets: set[str]) -> set[str]:
    config, files = course.project.config, course.project.files.src_uris
    pending, visited = [(uri, uri) for uri in start_uris], set[tuple[str, str]]()
    reachable: set[str] = set()
    while pending:
        if (item := pending.pop()) in visited:
            continue
        visited.add(item)
        uri, page_uri = item  # the links of a partial are relative to the page that includes it
        path = course.docs_directory / uri
        text = (course.sources.get(uri) or read_page_source(path, course.locate_file(path))).text
        included = {name.removeprefix("./") for name in INCLUDED_FILE.findall(text)}
        found = included & targets
        if config.nav:  # otherwise MkDocs links to every page
            found |= find_linked_uris(text, files[page_uri], targets, config.site_url or "")
            ids = set(_REFERENCED_ID.findall(text))
            found |= {t for t in targets if any(h.id in ids for h in course.sources[t].headings)}
        reachable |= found
        pending += [(target, target) for target in found]
        pending += [(name, page_uri) for name in included & set(course.partials) & files.keys()]
    return reachable
