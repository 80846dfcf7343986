"""Analyze an expression: which of its values were typed, and how its result was obtained."""

import inspect
from collections.abc import Iterable, Iterator

from jinja2 import nodes
from jinja2.environment import TemplateModule
from jinja2.utils import Namespace

from mkdocs_mlcalc.checks.literals import Literals, Scalar, analyze_literals, merge_literals
from mkdocs_mlcalc.engine.course_macros import analyze_result
from mkdocs_mlcalc.engine.expressions import ROUNDING_FILTERS, Expression
from mkdocs_mlcalc.engine.scope import Scope
from mkdocs_mlcalc.engine.variables import Binding, Trace, Variable
from mkdocs_mlcalc.model.diagnostics import SourceLocation
from mkdocs_mlcalc.model.fragments import FunctionSource, Provenance, ValueKind

MAX_EXPRESSION_LENGTH = 400
# Each value lists its inputs, so without a limit a chain of `set` lines has quadratic size.
FIRST_INPUT_COUNT, LAST_INPUT_COUNT = 10, 20
_OMISSION = "…"
_FORMATTING_FILTERS = ROUNDING_FILTERS | {"unit", "bare"}
_CITING_MACROS = ("fact", "const", "dataset")
_KINDS_BY_MACRO: dict[str, ValueKind] = {
    "given": "given",
    "quantity": "given",
    "fact": "cited",
    "const": "cited",
}


def get_literals(scope: Scope, node: nodes.Node) -> Literals:
    def resolve(child: nodes.Node) -> Literals | None:
        function = None
        match child:
            case nodes.Call(node=nodes.Name(name=name)) if variable := scope.lookup(name):
                function = variable.value
            case nodes.Filter(name=name):
                function = scope.globals.environment.filters.get(name)
        if function is not None and scope.globals.is_course_macro(function):
            result = analyze_result(function, scope.globals.root)
            operands = list(child.iter_child_nodes())[isinstance(child, nodes.Call) :]
            arguments = merge_literals(analyze_literals(operand, resolve) for operand in operands)
            # Given only literals, a function such as `max` returns one of them unchanged.
            typed = arguments.values if arguments.is_constant else {}
            numbers: dict[Scalar, SourceLocation | None] = {
                value: at for value, at in typed.items() if not isinstance(value, str)
            }
            return Literals(result.is_constant, {**numbers, **result.values})
        variable = _find_variable(scope, child)
        if variable and variable.binding != Binding():
            return variable.binding.literals
        return None

    return analyze_literals(node, resolve)


def get_provenance(scope: Scope, expression: Expression) -> Provenance:
    variables = (_find_variable(scope, node) for node in expression.find_nodes(nodes.Expr))
    upstream = [v.binding.provenance for v in variables if v and v.binding.provenance]
    functions = [*_find_functions(scope, expression), *(f for p in upstream for f in p.functions)]
    return Provenance(
        _classify_value(scope, expression.node),
        _abbreviate_text(expression.text),
        _limit_inputs(line for provenance in upstream for line in provenance.inputs),
        tuple(dict.fromkeys(functions)),
    )


def create_binding(
    scope: Scope, statement: str, expression: Expression, parent: Expression | None = None
) -> Binding:
    """For a name that `statement` assigns the value of `expression`, which may be in `parent`."""
    provenance = get_provenance(scope, expression)
    inputs = (*provenance.inputs, *([_abbreviate_text(statement)] if statement else []))
    return Binding(
        Provenance(provenance.kind, "", inputs, provenance.functions),
        get_literals(scope, expression.node),
        trace=create_trace(scope, expression, parent),
    )


def create_trace(scope: Scope, expression: Expression, parent: Expression | None = None) -> Trace:
    """Of the latest evaluation of `expression`, or of the `parent` that contains it."""
    values = scope.node_values.get(parent or expression, {})
    variables = ((node, _find_variable(scope, node)) for node in expression.find_nodes(nodes.Expr))
    bindings: dict[nodes.Node, Binding] = {
        node: variable.binding for node, variable in variables if variable and node in values
    }
    citations = [
        c for binding in bindings.values() if binding.trace for c in binding.trace.citations
    ]
    for call in expression.find_nodes(nodes.Call):
        name = getattr(call.node, "name", "")
        is_ours = values.get(call.node) is scope.globals.feature_macros.get(name)
        if name in _CITING_MACROS and is_ours and call in values:
            arguments = (*call.args, *(keyword.value for keyword in call.kwargs))
            ids = (values.get(node, getattr(node, "value", None)) for node in arguments)
            citations += [(name, id) for id in ids if isinstance(id, str)]
    return Trace(expression.node, values, bindings, tuple(dict.fromkeys(citations)))


def get_loop_literals(scope: Scope) -> Literals:
    """Of what the enclosing loops and macros were given."""
    variables = (value for value in scope.locals.values() if isinstance(value, Variable))
    return merge_literals(v.binding.literals for v in variables if not v.is_global)


def get_function_source(member: object) -> FunctionSource | None:
    """For a function or a property of mlcalc."""
    function = getattr(member, "fget", None) or getattr(member, "func", member)
    if inspect.isfunction(function) and function.__module__.startswith("mlcalc."):
        line = inspect.unwrap(function).__code__.co_firstlineno
        return FunctionSource(function.__qualname__, function.__module__, line)
    return None


def _limit_inputs(lines: Iterable[str]) -> tuple[str, ...]:
    inputs = tuple(dict.fromkeys(lines))
    if len(inputs) <= FIRST_INPUT_COUNT + LAST_INPUT_COUNT:
        return inputs
    return *inputs[:FIRST_INPUT_COUNT], _OMISSION, *inputs[-LAST_INPUT_COUNT:]


def _find_variable(scope: Scope, node: nodes.Node) -> Variable | None:
    """For a name, or for an attribute of a `namespace` or of an imported file."""
    match node:
        case nodes.Name():
            return scope.lookup(node.name)
        case nodes.Getattr(node=nodes.Name(name=name)) if owner := scope.lookup(name):
            if isinstance(owner.value, Namespace | TemplateModule):
                member = getattr(owner.value, node.attr, None)
                return member if isinstance(member, Variable) else None
    return None


def _classify_value(scope: Scope, node: nodes.Node | None) -> ValueKind:
    if node and (variable := _find_variable(scope, node)) and variable.binding.provenance:
        return variable.binding.provenance.kind
    match node:
        case nodes.Filter() if node.name in _FORMATTING_FILTERS:
            return _classify_value(scope, node.node)
        case nodes.Getattr() | nodes.Getitem():
            return _classify_value(scope, node.node)
        case nodes.Call(node=nodes.Name(name=name)) if name in _KINDS_BY_MACRO:
            has_computed_magnitude = (
                name == "quantity"
                and node.args
                and not get_literals(scope, node.args[0]).is_constant
            )
            return "computed" if has_computed_magnitude else _KINDS_BY_MACRO[name]
    return "computed"


def _find_functions(scope: Scope, expression: Expression) -> Iterator[FunctionSource]:
    for node in expression.find_nodes(nodes.Getattr):
        if isinstance(node.node, nodes.Name) and (owner := scope.lookup(node.node.name)):
            member = inspect.getattr_static(owner.value, node.attr, None)
            yield from filter(None, [get_function_source(member)])


def _abbreviate_text(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= MAX_EXPRESSION_LENGTH else line[:MAX_EXPRESSION_LENGTH] + " …"
