"""A value together with how it was obtained."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from jinja2 import nodes

from mkdocs_mlcalc.checks.literals import NO_LITERALS, Literals
from mkdocs_mlcalc.model.fragments import Provenance


@dataclass(frozen=True, eq=False)
class Trace:
    """One evaluation of an expression."""

    node: nodes.Expr
    values: Mapping[nodes.Node, object]  # of its names, members, calls and filters
    bindings: Mapping[nodes.Node, Binding]  # of the variables that it read
    citations: tuple[tuple[str, str], ...]  # the macro and the id of each source, transitively


@dataclass(frozen=True)
class Binding:
    provenance: Provenance | None = None
    literals: Literals = NO_LITERALS
    is_from_code: bool = False  # a `python run` block assigned it
    trace: Trace | None = field(default=None, compare=False, repr=False)


@dataclass(eq=False)
class Variable:
    """What Jinja stores under a name, so that a value's binding follows Jinja's own scoping."""

    value: object
    binding: Binding = Binding()
    is_global: bool = False  # the current value is in `Scope.values`, where a block may change it
    is_tainted: bool = False  # it comes from a statement or a block that failed

    def __iter__(self) -> Iterator[Variable]:
        """For Jinja's tuple unpacking."""
        assert isinstance(self.value, Iterable)
        return (replace(self, value=item) for item in self.value)


def unwrap_variable(value: object) -> object:
    return value.value if isinstance(value, Variable) else value
