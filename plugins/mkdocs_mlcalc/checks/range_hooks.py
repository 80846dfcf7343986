"""Rewrite a block so that its estimators and polynomials go through the range check."""

import ast
import builtins

from mkdocs_mlcalc.checks.estimators import CHECKED_METHODS, wrap_method
from mkdocs_mlcalc.checks.polynomials import wrap_callable

_METHOD_HOOK_NAME = "__mlcalc_wrap_method__"
_CALL_HOOK_NAME = "__mlcalc_wrap_callable__"
RANGE_HOOKS = {_METHOD_HOOK_NAME: wrap_method, _CALL_HOOK_NAME: wrap_callable}


class RangeHookInserter(ast.NodeTransformer):
    """The rewritten code needs RANGE_HOOKS in its namespace."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        """Rewrites `model.predict` as `wrap_method(model, "predict")`."""
        self.generic_visit(node)
        if node.attr not in CHECKED_METHODS or not isinstance(node.ctx, ast.Load):
            return node
        return _create_hook_call(_METHOD_HOOK_NAME, [node.value, ast.Constant(node.attr)], node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """Rewrites `f(x)` as `wrap_callable(f)(x)`, since any name may be a polynomial."""
        self.generic_visit(node)
        if not (isinstance(node.func, ast.Name) and hasattr(builtins, node.func.id)):
            node.func = _create_hook_call(_CALL_HOOK_NAME, [node.func], node.func)
        return node


def _create_hook_call(name: str, arguments: list[ast.expr], original: ast.expr) -> ast.Call:
    call = ast.Call(ast.Name(name, ast.Load()), arguments, [])
    return ast.fix_missing_locations(ast.copy_location(call, original))
