"""Find what a browser must run before a block, so that the block prints what the page shows."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from mkdocs_mlcalc.browser_runtime.notebook import parse_cell
from mkdocs_mlcalc.browser_runtime.run_code import SetupStep, run_code
from mkdocs_mlcalc.cache.tracker import DependencyTracker
from mkdocs_mlcalc.features.code.browser_simulation import simulate_browser
from mkdocs_mlcalc.features.code.browser_support import find_unsupported_features, serialize_value
from mkdocs_mlcalc.features.code.name_analysis import analyze_top_level, get_imported_name

MAX_DATA_BYTES = 5_000_000  # of the files that one block needs
_DESKTOP_WARNING = "RuntimeWarning"  # a browser's NumPy does not detect floating-point errors


class BlockSetup(NamedTuple):
    steps: list[SetupStep]
    data_files: dict[str, Path]  # by their paths relative to the data directory


@dataclass
class Block:
    code: str
    tree: ast.Module
    setup: SetupStep  # the imports that it uses, and the values that a browser cannot compute
    is_supported: bool  # a browser has all the modules and syntax that it uses
    required_names: set[str]  # the other names that it may read before it assigns them
    assigned_names: set[str]  # on every path
    changed_names: set[str] = field(default_factory=set)  # when it ran
    data_files: dict[str, Path] = field(default_factory=dict)  # that it read
    is_runnable: bool = False


class BlockHistory:
    """The blocks of one page, in order."""

    def __init__(self) -> None:
        self._blocks: list[Block] = []
        self._imports: dict[str, str] = {}  # statements, by the name that each binds
        self._desktop_names: set[str] = set()  # last assigned by a block that a browser cannot run

    def begin_block(self, code: str, values: Mapping[str, object], set_names: set[str]) -> Block:
        """Call this before the block runs, because it may modify one of `values`.

        `set_names` are the names whose values come from the page and not from a block.
        """
        tree = parse_cell(code)
        required, assigned = analyze_top_level(tree)
        sent_names = set_names | self._desktop_names - self._imports.keys()
        page_values = {name: values[name] for name in required & sent_names & values.keys()}
        imported = sorted((required & self._imports.keys()) - page_values.keys())
        imports = "\n".join(self._imports[name] for name in imported)
        is_supported = not find_unsupported_features(
            ast.Module([*ast.parse(imports).body, *tree.body], [])
        )
        names = sorted(page_values) if is_supported else []
        serialized = {name: text for name in names if (text := serialize_value(page_values[name]))}
        required -= {*page_values, *imported}
        setup = SetupStep(values=serialized, code=imports)
        return Block(code, tree, setup, is_supported, required, assigned)

    def finish_block(
        self, block: Block, output: str, tracker: DependencyTracker, *, varies: bool
    ) -> BlockSetup | None:
        """What must be provided first, or None if a browser cannot run the block."""
        expected_output = None if varies else output
        setup = self._find_setup(block, expected_output, tracker) if block.is_supported else None
        block.is_runnable = setup is not None
        if block.is_runnable:
            self._desktop_names -= block.changed_names | block.assigned_names
        else:
            self._desktop_names |= block.changed_names | block.assigned_names
        self._blocks.append(block)
        for name in block.changed_names:
            self._imports.pop(name, None)
        self._imports |= _collect_imports(block.tree)
        differs = _DESKTOP_WARNING in output and _DESKTOP_WARNING not in block.code
        return None if differs else setup

    def _find_setup(
        self, block: Block, expected_output: str | None, tracker: DependencyTracker
    ) -> BlockSetup | None:
        # Names do not reveal every dependency, such as a seed, so all blocks are tried too.
        runnable_blocks = [other for other in self._blocks if other.is_runnable]
        for earlier in (self._find_prerequisites(block), runnable_blocks):
            steps = [s for b in earlier for s in (b.setup, SetupStep(values={}, code=b.code))]
            steps = [step for step in (*steps, block.setup) if step["values"] or step["code"]]
            files = {name: path for b in (*earlier, block) for name, path in b.data_files.items()}
            if sum(path.stat().st_size for path in files.values()) > MAX_DATA_BYTES:
                return None
            with simulate_browser(tracker, files) as missing:
                report = run_code(block.code, steps)
            if report["error"] or missing:
                return None
            if expected_output in (None, report["output"]):
                return BlockSetup(steps, files)
        return None

    def _find_prerequisites(self, block: Block) -> list[Block]:
        """The earlier blocks that assigned, or may have modified, what `block` reads."""
        # Only names that the page assigns count, or `print` would link every block to the last.
        page_names = {name for earlier in self._blocks for name in earlier.changed_names}
        unresolved, prerequisites = block.required_names & page_names, []
        for earlier in reversed(self._blocks):
            written = earlier.changed_names | earlier.assigned_names
            if not earlier.is_runnable:
                unresolved -= written
            elif unresolved & (written | earlier.required_names):
                prerequisites.append(earlier)
                unresolved -= earlier.assigned_names
                unresolved |= earlier.required_names & page_names
        return prerequisites[::-1]


def _collect_imports(tree: ast.Module) -> dict[str, str]:
    return {
        get_imported_name(alias): ast.unparse(statement)
        for statement in tree.body
        if isinstance(statement, ast.Import | ast.ImportFrom)
        and not find_unsupported_features(statement)
        for alias in statement.names
    }
