"""Write the report of `mlcalc diff`: a summary, what needs a decision, and then each change."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from mkdocs_mlcalc.review.changes import Change
from mkdocs_mlcalc.review.figure_files import FigureFiles
from mkdocs_mlcalc.review.items import describe_change, get_noun
from mkdocs_mlcalc.review.markdown_text import format_code, format_count, format_fence, format_text
from mkdocs_mlcalc.review.revision import Revision

MAX_LISTED_FILES = 10
MAX_LISTED_ERRORS = 10  # of the old revision
# The ways round the checks, of which only new ones are listed: a noun, and what to look for.
_EXEMPTIONS = {
    "mistakes": ("deliberate mistake", "Check that the text presents each as a mistake."),
    "unread_statements": ("unchecked statement", "The build cannot recompute these."),
    "unchecked_formulas": ("unchecked formula", "The build cannot compare these with a function."),
    "givens": ("given value", "Check that each is an input, and not a result."),
    "opt_outs": ("opt-out", "Typed numbers are allowed on these pages."),
}
type Titles = Mapping[tuple[str, str], str]  # by page and section; "" is the page's own


def format_report(
    revision: Revision, changes: Sequence[Change], titles: Titles, figure_files: FigureFiles
) -> str:
    """Empty if there is nothing to report. It writes `figure_files`."""
    exemptions = [change for change in changes if change.kind in _EXEMPTIONS and change.new]
    changes = [change for change in changes if change.kind not in _EXEMPTIONS]
    details = list(_format_pages(changes, titles, figure_files))
    gallery_url = figure_files.write_files()
    if not (changes or exemptions or revision.errors):
        return ""
    paragraphs = [
        f"# Changes since {format_code(revision.name)}",
        _format_summary(revision, changes, exemptions, gallery_url),
        *_format_old_errors(revision),
        *_format_exemptions(exemptions),
        *details,
    ]
    return "\n\n".join(paragraphs) + "\n"


def _join_words(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _count_changes(changes: Sequence[Change]) -> str:
    counts = Counter(map(get_noun, changes))
    return _join_words([format_count(count, noun) for noun, count in counts.most_common()])


def _format_summary(
    revision: Revision, changes: Sequence[Change], exemptions: Sequence[Change], gallery_url: str
) -> str:
    pages = {page: [*group] for page, group in groupby(changes, lambda c: c.entry["page"])}
    if not revision.has_listing:
        lines = ["**The old values are unknown**, so those of the edited files are listed as new."]
    elif not changes:
        lines = ["**No number, claim, key or figure changed.**"]
    else:
        lines = [f"**{_count_changes(changes)} changed**, in {format_count(len(pages), 'file')}."]
    if len(pages) > 1:
        lines[0] += "".join(f"\n  - {format_code(p)}: {_count_changes(pages[p])}" for p in pages)
    if counts := Counter(change.kind for change in exemptions):
        nouns = {kind: f"new {noun}" for kind, (noun, _) in _EXEMPTIONS.items() if kind in counts}
        words = [format_count(counts[kind], noun) for kind, noun in nouns.items()]
        lines.append(f"**To check:** {_join_words(words)}.")
    else:
        lines.append("No new deliberate mistake, unchecked statement, given value or opt-out.")
    if revision.errors:
        lines.append(f"{format_code(revision.name)} does not build. This version does.")
    if files := [format_code(file) for file in revision.edited_files[:MAX_LISTED_FILES]]:
        omitted_count = len(revision.edited_files) - len(files)
        lines.append(
            f"Edited: {_join_words(files + [f'{omitted_count} more'] * bool(omitted_count))}."
        )
    if gallery_url:
        lines.append(f"[Old and new figures, side by side]({gallery_url})")
    return "\n".join(f"- {line}" for line in lines)


def _format_old_errors(revision: Revision) -> Iterator[str]:
    if errors := revision.errors:
        yield f"## Errors in {format_code(revision.name)}"
        omitted_count = len(errors) - MAX_LISTED_ERRORS
        omission = [f"and {omitted_count:,} more"] * (omitted_count > 0)
        yield "\n".join(format_fence([*errors[:MAX_LISTED_ERRORS], *omission]))
        if revision.has_listing:
            yield "A value that these errors prevented is listed as new."


def _format_exemptions(changes: Sequence[Change]) -> Iterator[str]:
    for kind, (noun, advice) in _EXEMPTIONS.items():
        if items := [_format_exemption(change) for change in changes if change.kind == kind]:
            yield from (f"## New {noun}s", advice, "\n".join(dict.fromkeys(items)))


def _format_exemption(change: Change) -> str:
    entry = change.entry
    note = f"was {change.old['shown']}" if change.old else entry.get("reason")
    location = format_code(f"{entry['file']}:{entry['line']}")
    return f"- {location}: {format_text(entry['shown'])}" + (
        f" ({format_text(note)})" if note else ""
    )


def _format_pages(
    changes: Sequence[Change], titles: Titles, figure_files: FigureFiles
) -> Iterator[str]:
    for page, page_changes in groupby(changes, lambda change: change.entry["page"]):
        title = titles.get((page, ""))
        yield (
            f"## {format_text(title)} ({format_code(page)})" if title else f"## {format_code(page)}"
        )
        sections: dict[str, dict[tuple[str, ...], None]] = {}
        for change in page_changes:
            # The values of one sentence give equal items, and so it is listed once.
            item = tuple(describe_change(change, figure_files))
            section = change.entry["section"]
            sections.setdefault(titles.get((page, section), section), {})[item] = None
        for section, items in sections.items():
            if section and section != title:
                yield f"### {format_text(section)}"
            yield "\n".join(map(_format_item, items)).rstrip()


def _format_item(lines: Sequence[str]) -> str:
    first, *rest = lines
    text = "\n".join([f"- {first}", *(f"  {line}" if line else "" for line in rest)])
    return text + "\n" * ("" in rest)  # or the next item would continue a table
