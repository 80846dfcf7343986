"""Widgets at build time: their prepared states, their opening picture and their checks."""
