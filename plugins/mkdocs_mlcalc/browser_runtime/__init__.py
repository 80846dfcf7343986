"""Modules that also run in the browser, on Python 3.14. They import only mlcalc and NumPy."""
