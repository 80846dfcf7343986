"""Import a course's own Python modules, such as those in figures/."""

import importlib
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType

from mkdocs_mlcalc.cache.libraries import is_library_path


@cache
def _compile_source(source: bytes, path: str) -> CodeType:
    return compile(source, path, "exec", dont_inherit=True)


@cache
def list_loaded_modules(root: Path) -> list[str]:
    """The course's modules that this process has imported, such as MkDocs's hooks."""
    names = []
    for name, module in list(sys.modules.items()):
        file = getattr(module, "__dict__", {}).get("__file__") or ""
        is_own = file.startswith(str(root)) and not is_library_path(file)
        if (is_own and name != "__main__") or name.partition(".")[0] == "figures":
            names.append(name)
    return names


class _SourceLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        """Bytecode files are not used, since they miss an edit made within the same second."""
        return _compile_source(self.get_data(self.path), self.path)


class CourseModules:
    """A meta path finder that knows which of the loaded modules belong to the course."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._names: set[str] = set()

    def install(self) -> None:
        for name in list_loaded_modules(self._root):
            sys.modules.pop(name, None)
        is_library_path("")  # imports sysconfig's data, which must not re-enter this finder
        sys.dont_write_bytecode = True
        sys.path.insert(0, str(self._root))
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        importlib.invalidate_caches()

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        # No other package called `figures` may win, even if the course's has no __init__.py.
        spec = PathFinder.find_spec(name, [str(self._root)] if name == "figures" else path, target)
        if spec is None or (spec.origin and is_library_path(spec.origin)):
            return spec
        if spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _SourceLoader(name, spec.origin)
            self._names.add(name)
        elif not any(map(is_library_path, spec.submodule_search_locations or ())):
            self._names.add(name)
        return spec

    @contextmanager
    def import_afresh(self) -> Iterator[None]:
        """Code inside gets new copies of the modules, and so shares no state with the page."""
        outer_modules = self._unload_modules()
        try:
            yield
        finally:
            self._unload_modules()
            sys.modules.update(outer_modules)

    def list_loaded_paths(self) -> list[Path]:
        files = (getattr(sys.modules.get(name), "__file__", None) for name in sorted(self._names))
        return [Path(file) for file in files if file]

    def _unload_modules(self) -> dict[str, ModuleType]:
        return {name: sys.modules.pop(name) for name in self._names if name in sys.modules}
