"""The part of figures/widgets that the published widgets need in the browser."""

import ast
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name

_ALL_NAMES = "*"
# With one of these, a module can use a definition without naming it.
_REFLECTION = {"globals", "vars", "eval", "exec", "modules", "import_module", "__import__"}


def select_widget_sources(sources: Mapping[str, bytes], targets: Iterable[str]) -> dict[str, bytes]:
    """Remove the modules and top-level definitions that no "module:function" of `targets` reaches.

    `sources` and the result are by path, such as "figures/widgets/regression.py".
    """
    graph = _DefinitionGraph(sources)
    for target in targets:
        module, _, function = target.partition(":")
        graph.require_name(module, function)
    return {
        path: graph.render_module(module)
        for module, path in graph.paths.items()
        if module in graph.trees
    }


class _DefinitionGraph:
    def __init__(self, sources: Mapping[str, bytes]) -> None:
        self._sources = sources
        self.paths = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path
            for path in sources
        }
        self.trees: dict[str, ast.Module] = {}
        self._required: set[tuple[str, str]] = set()
        self._reachable: set[ast.stmt] = set()

    def require_name(self, module: str, name: str) -> None:
        if module not in self.paths or (module, name) in self._required:
            return
        self._required.add((module, name))
        if module not in self.trees:
            self.trees[module] = _parse_module(self._sources[self.paths[module]])
            self.require_name(module.rpartition(".")[0], "")
        for statement in self.trees[module].body:
            names = _list_defined_names(statement)
            if not names or name in names or name == _ALL_NAMES:
                self._visit_statement(module, statement)

    def render_module(self, module: str) -> bytes:
        tree = self.trees[module]
        body = [statement for statement in tree.body if statement in self._reachable]
        if len(body) == len(tree.body):
            return self._sources[self.paths[module]]
        # The docstring and the comments may describe what was removed.
        return ast.unparse(ast.Module(body[ast.get_docstring(tree) is not None :], [])).encode()

    def _visit_statement(self, module: str, statement: ast.stmt) -> None:
        if statement in self._reachable:
            return
        self._reachable.add(statement)
        for node in ast.walk(statement):
            for required in self._list_requirements(module, node):
                self.require_name(*required)

    def _list_requirements(self, module: str, node: ast.AST) -> Iterator[tuple[str, str]]:
        match node:
            case ast.Name(id=name) | ast.Attribute(attr=name) if name in _REFLECTION:
                yield module, _ALL_NAMES
                yield from ((other, _ALL_NAMES) for other in self.paths if "._" in other)
            case ast.Name(id=name):
                yield module, name
            case ast.Import(names=aliases):
                yield from ((alias.name, _ALL_NAMES) for alias in aliases)
            case ast.ImportFrom(names=aliases):
                package = self.paths[module].rpartition("/")[0].replace("/", ".")
                origin = resolve_name("." * node.level + (node.module or ""), package)
                for alias in aliases:
                    yield origin, alias.name
                    yield f"{origin}.{alias.name}", _ALL_NAMES


def _parse_module(source: bytes) -> ast.Module:
    """With one statement for each name of a `from` import, so that each can be removed alone."""
    body: list[ast.stmt] = []
    for node in ast.parse(source).body:
        if isinstance(node, ast.ImportFrom):
            body += (ast.ImportFrom(node.module, [alias], node.level) for alias in node.names)
        else:
            body.append(node)
    return ast.Module(body, [])


def _list_defined_names(statement: ast.stmt) -> list[str]:
    """Empty for a statement that may have side effects, which is always kept."""
    match statement:
        case ast.FunctionDef() | ast.ClassDef():
            # A decorator may register a helper. A public function may be an unpublished widget.
            is_helper = statement.name.startswith("_") or not _may_be_widget(statement)
            return [] if is_helper and _has_custom_decorator(statement) else [statement.name]
        case ast.AnnAssign(target=ast.Name(id=name)) | ast.TypeAlias(name=ast.Name(id=name)):
            return [name]
        case ast.Assign(targets=targets):
            nodes = [node for target in targets for node in ast.walk(target)]
            if not any(isinstance(node, ast.Attribute | ast.Subscript) for node in nodes):
                return [node.id for node in nodes if isinstance(node, ast.Name)]
        case ast.ImportFrom(names=aliases) if statement.module != "__future__":
            return [alias.asname or alias.name for alias in aliases if alias.name != _ALL_NAMES]
    return []


def _may_be_widget(definition: ast.FunctionDef | ast.ClassDef) -> bool:
    return any(isinstance(node, ast.Name) and node.id == "Scene" for node in ast.walk(definition))


def _has_custom_decorator(definition: ast.FunctionDef | ast.ClassDef) -> bool:
    names = (ast.unparse(d).partition("(")[0].rpartition(".")[2] for d in definition.decorator_list)
    return any(name not in ("cache", "lru_cache", "dataclass") for name in names)
