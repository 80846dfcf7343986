"""Execute a block in the page's namespace, and report its errors at their lines."""

import ast
import contextlib
import logging
import re
import sys
import traceback
import warnings
from collections.abc import Iterable, Iterator
from types import FrameType, ModuleType

from mkdocs_mlcalc.browser_runtime.capture import capture_output, reset_logger
from mkdocs_mlcalc.browser_runtime.cell_output import CellOutput
from mkdocs_mlcalc.browser_runtime.ipython_display import create_builtins
from mkdocs_mlcalc.browser_runtime.notebook import execute_cell, parse_cell
from mkdocs_mlcalc.cache.libraries import is_library_path
from mkdocs_mlcalc.checks.range_hooks import RANGE_HOOKS, RangeHookInserter
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.errors import describe_error
from mkdocs_mlcalc.engine.variables import Binding
from mkdocs_mlcalc.features.code.name_analysis import find_loaded_names, find_modified_names
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import Provenance
from mkdocs_mlcalc.model.paths import PLUGIN_DIRECTORY

_LINE_HOOK_NAME = "__mlcalc_line__"
_ANY_NAME = "*"  # tainted by a `from module import *` that did not run
_CODE_BINDING = Binding(
    Provenance("computed", "", ("worked out by the code on this page",)), is_from_code=True
)


def parse_block(context: RenderContext, code: str) -> ast.Module:
    """With the page's own line numbers."""
    location = context.location
    try:
        return parse_cell("\n" * location.line + code, f"<{location.file}>")
    except SyntaxError as error:
        context.scope.tainted_names.update(
            name for name in re.findall(r"\w+", code) if name not in context.scope.values
        )
        offset = (error.lineno or location.line + 1) - location.line
        raise PageError(
            f"The code cannot be read: {error.msg}.", location.add_lines(offset)
        ) from None


def execute_block(context: RenderContext, tree: ast.Module, changed_names: set[str]) -> CellOutput:
    """Returns the output, and adds the names that the block assigned to `changed_names`."""
    scope, start = context.scope, context.location
    statements, started = list(tree.body), list[ast.stmt]()

    def start_statement(index: int) -> None:
        """So that a crash or a timeout has a line."""
        started.append(statements[index])
        location = start.add_lines(statements[index].lineno - start.line)
        context.session.supervisor.set_location(location)

    if _LINE_HOOK_NAME not in scope.values:  # the page's first block
        reset_logger(logging.root)  # a handler of the host would disable `logging.basicConfig`
        scope.values["__builtins__"] = create_builtins()
    scope.values |= {**RANGE_HOOKS, _LINE_HOOK_NAME: start_statement}
    previous_values = dict(scope.values)
    output = CellOutput(display_hook=lambda value: context.call_macro("_display_value", value))
    uses_tainted = not scope.tainted_names.isdisjoint(find_loaded_names(statements))
    try:
        with _enter_data_directory(context), capture_output(output), _report_deprecations(context):
            instrumented = _add_line_hooks(RangeHookInserter().visit(tree))
            execute_cell(instrumented, f"<{start.file}>", scope.values)
            context.call_macro("_flush_figures")
    except (Exception, SystemExit) as error:
        if pyplot := sys.modules.get("matplotlib.pyplot"):
            pyplot.close("all")
        is_consequence = _is_consequence(context, error, started)
        _taint_names(context, statements[max(len(started) - 1, 0) :])
        if is_consequence:
            raise AlreadyReportedError from None
        location = _locate_in_block(start, traceback.walk_tb(error.__traceback__))
        raise PageError(f"The code fails. {describe_error(error)}", location) from None
    finally:
        for name, value in scope.values.items():
            if name not in previous_values or previous_values[name] is not value:
                scope.bindings[name] = _CODE_BINDING
                changed_names.add(name)
    if uses_tainted:
        _taint_names(context, statements)
    else:
        scope.tainted_names -= changed_names
    return output


def _add_line_hooks(tree: ast.Module) -> ast.Module:
    body: list[ast.stmt] = []
    for index, statement in enumerate(tree.body):
        if getattr(statement, "module", "") != "__future__":  # which must come first
            call = ast.Call(ast.Name(_LINE_HOOK_NAME, ast.Load()), [ast.Constant(index)], [])
            body.append(ast.fix_missing_locations(ast.copy_location(ast.Expr(call), statement)))
        body.append(statement)
    return ast.Module(body, [])


def _is_consequence(context: RenderContext, error: BaseException, started: list[ast.stmt]) -> bool:
    """Whether `error` follows from an earlier failure."""
    tainted_names = context.scope.tainted_names
    if isinstance(error, NameError):
        return error.name in tainted_names or _ANY_NAME in tainted_names
    return not tainted_names.isdisjoint(find_loaded_names(started))


def _taint_names(context: RenderContext, statements: list[ast.stmt]) -> None:
    """What `statements` would have assigned or modified cannot be relied on."""
    values = context.scope.values
    names = (
        n for n in find_modified_names(statements) if not isinstance(values.get(n), ModuleType)
    )
    context.scope.tainted_names.update(names)


def _locate_in_block(
    start: SourceLocation, frames: Iterable[tuple[FrameType, int]]
) -> SourceLocation:
    """The innermost of `frames`, which go inwards, that is in the page."""
    lines = [line for frame, line in frames if frame.f_code.co_filename == f"<{start.file}>"]
    return start.add_lines(lines[-1] - start.line) if lines else start


@contextlib.contextmanager
def _enter_data_directory(context: RenderContext) -> Iterator[None]:
    directory = context.course.data_directory
    with context.session.tracker.pause():
        exists = directory.is_dir()
    with contextlib.chdir(directory if exists else context.course.docs_directory):
        yield


@contextlib.contextmanager
def _report_deprecations(context: RenderContext) -> Iterator[None]:
    """A deprecated call will fail for students, once their library is upgraded."""
    start, show_warning = context.location, warnings.showwarning

    def handle_warning(
        message: Warning | str, category: type[Warning], filename: str, *rest: object
    ) -> None:
        is_for_developers = issubclass(category, DeprecationWarning | PendingDeprecationWarning)
        if not (
            is_for_developers
            or issubclass(category, FutureWarning)
            or "Deprecat" in category.__name__
        ):
            show_warning(message, category, filename, *rest)  # type: ignore[arg-type]
            return
        # One library's deprecated use of another is not the lecturer's to fix.
        is_internal = filename.startswith("<frozen") or is_library_path(filename)
        is_between_libraries = is_for_developers or _is_raised_by_other_package(filename)
        if not (is_internal and is_between_libraries) or filename.startswith(str(PLUGIN_DIRECTORY)):
            location = _locate_in_block(start, list(traceback.walk_stack(sys._getframe()))[::-1])
            text = " ".join(f"{category.__name__}: {message}".split())
            context.report_error(f"The code uses something that is deprecated. {text}", location)

    for category in (DeprecationWarning, PendingDeprecationWarning, FutureWarning):
        warnings.simplefilter("always", category)
    warnings.showwarning = handle_warning  # type: ignore[assignment]  # capture_output restores it
    yield


def _is_raised_by_other_package(filename: str) -> bool:
    """Whether the warning being handled blames `filename` for a call into another package."""
    frames = [frame for frame, _ in traceback.walk_stack(sys._getframe())]
    packages = {
        frame.f_code.co_filename: frame.f_globals.get("__name__", "").partition(".")[0]
        for frame in frames
        if frame.f_code.co_filename != __file__
    }
    libraries = [name for name in packages.values() if name not in sys.stdlib_module_names]
    return packages.get(filename) in set(libraries) - set(libraries[:1])
