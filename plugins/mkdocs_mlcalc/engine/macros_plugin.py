"""Configure mkdocs-macros-plugin for one page, with the options that make it safe."""

import logging
import re
import sys
from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path

from mkdocs_macros.plugin import MacrosPlugin
from mkdocs_macros.util import LOG, parse_package

import mlcalc
from mkdocs_mlcalc import patches
from mkdocs_mlcalc.checks.literals import NO_LITERALS, Literals, iterate_scalars, mark_as_literal
from mkdocs_mlcalc.engine.course_macros import analyze_module, get_code
from mkdocs_mlcalc.engine.errors import describe_error, locate_in_course_modules
from mkdocs_mlcalc.engine.expression_compiler import ExpressionCompiler
from mkdocs_mlcalc.engine.extension import LessonExtension
from mkdocs_mlcalc.engine.filters import FILTERS
from mkdocs_mlcalc.engine.printing import PAGE_MARKER
from mkdocs_mlcalc.engine.registration import get_registration
from mkdocs_mlcalc.engine.session import Session
from mkdocs_mlcalc.engine.template_globals import TemplateGlobals
from mkdocs_mlcalc.engine.variables import Binding, Variable
from mkdocs_mlcalc.model.dependencies import SITE
from mkdocs_mlcalc.model.diagnostics import PageError, SourceLocation
from mkdocs_mlcalc.model.fragments import Provenance

_SAFE_OPTIONS = {"on_undefined": "strict", "on_error_fail": True, "render_by_default": True}
_SITE_VARIABLES = ("config", "page", "navigation", "files")
_OTHER_VARIABLES = ("extra", "git", "environment", "plugin", "macros", "filters", "filters_builtin")
_SITE_ACCESS = re.compile(rb"""[."'](?:conf|config|page|navigation|files)\b""")


def configure_macros_plugin(session: Session, pluglet: str) -> MacrosPlugin:
    """Runs the course's main.py, so it is called only in a worker."""
    course = session.course
    if (plugin := course.project.config.plugins.get("macros")) is None:
        plugin = MacrosPlugin()
        plugin.load_config({})
    patches.defer_git_information()
    patches.disable_error_formatting()
    LOG.setLevel(logging.INFO if plugin.config["verbose"] else logging.CRITICAL)
    module_path = course.root / f"{plugin.config['module_name']}.py"
    if module_path.is_file():
        session.supervisor.set_location(course.locate_file(module_path))
    try:
        _set_options(plugin, session, pluglet)
        plugin.on_config(course.project.config)
    except PageError:
        raise
    except (Exception, SystemExit) as error:
        cause = error.__context__ if isinstance(error, ImportError) and error.__context__ else error
        location = locate_in_course_modules(cause, course.root) or _locate_option(session, "macros")
        raise PageError(f"The macros cannot be loaded. {describe_error(cause)}", location) from None
    plugin.variables[PAGE_MARKER] = True
    plugin.env.optimized = False  # no constant is left to fold: every expression is in a guard
    plugin.env.globals.update(mlcalc=mlcalc, zip=zip)
    return plugin


def _set_options(plugin: MacrosPlugin, session: Session, pluglet: str) -> None:
    options, root = plugin.config, session.course.root
    for name, value in options.items():
        if name.endswith("_string") and value:
            message = f"The checks read Jinja's standard delimiters. Remove `{name}`."
            raise PageError(message, _locate_option(session, name))
    for entry in options["include_yaml"]:
        name = next(iter(entry.values())) if isinstance(entry, dict) else entry
        if not (root / name).is_file():  # the plugin would continue without it
            message = f'`include_yaml` lists "{name}", but there is no such file.'
            raise PageError(message, _locate_option(session, name))
    options.update(_SAFE_OPTIONS)
    options["j2_extensions"] = [*options["j2_extensions"], LessonExtension]
    options["modules"] = list(dict.fromkeys([pluglet, *options["modules"]]))
    for package in options["modules"][1:]:
        import_module(parse_package(package)[1])  # the plugin would look a missing one up online
    if options["include_dir"]:
        options["include_dir"] = str(root / options["include_dir"])
    # Under its default name, the plugin ignores a module that raises ImportError.
    if options["module_name"] == "main" and (root / "main.py").is_file():
        options["module_name"] = "./main"
    elif (root / options["module_name"] / "__init__.py").is_file():
        import_module(options["module_name"].replace("/", "."))


def _locate_option(session: Session, name: str) -> SourceLocation:
    path = session.course.project.config_file
    text = path.read_text(encoding="utf-8-sig")
    return session.course.locate_file(path).locate_offset(text, max(text.find(name), 0))


def collect_template_globals(plugin: MacrosPlugin, session: Session) -> TemplateGlobals:
    registration = get_registration(plugin)
    own_ids = set(map(id, (*registration.macros.values(), *FILTERS.values())))
    functions = (*plugin.macros.values(), *plugin.filters.values())
    course_macros = {id(f): f for f in functions if id(f) not in own_ids}
    for code in filter(None, map(get_code, course_macros.values())):
        session.call_monitor.watch_code(code)
    module_paths = list(_find_module_paths(plugin, session))
    for path in module_paths:
        session.tracker.add_path("content", path)
        if _SITE_ACCESS.search(path.read_bytes()):
            session.tracker.add(SITE)
    return TemplateGlobals(
        root=session.course.root,
        environment=plugin.env,
        compiler=ExpressionCompiler(plugin.env),
        functions=dict(plugin.env.globals),
        feature_macros=registration.macros,
        course_macros=course_macros,
        course_variables=dict(_collect_variables(plugin, module_paths, session.course.root)),
        plugin_variables=plugin.variables,
        get_builtin_variable=partial(_get_builtin_variable, plugin, session),
    )


def _find_module_paths(plugin: MacrosPlugin, session: Session) -> Iterator[Path]:
    """The files of the pluglets and of the course's own modules that were loaded."""
    for package in plugin.config["modules"][1:]:
        if file := getattr(sys.modules[parse_package(package)[1]], "__file__", None):
            yield Path(file)
    for dependency in list(session.tracker.common_dependencies):
        path = session.course.root / dependency.name
        if dependency.kind == "content" and path.suffix == ".py" and path.is_file():
            yield path


def _collect_variables(
    plugin: MacrosPlugin, module_paths: list[Path], root: Path
) -> Iterator[tuple[str, Variable]]:
    declared_variables = get_registration(plugin).declared_variables
    typed_values = {
        value: location
        for path in module_paths
        for value, location in analyze_module(path, root).analyze_stored_values().values.items()
    }
    for name, value in plugin.variables.items():
        if name in (*_SITE_VARIABLES, *_OTHER_VARIABLES, PAGE_MARKER) or name in plugin.macros:
            continue
        if name in declared_variables and declared_variables[name] is value:
            yield name, Variable(value, Binding(Provenance("given"), mark_as_literal(value)))
        else:
            values = {v: typed_values[v] for v in iterate_scalars(value) if v in typed_values}
            is_constant = isinstance(value, int | float | str) and bool(values)
            yield name, Variable(value, Binding(literals=Literals(is_constant, values)))


def _get_builtin_variable(plugin: MacrosPlugin, session: Session, name: str) -> Variable | None:
    if name not in (*_SITE_VARIABLES, *_OTHER_VARIABLES) or name not in plugin.variables:
        return None
    value, literals = plugin.variables[name], NO_LITERALS
    if name in _SITE_VARIABLES:
        session.tracker.add(SITE)
    if name == "page":
        session.tracker.add_path("content", session.course.docs_directory / value.file.src_uri)
        literals = Literals(False, mark_as_literal(value.meta).values)
    elif name in ("config", "extra"):
        config = session.course.project.config
        texts = [config.site_name, config.site_description, dict(config.extra)]
        literals = Literals(name == "extra", mark_as_literal(texts).values)
    return Variable(value, Binding(literals=literals))
