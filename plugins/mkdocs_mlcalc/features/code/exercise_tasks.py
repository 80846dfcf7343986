"""Turn an exercise into the task that the browser checks code against.

A browser has no main.py, so calls of its functions are replaced by their values.
"""

import ast
from collections.abc import Mapping
from typing import Any

from mkdocs_mlcalc.browser_runtime.check_code import Task, evaluate_inputs
from mkdocs_mlcalc.engine.errors import describe_error
from mkdocs_mlcalc.features.code.exercise_files import ExerciseSource
from mkdocs_mlcalc.features.code.name_analysis import analyze_top_level, find_loaded_names
from mkdocs_mlcalc.features.code.python_source import generate_expression
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation


def parse_code(code: str, location: SourceLocation, mode: str = "exec") -> ast.AST:
    try:
        return ast.parse(code, mode=mode)
    except SyntaxError as error:
        line = location.add_lines((error.lineno or 1) - 1)
        raise PageError(f"The code cannot be read: {error.msg}.", line) from None


def create_task(source: ExerciseSource, course_functions: Mapping[str, object]) -> Task:
    definition = source.definition
    inputs = [
        _inline_inputs(
            check.inputs.strip(), course_functions, source.locate("checks", index, "inputs")
        )
        for index, check in enumerate(definition.checks)
    ]
    task = Task(
        call=definition.call.strip(),
        expected=definition.expected.strip(),
        solution=definition.solution,
        inputs=inputs,
        mistakes=[(mistake.right, mistake.wrong) for mistake in definition.mistakes],
    )
    if expected := task["expected"]:
        location = source.locate("expected")
        names = find_loaded_names([parse_code(expected, location, "eval")])
        if names & course_functions.keys():
            task["expected_values"] = [
                _evaluate_to_source(
                    expected, code, course_functions, source.locate("checks", index)
                )
                for index, code in enumerate(inputs)
            ]
        elif "mlcalc" not in names:
            raise PageError(
                "`expected` must call mlcalc or a function of main.py. "
                "Leave it out to use the solution's answers.",
                location,
            )
    return task


def _inline_inputs(code: str, functions: Mapping[str, object], location: SourceLocation) -> str:
    tree = parse_code(code, location)
    assert isinstance(tree, ast.Module)
    required, assigned = analyze_top_level(tree)
    if not required & functions.keys():
        return code
    values = (_evaluate_to_source(name, code, functions, location) for name in sorted(assigned))
    return "\n".join(f"{n} = {value}" for n, value in zip(sorted(assigned), values, strict=True))


def _evaluate_to_source(
    expression: str, inputs_code: str, functions: Mapping[str, Any], location: SourceLocation
) -> str:
    try:
        value = eval(expression, evaluate_inputs(inputs_code, functions))
    except Exception as error:
        message = f"`{expression}` fails on these inputs. {describe_error(error)}"
        raise PageError(message, location) from None
    return convert_to_source(expression, value, location)


def convert_to_source(expression: str, value: object, location: SourceLocation) -> str:
    if (source := generate_expression(value)) is None:
        message = f"`{expression}` is a {type(value).__name__}. Use numbers, text, lists or arrays."
        raise PageError(message, location)
    return source
