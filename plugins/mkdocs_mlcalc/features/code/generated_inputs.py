"""Generate an exercise's seeded inputs, and test its checks against mutants of its solution."""

import random
import time
import warnings
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

import numpy as np

from mkdocs_mlcalc.browser_runtime.answers import format_answer, is_equal
from mkdocs_mlcalc.browser_runtime.capture import capture_output
from mkdocs_mlcalc.browser_runtime.cell_output import CellOutput
from mkdocs_mlcalc.browser_runtime.check_code import (
    Outcome,
    Task,
    evaluate_inputs,
    iterate_outcomes,
)
from mkdocs_mlcalc.engine.errors import describe_error
from mkdocs_mlcalc.features.code.browser_simulation import preserve_random_state
from mkdocs_mlcalc.features.code.cpu_timeout import CpuTimeoutError, limit_cpu_time
from mkdocs_mlcalc.features.code.exercise_files import ExerciseSource
from mkdocs_mlcalc.features.code.exercise_tasks import convert_to_source, parse_code
from mkdocs_mlcalc.features.code.input_variation import InputVariation
from mkdocs_mlcalc.features.code.mutants import Mutant, create_mutants
from mkdocs_mlcalc.features.code.name_analysis import find_loaded_names
from mkdocs_mlcalc.features.code.validation import is_answer
from mkdocs_mlcalc.model.diagnostics import PageError

BASE_INPUT_COUNT, MAX_DRAWS = 30, 100
MAX_INPUT_LENGTH = 5_000  # characters
CALL_TIMEOUT, SEARCH_TIMEOUT = 0.1, 3.0  # CPU seconds: of one call, and of each stage
type Case = tuple[str, Outcome]  # the code of an input, and the solution's outcome for it


class MutationReport(NamedTuple):
    generated: list[str]  # the base inputs, and each other one that a mutant needed
    mutant_count: int
    survivors: list[Mutant]  # equal to the solution on every input, so presumably equivalent


def generate_inputs(
    source: ExerciseSource,
    task: Task,
    functions: Mapping[str, object],
    page_values: Mapping[str, object] = {},
) -> MutationReport:
    """For an exercise that has passed validation.

    `functions` are the macros of main.py. `expected` can read `page_values`; `generate` cannot.
    """
    with preserve_random_state(), capture_output(CellOutput()), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")  # capture_output restores the filters
        return _test_mutants(source, task, _generate_cases(source, task, functions, page_values))


def _generate_cases(
    source: ExerciseSource,
    task: Task,
    functions: Mapping[str, object],
    page_values: Mapping[str, object],
) -> Iterator[Case]:
    """An input on which the solution has no answer is outside the exercise's domain."""
    generator, location = source.definition.generate, source.locate("generate")
    if generator.lower() == "false":
        return
    variation, seen, has_case = InputVariation(task["inputs"]), set(task["inputs"]), False
    cause, deadline = "each is one of the fixed inputs", time.process_time() + SEARCH_TIMEOUT
    for seed in range(MAX_DRAWS):
        if time.process_time() > deadline:
            break
        if generator:
            inputs = _run_generator(source, generator, seed, functions)
        else:
            inputs = variation.draw_inputs(np.random.default_rng(seed))
        if inputs in seen:
            continue
        seen.add(inputs)
        try:
            with limit_cpu_time(CALL_TIMEOUT):
                (outcome,) = iterate_outcomes(task["solution"], task["call"], [inputs])
                expected = outcome.value
                if task["expected"] and not outcome.error:
                    names = evaluate_inputs(inputs, {**functions, **page_values})
                    expected = eval(task["expected"], names)
        except CpuTimeoutError:
            cause = f"a call takes over {CALL_TIMEOUT} s"
            continue
        except Exception as error:
            outcome = Outcome(error=error)
        if outcome.error or outcome.changed or not is_answer(outcome.value):
            cause = describe_error(outcome.error) if outcome.error else "the solution has no answer"
        elif is_equal(outcome.value, expected):
            has_case = True
            yield inputs, outcome
        elif generator:
            message = (
                f"The solution gives {format_answer(outcome.value)}, and "
                f"{format_answer(expected)} is expected, for the generated inputs: "
            ) + inputs.replace("\n", "; ")
            raise PageError(" ".join(message.split()), location)
    if generator and not has_case:
        raise PageError(f"`generate` gave no usable input: {cause.rstrip('.')}.", location)


def _run_generator(
    source: ExerciseSource, code: str, seed: int, functions: Mapping[str, object]
) -> str:
    """The values that `call` and `expected` use, as assignments."""
    definition, location = source.definition, source.locate("generate")
    parse_code(code, location)
    random.seed(seed)
    np.random.seed(seed)
    try:
        values = evaluate_inputs(code, {**functions, "rng": np.random.default_rng(seed)})
    except Exception as error:
        raise PageError(f"`generate` fails. {describe_error(error)}", location) from None
    expressions = (text.strip() for text in (definition.call, definition.expected))
    used_names = find_loaded_names(parse_code(text, location) for text in expressions)
    inputs = "\n".join(
        f"{name} = {convert_to_source(name, value, location)}"
        for name, value in values.items()
        if name in used_names - {"np", "mlcalc", *functions}
    )
    if len(inputs) > MAX_INPUT_LENGTH:
        message = (
            f"`generate` gave an input of {len(inputs):,} characters; "
            f"the limit is {MAX_INPUT_LENGTH:,}. Draw fewer values, or round them."
        )
        raise PageError(message, location)
    return inputs


def _test_mutants(source: ExerciseSource, task: Task, generated: Iterator[Case]) -> MutationReport:
    solution, call, fixed_inputs = task["solution"], task["call"], task["inputs"]
    fixed = list(zip(fixed_inputs, iterate_outcomes(solution, call, fixed_inputs), strict=True))
    selected, reserve = list(islice(generated, BASE_INPUT_COUNT)), list[Case]()
    mutants, survivors = create_mutants(solution), []
    has_wrong_answer, deadline = bool(task["mistakes"]), time.process_time() + SEARCH_TIMEOUT
    for mutant in mutants:
        if time.process_time() > deadline:
            has_wrong_answer = True  # nothing is concluded from an incomplete search
            break
        if not (difference := _find_difference(mutant.code, call, [*fixed, *selected])):
            reserve += generated  # the remaining draws, which most exercises never need
            if difference := _find_difference(mutant.code, call, reserve):
                selected.append(reserve.pop(difference[0]))
        if difference:
            has_wrong_answer |= not difference[1].error
        else:
            survivors.append(mutant)
    undetected = next((mutant for mutant in survivors if mutant.changes_result), None)
    if undetected and not has_wrong_answer:
        message = (
            "The checks cannot fail on a wrong answer: they pass with 1 added to this result, and "
            "with every other change that runs. Make `call` depend on the result."
        )
        raise PageError(message, source.locate("solution").add_lines(undetected.line - 1))
    return MutationReport([inputs for inputs, _ in selected], len(mutants), survivors)


def _find_difference(code: str, call: str, cases: list[Case]) -> tuple[int, Outcome] | None:
    """The first case on which `code` differs from the solution."""
    outcomes = iterate_outcomes(code, call, [inputs for inputs, _ in cases])
    for index, (_, expected) in enumerate(cases):
        try:
            with limit_cpu_time(CALL_TIMEOUT):
                outcome = next(outcomes)
                if not outcome.matches(expected):
                    return index, outcome
        except (CpuTimeoutError, Exception, SystemExit) as error:  # it loops, or does not load
            return index, Outcome(error=RuntimeError(error))
    return None
