"""Which names a piece of Python reads, assigns and imports."""

import ast
from collections.abc import Iterable, Iterator


def find_loaded_names(trees: Iterable[ast.AST]) -> set[str]:
    return {
        node.id
        for tree in trees
        for node in ast.walk(tree)
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Store)
    }


def find_stored_names(trees: Iterable[ast.AST]) -> set[str]:
    """In any scope, parameters included."""
    nodes = [node for tree in trees for node in ast.walk(tree)]
    stored = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    return stored | {node.arg for node in nodes if isinstance(node, ast.arg)}


def find_modified_names(trees: Iterable[ast.AST]) -> Iterator[str]:
    """Those that are assigned, and those whose value may be changed in place."""
    for node in (node for tree in trees for node in ast.walk(tree)):
        match node:
            case ast.Name(ctx=ast.Store()):
                yield node.id
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield node.name
            case ast.alias():
                yield get_imported_name(node)
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                yield from find_loaded_names([node.value])
            case ast.Call(func=ast.Attribute(value=ast.Name(id=name))):
                yield name


def analyze_top_level(tree: ast.Module) -> tuple[set[str], set[str]]:
    """The names that may be read before they are assigned, and those that are always assigned."""
    required: set[str] = set()
    assigned: set[str] = set()
    for statement in tree.body:
        updated = {
            node.target.id
            for node in ast.walk(statement)
            if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)
        }
        required |= (find_loaded_names([statement]) | updated) - assigned
        if isinstance(statement, ast.Assign):
            assigned |= find_stored_names(statement.targets)
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            assigned.add(statement.name)
        elif isinstance(statement, ast.Import | ast.ImportFrom):
            assigned |= set(map(get_imported_name, statement.names))
    return required, assigned


def get_imported_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def list_imported_modules(tree: ast.AST) -> list[str]:
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            modules.append(node.module or ".")
    return modules
