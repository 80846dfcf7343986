"""Read a YAML data file into a pydantic model, keeping the line of every value."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_origin

import yaml
from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from mkdocs_mlcalc.engine.sources import BACKSLASH_HINT, convert_yaml_error, read_text
from mkdocs_mlcalc.engine.yaml_limits import validate_expanded_size
from mkdocs_mlcalc.model.diagnostics import AlreadyReportedError, PageError, SourceLocation

type KeyPath = tuple[str | int, ...]
get_type_adapter = cache(TypeAdapter)


class Schema(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


@dataclass(frozen=True)
class YamlDocument[T]:
    content: T
    start: SourceLocation
    line_offsets: dict[KeyPath, int]

    def locate(self, *key: str | int) -> SourceLocation:
        """The location of the value at this path or, if there is none, of its nearest ancestor."""
        while key and key not in self.line_offsets:
            key = key[:-1]
        return self.start.add_lines(self.line_offsets.get(key, 0))


def read_yaml[T](
    path: Path,
    start: SourceLocation,
    schema: type[T],
    report_error: Callable[[str, SourceLocation], None],
) -> YamlDocument[T]:
    """Scalars are read as text, or `Yes`, `4.10` and the like would be silently changed."""
    try:
        root = yaml.compose(read_text(path, start), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except yaml.YAMLError as error:
        raise convert_yaml_error(error, start) from None
    if root is not None:
        validate_expanded_size(root, start)
    elif get_origin(schema) is list:
        raise PageError(
            'The file is empty. Add an entry that starts with "- ", or delete it.', start
        )
    untyped = YamlDocument(None, start, {})
    content = {} if root is None else _convert_node(root, (), untyped)
    try:
        adapter = get_type_adapter(schema)  # type: ignore[arg-type]
        return YamlDocument(adapter.validate_python(content), start, untyped.line_offsets)
    except ValidationError as error:
        for details in error.errors():
            report_error(_describe_validation_error(details), untyped.locate(*details["loc"]))
        raise AlreadyReportedError from None


def _convert_node(node: yaml.Node, key: KeyPath, document: YamlDocument[None]) -> object:
    line, line_offsets = node.start_mark.line, document.line_offsets
    if isinstance(node, yaml.ScalarNode):
        line_offsets[key] = line + (node.style in ("|", ">"))
        if node.style == '"' and set(node.value) & set("\a\b\t\v\f\r\x1b"):
            raise PageError(BACKSLASH_HINT, document.start.add_lines(line))
        return node.value
    line_offsets.setdefault(key, line)
    if isinstance(node, yaml.SequenceNode):
        return [_convert_node(item, (*key, i), document) for i, item in enumerate(node.value)]
    mapping: dict[str, object] = {}
    for name, value in node.value:
        location = document.start.add_lines(name.start_mark.line)
        if not isinstance(name, yaml.ScalarNode):
            raise PageError("Text that starts with {{ needs single quotes around it.", location)
        if name.value in mapping:
            raise PageError(f'"{name.value}" is defined twice. Rename or remove one.', location)
        line_offsets[(*key, name.value)] = name.start_mark.line
        mapping[name.value] = _convert_node(value, (*key, name.value), document)
    return mapping


def _describe_validation_error(details: ErrorDetails) -> str:
    name = details["loc"][-1] if details["loc"] else "The file"
    if isinstance(name, int):
        entry_id = details["input"].get("id") if isinstance(details["input"], dict) else None
        name = f'Entry "{entry_id}"' if entry_id else f"Entry {name + 1}"
    if details["type"] == "missing":
        return f'"{name}" is missing here. Add it.'
    if details["type"] == "extra_forbidden":
        hint = "Check its spelling and indentation."
        hint = hint if details["input"] else "Inside { }, quote a text that has a comma."
        return f'"{name}" is not a field that belongs here. {hint}'
    return f"{name}: {details['msg'].removeprefix('Value error, ')}."
