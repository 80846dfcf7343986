"""Create mutants: copies of a solution, each with one small change."""

import ast
import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

MAX_MUTANTS = 60
# No operator becomes a power, whose result could exhaust the memory.
_OPERATORS: dict[type[ast.AST], tuple[Any, ...]] = {
    ast.Add: (ast.Sub,), ast.Sub: (ast.Add,), ast.Mult: (ast.Add, ast.Div), ast.Pow: (ast.Mult,),
    ast.Div: (ast.Mult, ast.FloorDiv), ast.FloorDiv: (ast.Mod,), ast.Mod: (ast.FloorDiv,),
    ast.BitAnd: (ast.BitOr,), ast.BitOr: (ast.BitAnd,), ast.And: (ast.Or,), ast.Or: (ast.And,),
    ast.Lt: (ast.LtE, ast.Gt), ast.LtE: (ast.Lt, ast.GtE), ast.Eq: (ast.NotEq,),
    ast.Gt: (ast.GtE, ast.Lt), ast.GtE: (ast.Gt, ast.LtE), ast.NotEq: (ast.Eq,),
}  # fmt: skip
_NAMES = {
    "mean": "sum", "sum": "max", "median": "mean", "std": "var", "var": "std", "log": "log2",
    "min": "max", "max": "min", "argmin": "argmax", "argmax": "argmin", "minimum": "maximum",
    "maximum": "minimum", "any": "all", "all": "any", "floor": "ceil", "ceil": "floor",
}  # fmt: skip


class Mutant(NamedTuple):
    code: str
    line: int
    changes_result: bool  # it adds 1 to a returned value


def create_mutants(solution: str) -> list[Mutant]:
    """At most `MAX_MUTANTS`, spread evenly over the solution."""
    tree = ast.parse(solution)
    changes = [(node, variant) for node in ast.walk(tree) for variant in _list_variants(node)]
    mutants = []
    for node, variant in changes[:: len(changes) // MAX_MUTANTS + 1]:
        # A memo that maps `node` to `variant` makes the copy contain the variant.
        code = ast.unparse(copy.deepcopy(tree, {id(node): variant}))
        mutants.append(Mutant(code, getattr(node, "lineno", 1), isinstance(node, ast.Return)))
    return mutants


def _list_variants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.BinOp() | ast.AugAssign() | ast.BoolOp():
            for operator in _OPERATORS.get(type(node.op), ()):
                variant = copy.copy(node)
                variant.op = operator()
                yield variant
            if isinstance(node, ast.BinOp):
                yield from (node.left, node.right)
        case ast.Compare(ops=[first, *others]):
            for operator in _OPERATORS.get(type(first), ()):
                yield copy.replace(node, ops=[operator(), *others])
        case ast.UnaryOp():
            yield node.operand
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Attribute() if node.attr in _NAMES:
            yield copy.replace(node, attr=_NAMES[node.attr])
        case ast.Subscript(slice=ast.Name() as index):
            yield copy.replace(node, slice=ast.BinOp(index, ast.Sub(), ast.Constant(1)))
        case ast.Tuple(elts=[first_item, second_item]):
            yield copy.replace(node, elts=[second_item, first_item])
        case ast.Return(value=ast.expr() as result):
            yield ast.Return(ast.BinOp(result, ast.Add(), ast.Constant(1)))
    match node:
        case ast.Call(ast.Attribute(owner, "mean"), arguments, keywords):
            is_function = getattr(owner, "id", "") in ("np", "numpy")
            median = ast.parse("__import__('numpy').median", mode="eval").body
            yield ast.Call(median, arguments if is_function else [owner, *arguments], keywords)
        case ast.Call(ast.Name(id="abs") | ast.Attribute(attr="abs" | "sqrt"), [argument]):
            yield argument
