"""Each public function of this directory is a figure that a page can name."""

from mkdocs_mlcalc.plotting import BLUE, ORANGE, Axes, panel
from mlcalc import LinearModel
from mlcalc.display import with_label


def fitted_line(model: LinearModel) -> Axes:
    data = model.data
    x_label = with_label(data.features.names[0], data.features.units[0])
    axes = panel(x_label, with_label(data.y_name, data.y_unit))
    axes.plot(*model.ends(), color=ORANGE)
    axes.plot(data.x, data.y, "o", color=BLUE)
    return axes
