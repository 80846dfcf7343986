"""The home page's example: a fitted line prices a house."""

import numpy as np

import mlcalc
from mlcalc.arrays import Array
from mlcalc.display import digits, show
from mlcalc.display.widgets import Axis, Controls, Panel, Scene, Task, marks, remembered

_fit_line = remembered(mlcalc.fit_line)
_DOLLARS_PER_UNIT = 1000  # of the price axis


def price_a_house(ask: Controls, sizes: Array, prices: Array, choices: Array, budget: int) -> Scene:
    size = ask.slider("size", "Size", choices, start=choices[len(choices) // 5], unit=" sq ft")
    model = _fit_line(sizes, prices)
    price = float(model.predict(size))
    largest_affordable = np.max(choices[np.asarray(model.predict(choices)) <= budget])
    xs, ys = model.ends()
    y = price / _DOLLARS_PER_UNIT
    x_axis = Axis.around("Size (sq ft)", sizes)
    panel = Panel(
        [
            marks.points(sizes, prices / _DOLLARS_PER_UNIT, colour="muted", size=2.5, opacity=0.6),
            marks.line(xs, ys / _DOLLARS_PER_UNIT, width=2.5),
            marks.line([size, size, x_axis.low], [0, y, y], colour="orange", dashed=True),
            marks.points(size, y, colour="orange", size=6),
        ],
        x=x_axis,
        y=Axis("Price (thousand dollars)", 0, 1.1 * prices.max() / _DOLLARS_PER_UNIT),
        alt="Each dot is a house that was sold. A rising line turns the chosen size into a price.",
        height=170,
    )
    verdict = "over the budget" if price > budget else "within the budget"
    return Scene(
        [panel],
        task=Task(f"Find the largest house for ${show(budget)}.", size == largest_affordable),
        sentence=f"The line predicts **${digits(price)}** for {show(size)} sq ft: {verdict}.",
    )
