"""List every error on a GitHub job's summary page, since a step shows only ten annotations."""

import os
from collections.abc import Sequence
from pathlib import Path

from mkdocs_mlcalc.review.markdown_text import format_count, format_fence

MAX_SUMMARY_BYTES = 1_000_000  # GitHub discards a step's summary above 1 MiB


def write_error_summary(errors: Sequence[str]) -> None:
    """Does nothing outside GitHub Actions."""
    if not errors or not (path := os.environ.get("GITHUB_STEP_SUMMARY")):
        return
    listed, size = [], 0
    for error in errors:
        size += len(error.encode()) + 1
        if size > MAX_SUMMARY_BYTES:
            break
        listed.append(error)
    lines = [f"# The course has {format_count(len(errors), 'error')}", ""]
    lines += format_fence(line for error in listed for line in error.splitlines())
    if omitted_count := len(errors) - len(listed):
        lines += ["", f"The summary is full. The step's log has the other {omitted_count:,}."]
    with Path(path).open("a", encoding="utf-8") as file:
        file.write("\n".join(lines) + "\n")
