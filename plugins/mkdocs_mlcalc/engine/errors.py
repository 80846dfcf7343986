"""Describe an exception to an author."""

import traceback
from pathlib import Path

from mkdocs_mlcalc.cache.libraries import is_library_path
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation
from mkdocs_mlcalc.model.paths import get_relative_name
lazy from mlcalc.errors import InputError


def describe_error(error: BaseException) -> str:
    """On one line."""
    type_name = type(error).__name__
    if isinstance(error, PageError | InputError):
        message = str(error)
    elif isinstance(error, SystemExit):
        message = f"SystemExit: the code exits with status {error.code!r}. Remove that call."
    elif isinstance(error, RecursionError):
        message = "RecursionError: a function, a macro or an `include` calls itself without end."
    elif type_name == "DimensionalityError" or str(error).startswith("Cannot compare PlainQ"):
        units = (str(getattr(error, *side)) for side in (("units1", "a quantity"), ("units2", "")))
        first, second = ("a bare number" if u in ("", "dimensionless") else u for u in units)
        message = (
            f"The units do not agree: {first} against {second}. "
            'Give each number its unit, as in quantity("1200 sqft").'
        )
    else:
        message = f"{type_name}: {error}"
    return " ".join(message.split())


def locate_in_course_modules(error: BaseException, root: Path) -> SourceLocation | None:
    """The innermost line of the course's own Python files that `error` passed through."""
    frames = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        frames.append((error.filename or "", error.lineno or 1))
    for filename, line in reversed(frames):
        if (
            filename.endswith(".py")
            and Path(filename).is_absolute()
            and not is_library_path(filename)
        ):
            return SourceLocation(get_relative_name(Path(filename), root), line)
    return None
