"""Record what each block needs in order to run in a notebook, without the page or mlcalc."""

import ast
import builtins
import re
from collections.abc import Mapping
from pathlib import Path

from mkdocs_mlcalc.browser_runtime.notebook import parse_cell
from mkdocs_mlcalc.features.code.name_analysis import (
    analyze_top_level,
    find_stored_names,
    list_imported_modules,
)
from mkdocs_mlcalc.features.code.python_source import generate_statements, is_lab_module
from mkdocs_mlcalc.model.dependencies import Dependencies
from mkdocs_mlcalc.model.records import CellRecord

_UNCHECKED_DEFINITION = """\
import numpy as np
def unchecked(values):  # a notebook has no range check to bypass
    return values if hasattr(values, "columns") else np.array(values, dtype=float)"""


class NotebookState:
    """The names that the notebook has defined, after the blocks of the page so far."""

    def __init__(self) -> None:
        # Each with its binding, which shows when a `set` has replaced the value.
        self._defined: dict[str, tuple[object, object]] = {}
        self._function_globals: set[str] = set()  # read by functions that earlier blocks defined

    def begin_cell(
        self, code: str, values: Mapping[str, object], bindings: Mapping[str, object]
    ) -> CellRecord:
        """Call this before the block runs, because it may modify one of `values`."""
        code, uses_unchecked = _localize_unchecked(code)
        tree = parse_cell(code)
        required, _ = analyze_top_level(tree)
        missing = [module for module in list_imported_modules(tree) if not is_lab_module(module)]
        setup, defined = [_UNCHECKED_DEFINITION] * uses_unchecked, {}
        provided = {"__name__", "unchecked"} if uses_unchecked else {"__name__"}
        for name in sorted((required | self._function_globals) & values.keys() - provided):
            value, binding = self._defined.get(name, (None, None))
            if binding is not None and value is values[name] and binding is bindings.get(name):
                continue
            is_macro = name not in bindings
            if is_macro and (hasattr(builtins, name) or name in find_stored_names([tree])):
                continue
            if statements := generate_statements(name, values[name]):
                setup += statements
                defined[name] = values[name], bindings.get(name)
            elif name in required - _find_local_names(tree):
                missing.append(name)
        if not missing:
            self._defined |= defined
            self._function_globals |= _find_function_globals(tree)
        return CellRecord(
            code, [] if missing else list(dict.fromkeys(setup)), sorted(set(missing)), []
        )

    def finish_cell(self, cell: CellRecord, assigned: Mapping[str, tuple[object, object]]) -> None:
        """`assigned` has the value and the binding of each name that the block assigned."""
        if not cell.missing:
            self._defined |= assigned
            return
        # It may have modified what it read, so later cells take all of that from the page.
        for name in analyze_top_level(parse_cell(cell.code))[0]:
            if name in self._defined and generate_statements(name, self._defined[name][0]):
                del self._defined[name]


def add_opened_files(
    cell: CellRecord, dependencies: Dependencies, data_directory: Path, root: Path
) -> None:
    opened = {root / name for kind, name in dependencies if kind == "content"}
    # Some readers open a file where Python cannot see it, so one that is named counts too.
    named = {path for path in data_directory.glob("*.*") if path.name in cell.code}
    for path in sorted(opened | named):
        if path.is_file() and path.is_relative_to(data_directory):
            cell.files.append(path.relative_to(data_directory).as_posix())
        elif path.is_file() and path.is_relative_to(root) and path.suffix != ".py":
            cell.missing.append(path.relative_to(root).as_posix())


def _localize_unchecked(code: str) -> tuple[str, bool]:
    """The code without mlcalc, if it uses only `unchecked`, and whether it needs that function."""
    replaced = re.sub(r"\bmlcalc\.unchecked\(", "unchecked(", code)
    replaced = re.sub(r"(?m)^(?:import mlcalc|from mlcalc import unchecked)\n", "", replaced)
    uses_unchecked = bool(re.search(r"\bmlcalc(?:\.| import )unchecked\b", code))
    names = (node.id for node in ast.walk(parse_cell(replaced)) if isinstance(node, ast.Name))
    return (code, False) if "mlcalc" in names else (replaced.lstrip("\n"), uses_unchecked)


def _list_functions(tree: ast.Module) -> list[ast.AST]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda)]


def _find_local_names(tree: ast.Module) -> set[str]:
    """Local and loop variables, which may only share a name with something of the page."""
    targets = [n.target for n in ast.walk(tree) if isinstance(n, ast.For | ast.comprehension)]
    return find_stored_names([*targets, *_list_functions(tree)])


def _find_function_globals(tree: ast.Module) -> set[str]:
    nodes = (node for function in _list_functions(tree) for node in ast.walk(function))
    return {node.id for node in nodes if isinstance(node, ast.Name)} - _find_local_names(tree)
