"""Evaluate an expression in a page's scope."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Any

import numpy as np
from jinja2 import Undefined, nodes, pass_context, runtime
from jinja2.utils import Namespace

from mkdocs_mlcalc.checks.literals import Literals, iterate_scalars, merge_literals
from mkdocs_mlcalc.checks.numerals import find_typed_numbers
from mkdocs_mlcalc.checks.polynomials import wrap_callable
from mkdocs_mlcalc.engine import filters, operators
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.expression_compiler import HOOK_PREFIX
from mkdocs_mlcalc.engine.expressions import Expression, parse_expression
from mkdocs_mlcalc.engine.format_strings import format_braces, format_percent_style
from mkdocs_mlcalc.engine.integers import apply_operator
from mkdocs_mlcalc.engine.provenance import create_binding, get_literals
from mkdocs_mlcalc.engine.text_types import Concatenation, MacroText, TemplateText
from mkdocs_mlcalc.engine.values import format_value
from mkdocs_mlcalc.engine.variables import Variable
from mkdocs_mlcalc.engine.years import format_if_year
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError
from mkdocs_mlcalc.model.fragments import Markup
from mlcalc.display import FormattedNumber
from mlcalc.errors import suggest_name

_FORMAT_FIELD = re.compile(r"%[-+ #\d.]*[a-z]|\{[^{}]*\}")
_OPERATIONS: dict[type, Callable[..., object]] = {
    nodes.Sub: operator.sub,
    nodes.Pow: operator.pow,
    nodes.Neg: operator.neg,
}
_LAYOUT_FILTERS = ("indent", "trim", "safe", "default", "d")


def evaluate(
    context: RenderContext, expression: Expression, keywords: Mapping[str, object] | None = None
) -> object:
    """`keywords` are added to the outermost call."""
    scope, compiled = context.scope, context.globals.compiler.get_compiled(expression)
    hooks = _Hooks(context, expression, compiled.hooked_nodes, keywords or {})
    scope.node_values[expression] = hooks.node_values
    variables: dict[str, object] = {
        HOOK_PREFIX + name: getattr(hooks, name) for name in _HOOK_NAMES
    }
    for name in (*expression.names, "table"):
        if variable := scope.lookup(name):
            variables[name] = variable.value
    with enter_expression(context, expression), np.errstate(all="ignore"):  # printing refuses NaN
        return compiled.evaluate(variables)


@contextmanager
def enter_expression(context: RenderContext, expression: Expression) -> Iterator[None]:
    """An error is not reported if the expression uses the result of something that failed."""
    outer, context.expression = context.expression, expression
    try:
        yield
    except Exception:
        if context.scope.is_any_tainted(expression.names):
            raise AlreadyReportedError from None
        raise
    finally:
        context.expression = outer


def assign_names(context: RenderContext, targets: str, text: str) -> None:
    """A `set` that is written as an entry of a data file."""
    names = re.findall(r"\w+", targets)
    try:
        expression = parse_expression(text)
        value: Any = evaluate(context, expression)
        binding = create_binding(context.scope, f"{targets} = {text}", expression)
        items = list(value) if len(names) > 1 else [value]
        if len(items) != len(names):
            raise PageError(f"`{targets}` needs {len(names)} values; `{text}` gives {len(items)}.")
        for name, item in zip(names, items, strict=True):
            context.scope.bind(name, item, binding)
    except Exception:
        context.scope.tainted_names.update(names)
        raise


def validate_not_typed(context: RenderContext, values: list[object], literals: Literals) -> None:
    """Refuse the first of `values` that was typed and that a reader would see as a number."""
    for value in values if context.is_lesson else ():
        magnitude = value.value if isinstance(value, FormattedNumber) else value
        if literals.is_constant or literals.contains(magnitude):
            text = format_value(value).text
            for _, number in find_typed_numbers(text, context.course.settings.notation):
                raise PageError(
                    f'"{number}" is a typed number: the value is made only of literals. '
                    "Compute it with mlcalc, or mark an example's input with given(...).",
                    literals.values[magnitude] if literals.contains(magnitude) else None,  # type: ignore[index]
                )


_HOOK_NAMES = (
    "require",
    "call",
    "filter",
    "concatenate",
    "calculate",
    "add",
    "multiply",
    "repeat",
    "modulo",
    "slice",
)


@dataclass
class _Hooks:
    """What a compiled expression calls. `index` identifies the node that a call replaces."""

    context: RenderContext
    expression: Expression
    hooked_nodes: list[Any]
    outer_keywords: Mapping[str, object]
    node_values: dict[nodes.Node, object] = field(default_factory=dict)

    def _record_value(self, node: nodes.Node, value: object) -> object:
        self.node_values[node] = value
        return value

    def require(self, index: int, value: object) -> object:
        node = self.hooked_nodes[index]
        if isinstance(value, Undefined):
            raise PageError(self._describe_undefined(node, value))
        return self._record_value(node, value)

    def slice(self, _: int, *bounds: object) -> object:
        return slice(*bounds)

    @pass_context
    def call(
        self,
        jinja_context: runtime.Context,
        index: int,
        function: Any,
        /,
        *args: Any,
        **kwargs: Any,
    ) -> object:
        context, node = self.context, self.hooked_nodes[index]
        name, owner = getattr(node.node, "name", ""), getattr(function, "__self__", None)
        if not callable(function) and name in context.globals.functions:
            function = context.globals.functions[name]  # a lab's `table` must not hide the macro
        if node is self.expression.node:
            kwargs |= self.outer_keywords
        if isinstance(owner, str) and function.__name__ == "format":
            return self._format_text(format_braces, node, owner, *args, **kwargs)
        if isinstance(function, runtime.Macro | runtime.LoopContext) or function is Namespace:
            args, kwargs = self._bind_arguments(node, function, args, kwargs)
        if hasattr(function, "jinja_pass_arg") and context.globals.is_course_macro(function):
            variables = {name: context.scope.lookup(name) for name in context.scope.list_names()}
            values = {name: variable.value for name, variable in variables.items() if variable}
            jinja_context = jinja_context.derived({**context.globals.plugin_variables, **values})
        if context.globals.is_course_macro(function):  # it may keep state between calls
            context.session.tracker.exclude_nested_results("a macro of the course")
        context.session.call_monitor.inspect_call(function, (*args, *kwargs.values(), None)[0])
        outer, context.call = context.call, node
        try:
            result = jinja_context.call(wrap_callable(function), *args, **kwargs)
        finally:
            context.call = outer
        return self._record_value(node, self._mark_text(result, function, owner, node))

    @pass_context
    def filter(
        self,
        jinja_context: runtime.Context,
        index: int,
        value: object,
        /,
        *args: Any,
        **kwargs: Any,
    ) -> object:
        node, environment = self.hooked_nodes[index], jinja_context.environment
        if (function := environment.filters.get(node.name)) is None:
            hint = suggest_name(
                node.name, {*filters.FILTERS, *get_close_matches(node.name, environment.filters)}
            )
            raise PageError(f'There is no filter "{node.name}". {hint}')
        if function is format_percent_style:
            return self._format_text(function, node, value, *args, **kwargs)
        if self.context.globals.is_course_macro(function):
            self.context.session.tracker.exclude_nested_results("a filter of the course")
        if node.name in ("join", "string"):
            value = format_if_year(node.node, value)
        result = environment.call_filter(node.name, value, args, kwargs, jinja_context)
        if isinstance(value, Markup) and node.name in _LAYOUT_FILTERS:
            return Markup(result)
        items = value if node.name == "join" and isinstance(value, list | tuple) else ()
        if items and all(isinstance(item, TemplateText | Markup) for item in items):
            value = TemplateText.concatenate(items)
        return self._record_value(node, self._mark_text(result, function, value, node))

    def concatenate(self, index: int, *parts: object) -> Concatenation:
        operands = self.hooked_nodes[index].nodes
        literals, parts = (
            self._merge_literals(operands),
            tuple(map(format_if_year, operands, parts, strict=True)),
        )
        result = Concatenation("".join(format_value(part).text for part in parts))
        operators.validate_length(len(result))
        result.parts = tuple(
            (part, literals.contains(part.value if isinstance(part, FormattedNumber) else part))
            for part in parts
        )
        return result

    def calculate(self, index: int, *operands: object) -> object:
        return apply_operator(_OPERATIONS[type(self.hooked_nodes[index])], *operands)

    def add(self, _: int, left: object, right: object) -> object:
        return operators.add_operands(left, right)

    def multiply(self, index: int, left: object, right: object) -> object:
        return operators.multiply_operands(self.hooked_nodes[index], left, right)

    def repeat(self, _: int, left: object, right: object) -> object:
        return operators.repeat_operand(left, right)

    def modulo(self, index: int, left: Any, right: object) -> object:
        if isinstance(left, str):
            return self._format_text(format_percent_style, self.hooked_nodes[index], left, right)
        return left % right

    def _merge_literals(self, operands: list[nodes.Node]) -> Literals:
        merged = merge_literals(get_literals(self.context.scope, operand) for operand in operands)
        return Literals(False, merged.values)

    def _format_text(
        self, function: Callable[..., str], node: Any, pattern: Any, /, *args: Any, **kwargs: Any
    ) -> str:
        text = function(pattern, *args, **kwargs)
        self.context.check_numerals(_FORMAT_FIELD.sub(" ", pattern), self.context.location)
        operands = [node.right] if isinstance(node, nodes.Mod) else [*node.args, *node.kwargs]
        values: list[object] = [*iterate_scalars([args, kwargs])]
        validate_not_typed(self.context, values, self._merge_literals(operands))
        return text

    def _bind_arguments(
        self, node: nodes.Call, function: object, args: tuple[Any, ...], kwargs: dict[str, Any]
    ) -> tuple[tuple[Any, ...], dict[str, Any]]:
        """So that a value keeps its provenance, and a typed one stays typed, inside a macro."""

        def bind(value: object, argument: nodes.Expr | None) -> object:
            if argument is None or isinstance(value, Namespace | runtime.Macro):
                return value
            scope, location = self.context.scope, self.context.location
            binding = create_binding(scope, "", Expression("", argument), self.expression)
            values = {v: at or location for v, at in binding.literals.values.items()}
            binding = replace(binding, literals=replace(binding.literals, values=values))
            if isinstance(function, runtime.LoopContext):  # a recursive loop takes the items
                return [Variable(item, binding) for item in value]  # type: ignore[attr-defined]
            return Variable(value, binding, is_tainted=scope.is_any_tainted(self.expression.names))

        positional = [*node.args, *[node.dyn_args] * (len(args) - len(node.args))]
        named = {keyword.key: keyword.value for keyword in node.kwargs}
        return tuple(map(bind, args, positional, strict=True)), {
            name: bind(value, named.get(name, node.dyn_kwargs)) for name, value in kwargs.items()
        }

    def _mark_text(self, result: object, function: Any, operand: object, node: Any) -> object:
        """Text stays Markdown if it was made from Markdown, or by one of the course's macros."""
        if not isinstance(result, str) or isinstance(result, Markup | TemplateText | MacroText):
            return result
        context = self.context
        operands = [*node.args, *node.kwargs, *([node.node] * isinstance(node, nodes.Filter))]
        if context.globals.is_course_macro(function):
            text = MacroText(result)
            scalars = [o for o in operands if not isinstance(o, nodes.List | nodes.Tuple)]
            text.function, text.arguments = function, self._merge_literals(scalars)
            return text
        if isinstance(operand, TemplateText | MacroText):
            for value in self._merge_literals([*node.args, *node.kwargs]).values:
                if isinstance(value, str) and value in result:
                    context.check_numerals(value, context.location)
            if isinstance(operand, TemplateText):
                return TemplateText.from_source(result, operand.locate(0) or context.location)
            text = MacroText(result)
            text.function, text.arguments = operand.function, operand.arguments
            return text
        return result

    def _describe_undefined(self, node: nodes.Node, value: Undefined) -> str:
        if isinstance(node, nodes.Name):
            if value._undefined_hint:
                return f"{value._undefined_hint}. Pass it, or give it a default."
            hint = suggest_name(node.name, self.context.scope.list_names())
            return f'"{node.name}" is undefined: no `set` above gives it. {hint}'
        owner, member = value._undefined_obj, value._undefined_name
        if value._undefined_hint:
            return f"{value._undefined_hint}."
        owner_name = getattr(owner, "__name__", None) or f"This {type(owner).__name__}"
        if not isinstance(member, str):
            return f"{owner_name} has no item {member}. Positions count from zero."
        names = [
            *(owner if isinstance(owner, Mapping) else dir(owner)),
            *getattr(owner, "columns", ()),
        ]
        public_names = [str(name) for name in names if not str(name).startswith("_")]
        return f'{owner_name} has no "{member}". {suggest_name(member, public_names)}'
