"""The widget API: a widget reads its `Controls` and returns a `Scene`."""

from mlcalc.display.widgets import marks
from mlcalc.display.widgets.controls import Controls
from mlcalc.display.widgets.memoization import remembered
from mlcalc.display.widgets.panels import Axis, Panel
from mlcalc.display.widgets.scenes import Code, Scene, Task

__all__ = ["Axis", "Code", "Controls", "Panel", "Scene", "Task", "marks", "remembered"]
