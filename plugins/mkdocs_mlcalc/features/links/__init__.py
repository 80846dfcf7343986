"""Links from a page: to a section, a figure, a slide or a function."""
