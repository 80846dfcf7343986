"""`display` and `clear_output`, which a cell can use without IPython."""

import builtins
from types import ModuleType
from typing import Any

import numpy as np

from mkdocs_mlcalc.browser_runtime.capture import get_active_output

_RICH_METHODS = ("_repr_html_", "_repr_png_", "_repr_svg_", "_repr_mimebundle_")


def display(*values: object) -> None:
    output = get_active_output()
    for value in values:
        if output and output.display_hook and output.display_hook(value):
            continue
        kind = type(value)
        if kind.__repr__ is object.__repr__ and any(hasattr(kind, n) for n in _RICH_METHODS):
            raise TypeError(
                f"A {kind.__name__} has only a rich representation, and a block shows only text "
                "and matplotlib figures. Print its data, or use table() or figure()."
            )
        print(repr(value.item() if isinstance(value, np.generic) else value))


def clear_output(wait: bool = False) -> None:
    if output := get_active_output():
        output.clear(wait=wait)


def create_builtins() -> dict[str, Any]:
    """The `__builtins__` of a cell. Libraries must not find an IPython in `sys.modules`."""
    return vars(builtins) | {"display": display, "__import__": _import_module}


class _IPythonModule(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        raise ImportError(
            f"{self.__name__}.{name} is not available in a block. "
            "Only display and clear_output of IPython.display are."
        )


def _import_module(
    name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
) -> ModuleType:
    if level or name not in ("IPython", "IPython.display"):
        return builtins.__import__(name, globals, locals, fromlist, level)
    package, module = _IPythonModule("IPython"), _IPythonModule("IPython.display")
    vars(module).update(display=display, clear_output=clear_output)
    vars(package).update(display=module)
    return module if fromlist and name == module.__name__ else package
