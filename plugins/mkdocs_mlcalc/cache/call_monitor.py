"""Detect calls, made by a course's own code, that read the clock or change process-wide state."""

import sys
from collections.abc import Callable
from types import CodeType

from mkdocs_mlcalc.cache.libraries import is_course_code
from mkdocs_mlcalc.cache.tracker import DependencyTracker

_TOOL_ID = 4  # not one of those that Python assigns to debuggers, coverage and profilers
_CLOCK_METHODS = ("now", "utcnow", "today")
_TIME_FUNCTIONS = ("time", "time_ns", "localtime", "gmtime", "ctime", "asctime", "strftime")
_STATE_SETTERS = frozenset({
    "set_config", "set_option", "set_printoptions", "seterr", "getcontext", "setcontext",
    "setlocale", "chdir", "filterwarnings", "simplefilter",
})  # fmt: skip


class CallMonitor:
    """The clock is read in C, which raises no audit event, so the calls themselves are seen."""

    def __init__(self, tracker: DependencyTracker) -> None:
        self._tracker = tracker
        self.inspectors: list[Callable[[object, object], bool]] = []  # of other calls

    def install(self) -> None:
        sys.monitoring.use_tool_id(_TOOL_ID, "mlcalc")
        sys.monitoring.register_callback(_TOOL_ID, sys.monitoring.events.CALL, self._on_call)
        sys.addaudithook(self._on_audit_event)

    def watch_code(self, code: CodeType) -> None:
        sys.monitoring.set_local_events(_TOOL_ID, code, sys.monitoring.events.CALL)
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                self.watch_code(constant)

    def inspect_call(self, function: object, first_argument: object) -> bool:
        """Report the call to the tracker if it matters, and return whether it did."""
        name = getattr(function, "__name__", "")
        is_time_function = name in _TIME_FUNCTIONS and getattr(function, "__module__", "") == "time"
        parses_now = type(first_argument) is str and first_argument in _CLOCK_METHODS
        if name in _CLOCK_METHODS or is_time_function or parses_now:
            self._tracker.add_untracked("the clock")
        elif isinstance(name, str) and name in _STATE_SETTERS:
            self._tracker.has_modified_global_state = True
        else:
            return any(inspect(function, first_argument) for inspect in self.inspectors)
        return True

    def _on_audit_event(self, event: str, arguments: tuple[object, ...]) -> None:
        if event == "exec":
            code = arguments[0]
            if isinstance(code, CodeType) and is_course_code(code.co_filename):
                self.watch_code(code)

    def _on_call(self, code: CodeType, offset: int, function: object, argument: object) -> object:
        # A call site that is of no interest is seen once, and then runs at full speed.
        return None if self.inspect_call(function, argument) else sys.monitoring.DISABLE
