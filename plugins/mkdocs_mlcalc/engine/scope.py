"""The names that an expression can use: their values, and how each was obtained."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from jinja2 import Undefined, nodes

from mkdocs_mlcalc.checks.literals import NO_LITERALS, Literals, merge_literals
from mkdocs_mlcalc.engine.expressions import Expression
from mkdocs_mlcalc.engine.template_globals import TemplateGlobals
from mkdocs_mlcalc.engine.text_types import TemplateText
from mkdocs_mlcalc.engine.variables import Binding, Variable, unwrap_variable
from mkdocs_mlcalc.model.fragments import TOKEN_PATTERN


class Scope:
    """`values` is the one namespace that top-level `set` statements share with `python run`."""

    def __init__(self, template_globals: TemplateGlobals) -> None:
        self.globals = template_globals
        self.values: dict[str, object] = {"__name__": "__main__", **template_globals.functions}
        self.bindings: dict[str, Binding] = {}
        self.tainted_names: set[str] = set()
        self.locals: Mapping[str, object] = {}  # Jinja's own variables at the current tag
        self.node_values: dict[Expression, Mapping[nodes.Node, object]] = {}  # when last evaluated
        self.sees_page = True  # False in a file that is imported without context
        for name, variable in template_globals.course_variables.items():
            self.bind(name, variable.value, variable.binding)

    def bind(self, name: str, value: object, binding: Binding) -> None:
        self.values[name], self.bindings[name] = value, binding
        self.tainted_names.discard(name)

    def lookup(self, name: str) -> Variable | None:
        if name in self.locals:
            local = self.locals[name]
            if not isinstance(local, Variable):
                return self._wrap_local(name, local)
            if not local.is_global:
                return local
        if not self.sees_page:
            functions = self.globals.functions
            return Variable(functions[name]) if name in functions else None
        if name in self.values or name in self.tainted_names:
            value, binding = self.values.get(name, Undefined()), self.bindings.get(name, Binding())
            return Variable(value, binding, True, name in self.tainted_names)
        return self.globals.get_builtin_variable(name)

    def list_names(self) -> list[str]:
        return [name for name in {**self.values, **self.locals} if not name.startswith("_")]

    def is_any_tainted(self, names: Iterable[str]) -> bool:
        return any(variable and variable.is_tainted for variable in map(self.lookup, names))

    @contextmanager
    def use_locals(self, local_values: Mapping[str, object], *, sees_page: bool) -> Iterator[None]:
        outer = self.locals, self.sees_page
        self.locals, self.sees_page = local_values, sees_page
        try:
            yield
        finally:
            self.locals, self.sees_page = outer

    @contextmanager
    def expose_locals(self) -> Iterator[None]:
        """Put the variables of the enclosing loop or macro into `values`, while a block runs."""
        exposed = {n: v for n in self.locals if (v := self.lookup(n)) and not v.is_global}
        hidden = {n: (self.values[n], self.bindings.get(n)) for n in exposed if n in self.values}
        for name, variable in exposed.items():
            self.values[name], self.bindings[name] = variable.value, variable.binding
        try:
            yield
        finally:
            for name, variable in exposed.items():
                variable.value = self.values.pop(name, variable.value)
                variable.binding = self.bindings.pop(name)
            self.values |= {name: value for name, (value, _) in hidden.items()}
            self.bindings |= {name: binding for name, (_, binding) in hidden.items() if binding}

    def _wrap_local(self, name: str, value: object) -> Variable:
        """For a value that Jinja created itself, such as `loop`, a macro or captured text."""
        literals = NO_LITERALS
        if isinstance(value, TemplateText):
            literals = Literals(is_constant=not TOKEN_PATTERN.search(value))
        elif name == "varargs" and isinstance(value, tuple):
            literals = _merge_argument_literals(value)
            value = tuple(map(unwrap_variable, value))
        elif name == "kwargs" and isinstance(value, dict):
            literals = _merge_argument_literals(value.values())
            value = {key: unwrap_variable(item) for key, item in value.items()}
        elif name == "caller" and isinstance(value, Undefined):
            value = None  # so that `if caller` works with strict undefined values
        return Variable(value, Binding(literals=literals), is_tainted=name in self.tainted_names)


def _merge_argument_literals(arguments: Iterable[object]) -> Literals:
    return merge_literals(a.binding.literals for a in arguments if isinstance(a, Variable))
