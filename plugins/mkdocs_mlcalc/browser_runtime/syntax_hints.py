"""Explain code that is valid Python but seldom means what a beginner intended."""

import ast
import re
from collections.abc import Iterator

POWER_HINT = "In Python, ^ is not a power: it is the bitwise exclusive or. Write x ** 2 for x²."
MASK_HINT = (
    "Python applies & and | before it compares. "
    "Put brackets round each comparison: (x > low) & (x < high)."
)
PRINT_HINT = (
    "Your function prints its result, but does not return it. print only shows a value: "
    "write return to hand it back."
)


def find_hints(
    code: str, tree: ast.AST, error_text: str, *, lacks_result: bool, solution: str
) -> list[str]:
    """`lacks_result` is whether a function's result was needed and was None or `...`.

    `solution` is that of the exercise, or empty for a block.
    """
    nodes, hints = list(ast.walk(tree)), []
    needs_power = bool(re.search(r"bitwise_xor|for \^", error_text) or "**" in solution)
    xors = [
        n for n in nodes if isinstance(n, ast.BinOp | ast.AugAssign) and type(n.op) is ast.BitXor
    ]
    lines = [node.lineno for node in xors if needs_power or _has_exponent(node)]
    if lines and "^" not in solution:
        hints.append(f"Line {min(lines)}: {POWER_HINT}")
    if lines := list(_find_unbracketed_masks(code, nodes, has_error=bool(error_text))):
        hints.append(f"Line {min(lines)}: {MASK_HINT}")
    if lacks_result and (lines := list(_find_prints_without_return(nodes))):
        hints.append(f"Line {max(lines)}: {PRINT_HINT}")
    return hints


def _has_exponent(node: ast.AST) -> bool:
    """`^` binds loosely, so in `3 * x ^ 2 + 1` its neighbours are inside its two operands."""
    exponent = node.right if isinstance(node, ast.BinOp) else getattr(node, "value", None)
    base = getattr(node, "left", None)
    while isinstance(exponent, ast.BinOp | ast.UnaryOp):
        exponent = exponent.left if isinstance(exponent, ast.BinOp) else exponent.operand
    while isinstance(base, ast.BinOp):
        base = base.right
    # `flag ^ 1` is a real use of the operator.
    return any(
        isinstance(side, ast.Constant) and isinstance(side.value, int | float) and side.value > 1
        for side in (base, exponent)
    )


def _find_unbracketed_masks(code: str, nodes: list[ast.AST], *, has_error: bool) -> Iterator[int]:
    for node in nodes:
        if not isinstance(node, ast.Compare):
            continue
        for operand in (node.left, *node.comparators):
            match operand:
                case ast.BinOp(left, ast.BitAnd() | ast.BitOr(), right):
                    # `n & 1 == 0` is a real use, unless it fails.
                    joins_comparisons = len(node.ops) > 1 or ast.Compare in map(type, (left, right))
                    if (joins_comparisons or has_error) and not _is_bracketed(code, node, operand):
                        yield node.lineno


def _is_bracketed(code: str, comparison: ast.Compare, operand: ast.expr) -> bool:
    whole, part = (ast.get_source_segment(code, node) or "" for node in (comparison, operand))
    before, _, after = whole.partition(part)
    return before.rstrip().endswith("(") and after.lstrip().startswith(")")


def _find_prints_without_return(nodes: list[ast.AST]) -> Iterator[int]:
    for function in nodes:
        if isinstance(function, ast.FunctionDef | ast.Lambda):
            inner = list(ast.walk(function))
            results = [node.value for node in inner if isinstance(node, ast.Return)]
            if all(map(_is_empty_result, results)):
                yield from (n.lineno for n in inner if isinstance(n, ast.Call) and _is_print(n))


def _is_empty_result(node: ast.expr | None) -> bool:
    if isinstance(node, ast.Tuple):
        return all(map(_is_empty_result, node.elts))
    is_placeholder = isinstance(node, ast.Constant) and node.value in (None, ...)
    return node is None or is_placeholder or _is_print(node)


def _is_print(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("print", "display")
