"""The Markdown extensions that every course has, whether or not its mkdocs.yml lists them."""

from collections.abc import Iterable
from typing import Any

OWN_EXTENSIONS = ("mkdocs_mlcalc.engine.markdown_dialect", "mkdocs_mlcalc.hosts.markdown_emoji")
ANNOTATION_FEATURE = "content.code.annotate"
_DEFAULT_EXTENSIONS: dict[str, dict[str, Any]] = {
    "abbr": {},
    "admonition": {},
    "attr_list": {},
    "def_list": {},
    "footnotes": {},
    "md_in_html": {},
    "sane_lists": {},  # a list that resumes after a formula keeps its numbers
    "tables": {},
    "pymdownx.caret": {"superscript": False},  # or x^2+y^2 would raise "2+y"
    "pymdownx.details": {},
    "pymdownx.inlinehilite": {},
    "pymdownx.keys": {},
    "pymdownx.mark": {},
    "pymdownx.superfences": {},
    "pymdownx.tabbed": {"alternate_style": True},
    "pymdownx.tasklist": {"custom_checkbox": True},
    "pymdownx.tilde": {"subscript": False},  # a single tilde means "about"
    **{name: {} for name in OWN_EXTENSIONS},
}


def find_missing_extensions(listed_names: Iterable[object]) -> dict[str, dict[str, Any]]:
    """The options of each, by name. An extension that the course lists keeps its own options."""
    names = {str(name).removeprefix("markdown.extensions.") for name in listed_names}
    return {name: dict(opts) for name, opts in _DEFAULT_EXTENSIONS.items() if name not in names}
