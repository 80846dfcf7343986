"""Plots and diagrams, as inline SVG that follows the colour scheme."""
