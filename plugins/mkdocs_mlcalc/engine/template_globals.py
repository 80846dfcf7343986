"""The macros, filters and variables that mkdocs-macros-plugin has loaded for a page."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import jinja2

from mkdocs_mlcalc.engine.expression_compiler import ExpressionCompiler
from mkdocs_mlcalc.engine.variables import Variable


@dataclass(frozen=True)
class TemplateGlobals:
    root: Path
    environment: jinja2.Environment  # the plugin's own
    compiler: ExpressionCompiler
    functions: Mapping[str, object]  # the macros, Jinja's own functions, and mlcalc
    feature_macros: Mapping[str, Callable[..., object]]  # ours, whatever the course overrides
    course_macros: Mapping[int, object]  # by id(): those of main.py and pluglets, and their filters
    course_variables: Mapping[str, Variable]  # from `extra`, `include_yaml` and `define_env`
    plugin_variables: Mapping[str, object]  # those, and the plugin's own such as `config`
    get_builtin_variable: Callable[[str], Variable | None]

    def is_course_macro(self, function: object) -> bool:
        return id(function) in self.course_macros
