"""Refuse random numbers that have no seed, outside a block that is marked `varies`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from mkdocs_mlcalc.cache.libraries import is_course_code
from mkdocs_mlcalc.checks.randomness import inspect_constructor, install_draw_hooks
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.session import Session
from mkdocs_mlcalc.model.diagnostics import Diagnostic, PageError, SourceLocation

_VARYING_BLOCK = "varying block"  # a key of `RenderContext.counters`


def install_seed_check(session: Session) -> None:
    install_draw_hooks(_SeedCheck(session))
    session.call_monitor.inspectors.append(inspect_constructor)


@contextmanager
def enter_block(context: RenderContext, *, varies: bool) -> Iterator[None]:
    context.counters[_VARYING_BLOCK] += varies
    try:
        yield
    finally:
        context.counters[_VARYING_BLOCK] -= varies


class _SeedCheck:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._reported_location: SourceLocation | None = None

    def is_listening(self) -> bool:
        """A tag or a block gets one error, so a loop of draws runs at nearly full speed."""
        if (context := _get_context()) is None:
            return True
        return (
            not context.counters[_VARYING_BLOCK] and context.location is not self._reported_location
        )

    def report_draw(self, caller: FrameType, hint: str) -> None:
        session, context, filename = self._session, _get_context(), caller.f_code.co_filename
        session.tracker.exclude_nested_results("random numbers with no seed")
        is_in_module = filename.endswith(".py") and is_course_code(filename)
        with session.tracker.pause():
            origin = session.course.locate_file(Path(filename), caller.f_lineno)
        message = f"Random numbers are drawn with no seed, so each build would differ. {hint}"
        if context is None:  # while main.py is loaded
            session.add_diagnostic(Diagnostic(origin, f"{message}."))
            return
        location = self._reported_location = context.location
        if filename == f"<{location.file}>":
            location = location.add_lines(caller.f_lineno - location.line)
            message += "; or mark the block `varies`"
        if context.is_lesson:
            context.report_error(f"{message}." + f" (drawn at {origin})" * is_in_module, location)


def _get_context() -> RenderContext | None:
    try:
        return RenderContext.get_active()
    except PageError:
        return None
