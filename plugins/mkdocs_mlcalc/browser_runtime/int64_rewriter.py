"""Rewrite a cell so that its arithmetic and its calls go through `int64_operations`.

NumPy's default integer has the size of a pointer, which is 32 bits in a browser. No setting
changes it, and the methods of an array cannot be replaced, so the calling code is changed.
"""

import ast
import operator
from functools import partial

from mkdocs_mlcalc.browser_runtime import int64_operations as operations

_OPERATOR_NAMES: dict[type[ast.AST], str] = {
    ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.MatMult: "matmul", ast.Mod: "mod",
    ast.FloorDiv: "floordiv", ast.Pow: "pow", ast.LShift: "lshift", ast.RShift: "rshift",
    ast.BitAnd: "and", ast.BitOr: "or", ast.BitXor: "xor",
}  # fmt: skip
_INDEX_OBJECTS = ("r_", "c_", "mgrid", "ogrid")  # subscripting one creates an array
_HOOKS: dict[str, object] = {
    "plain": operations.PLAIN_TYPES,
    "callee": operations.adapt_callable,
    "widen": operations.widen_result,
    "operand": operations.widen_operand,
    "target": operations.AssignmentTarget,
    "attribute": operations.get_type_alias,
    "eq": partial(operations.compare_types, operator.eq),
    "ne": partial(operations.compare_types, operator.ne),
    **{
        prefix + name: operations.create_operator(getattr(operator, f"__{prefix}{name}__"))
        for name in _OPERATOR_NAMES.values()
        for prefix in ("", "i")
    },
}
INT64_BUILTINS = {f"__int64_{name}__": hook for name, hook in _HOOKS.items()}


def rewrite_for_int64[T: ast.AST](tree: T) -> T:
    """Modifies `tree`. The result keeps its line numbers, and needs `INT64_BUILTINS` to run."""
    return ast.fix_missing_locations(_Rewriter().visit(tree))


def _call_hook(name: str, first: ast.expr, *others: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(f"__int64_{name}__", ast.Load()), [first, *others], [])
    return ast.copy_location(call, first)


def _get_last_name(node: ast.expr) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


class _Rewriter(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        # The call stays in the cell's own frame, which super() and locals() inspect.
        node.func = _call_hook("callee", node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if not (name := _OPERATOR_NAMES.get(type(node.op))):
            return node
        call = _call_hook(name, node.left, node.right)
        match node:
            # The call would more than double the time of a loop such as [2 * v for v in values].
            case ast.BinOp(ast.Constant(), _, ast.Name(id)) | ast.BinOp(
                ast.Name(id), _, ast.Constant()
            ):
                test = ast.parse(f"{id}.__class__ in __int64_plain__", mode="eval").body
                for inner in ast.walk(test):
                    ast.copy_location(inner, node)
                return ast.copy_location(ast.IfExp(test, node, call), node)
        return call

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if not (name := _OPERATOR_NAMES.get(type(node.op))):
            return node
        if isinstance(node.target, ast.Name):
            value = _call_hook(f"i{name}", ast.Name(node.target.id, ast.Load()), node.value)
            return ast.copy_location(ast.Assign([node.target], value), node)
        node.target.value = _call_hook("target", node.target.value)
        node.value = _call_hook("operand", node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Compare(left, [ast.Eq() | ast.NotEq() as comparison], [right]) if any(
                _get_last_name(side) in ("int", "dtype") for side in (left, right)
            ):
                return _call_hook("eq" if isinstance(comparison, ast.Eq) else "ne", left, right)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_array = isinstance(node.ctx, ast.Load) and _get_last_name(node.value) in _INDEX_OBJECTS
        self.generic_visit(node)
        return _call_hook("widen", node) if is_array else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and node.attr in operations.TYPE_ALIASES:
            return _call_hook("attribute", node.value, ast.Constant(node.attr))
        return node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        for alias in node.names if node.module == "numpy" else ():
            if replacement := operations.TYPE_ALIASES.get(alias.name):
                alias.name, alias.asname = replacement, alias.asname or alias.name
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern cannot contain a call."""
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node
