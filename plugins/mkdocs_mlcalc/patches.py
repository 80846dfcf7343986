"""Every use of a library's private parts. pyproject.toml pins each of these libraries.

The patches for speed each save over a tenth of a figure in docs/manual/speed.md, and tests check
that the same is drawn or computed without them.
"""

import functools
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from copy import copy
from importlib import import_module
from math import nan
from operator import attrgetter
from typing import Any

lazy import matplotlib as mpl
lazy import mkdocs_macros.context
lazy import mkdocs_macros.errors
lazy from jinja2 import Environment, compiler, nodes, runtime
lazy from markdown import Markdown
lazy from matplotlib import artist
lazy from matplotlib.backends.backend_svg import RendererSVG
lazy from matplotlib.figure import Figure
lazy from matplotlib.text import Text
lazy from mkdocs.structure.pages import Page

# matplotlib: cold builds

_TICK_PARTS = ("tick1line", "tick2line", "gridline", "label1", "label2")
_get_layout_attributes = attrgetter(
    "_horizontalalignment", "_verticalalignment", "_multialignment", "_rotation_mode",
    "_linespacing", "_usetex", "_parse_math",
)  # fmt: skip
_FONT_SETTINGS: Any = ("font.sans-serif", "font.serif", "font.monospace", "mathtext.fontset")
_text_layouts: dict[tuple[object, ...], object] = {}


@functools.cache
def import_matplotlib() -> None:
    """A third of matplotlib's import time goes on generating docstrings, which no build reads."""
    kwdoc, artist.kwdoc = artist.kwdoc, lambda artist: ""
    try:
        import_module("matplotlib.figure")
    finally:
        artist.kwdoc = kwdoc


def set_validated_rc_params(values: Mapping[str, object]) -> None:
    """`rcParams.update` would validate three hundred values again for each plot."""
    mpl.rcParams._update_raw(values)  # type: ignore[arg-type]


def disable_path_clipping(renderer: RendererSVG) -> None:
    """For a picture that extends past its figure, which spares a second draw to find its bounds."""
    convert_path = renderer._convert_path

    def convert_unclipped(
        path: Any, transform: Any = None, clip: Any = None, *args: Any, **kwargs: Any
    ) -> str:
        return convert_path(path, transform, None, *args, **kwargs)

    vars(renderer)["_convert_path"] = convert_unclipped


def memoize_ticks(figure: Figure) -> None:
    """For a figure that is drawn once and never changed again. Ticks take a third of its time."""
    for axes in figure.axes:
        if axes.name == "rectilinear" and axes.axison:
            _memoize_axis(axes.xaxis)
            _memoize_axis(axes.yaxis)


@contextmanager
def memoize_text_layouts() -> Iterator[None]:
    """A label is laid out once to be measured and once to be drawn, and most labels recur."""
    compute_layout = Text._get_layout  # type: ignore[attr-defined]
    settings = repr([mpl.rcParams[name] for name in _FONT_SETTINGS])

    def get_layout(text: Any, renderer: object) -> object:
        if text.get_wrap() or text.__class__ is not Text:
            return compute_layout(text, renderer)
        key = (
            settings, text.get_text(), text.get_rotation(), text.figure.dpi,
            *_get_layout_attributes(text), *map(repr, vars(text.get_fontproperties()).values()),
        )  # fmt: skip
        if key not in _text_layouts:
            _text_layouts[key] = compute_layout(text, renderer)
        return _text_layouts[key]

    Text._get_layout = get_layout  # type: ignore[attr-defined]
    try:
        yield
    finally:
        Text._get_layout = compute_layout  # type: ignore[attr-defined]


def _merge_gridlines(lines: list[Any]) -> None:
    """The first of `lines`, which have one style, draws them all."""
    if lines[1:] and lines[0].get_visible():
        xs, ys = zip(*(line.get_data() for line in lines), strict=True)
        lines[0].set_data(*([v for d in data for v in (d[0], d[-1], nan)] for data in (xs, ys)))
        for line in lines[1:]:
            line.set_visible(False)


def _draw_tick(tick: Any, renderer: object) -> None:
    marks = (line for line in (tick.tick1line, tick.tick2line) if line.get_markersize())
    for part in (tick.gridline, *marks, tick.label1, tick.label2) if tick.get_visible() else ():
        if part.get_visible():
            part.draw(renderer)


def _memoize_axis(axis: Any) -> None:
    measure_labels, label_boxes = axis._get_ticklabel_bboxes, list[object]()
    update_ticks, has_uniform_ticks = axis._update_ticks, len(axis.majorTicks) == 1

    def get_drawn_ticks() -> Any:
        ticks = update_ticks()
        if has_uniform_ticks:
            _merge_gridlines([tick.gridline for tick in ticks if tick._major])
        for tick in ticks:
            vars(tick)["draw"] = functools.partial(_draw_tick, tick)
        return ticks

    def get_major_ticks(count: int) -> list[Any]:
        while len(axis.majorTicks) < count:
            tick = copy(axis.majorTicks[0])
            vars(tick).update({part: copy(getattr(tick, part)) for part in _TICK_PARTS})
            axis.majorTicks.append(tick)
        return axis.majorTicks[:count]

    def get_label_boxes(*arguments: object) -> object:
        if not label_boxes:
            label_boxes.append(measure_labels(*arguments))
        return label_boxes[0]

    vars(axis).update(
        get_major_ticks=get_major_ticks,
        _update_ticks=functools.cache(get_drawn_ticks),
        _get_ticklabel_bboxes=get_label_boxes,
        _update_label_position=functools.cache(axis._update_label_position),
    )


# Jinja: cold builds


class _TestLookup(dict[str, str]):
    def __missing__(self, name: str) -> str:
        return f"environment.tests[{name!r}]"


def compile_jinja_expression(
    environment: Environment, node: nodes.Expr
) -> Callable[[dict[str, object]], object]:
    """`compile_expression` generates a whole template, and walks the tree seven times for it."""
    generator = compiler.CodeGenerator(environment, None, None, optimized=False)
    generator.tests = _TestLookup()
    vars(generator)["visit_Name"] = lambda name, _: generator.write(f"resolve({name.name!r})")
    generator.visit(node, compiler.Frame(nodes.EvalContext(environment)))
    code = compile(generator.stream.getvalue(), "<template>", "eval")  # type: ignore[attr-defined]

    def evaluate(variables: dict[str, object]) -> object:
        context = runtime.new_context(environment, None, {}, variables, shared=True)
        names = {"environment": environment, "context": context, "resolve": context.resolve}
        return eval(code, names | {"cond_expr_undefined": runtime.Undefined})

    return evaluate


# mkdocs-macros-plugin: cold builds, and knowing which pages read git


class _DeferredMapping(Mapping[str, object]):
    def __init__(self, load: Callable[[], Mapping[str, object]]) -> None:
        self._load = functools.cache(load)

    def __getitem__(self, key: str) -> object:
        return self._load()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._load())

    def __len__(self) -> int:
        return len(self._load())


def disable_error_formatting() -> None:
    """The plugin's own report, which is never shown, raises TypeError on a message with a `%`."""
    for error_type in tuple(mkdocs_macros.errors.format_error.registry):
        mkdocs_macros.errors.format_error.register(error_type, lambda *_, **__: "")


@functools.cache
def memoize_macros_version() -> None:
    """The plugin would list every installed package, for every page, to find its own version."""
    module: Any = mkdocs_macros.context
    module.package_version = functools.cache(module.package_version)
    module.package_version(module.PACKAGE_NAME)


def defer_git_information() -> None:
    """The plugin would run git twelve times for every page, whether or not the page uses `git`."""
    module = mkdocs_macros.context
    module.get_git_info = functools.partial(_DeferredMapping, module.get_git_info)


# MkDocs: rebuilds

_RENDERED_ATTRIBUTES = ("content", "toc", "_title_from_render", "present_anchor_ids")


def memoize_page_render(page: Page, memoize: Callable[[Callable[[], Any]], Any]) -> None:
    """MkDocs would convert every page's Markdown in every build."""

    def render_page(*arguments: Any) -> dict[str, object]:
        Page.render(page, *arguments)
        return {name: getattr(page, name) for name in _RENDERED_ATTRIBUTES}

    vars(page)["render"] = lambda *arguments: vars(page).update(
        memoize(functools.partial(render_page, *arguments))
    )


# Material: privacy


def remove_repository_facts(html: str) -> str:
    """Material would ask the repository's host for its star count, from every reader's browser."""
    return html.replace(' data-md-component="source"', "")


# Zensical, which runs no plugin and has no other way to tell an extension which page it renders


def get_zensical_page(markdown: Markdown) -> tuple[Any, Mapping[str, Any]] | None:
    """The page and the site's configuration, or None under MkDocs."""
    if "rendering_context" not in markdown.preprocessors:
        return None
    context: Any = markdown.preprocessors["rendering_context"]
    return context.page, context.config


# genanki


def import_genanki() -> Any:
    """Its dependency cached-property warns on Python 3.15 and fails on 3.16, so is never loaded."""
    sys.modules.setdefault("cached_property", functools)  # which has the same decorator
    return import_module("genanki")
