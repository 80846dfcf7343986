"""Describe one change as an item of the report: a list of lines of Markdown."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher, unified_diff
from itertools import zip_longest

from mkdocs_mlcalc.review.changes import Change, Entry
from mkdocs_mlcalc.review.figure_files import FigureFiles
from mkdocs_mlcalc.review.markdown_text import (
    format_code,
    format_count,
    format_edit,
    format_fence,
    format_replacement,
    format_text,
)

MAX_ROWS = 12  # of one table or one block's output
MAX_VARIANTS = 3  # of one question


def get_noun(change: Change) -> str:
    """What the summary counts it as."""
    entry = change.entry
    if change.kind == "numbers":
        return "table" if "rows" in entry else "worked example" if "steps" in entry else "number"
    if change.kind == "figures":
        return "widget" if entry.get("is_widget") else "figure"
    return {"claims": "claim", "blocks": "code output", "keys": "answer key"}[change.kind]


def describe_change(change: Change, figure_files: FigureFiles) -> list[str]:
    match get_noun(change):
        case "table" if all("rows" in side for side in (change.old, change.new) if side):
            return _describe_table(change)
        case "worked example" if all("steps" in side for side in (change.old, change.new) if side):
            return _describe_steps(change, f"{_get_status(change, 'A')} worked example:", "steps")
        case "figure" | "widget":
            return _describe_figure(change, figure_files)
        case "code output":
            return _describe_output(change)
        case "answer key":
            return _describe_keys(change)
    old, new = _get_field(change, "question_sentences", list[str]())
    if old != new and (not _get_status(change) or "sentence" not in change.entry):
        title = f"Question {format_code(change.entry['question'])}, in its first variant:"
        return _describe_steps(change, title, "question_sentences")
    return _describe_sentence(change)


def _get_status(change: Change, default: str = "") -> str:
    return "Removed" if not change.new else "New" if not change.old else default


def _get_field[T](change: Change, name: str, default: T) -> tuple[T, T]:
    """Its old and its new value."""
    old, new = ((side or {}).get(name, default) for side in (change.old, change.new))
    return old, new


def _join_lines(lines: Sequence[str]) -> list[str]:
    """With a hard line break after each but the last."""
    return [f"{line}  " for line in lines[:-1]] + list(lines[-1:])


def _describe_sentence(change: Change) -> list[str]:
    entry, (old, new) = change.entry, _get_field(change, "sentence", "")
    question = f"Question {format_code(entry['question'])}: " if "question" in entry else ""
    if (status := _get_status(change)) and (old or new):
        return [f"{question}{status}: {format_text(old or new)}"]
    if not (old and new) or old == new:  # it is not in a sentence, or only in an attribute
        question += f"{format_code(entry['expression'])}: "
        old, new = _get_field(change, "text", "")
    first, *rest = format_edit(old, new)
    return _join_lines([question + first, *rest])


def _pair_rows[T](old: Sequence[T], new: Sequence[T]) -> Iterator[tuple[T | None, T | None]]:
    """Those that differ."""
    if len(old) == len(new):
        yield from ((a, b) for a, b in zip(old, new, strict=True) if a != b)
        return
    matcher = SequenceMatcher(None, [*map(str, old)], [*map(str, new)], autojunk=False)
    for tag, i, j, k, m in matcher.get_opcodes():
        if tag != "equal":
            yield from zip_longest(old[i:j], new[k:m])


def _describe_table(change: Change) -> list[str]:
    old_rows, new_rows = _get_field(change, "rows", list[list[str]]())
    pairs = list(_pair_rows(old_rows[1:], new_rows[1:]))
    width = max(len(row) for row in (*old_rows, *new_rows))

    def format_row(old: Sequence[str] | None, new: Sequence[str] | None) -> str:
        cells = [
            format_replacement(a, b) for a, b in zip_longest(old or (), new or (), fillvalue="")
        ]
        return f"| {' | '.join([*cells, *[''] * (width - len(cells))])} |"

    header = format_row(*[(new_rows or old_rows)[0]] * 2)
    title = format_text(change.entry["caption"] or "A table")
    status = _get_status(change, f"{format_count(len(pairs), 'row')} changed").lower()
    rows = [format_row(*pair) for pair in pairs[:MAX_ROWS]]
    return [
        f"{title} ({status})",
        "",
        header,
        "|---" * width + "|",
        *rows,
        *_describe_omitted(pairs, "row"),
    ]


def _describe_omitted(rows: Sequence[object], noun: str) -> list[str]:
    count = len(rows) - MAX_ROWS
    return ["", f"And {format_count(count, f'more {noun}')}."] if count > 0 else []


def _describe_steps(change: Change, title: str, field: str) -> list[str]:
    """The texts under `field` that differ, as a nested list."""
    lines = [title]
    for old, new in _pair_rows(*_get_field(change, field, list[str]())):
        if old and new:
            first, *rest = _join_lines(format_edit(old, new))
        else:
            status = ("New: " if new else "Removed: ") * bool(change.old and change.new)
            first, rest = status + format_text(old or new or ""), []
        lines += [f"- {first}", *(f"  {line}" for line in rest)]
    return lines


def _describe_figure(change: Change, figure_files: FigureFiles) -> list[str]:
    entry = change.entry
    if entry.get("is_widget"):
        return [f"{_get_status(change, 'Changed')} widget: {format_code(entry['name'])}"]
    links = [
        f"[{side}]({figure_files.add_figure(entry, side, svgs)})"
        for side, svgs in zip(("old", "new"), _get_field(change, "svgs", list[str]()), strict=True)
        if svgs
    ]
    title = format_text(
        entry.get("caption", "").partition(". ")[0].rstrip(".") or _name_figure(entry)
    )
    return [f"{_get_status(change, 'Redrawn')}: {title}" + f" ({', '.join(links)})" * bool(links)]


def _name_figure(entry: Entry) -> str:
    return f"the figure at line {entry['line']}"


def _describe_output(change: Change) -> list[str]:
    old, new = (output.splitlines() for output in _get_field(change, "shown", ""))
    lines = [line for line in list(unified_diff(old, new, n=0))[2:] if not line.startswith("@@")]
    title = f"{_get_status(change, 'Changed')} output of the block at line {change.entry['line']}:"
    return [title, "", *format_fence(lines[:MAX_ROWS], "diff"), *_describe_omitted(lines, "line")]


def _describe_keys(change: Change) -> list[str]:
    entry, (old, new) = change.entry, _get_field(change, "keys", list[str]())
    pairs = [(a, b) for a, b in zip_longest(old, new, fillvalue="") if a != b]
    keys = [format_replacement(*pair) for pair in pairs[:MAX_VARIANTS]] + ["…"] * (
        len(pairs) > MAX_VARIANTS
    )
    variant_count = max(len(old), len(new))
    scope = f" in {len(pairs)} of {variant_count} variants" * (variant_count > 1)
    prompt = f": {format_text(entry['prompt'])}" if entry.get("prompt") else ""
    title = f"Question {format_code(entry['id'])}{prompt}"
    return _join_lines([title, f"{_get_status(change, 'Changed')} key{scope}: {'; '.join(keys)}"])
