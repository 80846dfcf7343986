"""What a macro needs in order to print, to report an error and to depend on a file."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import ClassVar

from jinja2 import nodes

from mkdocs_mlcalc.checks.literals import NO_LITERALS, Literals
from mkdocs_mlcalc.checks.numerals import describe_typed_number, find_typed_numbers
from mkdocs_mlcalc.checks.typed_references import find_typed_references
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.engine.errors import describe_error, locate_in_course_modules
from mkdocs_mlcalc.engine.expressions import Expression
from mkdocs_mlcalc.engine.provenance import get_literals, get_provenance
from mkdocs_mlcalc.engine.scope import Scope
from mkdocs_mlcalc.engine.session import Session
from mkdocs_mlcalc.engine.template_globals import TemplateGlobals
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.dependencies import Dependency, DependencyKind
from mkdocs_mlcalc.model.diagnostics import (
    AlreadyReportedError,
    Diagnostic,
    PageError,
    SourceLocation,
)
from mkdocs_mlcalc.model.fragments import Fragment, Markup, Provenance, Target
from mkdocs_mlcalc.model.records import Record
from mkdocs_mlcalc.model.source import PageSource


class RenderContext:
    """One unit of output: a page, or something that stands alone, such as a question's variant."""

    _active: ClassVar[list[RenderContext]] = []

    def __init__(
        self, session: Session, template_globals: TemplateGlobals, uri: str, source: PageSource
    ) -> None:
        self.session, self.globals, self.uri, self.source = session, template_globals, uri, source
        self.course: Course = session.course
        self.name = uri  # unique among the units that can share a screen
        self.page = CompiledPage()
        self.scope = Scope(template_globals)
        self.is_lesson = source.is_lesson
        self.expression: Expression | None = None  # the one being evaluated
        self.call: nodes.Call | None = None  # the one being made
        self.counters: Counter[str] = Counter()
        self.executed_code: list[str] = []  # of the blocks so far, which may set global state
        self.location = source.start
        self._memo: dict[Hashable, object] = {}

    @classmethod
    def get_active(cls) -> RenderContext:
        if not cls._active:
            raise PageError("This macro can be called only while a page is being rendered.")
        return cls._active[-1]

    @contextmanager
    def activate(self) -> Iterator[RenderContext]:
        """mkdocs-macros-plugin calls a macro without a context, so the macro looks this one up."""
        self._active.append(self)
        try:
            yield self
        finally:
            self._active.pop()

    @contextmanager
    def create_child(self, name: str) -> Iterator[RenderContext]:
        """A context with its own output and its own namespace."""
        child = RenderContext(self.session, self.globals, self.uri, self.source)
        child.name, child.is_lesson, child.location = name, True, self.location
        with child.activate():
            yield child

    @property
    def location(self) -> SourceLocation:
        return self._location

    @location.setter
    def location(self, location: SourceLocation) -> None:
        self._location = location
        self.session.supervisor.set_location(location)

    def emit(self, fragment: Fragment) -> Markup:
        return self.page.add_fragment(fragment)

    def emit_block(self, html: str) -> Markup:
        return self.emit(Fragment(html, block=True))

    def report_error(self, message: str, location: SourceLocation | None = None) -> None:
        self.session.add_diagnostic(Diagnostic(location or self.location, message))

    def report_exception(self, error: BaseException) -> None:
        if isinstance(error, PageError):
            self.report_error(describe_error(error), error.location)
        elif not isinstance(error, AlreadyReportedError):
            origin = locate_in_course_modules(error, self.course.root)
            self.report_error(describe_error(error) + f" (raised at {origin})" * bool(origin))

    @contextmanager
    def catch_errors_at(self, location: SourceLocation) -> Iterator[None]:
        """Report an exception as an error at `location`, and continue with the page."""
        outer, self.location = self.location, location
        try:
            yield
        except (Exception, SystemExit) as error:
            self.report_exception(error)
        finally:
            self.location = outer

    @contextmanager
    def isolate_scope(self) -> Iterator[None]:
        """A new namespace, checked as a lesson: for an entry of a data file."""
        outer = self.scope, self.is_lesson
        self.scope, self.is_lesson = Scope(self.globals), True
        try:
            yield
        finally:
            self.scope, self.is_lesson = outer

    def require_page(self, call: str) -> None:
        """For a macro that cannot work inside a question or the reference file."""
        if self.uri not in self.course.pages:
            raise PageError(f"{call} can be used only on a page. Move it there.")

    def call_macro(self, name: str, /, *args: object, **kwargs: object) -> object:
        """How one feature uses another."""
        return self.globals.feature_macros[name](*args, **kwargs)

    def get_or_create[T](self, key: Hashable, create: Callable[[], T]) -> T:
        if key not in self._memo:
            self._memo[key] = create()
        return self._memo[key]  # type: ignore[return-value]

    def is_withheld(self, prefix: str, name: str) -> bool:
        """Whether only held-back chapters use `prefix + name`. See `Course.withheld`."""
        self.session.tracker.add(Dependency("withheld", prefix))
        return prefix + name in self.course.withheld

    def add_dependency(self, path: Path, kind: DependencyKind = "content") -> None:
        self.session.tracker.add_path(kind, path)

    def add_record(self, record: Record) -> None:
        location, start = self.location, self.source.start
        headings = self.source.headings if location.file == start.file else ()
        above = [h.id for h in headings if h.level <= 2 and h.line <= location.line - start.line]
        record.location, record.section = location, record.section or "".join(above[-1:])
        self.page.records.append(record)

    def add_target(self, id: str, target: Target) -> None:
        if id in self.page.targets:
            raise PageError(f'The id "{id}" is used twice on this page. Rename one.')
        self.page.targets[id] = target

    def get_provenance(self) -> tuple[Provenance, ...]:
        """Of the expression being evaluated."""
        return (get_provenance(self.scope, self.expression),) if self.expression else ()

    def get_expression_text(self) -> str:
        return "".join(provenance.expression for provenance in self.get_provenance())

    def get_argument_literals(self, key: int | str) -> Literals:
        """What was typed of an argument of the macro that is being called."""
        arguments: dict[int | str, nodes.Expr] = {}
        if self.call:
            arguments |= dict(enumerate(self.call.args)) | {
                k.key: k.value for k in self.call.kwargs
            }
        return get_literals(self.scope, arguments[key]) if key in arguments else NO_LITERALS

    def check_numerals(self, masked_text: str, start: SourceLocation, text: str = "") -> None:
        """`text` has the line breaks that masking removed, if any."""
        if self.is_lesson:
            for offset, number in find_typed_numbers(masked_text, self.course.settings.notation):
                location = start.locate_offset(text or masked_text, offset)
                self.report_error(describe_typed_number(number), location)
            self.record_references(masked_text, start, text)

    def record_references(self, masked_text: str, start: SourceLocation, text: str) -> None:
        notation = self.course.settings.notation
        self.page.records += find_typed_references(masked_text, start, notation, text)
