"""The data that a page passes to a widget, as JSON, so that the browser gets identical values."""

import json
from collections.abc import Mapping
from typing import Any

import numpy as np

from mkdocs_mlcalc.model.diagnostics import PageError
from mlcalc.dataset import Dataset, get_columns
from mlcalc.units import is_quantity

MAX_DATA_BYTES = 300_000


def serialize_data(data: Mapping[str, object]) -> str:
    text = json.dumps(
        {k: _convert_to_json(k, value) for k, value in data.items()}, separators=(",", ":")
    )
    if len(text) > MAX_DATA_BYTES:
        raise PageError(
            f"A widget takes at most {MAX_DATA_BYTES:,} bytes of data. Pass fewer rows."
        )
    return text


def _convert_to_json(name: str, value: Any) -> Any:
    if is_quantity(value):
        raise PageError(
            f'"{name}" has a unit, which a widget cannot keep. Add `| unit(...) | bare`.'
        )
    if isinstance(value, np.generic):
        return value.item()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Dataset):
        value = get_columns(value)
    if isinstance(value, Mapping):
        return {str(key): _convert_to_json(name, item) for key, item in value.items()}
    if hasattr(type(value), "__array__"):
        array = np.asarray(value)
        return {"$array": array.tolist()} if array.dtype.kind in "biuf" else array.tolist()
    if isinstance(value, list | tuple | range):
        return _convert_list([_convert_to_json(name, item) for item in value])
    raise PageError(
        f'"{name}" is a {type(value).__name__}. '
        "A widget takes numbers, words, arrays, columns, and lists and dicts of these."
    )


def _convert_list(items: list[Any]) -> Any:
    """A list of numbers, or of equally long rows of them, becomes an array."""
    if items and all(isinstance(item, int | float) for item in items):
        return {"$array": items}
    rows = [item["$array"] for item in items if isinstance(item, dict) and "$array" in item]
    is_rectangular = len(rows) == len(items) and len({np.shape(row) for row in rows}) == 1
    return {"$array": rows} if is_rectangular else items
