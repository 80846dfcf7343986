"""Follow typed values through an expression, so that `set` and filters cannot disguise them."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from jinja2 import nodes

from mkdocs_mlcalc.model.diagnostics import SourceLocation

type Scalar = int | float | str
_CONTAINER_FUNCTIONS = ("dict", "zip", "namespace", "cycler", "joiner")


@dataclass(frozen=True)
class Literals:
    is_constant: bool  # the value is computed from literals alone
    # The typed values that may appear in it unchanged, each with its line if that is elsewhere.
    values: Mapping[Scalar, SourceLocation | None] = field(default_factory=dict)

    def contains(self, value: object) -> bool:
        # The type must match exactly: a NumPy number was computed, whatever it equals.
        return type(value) in (int, float, str) and value in self.values


NO_LITERALS = Literals(is_constant=False)


def iterate_scalars(value: object) -> Iterator[Scalar]:
    if isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from iterate_scalars(item)
    elif isinstance(value, int | float | str) and not isinstance(value, bool):
        yield value


def mark_as_literal(value: object, location: SourceLocation | None = None) -> Literals:
    """For a value that was typed whole, such as one in the front matter."""
    return Literals(True, dict.fromkeys(iterate_scalars(value), location))


def merge_literals(parts: Iterable[Literals]) -> Literals:
    parts = list(parts)
    values = {value: location for part in parts for value, location in part.values.items()}
    return Literals(all(part.is_constant for part in parts), values)


def analyze_literals(
    node: nodes.Node, resolve: Callable[[nodes.Node], Literals | None]
) -> Literals:
    """`resolve` answers for the nodes that depend on the scope, such as a variable."""

    def analyze(*children: nodes.Node | None) -> Literals:
        return merge_literals(analyze_literals(child, resolve) for child in children if child)

    if (resolved := resolve(node)) is not None:
        return resolved
    match node:
        case nodes.Const():
            return mark_as_literal(node.value)
        case nodes.Name():
            return Literals(is_constant=node.name in ("range", *_CONTAINER_FUNCTIONS))
        case nodes.CondExpr():
            return analyze(node.expr1, node.expr2)
        case nodes.Getitem() | nodes.Getattr():
            return analyze(node.node)
        case nodes.Pair():
            return analyze(node.value)
    parts = [analyze_literals(child, resolve) for child in node.iter_child_nodes()]
    merged = merge_literals(parts)
    match node:
        case nodes.Filter(name="default" | "d"):
            return merged
        case nodes.Filter():
            return Literals(merged.is_constant, parts[0].values)
        case nodes.Neg():
            negated = {-v: at for v, at in merged.values.items() if not isinstance(v, str)}
            return Literals(merged.is_constant, negated)  # type: ignore[arg-type]
        case nodes.Call(node=nodes.Name(name=name)) if name in _CONTAINER_FUNCTIONS:
            return merged
        case nodes.Call(node=nodes.Getattr(attr="cycle" | "get" | "items" | "values")):
            return merged
        case nodes.List() | nodes.Tuple() | nodes.Dict() | nodes.Keyword():
            return merged
        case nodes.Or() | nodes.And():
            return merged
    return Literals(merged.is_constant)
