"""Tell installed libraries, which the code fingerprint covers, from a course's own files."""

import os
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.machinery import EXTENSION_SUFFIXES

from mkdocs_mlcalc.cache.fingerprints import get_mlcalc_directory
from mkdocs_mlcalc.model.paths import PLUGIN_DIRECTORY

# The native code of these packages reads no file of a course except through Python.
_TRACKABLE_PACKAGES = frozenset({
    "PIL", "charset_normalizer", "contourpy", "fontTools", "kiwisolver", "markupsafe", "matplotlib",
    "numpy", "pandas", "psutil", "pydantic_core", "pygraphviz", "python_calamine", "quickjs",
    "_quickjs", "rpds", "scipy", "selectolax", "sklearn", "yaml",
})  # fmt: skip


@cache
def _list_library_directories() -> tuple[str, ...]:
    directories = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib", "scripts")]
    directories += [entry for entry in sys.path if entry.endswith("-packages")]
    directories += [str(PLUGIN_DIRECTORY), str(get_mlcalc_directory()), "/proc", "/sys", "/dev"]
    return tuple(directory + os.sep for directory in directories)


def is_library_path(path: str) -> bool:
    return (path + os.sep).startswith(_list_library_directories())


def is_course_code(filename: str) -> bool:
    """`filename` is that of a code object. A block's is its page, in angle brackets."""
    if filename.startswith("<"):
        return filename.endswith((".md>", ".yml>", ".yaml>"))
    return not is_library_path(filename)


def find_untrackable_packages(module_names: Iterable[str]) -> Iterator[str]:
    """The packages whose native code may open files without Python's knowledge."""
    for name in module_names:
        attributes = getattr(sys.modules.get(name), "__dict__", {})
        if str(attributes.get("__file__")).endswith(tuple(EXTENSION_SUFFIXES)):
            package = getattr(attributes.get("__spec__"), "name", name).partition(".")[0]
            is_trackable = package in _TRACKABLE_PACKAGES or package in sys.stdlib_module_names
            if package in ("_dbm", "_gdbm") or not (is_trackable or package.endswith("__mypyc")):
                yield package
