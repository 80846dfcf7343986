"""The `nav` of mkdocs.yml, whose titles a reader sees, and the chapters' numbers."""

from collections.abc import Container, Iterator

from mkdocs_mlcalc.checks.numerals import describe_typed_number, find_typed_numbers
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.diagnostics import Diagnostic

type Navigation = str | list[Navigation] | dict[str, Navigation] | None


def list_navigation_uris(nav: Navigation) -> Iterator[str]:
    return (text for is_title, text in _iterate_entries(nav) if not is_title)


def prune_navigation(nav: Navigation, removed_uris: Container[str]) -> Navigation:
    """`nav` without those pages, and without the sections that they leave empty."""
    if isinstance(nav, dict):
        pruned = {title: prune_navigation(child, removed_uris) for title, child in nav.items()}
        return {title: child for title, child in pruned.items() if child}
    if isinstance(nav, list):
        return [child for item in nav if (child := prune_navigation(item, removed_uris))]
    return None if nav in removed_uris else nav


def check_chapter_numbers(course: Course) -> Iterator[Diagnostic]:
    uris_by_number: dict[int, str] = {}
    for uri, source in course.sources.items():
        if source.chapter is not None and uris_by_number.setdefault(source.chapter, uri) != uri:
            message = (
                f"Chapter {source.chapter} is {uris_by_number[source.chapter]} too. Renumber one."
            )
            yield Diagnostic(source.locate_key("chapter"), message)


def check_navigation(course: Course) -> Iterator[Diagnostic]:
    path = course.project.config_file
    config_text = path.read_text(encoding="utf-8-sig")
    for is_title, text in _iterate_entries(course.project.config.nav):
        offset = max(config_text.find(text, max(config_text.find("nav:"), 0)), 0)
        location = course.locate_file(path).locate_offset(config_text, offset)
        if is_title:
            if "{{" in text:
                yield Diagnostic(
                    location, "Macros do not run in mkdocs.yml. Put this title on its page."
                )
            for _, number in find_typed_numbers(f"# {text}", course.settings.notation):
                yield Diagnostic(location, describe_typed_number(number))
        elif (
            text.endswith(".md")
            and "://" not in text
            and not (course.docs_directory / text).is_file()
        ):
            message = f'The navigation lists "{text}", but there is no such page. Check its path.'
            yield Diagnostic(location, message)


def _iterate_entries(nav: Navigation) -> Iterator[tuple[bool, str]]:
    """Each title and each URI, with whether it is a title."""
    if isinstance(nav, str):
        yield False, nav
    elif isinstance(nav, dict):
        for title, child in nav.items():
            yield True, str(title)
            yield from _iterate_entries(child)
    else:
        for item in nav or ():
            yield from _iterate_entries(item)
