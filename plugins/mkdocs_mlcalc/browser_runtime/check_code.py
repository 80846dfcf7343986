"""Check code against an exercise. The build validates each exercise with this same checker."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

import numpy as np

import mlcalc
from mkdocs_mlcalc.browser_runtime.answers import (
    describe_difference,
    format_answer,
    is_equal,
    is_missing,
)
from mkdocs_mlcalc.browser_runtime.capture import capture_output
from mkdocs_mlcalc.browser_runtime.cell_output import CellOutput
from mkdocs_mlcalc.browser_runtime.notebook import (
    Namespace,
    compile_source,
    create_namespace,
    execute_cell,
    parse_cell,
)
from mkdocs_mlcalc.browser_runtime.run_code import (
    USER_FILENAME,
    ErrorReport,
    RunReport,
    collect_report,
    create_error_report,
    list_hints,
    parse_user_code,
)

SOLUTION_FILENAME = "<solution>"
_TOKEN = re.compile(r"\w+|[^\w\s()\[\],.]")


class Task(TypedDict):
    call: str
    expected: str  # an expression in mlcalc, or empty to ask the solution
    solution: str
    inputs: list[str]  # for each check, the code that sets the names in `call`
    mistakes: list[tuple[str, str]]  # a piece of the solution, and its replacement
    expected_values: NotRequired[list[str]]  # `expected` for each check, if the build evaluated it
    generated: NotRequired[list[str]]  # more inputs, on which the build verified the solution


class CheckResult(TypedDict):
    passed: bool
    inputs: str
    answer: str
    expected: str
    note: str
    error: ErrorReport | None


class CheckReport(RunReport):
    checks: list[CheckResult]  # empty if the code did not run; one more for all generated inputs
    mistake: int | None


@dataclass(frozen=True)
class Outcome:
    value: Any = None
    error: Exception | None = None
    changed: tuple[str, ...] = ()  # the inputs that the call modified

    def matches(self, other: Outcome) -> bool:
        has_same_effects = (repr(self.error), self.changed) == (repr(other.error), other.changed)
        return has_same_effects and is_equal(self.value, other.value)


def check_code(code: str, task: Task) -> CheckReport:
    results: list[CheckResult] = []
    outcomes: list[Outcome] = []
    mistake = None
    with collect_report(code) as report:
        expected = compute_expected_outcomes(task)
        namespace = create_namespace()
        execute_cell(parse_user_code(code), USER_FILENAME, namespace)
        outcomes = [call_with_inputs(task["call"], namespace, inputs) for inputs in task["inputs"]]
        results = [
            _compare_outcomes(*case, code)
            for case in zip(task["inputs"], outcomes, expected, strict=True)
        ]
        if generated := task.get("generated", []):
            with capture_output(CellOutput()):  # or each print would be repeated for every input
                outcomes += [call_with_inputs(task["call"], namespace, i) for i in generated]
            results.append(_compare_generated(outcomes[len(expected) :], task, code))
        if not all(result["passed"] for result in results):
            mistake = _identify_mistake(code, outcomes, task)
    checked = CheckReport(
        output=report["output"], error=report["error"], checks=results, mistake=mistake
    )
    if not has_passed(checked) and (hints := _list_check_hints(code, task, checked, outcomes)):
        checked["hints"] = hints
    return checked


def has_passed(report: CheckReport) -> bool:
    return not report["error"] and all(result["passed"] for result in report["checks"])


def compute_expected_outcomes(task: Task) -> list[Outcome]:
    """For the fixed inputs."""
    if "expected_values" in task:
        return [call_with_inputs(source, {}, "") for source in task["expected_values"]]
    if task["expected"]:
        return list(iterate_outcomes("", task["expected"], task["inputs"]))
    return list(iterate_outcomes(task["solution"], task["call"], task["inputs"]))


def evaluate_inputs(code: str, functions: Mapping[str, object] | None = None) -> Namespace:
    inputs = create_namespace(np=np, mlcalc=mlcalc) | dict(functions or {})
    exec(compile_source(code, "exec"), inputs)
    return inputs


def call_with_inputs(call: str, namespace: Namespace, inputs_code: str) -> Outcome:
    inputs, original_inputs = evaluate_inputs(inputs_code), evaluate_inputs(inputs_code)
    try:
        value = eval(compile_source(call, "eval"), namespace | inputs)
    except Exception as error:
        return Outcome(error=error)
    data = [name for name, item in original_inputs.items() if isinstance(item, np.ndarray | list)]
    return Outcome(
        value, changed=tuple(n for n in data if not is_equal(inputs[n], original_inputs[n]))
    )


def iterate_outcomes(code: str, call: str, inputs: list[str]) -> Iterator[Outcome]:
    """Run the course's own `code`, whose output is discarded, and evaluate `call` on each input."""
    namespace = create_namespace()
    with capture_output(CellOutput()):
        execute_cell(parse_cell(code), SOLUTION_FILENAME, namespace)
    for inputs_code in inputs:
        with capture_output(CellOutput()):
            outcome = call_with_inputs(call, namespace, inputs_code)
        yield outcome


def _compare_outcomes(inputs: str, outcome: Outcome, expected: Outcome, code: str) -> CheckResult:
    if expected.error:
        raise expected.error
    error = create_error_report(outcome.error, code) if outcome.error else None
    right = not error and is_equal(outcome.value, expected.value)
    note = "" if right or error else describe_difference(outcome.value, expected.value)
    if error and error["line"] is None:
        note = "The check could not call your function. Keep its name and its parameters."
    elif right and outcome.changed:
        note = f"The answer is right, but your code changes {outcome.changed[0]}. Work on a copy."
    return CheckResult(
        passed=right and not outcome.changed,
        inputs=inputs,
        answer="" if error else format_answer(outcome.value),
        expected=format_answer(expected.value),
        note=note,
        error=error,
    )


def _compare_generated(outcomes: list[Outcome], task: Task, code: str) -> CheckResult:
    """The result for the shortest generated input that fails, or for any if none does."""
    inputs = task["generated"]
    expected = iterate_outcomes(task["solution"], task["call"], inputs)
    cases = list(zip(inputs, outcomes, expected, strict=True))
    failures = [case for case in cases if not case[1].matches(case[2])]
    return _compare_outcomes(*min(failures or cases, key=lambda case: len(case[0])), code)


def _identify_mistake(code: str, outcomes: list[Outcome], task: Task) -> int | None:
    """A mistake is named only if it gives the reader's outcome on every input."""
    inputs = [*task["inputs"], *task.get("generated", [])]
    # Many different mistakes raise the same error, or give the same constant, on every input.
    # The code must then also contain the names and operators that the mistake adds.
    is_ambiguous = all(outcome.error for outcome in outcomes) or (
        len(outcomes) > 1 and all(outcome.matches(outcomes[0]) for outcome in outcomes)
    )
    for index, (right, wrong) in enumerate(task["mistakes"]):
        mistaken_code = task["solution"].replace(right, wrong)
        added_tokens = _count_tokens(mistaken_code) - _count_tokens(task["solution"])
        if is_ambiguous and added_tokens.keys() - _count_tokens(code).keys():
            continue
        mistaken = iterate_outcomes(mistaken_code, task["call"], inputs)
        if all(map(Outcome.matches, outcomes, mistaken, strict=True)):
            return index
    return None


def _count_tokens(code: str) -> Counter[str]:
    return Counter(_TOKEN.findall(re.sub(r"#.*", "", code)))


def _list_check_hints(
    code: str, task: Task, report: CheckReport, outcomes: list[Outcome]
) -> list[str]:
    errors = [report["error"], *(result["error"] for result in report["checks"])]
    error_text = "\n".join(error["text"] for error in errors if error)
    lacks_result = "NoneType" in error_text or any(
        not outcome.error and is_missing(outcome.value) for outcome in outcomes
    )
    return list_hints(code, error_text, lacks_result=lacks_result, solution=task["solution"])
