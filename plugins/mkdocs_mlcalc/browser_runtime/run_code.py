"""Run a reader's code, and report what it printed and where it failed."""

import ast
import base64
import contextlib
import pickle
import tempfile
import traceback
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NotRequired, TypedDict

import numpy as np

import mlcalc
from mkdocs_mlcalc.browser_runtime.capture import capture_output, isolate_logging
from mkdocs_mlcalc.browser_runtime.cell_output import MAX_OUTPUT_LENGTH, CellOutput, LimitExceeded
from mkdocs_mlcalc.browser_runtime.notebook import create_namespace, execute_cell, parse_cell
from mkdocs_mlcalc.browser_runtime.progress import stream_progress
from mkdocs_mlcalc.browser_runtime.syntax_hints import find_hints

USER_FILENAME = "<your code>"
MAX_CODE_LENGTH, MAX_MESSAGE_LENGTH, MAX_FRAMES = 20_000, 1_000, 4
_DEFAULT_PRINT_OPTIONS = np.get_printoptions()
_HINTS = {
    ModuleNotFoundError: "Only NumPy, mlcalc and most of the standard library run here.",
    EOFError: "input() does not work here. Put the value in the code.",
    FileNotFoundError: "Only the data files that the lesson's code reads are here.",
}


class SetupStep(TypedDict):
    """Values and code that a block needs from earlier on its page."""

    values: dict[str, str]  # each pickled, in base 64
    code: str
    files: NotRequired[dict[str, str]]  # by relative path; each compressed by zlib, in base 64


class ErrorReport(TypedDict):
    text: str
    line: int | None  # of the reader's code


class RunReport(TypedDict):
    output: str
    error: ErrorReport | None
    hints: NotRequired[list[str]]


def run_code(code: str, setup_steps: list[SetupStep]) -> RunReport:
    """Run `code` in a new namespace, after the steps that it depends on."""
    namespace = create_namespace(mlcalc=mlcalc)
    files = {name: text for step in setup_steps for name, text in step.get("files", {}).items()}
    with collect_report(code) as report, _provide_files(files):
        with capture_output(CellOutput()):
            for step in setup_steps:
                for name, serialized in step["values"].items():
                    namespace[name] = pickle.loads(base64.b64decode(serialized))
                execute_cell(parse_cell(step["code"]), "<earlier on the page>", namespace)
        execute_cell(parse_user_code(code), USER_FILENAME, namespace)
    error_text = report["error"]["text"] if report["error"] else ""
    if hints := list_hints(code, error_text, lacks_result="NoneType" in error_text):
        report["hints"] = hints
    return report


def list_hints(code: str, error_text: str, *, lacks_result: bool, solution: str = "") -> list[str]:
    try:
        tree = parse_user_code(code)
        return find_hints(code, tree, error_text, lacks_result=lacks_result, solution=solution)
    except SyntaxError, RecursionError, MemoryError, LimitExceeded:  # the report has this error
        return []


@contextlib.contextmanager
def _provide_files(files: dict[str, str]) -> Iterator[None]:
    """In a new working directory, so that a run cannot change the data of the next."""
    if not files:
        yield
        return
    with tempfile.TemporaryDirectory() as directory, contextlib.chdir(directory):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(zlib.decompress(base64.b64decode(text)))
        yield


def parse_user_code(code: str) -> ast.Module:
    if len(code) > MAX_CODE_LENGTH:
        raise LimitExceeded(f"The code is over {MAX_CODE_LENGTH:,} characters long. Shorten it.")
    return parse_cell(code, USER_FILENAME)


@contextlib.contextmanager
def collect_report(code: str) -> Iterator[RunReport]:
    """The report is completed on exit. NumPy and logging settings do not outlast the run."""
    report, output = RunReport(output="", error=None), CellOutput(MAX_OUTPUT_LENGTH)
    with (
        capture_output(output),
        stream_progress(output, USER_FILENAME),
        isolate_logging(),
        np.printoptions(**_DEFAULT_PRINT_OPTIONS),
        np.errstate(),
    ):
        try:
            yield report
        except (Exception, SystemExit, LimitExceeded) as error:
            report["error"] = create_error_report(error, code)
    report["output"] = output.get_text()


def create_error_report(error: BaseException, code: str) -> ErrorReport:
    """A traceback with only the reader's own lines."""
    details = traceback.TracebackException.from_exception(error, lookup_lines=False)
    frames = [(f.lineno or 1, f.name) for f in details.stack if f.filename == USER_FILENAME]
    message = "".join(details.format_exception_only()).strip()
    if isinstance(error, SyntaxError) and error.filename == USER_FILENAME:
        frames, message = [(error.lineno or 1, "<module>")], f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, ImportError) and any("_datasource" in f.filename for f in details.stack):
        # np.loadtxt tries a missing path as a URL, with a module that a browser does not have.
        error = FileNotFoundError("There is no such file.")
        message = f"FileNotFoundError: {error}"
    elif isinstance(error, LimitExceeded):
        message = str(error)
    lines, parts = code.split("\n"), []
    for number, function in list(dict.fromkeys(frames))[-MAX_FRAMES:]:
        parts.append(f"Line {number}" + ("" if function.startswith("<") else f", in {function}"))
        parts += [f"  {truncate_text(line.strip())}" for line in lines[number - 1 : number]]
    parts += [truncate_text(message), _HINTS.get(type(error), "")]
    return ErrorReport(text="\n".join(parts).rstrip(), line=frames[-1][0] if frames else None)


def truncate_text(text: str) -> str:
    return text if len(text) <= MAX_MESSAGE_LENGTH else text[:MAX_MESSAGE_LENGTH] + "…"
