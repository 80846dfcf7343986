"""Render one page in isolation, with mkdocs-macros-plugin and our checks. It knows no feature."""
