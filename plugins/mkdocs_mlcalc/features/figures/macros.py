"""`figure`, and the figures that a `python run` block draws."""

from pathlib import Path

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.course_functions import get_function_index, select_only_path
from mkdocs_mlcalc.engine.labels import create_caption_label
from mkdocs_mlcalc.engine.printing import expand_markdown, render_html
from mkdocs_mlcalc.features.figures.diagrams import draw_diagram
from mkdocs_mlcalc.features.figures.lab_figures import (
    configure_matplotlib,
    display_plot,
    show_open_figures,
)
from mkdocs_mlcalc.features.figures.label_check import register_block
from mkdocs_mlcalc.features.figures.plots import draw_plot
from mkdocs_mlcalc.features.figures.svg import ID_PREFIX
from mkdocs_mlcalc.model.diagnostics import PageError
from mkdocs_mlcalc.model.fragments import Fragment, Markup
from mkdocs_mlcalc.model.records import FigureRecord
from mlcalc.errors import suggest_name


def figure(
    context: RenderContext,
    name: str,
    /,
    *args: object,
    id: str = "",
    caption: str = "",
    alt: str = "",
    **kwargs: object,
) -> Markup:
    """Draw a plot of figures/plots or a diagram of figures/diagrams."""
    anchor, label = create_caption_label(context, "Figure", id)
    caption_html = render_html(context, caption)
    path = _find_figure(context, name)
    if path.suffix == ".py":
        svgs = draw_plot(context, path, name.replace("-", "_"), args, kwargs)
    elif args:
        raise PageError("A diagram takes its values by name, as in model=model.")
    else:
        svgs = [draw_diagram(context, path, kwargs)]
    html = f"{_embed_svgs(context, svgs, alt)}<figcaption>{label} {caption_html}</figcaption>"
    context.add_record(FigureRecord(name, id, compute_digest(*svgs)))
    return context.emit_block(f'<figure class="ml-figure"{anchor}>{html}</figure>')


def configure_pyplot(context: RenderContext, code: str) -> None:
    register_block(context, code)
    configure_matplotlib(code)


def display_value(context: RenderContext, value: object) -> bool:
    return display_plot(value)


def flush_figures(context: RenderContext) -> None:
    show_open_figures(skip_displayed=True)


def embed_block_figures(context: RenderContext, svgs: list[str], alt: str) -> str:
    if not alt.strip():
        raise PageError('The block draws a picture, which needs alt text: ```python run alt="...".')
    return _embed_svgs(context, svgs, alt)


def _find_figure(context: RenderContext, name: str) -> Path:
    directory, key = context.course.figures_directory, name.replace("-", "_")
    paths = {n: [*found] for n, found in get_function_index(context, directory / "plots").items()}
    diagrams = directory / "diagrams"
    context.add_dependency(diagrams, "definitions")
    for path in context.session.load_once(diagrams, lambda: sorted(diagrams.rglob("*"))):
        if path.suffix in (".dot", ".gv"):
            paths.setdefault(path.stem.replace("-", "_"), []).append(path)
    if key not in paths:
        raise PageError(f'There is no figure "{name}" in figures/. {suggest_name(key, paths)}')
    return select_only_path(name, paths[key])


def _embed_svgs(context: RenderContext, svgs: list[str], alt: str) -> str:
    if not isinstance(alt, str) or not alt.strip():
        raise PageError('The picture has no alt text. Say what it shows: alt="...".')
    html = ""
    for svg in svgs:
        context.counters["svg"] += 1
        # The Revise page and an exam gather pictures from several sources, so ids name the source.
        prefix = f"p{compute_digest(context.name)[:4]}{context.counters['svg']}-"
        html += svg.replace(ID_PREFIX, prefix)
    label = context.emit(Fragment("", expand_markdown(context, alt)))
    panels = context.emit(Fragment(html, deferred=True))
    image = f'<div class="ml-panels" role="img" aria-label="{label}">{panels}</div>'
    return f"<ml-figure>{image}</ml-figure>"


MACROS = (figure,)
SERVICES = (configure_pyplot, display_value, flush_figures, embed_block_figures)
