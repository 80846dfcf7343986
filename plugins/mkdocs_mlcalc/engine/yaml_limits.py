"""Bound the size that a YAML document has once its aliases are expanded."""

import yaml

from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation

MAX_DEPTH, MAX_VALUES, MAX_CHARACTERS = 20, 500_000, 10_000_000


def validate_expanded_size(root: yaml.Node, start: SourceLocation) -> None:
    pending, value_count, character_count = [(root, 0)], 0, 0
    while pending:
        node, depth = pending.pop()
        if isinstance(node, yaml.ScalarNode):
            character_count += len(node.value)
        else:
            is_mapping = isinstance(node, yaml.MappingNode)
            children = [n for pair in node.value for n in pair] if is_mapping else node.value
            pending += [(child, depth + 1) for child in children]
            value_count += len(node.value)
        if depth > MAX_DEPTH or value_count > MAX_VALUES or character_count > MAX_CHARACTERS:
            raise PageError(
                "The YAML is nested too deeply or is too large. With its aliases expanded, it can "
                f"have {MAX_DEPTH} levels, {MAX_VALUES:,} values and {MAX_CHARACTERS:,} "
                "characters.",
                start,
            )
