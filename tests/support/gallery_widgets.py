"""Widgets that together use every control, mark and block. Tests copy this into a course."""

import numpy as np

from mlcalc import InputError
from mlcalc.display import Field, Prose, Step, Table, format_equation, show
from mlcalc.display.widgets import Axis, Code, Controls, Panel, Scene, Task, marks


def tally(ask: Controls, start):
    ask.presets({"Few": {"values": start}, "Many": {"values": [*start, *(2 * start)]}})
    values = ask.numbers("values", "Your numbers", start, most=8)
    scale = ask.number("scale", "Scale", 1, low=0, whole=True)
    shift = ask.number("shift", "Shift $s$", 0)
    if not scale:
        raise InputError("A scale of zero leaves nothing to see.")
    values = values * scale + shift
    names = list("ABCDEFGH"[: len(values)])
    bars = [marks.bars(values), marks.labels(range(len(values)), values, values, side="above")]
    fields = (
        Field("name", "Name <b>", [None, *names[1:]], footer="Sum"),
        Field("value", Prose("$x$"), values, footer=values.sum()),
    )
    return Scene(
        [
            Panel(
                bars,
                x=Axis.categories(names),
                y=Axis.around("Value", values, 0, pad=0.2),
                alt="Bars.",
            )
        ],
        task=Task("Make the mean **negative**.", values.mean() < 0),
        readouts={"Mean": values.mean()},
        sentence=f"They add up to {show(values.sum())}.",
        details=[
            Table(fields, allows_missing=True, marked=frozenset({(int(values.argmax()), "value")})),
            [
                Step(
                    "Divide by $n$.",
                    format_equation(r"\frac?? = ?", values.sum(), len(values), values.mean()),
                )
            ],
            Code("values[:3].mean() < 10"),
        ],
    )


def two_kinds(ask: Controls, rows):
    x, y = Axis("Across", -4, 4), Axis("Up", -3, 3)
    points = ask.points("points", "Point", rows, x=x, y=y, fewest=2, most=6, classes=["no", "yes"])
    bandwidth = ask.slider("reach", "Reach", np.linspace(0.5, 1.5, 3), start=1, unit=" m")
    xs, ys = np.linspace(-4, 4, 33), np.linspace(-3, 3, 25)
    grid_x, grid_y = np.meshgrid(xs, ys)
    density = sum(
        (kind - 0.5) * np.exp(-((grid_x - a) ** 2 + (grid_y - b) ** 2) / bandwidth**2)
        for a, b, kind in points
    )
    class_marks = [
        marks.region(xs, ys, density, above=0.1, colour="orange", legend="near yes"),
        marks.contours(xs, ys, density, [-0.3, -0.1], dashed=True),
        [
            marks.points(
                *points[points[:, 2] == kind, :2].T, shape=shape, colour=colour, legend=name
            )
            for kind, (name, shape, colour) in enumerate(
                zip(["no", "yes"], marks.SHAPES, marks.COLOURS, strict=False)
            )
        ],
    ]
    diagram_marks = [
        marks.boxes(0, 0.6, 0.4, 1, colour="green", width=1.5),
        marks.labels(0.2, 0.8, "two\nlines", bold=True),
        marks.arrows(0.4, 0.8, 0.8, 0.5, gap=6, colour="ink"),
        marks.band([0, 0.5, 1], 0, [0.1, 0.3, 0.1], colour="gold"),
        [marks.points(k / 6 + 0.1, 0.4, shape=shape) for k, shape in enumerate(marks.SHAPES)],
    ]
    blank = {"x": Axis.blank(), "y": Axis.blank(), "half": True, "height": 130}
    return Scene(
        [
            Panel(class_marks, x=x, y=y, alt="Two kinds of point.", equal=True, drag="points"),
            Panel(
                [marks.cells(np.abs(density[::-3, ::4]) * 2)],
                alt="Shades.",
                title="Cells",
                equal=True,
                **blank,
            ),
            Panel(diagram_marks, alt="A drawing.", **blank),
        ],
        task=Task("Remove a point.", len(points) < len(rows)),
        sentence=f"There are {len(points)} points, at a mean of {show(points[:, 0].mean())}.",
    )


def hit_the_marks(ask: Controls):
    x = Axis("Position", 0, 10)
    ((position, _),) = ask.points("point", "Point", [0, 5], x=x, y=x, snap=(1, 1))
    level = ask.slider("level", "Level", range(11))
    step = ask.steps("step", "Step", 10, pace=0.05)
    is_hit = [level == 5, step == 5, position == 5]
    return Scene(
        [Panel([marks.points(position, 5)], x=x, y=x, alt="A point.", drag="point")],
        task=Task("Stop each control at its middle.", any(is_hit), part=(np.argmax(is_hit), 3)),
        sentence=f"They are at {show(level)}, {show(step)} and {show(position)}.",
    )


def sort_words(ask: Controls):
    cards = {"a price": "number", "a colour": "category", "a height": "number"}
    short = ask.toggle("short", "Fewer cards")
    card = ask.steps("card", "Card", len(cards) - short, first=1, pace=0.05, resets=["answer"])
    answer = ask.choice("answer", "It is a", ["number", "category"], blank=True)
    subject, kind = list(cards.items())[card - 1]
    if answer == kind:
        ask.disable("short")
    return Scene(
        [f"What is **{subject}**?"],
        task=Task("Sort every card.", answer == kind, part=(card, len(cards))),
        sentence="Pick one." if answer is None else "Right." if answer == kind else "Not quite.",
    )
