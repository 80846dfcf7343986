"""Our pluglet for mkdocs-macros-plugin. A macro takes the context first; authors never pass it."""

from mkdocs_macros.plugin import MacrosPlugin

from mkdocs_mlcalc.engine.registration import register_macros
from mkdocs_mlcalc.features.code import blocks, exercises
from mkdocs_mlcalc.features.data import macros as data
from mkdocs_mlcalc.features.downloads import macros as downloads
from mkdocs_mlcalc.features.figures import macros as figures
from mkdocs_mlcalc.features.links import api_reference
from mkdocs_mlcalc.features.links import macros as links
from mkdocs_mlcalc.features.questions import macros as questions
from mkdocs_mlcalc.features.reference import citations, entries, revision, sheets
from mkdocs_mlcalc.features.tables import macros as tables
from mkdocs_mlcalc.features.values import macros as values
from mkdocs_mlcalc.features.widgets import macros as widgets

_MODULES = (
    api_reference, blocks, citations, data, downloads, entries, exercises, figures, links,
    questions, revision, sheets, tables, values, widgets,
)  # fmt: skip


def define_env(env: MacrosPlugin) -> None:
    register_macros(
        env,
        [macro for module in _MODULES for macro in getattr(module, "MACROS", ())],
        [service for module in _MODULES for service in getattr(module, "SERVICES", ())],
    )
