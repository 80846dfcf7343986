"""Run code as a notebook does. The build and the browser share this, so they print alike."""

import ast
import re
from functools import lru_cache
from types import CodeType
from typing import Any

from mkdocs_mlcalc.browser_runtime.int64_operations import IS_32_BIT
from mkdocs_mlcalc.browser_runtime.int64_rewriter import INT64_BUILTINS, rewrite_for_int64
from mkdocs_mlcalc.browser_runtime.ipython_display import create_builtins, display

Namespace = dict[str, Any]
_IPYTHON_COMMAND = re.compile(r"(\s*)((?:%%?|!)[A-Za-z_]\S*).*")
# These configure a notebook's front end or kernel, and change no result.
_IGNORED_MAGIC = re.compile(
    r"\s*%(?:matplotlib(?:\s+inline)?|config\s+InlineBackend\..*|(?:re)?load_ext\s+autoreload"
    r"|autoreload(?:\s+\w+)?)\s*(?:#.*)?"
)


def parse_cell(code: str, filename: str = "<cell>") -> ast.Module:
    """Parse Python with IPython's magics and final semicolon. Line numbers are preserved."""
    lines = re.split(r"\r\n?|\n", code)
    while True:
        try:
            tree = ast.parse("\n".join(lines), filename)
            break
        except SyntaxError as error:
            # Only the parser can tell a magic from a `%` in a string or a continued expression.
            index = min(error.lineno or 1, len(lines)) - 1
            if not (command := _IPYTHON_COMMAND.fullmatch(lines[index])):
                raise
            if not _IGNORED_MAGIC.fullmatch(lines[index]):
                error.msg = (
                    f"`{lines[index].strip()}` is an IPython command that a block cannot run. "
                    "Remove it or use plain Python; `%matplotlib inline` is accepted"
                )
                raise
            lines[index] = f"{command[1]}pass"
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        remainder = lines[(last.end_lineno or 1) - 1].encode()[last.end_col_offset :]
        if remainder.lstrip().startswith(b";"):
            tree.body.append(ast.copy_location(ast.Pass(), last))
    return tree


def create_namespace(**values: object) -> Namespace:
    return {"__name__": "__main__", "__builtins__": create_builtins() | INT64_BUILTINS, **values}


@lru_cache(maxsize=1024)
def compile_source(source: str, mode: str) -> CodeType:
    """To run in a namespace of `create_namespace`, with the integers that a cell has."""
    return _compile_tree(ast.parse(source, mode=mode), "<check>", mode)


def _compile_tree(tree: Any, file: str, mode: str) -> CodeType:
    return compile(rewrite_for_int64(tree) if IS_32_BIT else tree, file, mode)


def execute_cell(tree: ast.Module, file: str, namespace: Namespace) -> None:
    """Run the statements, and display the last one's value if it has one. May modify `tree`."""
    if "__builtins__" not in namespace:
        namespace |= create_namespace() | namespace
    last = tree.body[-1] if tree.body else None
    body = tree.body[:-1] if isinstance(last, ast.Expr) else tree.body
    exec(_compile_tree(ast.Module(body, []), file, "exec"), namespace)
    if isinstance(last, ast.Expr):
        value = eval(_compile_tree(ast.Expression(last.value), file, "eval"), namespace)
        if value is not None:
            # Compiled at the expression's line, so that an error in `display` is reported there.
            call = ast.increment_lineno(ast.parse("display(value)"), last.lineno - 1)
            exec(compile(call, file, "exec"), {"display": display, "value": value})
