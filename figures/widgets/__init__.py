"""Widgets, one module per topic.

They run in browsers, so they import only mlcalc, NumPy and this package's `_` modules.
"""
