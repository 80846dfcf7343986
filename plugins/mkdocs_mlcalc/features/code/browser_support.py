"""What the browser's Python can run. It is one release older than the build's."""

import ast
import base64
import builtins
import io
import json
import pickle
import sys
from collections.abc import Iterator
from functools import cache
from typing import Any, TypedDict

from mkdocs_mlcalc.features.code.name_analysis import find_stored_names, list_imported_modules
from mkdocs_mlcalc.model.paths import BUNDLE_DIRECTORY

MAX_VALUE_BYTES = 1_000_000  # pickled
# These need a network, threads or a screen, or would describe another machine.
_EXCLUDED_MODULES = frozenset({
    "asyncio", "concurrent", "ctypes", "curses", "importlib", "lzma", "os", "platform", "socket",
    "ssl", "subprocess", "sys", "threading", "tkinter", "turtle", "urllib",
})  # fmt: skip
_BUILTIN_TYPES = (bytearray, bytes, complex, dict, float, int, list, memoryview, set, str, tuple)


class _BrowserApi(TypedDict):
    """Listed by web/python/list_api.py, inside the Python that the browser gets."""

    modules: dict[str, list[str]]  # the attributes of each module of the standard library
    methods: list[str]  # of the built-in types


@cache
def _load_browser_api() -> _BrowserApi:
    return json.loads((BUNDLE_DIRECTORY / "python-api.json").read_bytes())


def is_module_available(module: str) -> bool:
    package = module.partition(".")[0]
    if package in ("numpy", "mlcalc") or module in ("IPython", "IPython.display"):
        return True
    is_public = not any(part.startswith("_") for part in module.split(".")[1:])
    listed = _load_browser_api()["modules"]
    return package not in _EXCLUDED_MODULES and (module if is_public else package) in listed


def find_unsupported_features(tree: ast.AST) -> list[str]:
    """The modules, names and syntax that the code uses and a browser does not have."""
    modules = [module for module in list_imported_modules(tree) if not is_module_available(module)]
    if "sys" in modules and _uses_only_output_streams(tree):
        modules = [module for module in modules if module != "sys"]
    return [*modules, *_find_newer_syntax(tree), *_find_newer_names(tree)]


def _uses_only_output_streams(tree: ast.AST) -> bool:
    """Whether the code uses nothing of `sys` but `stdout` and `stderr`."""
    streams, other_use_count = ("stdout", "stderr"), 0
    for node in ast.walk(tree):
        match node:
            case ast.Name(id="sys") | ast.alias(name="sys", asname=str()):
                other_use_count += 1
            case ast.Attribute(value=ast.Name(id="sys")) if node.attr in streams:
                other_use_count -= 1  # its Name node is counted too
            case ast.ImportFrom(module="sys"):
                other_use_count += sum(alias.name not in streams for alias in node.names)
    return other_use_count == 0


def _find_newer_syntax(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Import() | ast.ImportFrom() if node.is_lazy:
                yield "`lazy import`"
            case ast.DictComp(value=None):
                yield "unpacking in a comprehension"
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                if isinstance(node.elt, ast.Starred):
                    yield "unpacking in a comprehension"
            case ast.MatchValue(value=ast.UnaryOp(op=ast.UAdd())):
                yield "a plus sign in a pattern"


def _find_newer_names(tree: ast.AST) -> Iterator[str]:
    api, nodes = _load_browser_api(), list(ast.walk(tree))
    imports = (alias for node in nodes if isinstance(node, ast.Import) for alias in node.names)
    modules = {alias.asname or alias.name: alias.name for alias in imports}
    newer_builtins = set(dir(builtins)) - {*api["modules"]["builtins"], *find_stored_names([tree])}
    newer_methods = {name for kind in _BUILTIN_TYPES for name in dir(kind)} - {*api["methods"]}
    members: list[tuple[str, str]] = []
    for node in nodes:
        match node:
            case ast.Name() if node.id in newer_builtins:
                yield node.id
            case ast.Attribute(value=ast.Name(id=owner)) if owner in modules:
                members.append((modules[owner], node.attr))
            case ast.Attribute() if node.attr in newer_methods:
                yield node.attr
            case ast.ImportFrom(module=str(module)):
                members += [(module, alias.name) for alias in node.names if alias.name != "*"]
    for module, name in members:
        is_standard = (
            module in api["modules"] and module.partition(".")[0] in sys.stdlib_module_names
        )
        if (
            is_standard
            and name not in api["modules"][module]
            and f"{module}.{name}" not in api["modules"]
        ):
            yield f"{module}.{name}"


class _BrowserPickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        owner = value if callable(value) and hasattr(value, "__module__") else type(value)
        module, name = owner.__module__ or "", getattr(owner, "__name__", "")
        is_newer = name not in _load_browser_api()["modules"].get(module, [name])
        if is_newer or not is_module_available(module):
            raise pickle.PicklingError
        return NotImplemented


def serialize_value(value: object) -> str | None:
    """`value` as text, unless it is too large or needs a library that a browser lacks."""
    file = io.BytesIO()
    try:
        _BrowserPickler(file, protocol=5).dump(value)
    except pickle.PicklingError, TypeError, AttributeError:
        return None
    return base64.b64encode(file.getvalue()).decode() if file.tell() <= MAX_VALUE_BYTES else None
