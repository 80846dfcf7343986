"""Find a formula's inputs and outputs, and the names that each may have in Python."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from mkdocs_mlcalc.checks.formulas.evaluation import Key, list_symbols
from mkdocs_mlcalc.checks.formulas.names import (
    convert_to_symbol,
    get_base_name,
    get_indices,
    list_names,
)
from mkdocs_mlcalc.checks.formulas.verification import get_result_key, list_nodes
from mkdocs_mlcalc.checks.tex import nodes
from mkdocs_mlcalc.checks.tex.nodes import Application, Call, Node, Number, Statement, Symbol

MAX_LENGTH = 100  # of a seeded vector
_INEQUALITIES = ("<", ">", "≤", "≥")
# What a symbol means wherever this field uses it, if a function has a parameter of that name.
_CONVENTIONAL_NAMES = {
    "mu": "mean", "x_bar": "mean", "sigma": "std sd standard_deviation sigmoid",
    "sigma2": "variance var", "s2": "variance var", "w": "weights", "b": "bias intercept",
    "y": "actual y_true target label", "y_hat": "predicted y_pred", "h": "predicted y_pred",
    "x": "values data", "z": "scores logits", "p": "probability", "J": "cost",
    "eta": "rate learning_rate lr", "lambda": "regularization_strength lam",
    "x_min": "min", "x_max": "max", "FPR": "false_positive_rate",
}  # fmt: skip
_HEAD_PHRASE = re.compile(
    r"(?:(?:the|an?|its|one|each|model's) )*(.*?)(?: (?:of|for|in|which|that)\b.*|[,;:(].*)?", re.S
)


@dataclass
class Variable:
    name: str
    rank: int = 0  # the number of axes of its value
    length: int = 0  # the largest literal index; 0 if any length suits
    is_word: bool = False  # as opposed to a letter
    is_applied: bool = False  # it precedes parentheses, so it may be a function


@dataclass(frozen=True)
class Output:
    """A side that names what its statement computes."""

    key: Key
    name: str
    node: Node
    statement: Statement


@cache
def normalize_name(name: str) -> str:
    """Ignores case, separators and inflection: "errors", "Error"; "predicted", "prediction"."""
    return re.sub(r"(?<=\w{4})(?:ed|ions?|s)$", "", re.sub(r"[\W_]", "", name).lower())


def list_aliases(name: str, descriptions: Mapping[str, str]) -> list[str]:
    """Normalized, from the most specific: the name, its description's subject, conventions."""
    head = _HEAD_PHRASE.fullmatch(descriptions.get(name, "").lower())
    aliases = [name, head[1] if head else "", *_CONVENTIONAL_NAMES.get(name, "").split()]
    return [normalize_name(alias) for alias in aliases if alias]


def get_output_name(node: Node) -> str | None:
    """None if `node` is a calculation, and not a name."""
    match node:
        case Symbol():
            return list_names(node)[-1]
        case Application(symbol, arguments) if all(isinstance(a, Symbol) for a in arguments):
            return list_names(symbol)[-1]
        case nodes.Operation("^", Symbol() as base, Number("2")):
            return f"{list_names(base)[-1]}2"
        case Call("norm", (Symbol(),)):
            return "norm"
        case nodes.Derivative() if symbol := convert_to_symbol(node):  # type: ignore[assignment]
            return get_base_name(symbol)
    return None


def find_outputs(statements: Sequence[Statement], parameters: Collection[str]) -> Iterator[Output]:
    """`parameters` are normalized. An equation that gives a parameter is the function's inverse."""
    for statement in statements:
        first = statement.sides[0].expression
        if not statement.relations:
            yield Output(get_result_key(statement), "value", first, statement)
        elif statement.relations[0] in ("←", *_INEQUALITIES) and isinstance(first, Symbol):
            if len(statement.relations) == 1 and not statement.connective.isalpha():
                yield Output(get_result_key(statement), "value", first, statement)
        elif _is_update(statement):
            yield Output(get_result_key(statement), "value", first, statement)
        elif statement.relations[0] in ("=", ":=", "≈"):
            for node in (_unwrap_square(side.expression) for side in statement.sides):
                name = get_output_name(node)
                if name and (
                    isinstance(node, Application) or normalize_name(name) not in parameters
                ):
                    is_named = isinstance(node, Symbol | Application | nodes.Derivative)
                    yield Output(name if is_named else node, name, node, statement)
                    break
            else:
                if _is_identity(statement):
                    yield Output(get_result_key(statement), "value", first, statement)


def _is_update(statement: Statement) -> bool:
    """Whether it adds to its own left side, as w = w - ηg does."""
    left, right = (side.expression for side in statement.sides[:2])
    if statement.relations == (":=",):
        return left in list_symbols(right)
    is_increment = isinstance(right, nodes.Operation) and right.operator in ("+", "-")
    return statement.relations == ("=",) and is_increment and nodes.list_children(right)[0] == left


def _unwrap_square(node: Node) -> Node:
    """σ² or R² is a name of its own, but the square of a word or of h(x) is a calculation."""
    match node:
        case nodes.Operation("^", Symbol(name) as base, Number()) if len(name) > 1:
            return base
        case nodes.Operation("^", Application() as call, Number()):
            return call
    return node


def _is_identity(statement: Statement) -> bool:
    """Whether the right side expands the left, as a sum over the entries of the same vectors."""
    left, right = (side.expression for side in statement.sides[:2])
    is_expansion = any(isinstance(node, nodes.Reduction) for node in nodes.walk_nodes(right))
    left_names, right_names = ({symbol.name for symbol in list_symbols(n)} for n in (left, right))
    return is_expansion and bool(left_names) and left_names <= right_names


def find_size_names(statements: Sequence[Statement]) -> set[str]:
    """The symbols in the upper bounds of sums."""
    stops = (n.stop for n in list_nodes(statements) if isinstance(n, nodes.Reduction) and n.stop)
    return {get_base_name(symbol) for stop in stops for symbol in list_symbols(stop)}


def find_variables(
    statements: Sequence[Statement], outputs: Sequence[Output], parameters: Collection[str]
) -> dict[str, Variable]:
    """The symbols that are neither outputs nor indices, in reading order."""
    # The left side of an update or of an identity is an input as well; a bounded symbol is not.
    names = [
        output.node
        for output in outputs
        if not isinstance(output.key, nodes.Comparison) or output.key.relations[0] in _INEQUALITIES
    ]
    expressions = (side.expression for statement in statements for side in statement.sides)
    sides = [node for node in expressions if _unwrap_square(node) not in names]
    uses = [use for side in sides for use in _iterate_uses(side)]
    vectors = {
        get_base_name(symbol)
        for symbol, rank, _ in uses
        if rank or not all(isinstance(index, Number) for index in get_indices(symbol))
    }
    excluded = {n for o in outputs if isinstance(o.key, str) for n in (o.name, *_list_base(o.node))}
    excluded |= {
        get_base_name(node.index)
        for node in list_nodes(statements)
        if isinstance(node, nodes.Reduction) and node.index
    }
    variables: dict[str, Variable] = {}
    for symbol, rank, is_applied in uses:
        name, full_name = get_base_name(symbol), list_names(symbol)[-1]
        indices = get_indices(symbol)
        is_vector = name in vectors or normalize_name(name) in parameters
        if normalize_name(full_name) in parameters or not is_vector:
            name, indices = full_name, []
        if not {name, full_name} & (excluded - set(parameters)):
            variable = variables.setdefault(name, Variable(name, is_word=len(symbol.name) > 1))
            variable.rank = max(variable.rank, rank + len(indices))
            variable.is_applied |= is_applied
            if name not in vectors and indices and isinstance(last := indices[-1], Number):
                variable.length = max(variable.length, min(int(last.value), MAX_LENGTH))
    return variables


def _list_base(node: Node) -> list[str]:
    return [get_base_name(node)] if isinstance(node, Symbol) else []


def _iterate_uses(node: Node, min_rank: int = 0) -> Iterator[tuple[Symbol, int, bool]]:
    """Each symbol, the rank that its context implies, and whether it precedes parentheses."""
    match node:
        case Symbol(accent="bar"):
            yield node, int(node.font == "bold"), False
        case Symbol():
            rank = int(node.font == "bold" or (min_rank > 0 and not get_indices(node)))
            yield node, rank * (1 + (len(node.name) == 1 and node.name.isupper())), False
        case Application(symbol, arguments):
            yield symbol, 0, True
            yield from (use for argument in arguments for use in _iterate_uses(argument, min_rank))
        case nodes.Quantity(value, unit):
            yield from (*_iterate_uses(value), (Symbol(unit), 0, False))
        case nodes.Operation("", Symbol(name) as matrix, Symbol(font="bold") as vector) if (
            name == "X"
        ):
            yield from ((matrix, 2, False), (vector, 1, False))
        case _:
            if isinstance(node, nodes.Reduction) and node.index is None:
                min_rank = int(not any(map(get_indices, list_symbols(node.body))))
            elif isinstance(node, Call) and node.function in ("norm", "transpose"):
                min_rank = 1
            for child in nodes.list_children(node):
                yield from _iterate_uses(child, min_rank)
