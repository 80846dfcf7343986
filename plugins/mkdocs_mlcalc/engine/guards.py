"""Evaluate the expressions of a template. A guard reports an error, and lets the page continue."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Literal

from jinja2 import Template, TemplateNotFound, Undefined, nodes
from jinja2.utils import Namespace

from mkdocs_mlcalc.checks.literals import Literals
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.evaluation import evaluate
from mkdocs_mlcalc.engine.expressions import Expression, parse_expression
from mkdocs_mlcalc.engine.loop_limits import (
    MAX_ITERATIONS,
    count_iterations,
    is_page_limit_exceeded,
)
from mkdocs_mlcalc.engine.printing import print_expression
from mkdocs_mlcalc.engine.provenance import create_binding, get_loop_literals
from mkdocs_mlcalc.engine.sources import read_text
from mkdocs_mlcalc.engine.tags import Tag
from mkdocs_mlcalc.engine.text_types import TemplateText
from mkdocs_mlcalc.engine.variables import Variable
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import Fragment

type GuardKind = Literal["tag", "print", "assign", "evaluate", "test", "iterate", "load"]
type Keywords = Mapping[str, object]


@dataclass(frozen=True)
class Guard:
    kind: GuardKind
    tag: Tag
    location: SourceLocation
    statement: nodes.Node
    parsed_expression: Expression | None
    target: nodes.Node | None  # of an assignment or a loop
    is_global: bool

    @property
    def expression(self) -> Expression:
        return self.parsed_expression or parse_expression(self.tag.content)


def run_guard(context: RenderContext, guard: Guard, keywords: Keywords) -> object:
    """`keywords` holds the `caller` of a call block."""
    if guard.kind == "tag" and guard.tag.kind == "text":
        return TemplateText.from_source(guard.tag.content, guard.location)
    context.session.last_location = guard.location
    run, recover = _HANDLERS[guard.kind]
    with context.catch_errors_at(guard.location):
        return run(context, guard, keywords)
    return recover(context, guard)


def _print_value(context: RenderContext, guard: Guard, keywords: Keywords) -> TemplateText:
    tag = guard.tag
    if tag.kind == "run":
        text = f"{tag.indent}{context.call_macro('_run_block', tag.content, tag.options)}"
    else:
        text = print_expression(context, guard.expression, keywords)
    return (
        text if isinstance(text, TemplateText) else TemplateText.from_source(text, guard.location)
    )


def _print_placeholder(context: RenderContext, guard: Guard) -> str:
    """So that the maths around a failed value is still checked."""
    return context.get_or_create("?", lambda: context.emit(Fragment("?", "?", tex="?")))


def _evaluate_guard(context: RenderContext, guard: Guard, _: Keywords) -> object:
    return evaluate(context, guard.expression)


def _test_condition(context: RenderContext, guard: Guard, _: Keywords) -> bool:
    return bool(evaluate(context, guard.expression))


def _assign_variables(context: RenderContext, guard: Guard, _: Keywords) -> object:
    scope, expression, target = context.scope, guard.expression, guard.target
    value = _unpack_value(target, evaluate(context, expression))
    binding = create_binding(scope, _describe_statement(guard), expression)
    if isinstance(target, nodes.NSRef):
        owner = scope.lookup(target.name)
        if not (owner and isinstance(owner.value, Namespace)):
            raise PageError(f'"{target.name}" is not a namespace. Create it with namespace(...).')
        # A total that accumulates over computed data is computed, even if each term is typed.
        if target.name in expression.names and not get_loop_literals(scope).is_constant:
            binding = replace(binding, literals=Literals(is_constant=False))
    variable = Variable(value, binding, is_tainted=scope.is_any_tainted(expression.names))
    return _store_value(context, guard, variable)


def _assign_failure(context: RenderContext, guard: Guard) -> object:
    """Later uses of the names are not reported as further errors."""
    variable = Variable(_create_undefined(guard.target), is_tainted=True)
    return _store_value(context, guard, variable)


def _store_value(context: RenderContext, guard: Guard, variable: Variable) -> object:
    if guard.is_global and not isinstance(guard.target, nodes.NSRef):
        variable.is_global = True
        _bind_globals(context, guard.target, variable)
    # Jinja itself assigns the attributes of a namespace, so it needs the bare object.
    return variable.value if isinstance(variable.value, Namespace) else variable


def _bind_globals(context: RenderContext, target: nodes.Node | None, variable: Variable) -> None:
    if isinstance(target, nodes.Tuple):
        for item_target, item in zip(target.items, variable, strict=True):
            _bind_globals(context, item_target, item)
    elif isinstance(target, nodes.Name):
        context.scope.bind(target.name, variable.value, variable.binding)
        if variable.is_tainted:
            context.scope.tainted_names.add(target.name)


def _iterate_items(context: RenderContext, guard: Guard, _: Keywords) -> list[Variable]:
    if is_page_limit_exceeded(context):
        return []
    values = evaluate(context, guard.expression)
    items = list(islice(values, MAX_ITERATIONS + 1))  # type: ignore[call-overload]
    count_iterations(context, guard.statement, guard.expression.names, len(items))
    binding = create_binding(context.scope, _describe_statement(guard), guard.expression)
    return [Variable(_unpack_value(guard.target, item), binding) for item in items]


def _unpack_value(target: nodes.Node | None, value: object) -> object:
    """`value` in the shape of `target`, so that Jinja's own unpacking cannot fail."""
    if not isinstance(target, nodes.Tuple):
        return value
    count = len(target.items)
    items = list(islice(value, count + 1)) if isinstance(value, Iterable) else [value]
    if len(items) != count:
        actual = "more" if len(items) > count else len(items)
        raise PageError(f"Expected {count} values, one for each name; got {actual}.")
    return tuple(map(_unpack_value, target.items, items, strict=True))


def _create_undefined(target: nodes.Node | None) -> object:
    is_tuple = isinstance(target, nodes.Tuple)
    return tuple(map(_create_undefined, target.items)) if is_tuple else Undefined()  # type: ignore[union-attr]


def _describe_statement(guard: Guard) -> str:
    """As the reader sees it among a number's inputs: "x = 3", or "x in values"."""
    keyword, _, rest = " ".join(guard.tag.content.split()).partition(" ")
    return rest if keyword in ("set", "for", "with") else ""


def _load_template(context: RenderContext, guard: Guard, _: Keywords) -> Template:
    value, environment = evaluate(context, guard.expression), context.globals.environment
    names = [str(name) for name in (value if isinstance(value, list | tuple) else [value])]
    directory = Path(getattr(environment.loader, "searchpath", [""])[0]).resolve()
    with context.session.tracker.pause():
        for path in (directory / name.lstrip("/") for name in names):
            context.add_dependency(path)
            if path.is_file():
                read_text(
                    path, context.course.locate_file(path)
                )  # for its errors, with their lines
        try:
            return environment.select_template(names)
        except TemplateNotFound:
            if getattr(guard.statement, "ignore_missing", False):
                return environment.from_string("")
            base = context.course.locate_file(directory).file
            raise PageError(
                f'There is no file "{names[0]}" in {base}/. Give its path from there.'
            ) from None


def _load_empty_template(context: RenderContext, guard: Guard) -> Template:
    statement = guard.statement
    if isinstance(statement, nodes.Import):
        context.scope.tainted_names.add(statement.target)
    elif isinstance(statement, nodes.FromImport):
        context.scope.tainted_names.update(
            n if isinstance(n, str) else n[1] for n in statement.names
        )
    return context.globals.environment.from_string("")


type _Handler = Callable[[RenderContext, Guard, Keywords], object]
type _Recovery = Callable[[RenderContext, Guard], object]
_HANDLERS: dict[GuardKind, tuple[_Handler, _Recovery]] = {
    "tag": (_print_value, _print_placeholder),
    "print": (_print_value, _print_placeholder),
    "assign": (_assign_variables, _assign_failure),
    "evaluate": (_evaluate_guard, lambda *_: None),
    "test": (_test_condition, lambda *_: False),
    "iterate": (_iterate_items, lambda *_: []),
    "load": (_load_template, _load_empty_template),
}
