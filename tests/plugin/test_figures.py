import re
from contextlib import nullcontext

from matplotlib.textpath import TextToPath

from courses import REPOSITORY
from mkdocs_mlcalc import patches
from mkdocs_mlcalc.features.figures import rendering
from mkdocs_mlcalc.features.figures.rendering import render_svgs
from mkdocs_mlcalc.features.figures.style import apply_course_style
from mkdocs_mlcalc.model.palette import CSS_VARIABLES
from mkdocs_mlcalc.plotting import GOLD, panel


def find_plots(markup):
    return re.findall(r'<svg class="ml-plot".*?</svg>', markup, re.S)


def find_literal_colours(svg):
    """The colours that are not CSS variables, and so are the same in both colour schemes."""
    return set(re.findall(r"(?:fill|stroke):(#\w+)", svg))


def test_the_plots_and_the_stylesheet_share_one_palette():
    css = (REPOSITORY / "plugins/mkdocs_mlcalc/web/src/styles/palette.css").read_text()
    light, dark = (dict(re.findall(r"(--ml-\w+): (#\w+)", part)) for part in css.split("slate"))
    for colour, variable in CSS_VARIABLES.items():
        assert colour in (light[variable[4:-1]], "#000000")
        assert variable[4:-1] in dark


def test_only_a_colour_outside_the_palette_stays_literal():
    with apply_course_style():
        axes = panel()
        axes.plot([0, 1], color=GOLD)
        axes.plot([1, 0], color="#123456")
        (svg,) = find_plots("".join(render_svgs(axes)))
    assert find_literal_colours(svg) == {"#123456"}


def test_every_plot_follows_the_colour_scheme(site):
    pages = sorted(site.directory.rglob("index.html"))
    plots = [(page, svg) for page in pages for svg in find_plots(page.read_text("utf-8"))]
    assert plots, f"No plot was found in {len(pages)} pages."
    for page, svg in plots:
        assert find_literal_colours(svg) == set(), page.relative_to(site.directory)


def test_a_legend_outside_the_axes_keeps_its_lines():
    with apply_course_style():
        axes = panel()
        axes.plot([0, 1], color=GOLD, label="one")
        axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.3))
        (svg,) = render_svgs(axes)
    assert len(re.findall(r'<path d="M[^>]*--ml-gold', svg)) == 2


def test_memoization_does_not_change_what_is_drawn(monkeypatch):
    def render_panels():
        with apply_course_style():
            first, second = panel("x", "y", title="One"), panel()
            first.plot([1, 10, 1000], [0.1, 3, 70])
            first.set_xscale("log")
            first.twinx().plot([1, 10], [5, 9])
            second.imshow([[1, 2, 3], [4, 5, 6]], aspect="equal")
            second.set_xticks([0, 1, 2], ["a", "bb", "ccc"], rotation=45, ha="right")
            second.tick_params(axis="y", labelcolor="red", length=4)
            return render_svgs([first, second])

    def list_drawn_parts(svgs):
        """Each text, and each subpath with its style, since gridlines are merged into one path."""
        paths = re.findall(r'<path d="([^"]*)"([^>]*)>', "".join(svgs))
        subpaths = [(d.strip(), style) for data, style in paths for d in data.split("M")[1:]]
        return sorted(subpaths), re.findall(r"<svg[^>]*>|<text.*?</text>|<use[^>]*>", "".join(svgs))

    memoized_svgs = render_panels()
    monkeypatch.setattr(patches, "memoize_ticks", lambda figure: None)
    monkeypatch.setattr(patches, "memoize_text_layouts", nullcontext)
    monkeypatch.setattr(rendering, "_measure_text", TextToPath().get_text_width_height_descent)
    assert list_drawn_parts(render_panels()) == list_drawn_parts(memoized_svgs)


def test_a_plot_function_that_returns_no_panel_fails_the_build(course):
    course.write("figures/plots/empty.py", "def no_panels():\n    return []\n")
    (error,) = course.collect_errors('# Lesson\n\n{{ figure("no_panels", alt="Nothing.") }}')
    assert error.startswith("docs/lesson.md:3: ")
    assert "at least one panel" in error
