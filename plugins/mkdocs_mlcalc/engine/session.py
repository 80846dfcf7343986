"""The state of the worker process that compiles one page."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from mkdocs_mlcalc.cache.access_hooks import AccessHooks
from mkdocs_mlcalc.cache.call_monitor import CallMonitor
from mkdocs_mlcalc.cache.course_modules import CourseModules
from mkdocs_mlcalc.cache.tracker import DependencyTracker
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.diagnostics import Diagnostic, SourceLocation


class Supervisor(Protocol):
    """What the parent process knows of a page if its worker crashes or exceeds the timeout."""

    def set_location(self, location: SourceLocation) -> None: ...

    def send_diagnostic(self, diagnostic: Diagnostic) -> None: ...


@dataclass
class Session:
    course: Course
    supervisor: Supervisor
    chapters: Mapping[str, CompiledPage]  # those that were compiled before this page
    diagnostics: dict[Diagnostic, None] = field(default_factory=dict)  # an ordered set
    error_count: int = 0  # with repeats
    last_location: SourceLocation | None = None  # of the latest tag that ran
    _memo: dict[Hashable, object] = field(default_factory=dict)

    def __post_init__(self) -> None:
        course = self.course
        self.tracker = DependencyTracker(course.root, course.compute_fingerprint)
        self.call_monitor = CallMonitor(self.tracker)
        self.course_modules = CourseModules(course.root)

    def install_hooks(self) -> None:
        self.course_modules.install()
        self.call_monitor.install()
        AccessHooks(self.tracker, self.course.cache_directory).install()

    def add_diagnostic(self, diagnostic: Diagnostic) -> None:
        self.error_count += 1
        if diagnostic not in self.diagnostics:
            self.diagnostics[diagnostic] = None
            self.supervisor.send_diagnostic(diagnostic)

    def load_once[T](self, key: Hashable, load: Callable[[], T]) -> T:
        """For reading a file. The caller declares the dependency, on every use of the result."""
        if key not in self._memo:
            with self.tracker.pause():
                self._memo[key] = load()
        return self._memo[key]  # type: ignore[return-value]
