"""Tinted boxes for schematic figures."""

from matplotlib.patches import FancyBboxPatch, Rectangle

from mkdocs_mlcalc.plotting import PAPER, Axes, label

Pair = tuple[float, float]


def draw_card(
    axes: Axes, centre: Pair, size: Pair, colour: str, title: str = "", text: str = ""
) -> None:
    """Draw a tinted box with `title` above `text`, or with `title` centred if `text` is empty."""
    (x, y), (width, height) = centre, size
    shape = ((x - width / 2, y - height / 2), width, height, "round,pad=0,rounding_size=0.25")
    axes.add_patch(FancyBboxPatch(*shape, facecolor=PAPER, edgecolor=colour, linewidth=1.3))
    axes.add_patch(FancyBboxPatch(*shape, facecolor=colour, edgecolor="none", alpha=0.12))
    if text:
        label(axes, title, (x, y + height / 2), (0, -6), weight="bold", fontsize=11)
        label(axes, text, (x, y - height / 2), (0, 6), fontsize=10.5)
    elif title:
        label(axes, title, centre, weight="bold", fontsize=10.5)


def draw_tinted_box(
    axes: Axes, corner: Pair, size: Pair, colour: str, alpha: float, linewidth: float
) -> None:
    axes.add_patch(Rectangle(corner, *size, facecolor=colour, alpha=alpha, linewidth=0))
    axes.add_patch(Rectangle(corner, *size, fill=False, edgecolor=colour, linewidth=linewidth))
