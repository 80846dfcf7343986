"""List what the browser's standard library has. Run by Pyodide, after slim.py."""

import importlib
import json
import sys
import warnings
from collections.abc import Callable
from zipfile import ZipFile

BUILTIN_TYPES = (bytearray, bytes, complex, dict, float, int, list, memoryview, set, str, tuple)
SIDE_EFFECTS = (
    "antigravity",
    "this",
    "__main__",
    "__hello__",
    "__phello__",
    "pyodide",
    "webbrowser",
)


def list_api(archive: str, is_shipped: Callable[[str], bool]) -> str:
    """As JSON, for the build to decide which code gets a Run button."""
    with ZipFile(archive) as files:
        paths = [name for name in files.namelist() if name.endswith(".py") and is_shipped(name)]
    names = {path[:-3].removesuffix("/__init__").replace("/", ".") for path in paths}
    modules = {}
    warnings.simplefilter("ignore")
    for name in sorted({*names, *sys.builtin_module_names, "collections.abc"}):
        if not any(part in SIDE_EFFECTS for part in name.split(".")):
            try:
                modules[name] = dir(importlib.import_module(name))
            except Exception:  # it needs something that a browser lacks
                continue
    methods = sorted({name for builtin_type in BUILTIN_TYPES for name in dir(builtin_type)})
    return json.dumps({"modules": modules, "methods": methods}, separators=(",", ":"))
