"""The aims, applications and risks of artificial intelligence."""

from typing import Any

import numpy as np
from matplotlib.patches import Circle, Rectangle

from figures.plots._boxes import draw_card
from mkdocs_mlcalc.plotting import (
    BLUE,
    GREEN,
    INK,
    MUTED,
    ORANGE,
    PURPLE,
    Axes,
    arrow,
    label,
    panel,
    sketch,
)


def four_aims() -> Axes:
    axes = sketch((0, 12), (-0.4, 8.2))
    for x, y, colour, title, text in (
        (3.6, 5.5, BLUE, "Copy the mind", "Does it take the\nsame steps, and\nslip as we do?"),
        (9.2, 5.5, BLUE, "Follow logic", "Does each\nconclusion follow\nfrom the facts?"),
        (3.6, 1.9, BLUE, "Pass as a person", "Can a judge\ntell it from\na human?"),
        (9.2, 1.9, ORANGE, "★ Reach the goal", "How well does it\nscore, over\nmany tries?"),
    ):
        draw_card(axes, (x, y), (5.3, 3.2), colour, title, text)
    for x, text in ((3.6, "Humanly"), (9.2, "Rationally")):
        label(axes, text, (x, 7.7), weight="bold")
    for y, text in ((5.5, "Think"), (1.9, "Act")):
        label(axes, text, (0.4, y), weight="bold", rotation=90)
    return axes


def daily_ai_applications() -> Axes:
    applications = (
        ("Waking", "Face unlock", "camera picture → owner or not"),
        ("Travelling", "Map", "traffic reports → quickest route"),
        ("In class", "Translator", "English text → Khmer text"),
        ("At lunch", "Fraud check", "a payment → allow or block"),
        ("Studying", "Chatbot", "your question → a likely reply"),
        ("Evening", "Video feed", "what you watched → what next"),
    )
    axes = sketch((0, 12), (-11.6, 1.1))
    arrow(axes, (2.9, 1), (2.9, -11.5), MUTED)
    for row, (time_of_day, system, mapping) in enumerate(applications):
        y = -2.05 * row
        axes.plot(2.9, y, "o", color=ORANGE, markersize=8, zorder=5)
        label(axes, time_of_day, (2.9, y), (-9, 0), fontsize=10.5)
        draw_card(axes, (7.7, y), (8.4, 1.75), BLUE, system, mapping)
    return axes


def _draw_person(axes: Axes, x: float, y: float) -> None:
    axes.add_patch(Circle((x, y + 0.55), 0.19, color=INK))
    x_offsets = np.array([-0.22, 0, 0.22, np.nan, 0, 0, np.nan, -0.28, 0, 0.28])
    y_offsets = np.array([-0.6, -0.1, -0.6, np.nan, -0.1, 0.35, np.nan, 0, 0.28, 0])
    axes.plot(x + x_offsets, y + y_offsets, color=INK, linewidth=1.8)


def trolley_problem() -> Axes:
    axes = sketch((0, 12), (0, 8.6))
    axes.add_patch(Rectangle((2.8, 0), 6.4, 8.6, facecolor=MUTED, alpha=0.12))
    axes.plot([6, 6], [0, 8.6], "--", color=MUTED, linewidth=1.2)
    for x in (3.5, 4.4, 5.3):
        _draw_person(axes, x, 7.3)
    axes.add_patch(Rectangle((6.4, 6.8), 2.4, 0.8, facecolor=ORANGE, edgecolor=INK))
    label(axes, "wall", (7.6, 7.6), (0, 3))
    draw_card(axes, (4.4, 1.7), (1.7, 2.8), BLUE)
    for x in (3.45, 5.35):
        for y in (0.9, 2.5):
            axes.plot([x, x], [y - 0.2, y + 0.2], color=INK, linewidth=4)
    _draw_person(axes, 4.4, 1.6)
    arrow(axes, (4.4, 3.2), (4.4, 6.4), PURPLE, linewidth=2.5)
    arrow(axes, (4.7, 3.2), (7.6, 6.6), ORANGE, linewidth=2.5, connectionstyle="arc3,rad=0.25")
    label(axes, "Go straight:\nthe walkers\nare hit", (1.35, 5.6), colour=PURPLE, fontsize=10.5)
    label(axes, "Turn: the\npassenger\nis hurt", (10.6, 5.6), colour=ORANGE, fontsize=10.5)
    label(axes, "No brakes", (1.5, 1.7), weight="bold", fontsize=10.5)
    return axes


def vacuum_agent_history(history: list[Any]) -> Axes:
    """Each entry of `history` is (the robot's position, the dirt of each square, the action)."""
    axes = sketch((0, 12), (0.3 - 1.25 * len(history), 1.5))
    label(axes, "The corridor", (3.8, 1.1), weight="bold")
    label(axes, "Action", (8, 1.1), (6, 0), weight="bold")
    for row, (position, dirt, action) in enumerate(history):
        y, width = -1.25 * row, 7.2 / len(dirt)
        for square, dirty in enumerate(dirt):
            x = 0.2 + width * square
            axes.add_patch(Rectangle((x, y - 0.5), width, 1, fill=False, edgecolor=MUTED))
            if dirty:
                dirt_offsets = np.array([[1.2, 1.5, 1.3, 1.55], [0.22, 0.1, -0.1, -0.27]])
                axes.plot(
                    x + dirt_offsets[0], y + dirt_offsets[1], "o", color=ORANGE, markersize=3.5
                )
        axes.add_patch(Circle((0.75 + width * position, y), 0.37, color=BLUE))
        label(axes, action, (8, y), (6, 0), ORANGE if dirt[position] else INK)
    return axes


def narrow_general_and_super_ai() -> list[Axes]:
    """The bar heights are illustrative, not measured."""
    tasks = ("chess", "cook", "drive", "teach", "joke")
    panels = []
    for title, colour, heights in (
        ("Narrow: exists", BLUE, (1.7, 0.02, 0.02, 0.02, 0.02)),
        ("General: a research goal", GREEN, (1, 1, 1, 1, 1)),
        ("Super: only an idea", PURPLE, (1.9, 1.9, 1.9, 1.9, 1.9)),
    ):
        axes = panel(title=title, height=1.1, width=3.1)
        axes.bar(range(len(tasks)), heights, 0.6, color=colour, alpha=0.75)
        axes.axhline(1, color=INK, linestyle="--", linewidth=1.2)
        axes.set_xticks(range(len(tasks)), tasks)
        axes.set_yticks([1], ["skilled\nperson"])
        axes.set_ylim(0, 2)
        axes.grid(False)
        panels.append(axes)
    return panels


def hiring_model_bias(model: Any) -> Axes:
    axes = panel("Skill (0 is average)", "Predicted chance of a job (%)")
    skill = np.linspace(-2, 2.5, 46)
    for has_keyword, colour, linestyle, name, offset in (
        (0, BLUE, "-", "without\nthe word", (-8, 4)),
        (1, ORANGE, "--", "with\nthe word", (8, -4)),
    ):
        probability = (
            100 * model.predict_proba(np.c_[skill, np.full_like(skill, has_keyword)])[:, 1]
        )
        axes.plot(skill, probability, linestyle, color=colour)
        label_index = np.abs(probability - 60).argmin()
        label(axes, name, (skill[label_index], probability[label_index]), offset, colour)
    return axes
