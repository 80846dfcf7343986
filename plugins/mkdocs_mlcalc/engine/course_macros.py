"""Find the numbers that are typed into a course's own Python macros and filters."""

import inspect
import tokenize
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from types import CodeType

from mkdocs_mlcalc.checks.literals import NO_LITERALS, Literals
from mkdocs_mlcalc.checks.numerals import find_typed_numbers
from mkdocs_mlcalc.checks.python_literals import ModuleLiterals
from mkdocs_mlcalc.engine.text_types import MacroText
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.paths import get_relative_name


def get_code(function: object) -> CodeType | None:
    function = getattr(function, "func", function)  # of a partial
    return getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None


@cache
def analyze_module(path: Path, root: Path) -> ModuleLiterals:
    if not path.is_file():
        return ModuleLiterals("", "")
    with tokenize.open(path) as file:
        return ModuleLiterals(file.read(), get_relative_name(path, root))


@cache
def _analyze_code(code: CodeType, root: Path) -> Literals:
    literals = analyze_module(Path(code.co_filename), root).analyze_result(code.co_firstlineno)
    # Returned text is Markdown, in which `find_typed_output` looks for numbers.
    numbers = {value: at for value, at in literals.values.items() if not isinstance(value, str)}
    return Literals(literals.is_constant and len(numbers) == len(literals.values), numbers)  # type: ignore[arg-type]


def analyze_result(function: object, root: Path) -> Literals:
    """The typed numbers that `function` may return."""
    code = get_code(function)
    return _analyze_code(code, root) if code else NO_LITERALS


def find_typed_output(
    text: MacroText, root: Path, notation: Sequence[str]
) -> Iterator[tuple[str, SourceLocation | None]]:
    """Each number of `text` that was typed in the macro's file, or in the call (at None)."""
    if not (visible_numbers := [number for _, number in find_typed_numbers(text, notation)]):
        return
    sources = [(str(value), location) for value, location in text.arguments.values.items()]
    if code := get_code(text.function):
        sources += analyze_module(Path(code.co_filename), root).iterate_text()
    for number in dict.fromkeys(visible_numbers):
        for typed_text, location in sources:
            is_same_value = _parse_digits(typed_text) == _parse_digits(number)
            if is_same_value or (number in typed_text and typed_text in text):
                yield number, location
                break


def _parse_digits(text: str) -> float | str:
    """The value of a numeral such as "$1,200.0", or else `text` itself."""
    try:
        return abs(float(text.strip("$€£¥₹៛% ").replace(",", "")))
    except ValueError:
        return text
