"""Validate an exercise: its solution passes, its starter fails, and each mistake is detected."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from mkdocs_mlcalc.browser_runtime.answers import convert_to_floats, format_answer
from mkdocs_mlcalc.browser_runtime.check_code import (
    Task,
    check_code,
    compute_expected_outcomes,
    evaluate_inputs,
    has_passed,
)
from mkdocs_mlcalc.browser_runtime.run_code import ErrorReport, run_code
from mkdocs_mlcalc.cache.tracker import DependencyTracker
from mkdocs_mlcalc.engine.errors import describe_error
from mkdocs_mlcalc.features.code.browser_simulation import simulate_browser
from mkdocs_mlcalc.features.code.browser_support import find_unsupported_features
from mkdocs_mlcalc.features.code.exercise_files import ExerciseSource
from mkdocs_mlcalc.features.code.exercise_tasks import parse_code
from mkdocs_mlcalc.model.diagnostics import Diagnostic, PageError, SourceLocation


def validate_exercise(
    source: ExerciseSource, task: Task, tracker: DependencyTracker
) -> list[Diagnostic]:
    """On the fixed inputs, from which others can be derived only if this finds no error."""
    stages = (_check_code, _check_inputs, _check_expected, _check_solution)
    return _run_stages(stages, source, task, tracker)


def validate_wrong_code(
    source: ExerciseSource, task: Task, tracker: DependencyTracker
) -> list[Diagnostic]:
    """The starter and the mistakes. The generated inputs run only if the fixed ones fall short."""
    stages = (_check_starter, _check_mistakes)
    if not _run_stages(stages, source, task | {"generated": []}, tracker):
        return []
    return _run_stages(stages, source, task, tracker)


def _run_stages(
    stages: Iterable[Callable[[ExerciseSource, Task], Iterator[Diagnostic]]],
    source: ExerciseSource,
    task: Task,
    tracker: DependencyTracker,
) -> list[Diagnostic]:
    """Each stage relies on those before it, so the first that finds an error is the last to run."""
    with simulate_browser(tracker) as missing:
        for check_stage in stages:
            if diagnostics := list(check_stage(source, task)):
                return diagnostics
    return [Diagnostic(source.locate(), _describe_missing(name)) for name in sorted(missing)]


def _describe_missing(name: str) -> str:
    return f"The exercise needs {name}, which a browser does not have. Use NumPy and plain values."


def _validate_supported(code: str, location: SourceLocation, mode: str = "exec") -> None:
    for name in find_unsupported_features(parse_code(code, location, mode)):
        raise PageError(_describe_missing(name), location)


def _check_code(source: ExerciseSource, task: Task) -> Iterator[Diagnostic]:
    solution = task["solution"]
    _validate_supported(source.definition.starter, source.locate("starter"))
    _validate_supported(solution, source.locate("solution"))
    _validate_supported(task["call"], source.locate("call"), "eval")
    _validate_supported(task["expected"], source.locate("expected"))
    if error := run_code(solution, [])["error"]:
        yield _describe_solution_error(source, error)
        return
    for index, (right, wrong) in enumerate(task["mistakes"]):
        if (count := solution.count(right)) != 1:
            message = f"`right` must occur exactly once in the solution, not {count} times."
            yield Diagnostic(source.locate("mistakes", index, "right"), message)
        elif error := run_code(solution.replace(right, wrong), [])["error"]:
            message = f"With this mistake the code does not load. {_get_cause(error)}"
            yield Diagnostic(source.locate("mistakes", index, "wrong"), message)


def _check_inputs(source: ExerciseSource, task: Task) -> Iterator[Diagnostic]:
    for index, code in enumerate(task["inputs"]):
        location = source.locate("checks", index, "inputs")
        _validate_supported(code, location)
        try:
            evaluate_inputs(code)
        except Exception as error:
            yield Diagnostic(location, f"The inputs fail. {describe_error(error)}")


def _check_expected(source: ExerciseSource, task: Task) -> Iterator[Diagnostic]:
    subject = "`expected`" if task["expected"] else "The solution"
    for index, outcome in enumerate(compute_expected_outcomes(task)):
        location = source.locate("checks", index)
        if outcome.error:
            cause = describe_error(outcome.error)
            yield Diagnostic(location, f"{subject} fails on these inputs. {cause}")
        elif not is_answer(outcome.value):
            answer = format_answer(outcome.value)
            yield Diagnostic(location, f"{subject} gives {answer} here, which is no answer.")


def _check_solution(source: ExerciseSource, task: Task) -> Iterator[Diagnostic]:
    report = check_code(task["solution"], task)
    if report["error"]:
        yield _describe_solution_error(source, report["error"])
    for index, result in enumerate(report["checks"]):
        if result["error"]:
            yield _describe_solution_error(source, result["error"])
        elif not result["passed"]:
            mismatch = f"It gives {result['answer']}, and {result['expected']} is expected."
            message = f"The solution fails this check. {result['note'] or mismatch}"
            yield Diagnostic(source.locate("checks", index), " ".join(message.split()))


def _check_starter(source: ExerciseSource, task: Task) -> Iterator[Diagnostic]:
    if has_passed(check_code(source.definition.starter, task)):
        message = "The starter code already passes every check. Leave the reader something to do."
        yield Diagnostic(source.locate("starter"), message)


def _check_mistakes(source: ExerciseSource, task: Task) -> Iterator[Diagnostic]:
    for index, (right, wrong) in enumerate(task["mistakes"]):
        report = check_code(task["solution"].replace(right, wrong), task)
        location = source.locate("mistakes", index)
        if has_passed(report):
            yield Diagnostic(
                location, "This mistake passes every check. Add a check that catches it."
            )
        elif report["mistake"] != index:
            message = "No check tells this mistake from an earlier one. Add a check, or merge them."
            yield Diagnostic(location, message)


def is_answer(value: object) -> bool:
    numbers = convert_to_floats(value)
    return value is not None and (numbers is None or bool(np.isfinite(numbers).all()))


def _describe_solution_error(source: ExerciseSource, error: ErrorReport) -> Diagnostic:
    location = source.locate("solution").add_lines((error["line"] or 1) - 1)
    return Diagnostic(location, f"The solution fails. {_get_cause(error)}")


def _get_cause(error: ErrorReport) -> str:
    return " ".join(
        line for line in error["text"].split("\n") if not line.startswith(("Line ", " "))
    )
