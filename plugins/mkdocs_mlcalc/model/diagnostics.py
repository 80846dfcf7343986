"""A diagnostic is a source location and a message that gives the cause and a hint."""

import errno
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self


@dataclass(frozen=True, order=True)
class SourceLocation:
    file: str  # relative to the course's root directory
    line: int = 1
    # True while `line` counts lines of the page's skeleton, from which the prose was extracted.
    in_skeleton: bool = field(default=False, compare=False)

    def add_lines(self, count: int) -> Self:
        return replace(self, line=self.line + count) if count else self

    def locate_offset(self, text: str, offset: int) -> Self:
        """The location of `text[offset]`, for a `text` that starts at this location."""
        return self.add_lines(text.count("\n", 0, offset))

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Diagnostic:
    location: SourceLocation
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.message}"


class PageError(Exception):
    """An error of the expression being evaluated, unless it names another location."""

    def __init__(self, message: str, location: SourceLocation | None = None) -> None:
        super().__init__(message)
        self.location = location


class AlreadyReportedError(Exception):
    """The expression depends on something whose diagnostic has been recorded."""


class UsageError(Exception):
    """A command cannot do what was asked. The message gives the cause and a hint."""


def describe_os_error(error: OSError) -> str:
    path = error.filename2 or error.filename
    hint = {errno.ENOSPC: " Free some disk space.", errno.EDQUOT: " Free some disk space."}
    hint |= dict.fromkeys((errno.EROFS, errno.EACCES), " Check that its directory is writable.")
    cause = f"{error.strerror or error}.{hint.get(error.errno or 0, '')}"
    return f"Cannot access {path}: {cause}" if path else f"Cannot write a file: {cause}"


def format_diagnostics(diagnostics: Iterable[Diagnostic]) -> str:
    lines = [str(diagnostic) for diagnostic in diagnostics]
    return "\n".join([f"The course has {len(lines)} error{'s' * (len(lines) != 1)}:", *lines])
