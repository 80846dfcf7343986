"""Find the values that are typed into a course's own Python, such as the macros of main.py."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from mkdocs_mlcalc.checks.literals import NO_LITERALS, Literals, mark_as_literal, merge_literals
from mkdocs_mlcalc.model.diagnostics import SourceLocation


class ModuleLiterals:
    """A static analysis of one module. A name counts as typed if it is assigned once, a literal."""

    def __init__(self, source: str, file: str) -> None:
        self._file, self._tree = file, ast.parse(source)
        self._assignments: dict[str, list[ast.expr | None]] = defaultdict(list)
        assigned_values = {
            target: node.value
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Assign | ast.AnnAssign)
            for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        }
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._assignments[node.id].append(assigned_values.get(node))
            elif isinstance(node, ast.arg):
                self._assignments[node.arg].append(None)

    def analyze_result(self, first_line: int) -> Literals:
        """Of what the function that starts at `first_line` returns."""
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Lambda) and node.lineno == first_line:
                return self._analyze_node(node.body)
            if not isinstance(node, ast.FunctionDef):
                continue
            if min([node.lineno, *(d.lineno for d in node.decorator_list)]) == first_line:
                results = [n.value for n in ast.walk(node) if isinstance(n, ast.Return)]
                return merge_literals(map(self._analyze_node, results or [None]))
        return NO_LITERALS

    def analyze_stored_values(self) -> Literals:
        """Of what is stored in items and attributes, as in `env.variables["price"] = 340`."""
        stored = [
            self._analyze_node(node.value)
            for node in ast.walk(self._tree)
            if isinstance(node, ast.Assign)
            and isinstance(node.targets[0], ast.Subscript | ast.Attribute)
        ]
        return merge_literals([*stored, NO_LITERALS])

    def iterate_text(self) -> Iterator[tuple[str, SourceLocation | None]]:
        """Each string, and each typed value that an f-string formats."""
        for node in iterate_strings(self._tree):
            for part in node.values if isinstance(node, ast.JoinedStr) else [node]:
                inner = part.value if isinstance(part, ast.FormattedValue) else part
                for value, location in self._analyze_node(inner).values.items():
                    yield str(value), location

    def _analyze_node(
        self, node: ast.expr | None, visited: frozenset[str] = frozenset()
    ) -> Literals:
        def analyze(*children: ast.expr | None) -> Literals:
            return merge_literals(self._analyze_node(child, visited) for child in children)

        match node:
            case ast.Constant():
                return mark_as_literal(node.value, SourceLocation(self._file, node.lineno))
            case ast.Name(id=name) if len(self._assignments[name]) == 1 and name not in visited:
                value = self._assignments[name][0]
                # An empty container is filled later, with values that may be computed.
                is_empty = not getattr(value, "elts", getattr(value, "keys", True))
                return NO_LITERALS if is_empty else self._analyze_node(value, visited | {name})
            case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Dict(values=items):
                return analyze(*items)
            case ast.IfExp():
                return analyze(node.body, node.orelse)
            case ast.Subscript():
                return analyze(node.value)
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
                return mark_as_literal(-number, SourceLocation(self._file, node.lineno))
            case ast.BinOp():
                return Literals(analyze(node.left, node.right).is_constant)
        return NO_LITERALS


def iterate_strings(node: ast.AST) -> Iterator[ast.JoinedStr | ast.Constant]:
    """The string literals that may reach a reader."""
    match node:
        case ast.Expr(value=ast.Constant()) | ast.Raise() | ast.Call(func=ast.Name(id="Code")):
            return  # a docstring, an error message, or a widget's listing
        case ast.JoinedStr():
            yield node
            for part in node.values:
                if isinstance(part, ast.FormattedValue):
                    yield from iterate_strings(part.value)
        case ast.Constant(value=str()):
            yield node
        case _:
            for child in ast.iter_child_nodes(node):
                yield from iterate_strings(child)
