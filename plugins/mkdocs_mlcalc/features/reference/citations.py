"""The source of a fact or a constant, as a line of a number's explanation."""

from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.standalone import assemble_standalone
from mkdocs_mlcalc.features.reference.document import load_reference, render_field
from mkdocs_mlcalc.features.reference.entries import render_fact_source
from mkdocs_mlcalc.model.paths import REFERENCE_URI


def cite_fact(context: RenderContext, id: str) -> str:
    return f"Source: {render_fact_source(load_reference(context).content.facts[id])}"


def cite_constant(context: RenderContext, id: str) -> str:
    with context.create_child(context.name) as child:
        child.uri = REFERENCE_URI  # not a page, so a meaning that prints its constant cites nothing
        meaning = assemble_standalone(child, render_field(child, "constants", id, "meaning")).html
    return f"Source: the course's list of constants. {meaning}"


SERVICES = (cite_fact, cite_constant)
