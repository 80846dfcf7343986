"""Match the symbols of a formula to the parameters of its function."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Any

from mkdocs_mlcalc.checks.formulas.errors import NotEvaluableError
from mkdocs_mlcalc.checks.formulas.names import get_base_name
from mkdocs_mlcalc.checks.formulas.operations import CONSTANTS, FUNCTIONS
from mkdocs_mlcalc.checks.formulas.variables import (
    Output,
    Variable,
    find_outputs,
    find_size_names,
    find_variables,
    list_aliases,
    normalize_name,
)
from mkdocs_mlcalc.checks.tex.nodes import Application, Statement, Symbol

MAX_UNNAMED_PARAMETERS = 3  # every permutation of these is tested


@dataclass(frozen=True)
class Matching:
    variables: Mapping[str, Variable]  # by the name of the parameter
    is_by_name: bool = False
    is_by_position: bool = False  # the left side lists the symbols in the parameters' order
    doubt: str = ""  # why a disagreement would not prove the formula wrong


@dataclass(frozen=True)
class Formula:
    """A formula, with what its entry says about it."""

    statements: Sequence[Statement]
    function: Callable[..., Any]
    titles: Sequence[str]  # the entry's id and name
    descriptions: Mapping[str, str]  # by the name of the symbol
    find_function: Callable[[Sequence[str]], Callable[..., Any] | None]  # by normalized names

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        try:
            parameters = inspect.signature(self.function).parameters
        except TypeError, ValueError, NameError:
            raise NotEvaluableError("its function has no signature") from None
        return {
            n: p for n, p in parameters.items() if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        }

    @cached_property
    def outputs(self) -> list[Output]:
        return list(find_outputs(self.statements, set(map(normalize_name, self.parameters))))

    @cached_property
    def variables(self) -> dict[str, Variable]:
        names = set(map(normalize_name, self.parameters))
        variables = find_variables(self.statements, self.outputs, names)
        for name in [name for name in variables if name.endswith("_bar")]:
            if data := variables.get(name.removesuffix("_bar")):
                is_argument = not names.isdisjoint(self.list_aliases(name))
                data.rank = data.rank if is_argument else max(data.rank, 1)
        return variables

    @cached_property
    def size_names(self) -> set[str]:
        """The symbols that count the entries of the vectors."""
        has_vectors = any(variable.rank for variable in self.variables.values())
        return self.counter_names | {"n", "N"} if has_vectors else set()

    @cached_property
    def functions(self) -> dict[str, Callable[..., Any]]:
        """Those that the formula calls by name, such as σ for the sigmoid."""
        applied = (name for name, variable in self.variables.items() if variable.is_applied)
        matches = {name: self.find_function(self.list_aliases(name)) for name in applied}
        return {name: function for name, function in matches.items() if function}

    @cached_property
    def counter_names(self) -> set[str]:
        """The symbols that must be integers."""
        return find_size_names(self.statements)

    def list_aliases(self, name: str) -> list[str]:
        return list_aliases(name, self.descriptions)

    def is_mean(self, name: str) -> bool:
        return "mean" in self.list_aliases(name) or name.endswith("_bar")


def list_named_matchings(formula: Formula) -> list[Matching]:
    """By name alone. A parameter that the formula omits is tried as a number and as a vector."""
    matched = _match_by_name(formula)
    omitted = _list_omitted(formula, matched)
    return [
        Matching(matched | {name: Variable(f"_{name}", rank) for name in omitted}, is_by_name=True)
        for rank in range(1 + bool(omitted))
    ]


def list_remaining_matchings(formula: Formula) -> list[Matching]:
    """Each way to give the symbols that no name matches to the parameters that none matches."""
    matched, variables = _match_by_name(formula), formula.variables
    omitted = _list_omitted(formula, matched)
    known = {*CONSTANTS, *FUNCTIONS, *formula.functions}
    remaining = [
        name
        for name, variable in variables.items()
        if variable not in matched.values() and (variable.rank or name not in known)
    ]
    if len(remaining) > len(omitted):
        remaining = [n for n in remaining if n not in formula.size_names and not formula.is_mean(n)]
    if not 0 < len(remaining) == len(omitted) <= MAX_UNNAMED_PARAMETERS:
        return []
    listed = [name for name in _list_arguments(formula) if name in remaining]
    orders = list(permutations(listed if sorted(listed) == sorted(remaining) else remaining))
    initials = [parameter[0].lower() for parameter in omitted]
    by_initial = [names for names in orders if [name.lower() for name in names] == initials]
    matchings = []
    for names in by_initial if len(by_initial) == 1 else orders:
        pairs = {parameter: variables[n] for parameter, n in zip(omitted, names, strict=True)}
        doubts = (
            f'"{variable.name}" may not be the parameter "{parameter}"'
            for parameter, variable in pairs.items()
            if variable.name not in listed and _may_differ(variable, parameter)
        )
        doubt = next(doubts, "") if len(pairs) == 1 else ""
        matchings.append(
            Matching(matched | pairs, is_by_position=list(names) == listed, doubt=doubt)
        )
    return matchings


def _may_differ(variable: Variable, parameter: str) -> bool:
    """Two letters (z, p), two words (MSE, errors), or a number and a plural may be two things."""
    if "x" in (variable.name, parameter):  # it stands for anything
        return False
    return len(parameter) == 1 or variable.is_word or (parameter[-1] == "s" and not variable.rank)


def _list_omitted(formula: Formula, matched: Mapping[str, Variable]) -> list[str]:
    return [n for n, p in formula.parameters.items() if n not in matched and p.default is p.empty]


def _match_by_name(formula: Formula) -> dict[str, Variable]:
    """A more specific kind of name is matched first, and a tie matches nothing."""
    matched: dict[str, Variable] = {}
    tests: list[Callable[[str, str], bool]] = [
        lambda name, parameter: name == parameter,
        lambda name, parameter: normalize_name(name) == normalize_name(parameter),
        lambda name, parameter: normalize_name(parameter) in formula.list_aliases(name),
    ]
    for is_match in tests:
        pairs = [
            (name, parameter)
            for name, variable in formula.variables.items()
            for parameter in formula.parameters
            if parameter not in matched and variable not in matched.values()
            if is_match(name, parameter)
        ]
        for name, parameter in pairs:
            if sum(name == n or parameter == p for n, p in pairs) == 1:
                matched[parameter] = formula.variables[name]
    return matched


def _list_arguments(formula: Formula) -> list[str]:
    """The symbols between the parentheses of a left side such as k(u, v)."""
    calls = (output.node for output in formula.outputs if isinstance(output.node, Application))
    arguments = next((call.arguments for call in calls), ())
    return [get_base_name(argument) for argument in arguments if isinstance(argument, Symbol)]
