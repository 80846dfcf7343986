"""Read the strings of Python code, and tell their typed parts from their computed ones."""

import ast
import re
from collections.abc import Iterable, Iterator

from mkdocs_mlcalc.checks.typed_labels import TypedString
from mkdocs_mlcalc.model.diagnostics import SourceLocation

_FORMAT_FIELD = re.compile(r"\{[\w.\[\]]*(?:![rsa])?(?::[^{}]*)?\}")
_PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[-+#\d.]*[a-z]")
_FORMATTERS = ("str", "repr", "format", "round", "show", "digits", "sig", "percent")
_DRAWING_CALL = re.compile(
    r"set(?:_\w+)?|(?:sup)?title|(?:sup)?[xyz]?label|(?:fig)?(?:text|legend)|annotate|bar_label|panel\w*"
    r"|sketch|dots|arrow|\w*plots?|scatter|barh?|pie|step|fill\w*|ax[hv](?:line|span)|[hv]lines|figure"
    r"|[xy](?:lim|ticks)|table|colorbar|print"
)
_STYLE_KEYWORD = re.compile(
    r"\w*colou?rs?|c|[mf]?[ef]c|\w*style|marker|fmt|format|s|l[sw]|\w*size|alpha"
)


class CodeStrings:
    """The strings with a digit in a module or a block whose first line is at `start`."""

    def __init__(self, tree: ast.Module, start: SourceLocation) -> None:
        self._tree, self._start = tree, start
        self._parents = {c: node for node in ast.walk(tree) for c in ast.iter_child_nodes(node)}
        self._inputs: dict[ast.AST, frozenset[float]] = {}

    def iterate_strings(self, other_inputs: Iterable[float] = ()) -> Iterator[TypedString]:
        for node in self._parents:
            parts = self._get_parts(node)
            if re.search(r"\d|[⁰¹²³⁴-⁹]|cent\b", "".join(filter(None, parts))):
                location = self._start.add_lines(getattr(node, "lineno", 1) - 1)
                inputs = self.collect_inputs(self._get_scope(node)).union(other_inputs)
                yield TypedString(parts, location, self._is_data(node), inputs)

    def collect_inputs(self, scope: ast.AST | None = None) -> frozenset[float]:
        """The settings in `scope`, such as `n_clusters=3`: neither data nor a drawing's style."""
        scope = scope or self._tree
        if scope not in self._inputs:
            constants = (node for node in ast.walk(scope) if _is_number(node))
            self._inputs[scope] = frozenset(c.value for c in constants if self._is_input(c))  # type: ignore[attr-defined]
        return self._inputs[scope]

    def _get_parts(self, node: ast.AST) -> tuple[str | None, ...]:
        parent = self._parents[node]
        is_docstring = isinstance(parent, ast.Expr) and isinstance(node, ast.Constant)
        if is_docstring or isinstance(parent, ast.JoinedStr | ast.Subscript | ast.Compare):
            return ()
        if isinstance(parent, ast.keyword) and _STYLE_KEYWORD.fullmatch(parent.arg or ""):
            return ()
        match node:
            case ast.JoinedStr() if getattr(parent, "format_spec", None) is not node:
                return tuple(self._format_part(part) for part in node.values)
            case ast.Constant(value=str(text)):
                return self._split_template(text, parent)
            case ast.Call() if _get_call_name(node) == "str" and node.args:
                return (self._format_literal(node.args[0]),)
            case ast.Call(args=[_, _, text_node]) if _get_call_name(node) == "text":
                return (self._format_literal(text_node),)  # matplotlib converts a number itself
        return ()

    def _split_template(self, text: str, parent: ast.AST) -> tuple[str | None, ...]:
        arguments: list[ast.expr]
        match parent, self._parents.get(parent):
            case ast.Attribute(attr="format"), ast.Call(args=arguments):
                field = _FORMAT_FIELD
            case ast.BinOp(op=ast.Mod(), right=right), _:
                field, arguments = _PERCENT_FIELD, getattr(right, "elts", [right])
                text = text.replace("%%", "\0")
            case ast.BinOp(op=ast.Add(), right=right), _ if not re.search(r"[^\W\d]", text):
                return (None, text) if getattr(right, "value", None) == text else (text, None)
            case _:
                return (text,)
        literals, fields = field.split(text), field.findall(text)
        parts: list[str | None] = [literals[0]]
        for index, (spelling, literal) in enumerate(zip(fields, literals[1:], strict=True)):
            is_positional = len(arguments) == len(fields)
            value = self._resolve_literal(arguments[index]) if is_positional else None
            parts += [_format_field(spelling, value), literal]
        return tuple(part and part.replace("\0", "%") for part in parts if part != "")

    def _format_part(self, part: ast.expr) -> str | None:
        if not isinstance(part, ast.FormattedValue):
            return str(getattr(part, "value", ""))
        specification = getattr(part.format_spec, "values", [])
        if not all(isinstance(node, ast.Constant) for node in specification):
            return None
        return self._format_literal(part.value, "".join(node.value for node in specification))

    def _format_literal(self, node: ast.expr, specification: str = "") -> str | None:
        return _format_field(f"{{:{specification}}}", self._resolve_literal(node))

    def _resolve_literal(self, node: ast.expr) -> object:
        """The number that `node` is, if it was typed and no calculation or drawing uses it."""
        match node:
            case ast.Constant(value=int() | float() as value):
                return value
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as value)):
                return -value
            case ast.Call(args=[argument, *_]) if _get_call_name(node) in _FORMATTERS:
                return self._resolve_literal(argument)
            case ast.Name(id=name):
                uses = [n for n in self._parents if getattr(n, "id", getattr(n, "arg", 0)) == name]
                others = [use for use in uses if not self._is_formatted(use)]
                statement = self._parents[others[0]] if len(others) == 1 else None
                if isinstance(statement, ast.Assign) and not isinstance(statement.value, ast.Name):
                    return self._resolve_literal(statement.value)
        return None

    def _is_formatted(self, node: ast.AST) -> bool:
        parent = self._parents[node]
        is_operand = isinstance(parent, ast.BinOp) and isinstance(parent.op, ast.Mod)
        return (
            isinstance(parent, ast.FormattedValue)
            or _get_call_name(parent) in _FORMATTERS
            or (is_operand and isinstance(getattr(parent.left, "value", None), str))  # type: ignore[attr-defined]
        )

    def _iterate_ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            yield (node := self._parents[node])

    def _get_scope(self, node: ast.AST) -> ast.AST:
        functions = [n for n in self._iterate_ancestors(node) if isinstance(n, ast.FunctionDef)]
        return functions[-1] if functions else self._tree

    def _is_data(self, node: ast.AST) -> bool:
        is_item = isinstance(self._parents[node], ast.List | ast.Tuple | ast.Dict | ast.Set)
        names = map(_get_call_name, self._iterate_ancestors(node))
        return is_item and not any(map(_DRAWING_CALL.fullmatch, names))

    def _is_input(self, node: ast.AST) -> bool:
        parent = self._parents[node]
        if isinstance(parent, ast.UnaryOp):
            return self._is_input(parent)
        if isinstance(parent, ast.List | ast.Tuple):
            return isinstance(self._parents[parent], ast.For | ast.comprehension)
        if isinstance(parent, ast.Assign):
            target = parent.targets[0]
            return not isinstance(target, ast.Name) or self._resolve_literal(target) is None
        if isinstance(parent, ast.keyword):
            parent = self._parents[parent]
        return not (self._is_formatted(node) or _DRAWING_CALL.fullmatch(_get_call_name(parent)))


def _is_number(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def _get_call_name(node: ast.AST) -> str:
    function = node.func if isinstance(node, ast.Call) else None
    return getattr(function, "attr", getattr(function, "id", ""))


def _format_field(field: str, value: object) -> str | None:
    try:
        return None if value is None else field % value if field[0] == "%" else field.format(value)
    except ValueError, TypeError, LookupError, AttributeError:
        return None
