"""Draw a Graphviz file. Its labels are checked, and may contain macros, like any other text."""

import re
from collections.abc import Iterator, Mapping, MutableMapping
from pathlib import Path

lazy import pygraphviz

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.printing import expand_markdown
from mkdocs_mlcalc.engine.sources import read_text
from mkdocs_mlcalc.engine.variables import Binding
from mkdocs_mlcalc.features.figures.svg import minify_svg
from mkdocs_mlcalc.model.diagnostics import PageError

_FONT = "fontname=Helvetica, fontsize=13"
_DEFAULTS = (
    f" graph [bgcolor=transparent, nodesep=0.25, ranksep=0.3, pad=0.06, style=rounded, {_FONT}];"
    f' node [shape=box, style=rounded, margin="0.14,0.08", height=0.35, {_FONT}];'
    f" edge [arrowsize=0.7, {_FONT}, fontsize=12];"
)
_LABEL_ATTRIBUTES = ("label", "xlabel", "headlabel", "taillabel")
_LINE_BREAK = re.compile(r"(\\[nlr])")


def draw_diagram(context: RenderContext, path: Path, values: Mapping[str, object]) -> str:
    context.add_dependency(path)
    start = context.course.locate_file(path)
    text = context.session.load_once(path, lambda: read_text(path, start))
    try:
        source = re.sub(r"graph\b[^{]*\{", rf"\g<0>{_DEFAULTS}", text, count=1)
        graph = pygraphviz.AGraph(string=source)
    except ValueError, pygraphviz.DotError:
        message = "Graphviz cannot read this file. Check its quotes and braces."
        raise PageError(message, start) from None
    provenance, is_lesson = next(iter(context.get_provenance()), None), context.is_lesson
    bindings = {name: Binding(provenance, context.get_argument_literals(name)) for name in values}
    with context.isolate_scope():
        context.is_lesson = is_lesson
        for name, value in values.items():
            context.scope.bind(name, value, bindings[name])
        for attributes, default_label in _iterate_labelled(graph):
            for key in _LABEL_ATTRIBUTES:
                label = attributes.get(key) or ""
                label = default_label if key == "label" and label in ("", "\\N") else label
                if re.search(r"\d|\{\{", label):
                    location = start.locate_offset(text, max(text.find(label), 0))
                    parts = _LINE_BREAK.split(label)
                    lines = (expand_markdown(context, line, location) for line in parts[::2])
                    parts[::2] = map(context.page.to_plain_text, lines)
                    attributes[key] = "".join(parts)
    with context.session.tracker.pause():
        svg = graph.draw(format="svg", prog=graph.graph_attr.get("layout") or "dot").decode()
    left, top, width, height = map(float, re.findall(r'viewBox="([^"]*)"', svg)[0].split())
    return minify_svg(svg, (left, top, width, height), "ml-diagram")


def _iterate_labelled(graph: pygraphviz.AGraph) -> Iterator[tuple[MutableMapping[str, str], str]]:
    """The attributes of everything that can have a label, with the label that it has by default."""
    graphs = [graph]
    for subgraph in graphs:
        graphs += subgraph.subgraphs()
        yield subgraph.graph_attr, ""
    for node in graph.nodes():
        yield node.attr, "" if node.attr.get("shape") == "point" else str(node)
    for edge in graph.edges():
        yield edge.attr, ""
