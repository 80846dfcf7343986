"""Compile an expression with Jinja, so that its calls and filters go through our checks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import jinja2
from jinja2 import nodes

from mkdocs_mlcalc import patches
from mkdocs_mlcalc.checks import estimators
from mkdocs_mlcalc.engine.expressions import Expression, validate_rounding_position
from mkdocs_mlcalc.engine.variables import unwrap_variable

HOOK_PREFIX = "_mlcalc_"  # of the names under which `evaluation` supplies its hooks
_UNDEFINED_TESTS = ("defined", "undefined")
_OPERATOR_HOOKS = {"+": "add", "*": "multiply", "%": "modulo"}
_DEFAULT_FILTERS = ("default", "d")


@dataclass(frozen=True)
class CompiledExpression:
    evaluate: Callable[[dict[str, object]], object]
    hooked_nodes: list[nodes.Expr]  # a hook's first argument is an index into this


class ExpressionCompiler(jinja2.Environment):
    def __init__(self, macros_environment: jinja2.Environment) -> None:
        super().__init__(undefined=jinja2.StrictUndefined, optimized=False)
        self.filters, self.tests = macros_environment.filters, macros_environment.tests
        self.globals.clear()  # the scope supplies every name
        self._compiled: dict[Expression, CompiledExpression] = {}

    def getattr(self, obj: object, attribute: str) -> object:
        if attribute in estimators.CHECKED_METHODS and estimators.is_estimator(obj):
            return estimators.wrap_method(obj, attribute)
        if isinstance(obj, Mapping) and attribute in obj:  # a key such as "values" hides a method
            return unwrap_variable(obj[attribute])
        return unwrap_variable(super().getattr(obj, attribute))

    def getitem(self, obj: object, argument: object) -> object:
        return unwrap_variable(super().getitem(obj, argument))

    def get_compiled(self, expression: Expression) -> CompiledExpression:
        if expression not in self._compiled:
            validate_rounding_position(expression)
            rewriter = _Rewriter()
            evaluate = patches.compile_jinja_expression(self, rewriter.rewrite(expression.node))
            self._compiled[expression] = CompiledExpression(evaluate, rewriter.hooked_nodes)
        return self._compiled[expression]


class _Rewriter:
    """Builds a new tree, since the original is analyzed for literals and provenance."""

    def __init__(self) -> None:
        self.hooked_nodes: list[nodes.Expr] = []

    def rewrite(self, node: Any, *, may_be_undefined: bool = False) -> Any:
        match node:
            case list():
                return [self.rewrite(item) for item in node]
            case nodes.Name() | nodes.Getattr() | nodes.Getitem() if not may_be_undefined:
                # Otherwise an undefined value could slip into a list or a function.
                return self._call_hook("require", node, [self._copy_node(node)])
            case nodes.Test() if node.name in _UNDEFINED_TESTS:
                operand = self.rewrite(node.node, may_be_undefined=True)
                return nodes.Test(operand, node.name, [], [], None, None)
            case nodes.Filter(name="table"):
                callee, arguments = nodes.Name("table", "load"), [node.node, *node.args]
                return self.rewrite(nodes.Call(callee, arguments, node.kwargs, None, None))
            case nodes.Filter(name="length" | "count", node=nodes.Mul() as product):
                # Scaling a list keeps its length, so this product can only mean a repetition.
                operands = self.rewrite([product.left, product.right])
                return self._call_hook(
                    "filter", node, [self._call_hook("repeat", product, operands)]
                )
            case nodes.Filter():
                operand = self.rewrite(node.node, may_be_undefined=node.name in _DEFAULT_FILTERS)
                return self._call_hook("filter", node, [operand, *self.rewrite(node.args)])
            case nodes.Call():
                return self._call_hook("call", node, self.rewrite([node.node, *node.args]))
            case nodes.Concat():
                return self._call_hook("concatenate", node, self.rewrite(node.nodes))
            case nodes.Add() | nodes.Mul() | nodes.Mod():
                operands = self.rewrite([node.left, node.right])
                return self._call_hook(_OPERATOR_HOOKS[node.operator], node, operands)
            case nodes.Sub() | nodes.Pow() | nodes.Neg():
                operands = self.rewrite(list(node.iter_child_nodes()))
                return self._call_hook("calculate", node, operands)
            case nodes.Slice():  # Jinja itself cannot compile NumPy's X[:, 0]
                bounds = [part or nodes.Const(None) for part in (node.start, node.stop, node.step)]
                return self._call_hook("slice", node, self.rewrite(bounds))
            case nodes.Node():
                return self._copy_node(node)
        return node

    def _copy_node(self, node: nodes.Node) -> Any:
        return type(node)(*(self.rewrite(value) for _, value in node.iter_fields()))

    def _call_hook(self, name: str, node: nodes.Expr, arguments: list[nodes.Expr]) -> nodes.Call:
        self.hooked_nodes.append(node)
        index = nodes.Const(len(self.hooked_nodes) - 1)
        return nodes.Call(
            nodes.Name(HOOK_PREFIX + name, "load"),
            [index, *arguments],
            self.rewrite(getattr(node, "kwargs", [])),
            self.rewrite(getattr(node, "dyn_args", None)),
            self.rewrite(getattr(node, "dyn_kwargs", None)),
        )
