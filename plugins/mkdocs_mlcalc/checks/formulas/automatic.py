"""Verify a formula whose entry has no `check`, from the signature of its function.

A formula is verified only under an interpretation that its names determine, and refused only if
every plausible interpretation refutes it. Anything between is inconclusive.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np

from mkdocs_mlcalc.checks.formulas.acronyms import join_acronyms
from mkdocs_mlcalc.checks.formulas.errors import (
    DisagreementError,
    InconclusiveError,
    NotEvaluableError,
    ResultShapeError,
)
from mkdocs_mlcalc.checks.formulas.function_samples import Interpretation
from mkdocs_mlcalc.checks.formulas.matching import (
    Formula,
    Matching,
    list_named_matchings,
    list_remaining_matchings,
)
from mkdocs_mlcalc.checks.formulas.names import get_indices
from mkdocs_mlcalc.checks.formulas.sampling import Domain
from mkdocs_mlcalc.checks.formulas.timeout import limit_cpu_time
from mkdocs_mlcalc.checks.formulas.variables import Output, get_output_name, normalize_name
from mkdocs_mlcalc.checks.formulas.verification import list_nodes, map_sides, verify_statements
from mkdocs_mlcalc.checks.tex.nodes import (
    Application,
    Call,
    Derivative,
    Node,
    Operation,
    Symbol,
    Unreadable,
    map_children,
)

TIMEOUT = 2  # CPU seconds for one formula
_PREDICTIONS = ("predict", "ypred")  # normalized names of parameters
_LABEL = re.compile(r"\b(?:y|y_true|labels?|targets?)\b")
_PROBABILITY = re.compile(r"^[pq] |\b(?:prob|share|proportion|weights)")

type Failure = DisagreementError | InconclusiveError | NotEvaluableError


def verify_against_function(formula: Formula) -> None:
    """Raises `DisagreementError` if the formula is wrong, and another error if it is unchecked."""
    known = {*map(normalize_name, (*formula.parameters, *formula.descriptions))}
    join = partial(join_acronyms, lambda name: normalize_name(name) in known)
    formula = replace(formula, statements=map_sides(formula.statements, join))
    if any(normalize_name(name) in _PREDICTIONS for name in formula.parameters):
        formula = replace(formula, statements=map_sides(formula.statements, _name_predictions))
    failure: Failure | None = NotEvaluableError("no side names the result of its function")
    if formula.outputs:
        with limit_cpu_time(TIMEOUT):
            failure = _test_formula(formula)
    if isinstance(failure, NotEvaluableError):
        unreadable = (n for n in list_nodes(formula.statements) if isinstance(n, Unreadable))
        failure = next((NotEvaluableError(node.reason) for node in unreadable), failure)
    if failure:
        raise failure


def _name_predictions(node: Node) -> Node:
    """For a function that takes the predictions, h(x^{(i)}) is entry i of the vector h."""
    match node:
        case Application(Symbol("h"), (Symbol() as example,)) if get_indices(example):
            return replace(example, name="h", font="")
    return map_children(node, _name_predictions)


def _test_formula(formula: Formula) -> Failure | None:
    for matching in list_named_matchings(formula):
        if not isinstance(failure := _test_matching(formula, matching), NotEvaluableError):
            return failure
    if omitted := [
        name for name, v in matching.variables.items() if v.name not in formula.variables
    ]:
        failure = NotEvaluableError(f'no symbol matches the parameter "{omitted[0]}"')
    matchings = list_remaining_matchings(formula)
    failures = [_test_matching(formula, matching) for matching in matchings]
    if not all(failures):
        if not any(failures) or (matchings[0].is_by_position and not failures[0]):
            return None
        return InconclusiveError("the order of its symbols among the parameters is unknown")
    if not failures or any(isinstance(other, NotEvaluableError) for other in failures):
        return failure
    return _select_failure([other for other in failures if other])


def _select_failure(failures: list[Failure]) -> Failure:
    """A disagreement only if all are disagreements."""
    return next((f for f in failures if not isinstance(f, DisagreementError)), failures[0])


def _test_matching(formula: Formula, matching: Matching) -> Failure | None:
    failures: list[Failure] = []
    for results in _list_result_candidates(formula):
        interpretation = Interpretation(formula, matching, results)
        if not (failure := _test_interpretation(interpretation)):
            return None
        if isinstance(failure, DisagreementError):
            failure = _find_doubt(interpretation) or failure
        failures.append(failure)
    # A candidate of the wrong shape, such as one output for a tuple, is no interpretation at all.
    failures = [f for f in failures if not isinstance(f, ResultShapeError)] or failures
    return _select_failure(failures)


def _test_interpretation(interpretation: Interpretation) -> Failure | None:
    formula = interpretation.formula
    try:
        samples = interpretation.create_samples()
        verify_statements([output.statement for output in formula.outputs], samples)
        if len(formula.outputs) < len(formula.statements):
            raise InconclusiveError("one of its statements names no result of its function")
    except (DisagreementError, InconclusiveError, NotEvaluableError) as failure:
        return failure
    return None


def _list_result_candidates(formula: Formula) -> list[list[Output]]:
    """What a numeric result may be: any output, all of them, or what one is derived from."""
    candidates = [[output] for output in reversed(formula.outputs)]
    names = {output.name for output in formula.outputs}
    for output in formula.outputs:
        node = output.node
        if isinstance(node, Derivative):
            node = node.function
        elif isinstance(node, Operation):  # c in c² = a² + b²
            node = node.left
        elif isinstance(node, Application) and node.symbol.mark == "'":
            node = replace(node, symbol=replace(node.symbol, mark=""))
        if (name := get_output_name(node)) and node is not output.node and name not in names:
            names.add(name)
            candidates.append([replace(output, key=name, name=name, node=node)])
    return candidates + [formula.outputs] * (len(formula.outputs) > 1)


def _find_doubt(interpretation: Interpretation) -> InconclusiveError | None:
    """Why a formula that disagrees may still be right."""
    statements = interpretation.formula.statements
    if doubt := interpretation.matching.doubt:
        return InconclusiveError(doubt)
    if any("≈" in statement.relations for statement in statements):
        return InconclusiveError("it is an approximation, and the range where it holds is unknown")
    if any(statement.connective.startswith(("if", "when", "for")) for statement in statements):
        return InconclusiveError("the seeded inputs do not meet its condition")
    for condition, variant in _list_variants(interpretation):
        if _test_interpretation(variant) is None:
            return InconclusiveError(f"it agrees with its function only {condition}")
    return None


def _list_variants(base: Interpretation) -> Iterator[tuple[str, Interpretation]]:
    """What a textbook leaves unsaid: a flag, which cost, the base of log, a symbol's domain."""
    formula, variables = base.formula, base.matching.variables
    for name, parameter in formula.parameters.items():
        if isinstance(parameter.default, bool) and name not in variables:
            value = not parameter.default
            yield f"with {name}={value}", replace(base, options={name: value})
    yield "for another field of its result", replace(base, prefers_qualified_fields=True)
    calls = (node for node in list_nodes(formula.statements) if isinstance(node, Call))
    if any(call.function == "log" and call.subscript is None for call in calls):
        for log_base, log in ((2, np.log2), (10, np.log10)):
            yield f"if log has base {log_base}", replace(base, overrides={"log": log})
    options: dict[str, tuple[Domain, ...]] = {}
    for name, variable in variables.items():
        text = f"{variable.name} {name} {formula.descriptions.get(variable.name, '')}"
        if _PROBABILITY.search(text):
            options[variable.name] = ("unit", "distribution") if variable.rank else ("unit",)
        elif _LABEL.search(text):
            options[variable.name] = ("binary", "sign")
    for domains in product(*options.values()) if options else ():
        restricted = {name: (domain,) for name, domain in zip(options, domains, strict=True)}
        yield f"for some values of {', '.join(options)}", replace(base, domains=restricted)
