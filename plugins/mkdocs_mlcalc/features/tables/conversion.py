"""Convert whatever a page passes to `table` into mlcalc's Table."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import render_html
from mkdocs_mlcalc.engine.text_types import MacroText, TemplateText
from mkdocs_mlcalc.engine.values import MAX_CELLS, get_items, is_matrix
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Markup
from mlcalc.display import Field, Table


def convert_to_table(context: RenderContext, result: Any) -> Table:
    if isinstance(result, Table):
        return result
    if callable(create_table := getattr(type(result), "table", None)):
        return create_table(result)
    if hasattr(result, "iloc"):
        return _convert_pandas(result)
    if isinstance(result, list) and result and all(isinstance(row, Mapping) for row in result):
        _validate_same_keys(result)
        result = {key: [row[key] for row in result] for key in result[0]}
    if isinstance(result, Mapping):
        return Table(tuple(_create_field(context, str(k), values) for k, values in result.items()))
    if is_matrix(result):
        columns = enumerate(zip(*result, strict=True))
        return Table(tuple(Field(str(index), "", cells) for index, cells in columns))
    raise PageError(f"A {type(result).__name__} has no table. Give a result, or a dict of columns.")


def _validate_same_keys(rows: list[Mapping[object, object]]) -> None:
    for index, row in enumerate(rows):
        if row.keys() != rows[0].keys():
            raise PageError(
                f"Every row of a table needs the same keys, but row 0 has {list(rows[0])} and "
                f"row {index} has {list(row)}."
            )


def _create_field(context: RenderContext, key: str, values: object) -> Field:
    """The heading is the author's Markdown if the author typed it, and otherwise data."""
    is_typed = key in context.source.text or key in context.get_expression_text()
    cells = [
        Markup(render_html(context, cell)) if isinstance(cell, TemplateText | MacroText) else cell
        for cell in get_items(values, MAX_CELLS) or [values]
    ]
    return Field(key, Markup(render_html(context, key)) if is_typed else key, cells)


def _convert_pandas(result: Any) -> Table:
    frame = result.to_frame(result.name or "value") if result.ndim == 1 else result
    fields = [Field(str(k), str(k), c.to_numpy(object, na_value=None)) for k, c in frame.items()]
    if not np.array_equal(frame.index, range(len(frame))):
        fields.insert(0, Field("index", str(frame.index.name or ""), list(frame.index)))
    return Table(tuple(fields), allows_missing=True)
