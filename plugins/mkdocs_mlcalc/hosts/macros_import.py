"""Import mkdocs-macros-plugin without `requests`, which it needs only to look a pluglet up."""

import sys
from importlib import import_module


def import_macros_plugin() -> None:
    """It saves time only if `mlcalc` precedes `macros` among the course's plugins."""
    mode, import_filter = sys.get_lazy_imports(), sys.get_lazy_imports_filter()
    sys.set_lazy_imports_filter(
        lambda importer, name, _: (importer, name) == ("mkdocs_macros.util", "requests")
    )
    sys.set_lazy_imports("all")
    try:
        import_module("mkdocs_macros.plugin")
    finally:
        sys.set_lazy_imports(mode)
        sys.set_lazy_imports_filter(import_filter)
