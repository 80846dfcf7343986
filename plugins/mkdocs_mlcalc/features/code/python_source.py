"""A value as Python source that needs only the libraries of a lab."""

import math
import sys
from types import ModuleType
from typing import Any

import numpy as np

LAB_LIBRARIES = {
    "numpy",
    "pandas",
    "matplotlib",
    "mpl_toolkits",
    "sklearn",
    "scipy",
    "seaborn",
    "tqdm",
    "IPython",
}
MAX_SOURCE_LENGTH = 200_000  # characters
_IMPORTS = {"np": "import numpy as np", "pd": "import pandas as pd"}


class _NoSourceError(Exception):
    pass


def is_lab_module(module: str) -> bool:
    return module.partition(".")[0] in LAB_LIBRARIES | sys.stdlib_module_names


def generate_statements(name: str, value: object) -> list[str] | None:
    """Statements that assign `value` to `name`, or None if it has no such source."""
    if isinstance(value, ModuleType):
        return [f"import {value.__name__} as {name}"] if is_lab_module(value.__name__) else None
    module_name, own_name = getattr(value, "__module__", None) or "", getattr(value, "__name__", "")
    if (
        is_lab_module(module_name)
        and getattr(sys.modules.get(module_name), own_name, None) is value
    ):
        return [f"from {module_name} import {own_name}" + f" as {name}" * (name != own_name)]
    aliases: set[str] = set()
    try:
        source = _generate_source(value, aliases)
    except _NoSourceError, RecursionError:
        return None
    lines = [*(_IMPORTS[alias] for alias in sorted(aliases)), f"{name} = {source}"]
    return lines if len(source) <= MAX_SOURCE_LENGTH else None


def generate_expression(value: object) -> str | None:
    """An expression that needs only `np`, or None if `value` has none."""
    aliases: set[str] = set()
    try:
        source = _generate_source(value, aliases)
    except _NoSourceError, RecursionError:
        return None
    return source if aliases <= {"np"} and len(source) <= MAX_SOURCE_LENGTH else None


def _generate_source(value: Any, aliases: set[str]) -> str:
    kind = type(value)
    if kind is float and not math.isfinite(value):
        return f'float("{value}")'
    if value is None or kind in (bool, int, float, bytes, range):
        return repr(value)
    if isinstance(value, str):
        return repr(str(value))
    if kind is list:
        return f"[{', '.join(_generate_source(item, aliases) for item in value)}]"
    if kind is tuple:
        items = ", ".join(_generate_source(item, aliases) for item in value)
        return f"({items}{',' * (len(value) == 1)})"
    if kind is set:
        return f"set([{', '.join(sorted(_generate_source(item, aliases) for item in value))}])"
    if isinstance(value, dict):
        pairs = (
            f"{_generate_source(key, aliases)}: {_generate_source(item, aliases)}"
            for key, item in value.items()
        )
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, np.ndarray | np.generic) and value.dtype.kind in "biufUO":
        aliases.add("np")
        items = _generate_source(value.tolist(), aliases)
        if isinstance(value, np.generic):
            return f"np.{kind.__name__}({items})"
        has_default_dtype = np.array(value.tolist()).dtype == value.dtype
        return f"np.array({items}{'' if has_default_dtype else f', dtype={str(value.dtype)!r}'})"
    if kind.__module__.partition(".")[0] == "pandas" and kind.__name__ in ("DataFrame", "Series"):
        return _generate_pandas_source(value, aliases)
    raise _NoSourceError


def _generate_pandas_source(value: Any, aliases: set[str]) -> str:
    aliases.add("pd")
    labels = _generate_source(value.index.tolist(), aliases)
    index = f"pd.Index({labels}, name={_generate_source(value.index.name, aliases)})"
    if value.ndim == 1:
        details = f"name={_generate_source(value.name, aliases)}, dtype={str(value.dtype)!r}"
        return f"pd.Series({_generate_source(value.tolist(), aliases)}, index={index}, {details})"
    dtypes = _generate_source({column: str(kind) for column, kind in value.dtypes.items()}, aliases)
    columns = _generate_source(value.to_dict("list"), aliases)
    return f"pd.DataFrame({columns}, index={index}).astype({dtypes})"
