"""Parse the statements of a text with Jinja, reporting every syntax error."""

import re
from copy import copy
from dataclasses import dataclass

from jinja2 import TemplateSyntaxError, nodes

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.expressions import TextbookParser, describe_syntax_error, normalize_source
from mkdocs_mlcalc.engine.statements import group_block_statements, interleave_text
from mkdocs_mlcalc.engine.tags import Tag
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation

TAG_PLACEHOLDER = "_mlcalc_tag"
# What replaces a statement that cannot be parsed, so that the rest of the text is still checked.
_SUBSTITUTES = {
    "if": "if false",
    "elif": "elif false",
    "for": "for _ in ()",
    "macro": "macro _()",
    "call": "call _()",
    "filter": "filter trim",
    "with": "with",
}


@dataclass(frozen=True)
class ParsedTemplate:
    tree: nodes.Template
    tags: list[Tag]  # the tag at index i is on line i + 1 of the tree
    locations: list[SourceLocation]


def parse_template(
    context: RenderContext, text: str, tags: list[Tag], start: SourceLocation
) -> ParsedTemplate:
    for tag in tags:
        if tag.error:
            context.report_error(tag.error, start.locate_offset(text, tag.start))
    groups = group_block_statements(text, tags, start)
    tags, openings = interleave_text(text, tags, groups), {group[0] for group in groups}
    locations, location, offset = [], start, 0
    for tag in tags:
        location, offset = location.add_lines(text.count("\n", offset, tag.start)), tag.start
        locations.append(location)
    lines = [
        f"{{% {normalize_source(tag.content)} -%}}"
        if tag.kind == "statement"
        else f"{{{{ {TAG_PLACEHOLDER} -}}}}"
        for tag in tags
    ]
    # The same environment, less the extension that called this, which would preprocess again.
    environment = copy(context.globals.environment)
    environment.extensions = {
        name: extension
        for name, extension in environment.extensions.items()
        if "mlcalc_template" not in extension.tags
    }
    substituted: set[int] = set()
    while True:
        try:
            return ParsedTemplate(
                TextbookParser(environment, "\n".join(lines)).parse(), tags, locations
            )
        except TemplateSyntaxError as error:
            index = min(error.lineno, len(tags)) - 1
            tag = tags[index]
            cause = re.sub(r"\. (Jinja was looking|You probably).*", "", error.message or "")
            message = describe_syntax_error(f"{{% {tag.content} %}}", cause)
            if index in substituted or tag.kind != "statement":
                raise PageError(message, locations[index]) from None
            context.report_error(message, locations[index])
            substituted.add(index)
            lines[index] = f"{{% {_get_substitute(tag, tag in openings)} -%}}"
            if tag.keyword in ("set", "macro", "import", "from"):
                names = re.findall(r"\w+", re.split(r"[=(]", tag.content)[0])
                context.scope.tainted_names.update(names[1:])


def _get_substitute(tag: Tag, opens_block: bool) -> str:
    if tag.keyword in _SUBSTITUTES:
        return _SUBSTITUTES[tag.keyword]
    if tag.keyword == "else" or tag.keyword.startswith("end"):
        return tag.keyword
    return "set _" if opens_block else "set _ = none"
