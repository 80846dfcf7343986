"""Compile one page, bank or data file. This runs in a worker process of its own."""

import sys
from collections.abc import Mapping
from dataclasses import replace

from mkdocs_macros.plugin import MacrosPlugin

from mkdocs_mlcalc.cache.disk_cache import CacheEntry
from mkdocs_mlcalc.cache.libraries import find_untrackable_packages
from mkdocs_mlcalc.checks.estimator_monitor import watch_estimator_call
from mkdocs_mlcalc.engine.context import RenderContext
from mkdocs_mlcalc.engine.course import Course
from mkdocs_mlcalc.engine.macros_plugin import collect_template_globals, configure_macros_plugin
from mkdocs_mlcalc.engine.page_renderer import has_page_hooks, render_page, validate_source
from mkdocs_mlcalc.engine.seed_check import install_seed_check
from mkdocs_mlcalc.engine.session import Session, Supervisor
from mkdocs_mlcalc.engine.sources import read_text
from mkdocs_mlcalc.features import pluglet
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.dependencies import Dependency
from mkdocs_mlcalc.model.diagnostics import Diagnostic, PageError
from mkdocs_mlcalc.model.paths import REFERENCE_URI
from mkdocs_mlcalc.model.records import PostBuildHookRecord
from mkdocs_mlcalc.model.source import PageSource
lazy from mkdocs_mlcalc.features.questions.bank import compile_bank
lazy from mkdocs_mlcalc.features.questions.papers import compile_papers
lazy from mkdocs_mlcalc.features.reference.compilation import compile_reference


def compile_page(
    course: Course, uri: str, chapters: Mapping[str, CompiledPage], supervisor: Supervisor
) -> CompiledPage:
    course.sources, course.cache, course.settings_fingerprint  # noqa: B018 (read before tracking)
    session, preloaded_modules = Session(course, supervisor, chapters), set(sys.modules)
    session.install_hooks()
    install_seed_check(session)
    session.call_monitor.inspectors.append(watch_estimator_call)
    with session.tracker.record() as dependencies:
        page = _compile_tracked(session, uri)
        for package in find_untrackable_packages(set(sys.modules) - preloaded_modules):
            session.tracker.add_untracked(f"the native code of {package}")
    page.dependencies, page.diagnostics = dependencies, list(session.diagnostics)
    if not page.diagnostics:
        with session.tracker.pause():
            course.cache.save(
                ("page", uri), CacheEntry(page, course.settings_fingerprint, dependencies)
            )
    return page


def run_post_build_hooks(course: Course, supervisor: Supervisor) -> CompiledPage:
    """Call each `on_post_build` of the course's macros module and of its pluglets."""
    session = Session(course, supervisor, {})
    session.install_hooks()
    plugin = configure_macros_plugin(session, pluglet.__name__)
    source = PageSource(course.locate_file(course.project.config_file))
    context = RenderContext(session, collect_template_globals(plugin, session), "", source)
    with context.activate(), context.catch_errors_at(source.start):
        plugin.on_post_build(course.project.config)
    return CompiledPage(diagnostics=list(session.diagnostics))


def _compile_tracked(session: Session, uri: str) -> CompiledPage:
    tracker = session.tracker
    try:
        with tracker.record() as tracker.common_dependencies:
            plugin = configure_macros_plugin(session, pluglet.__name__)
            template_globals = collect_template_globals(plugin, session)
    except PageError as error:
        assert error.location
        session.add_diagnostic(Diagnostic(error.location, str(error)))
        return CompiledPage()
    source = _select_source(session, uri, plugin)
    context = RenderContext(session, template_globals, uri, source)
    with context.activate(), context.catch_errors_at(source.start):
        _compile_source(context, plugin)
    return context.page


def _select_source(session: Session, uri: str, plugin: MacrosPlugin) -> PageSource:
    course, path = session.course, session.course.docs_directory / uri
    if uri in course.sources and not has_page_hooks(plugin):
        session.tracker.add(Dependency("skeleton", uri))
        return course.get_extracted_prose(uri).skeleton
    session.tracker.add_path("content", path)
    return course.sources.get(uri) or PageSource(course.locate_file(path))


def _compile_source(context: RenderContext, plugin: MacrosPlugin) -> None:
    course, uri, source = context.course, context.uri, context.source
    if source.diagnostic:
        context.session.add_diagnostic(source.diagnostic)
    elif uri in course.sources:
        validate_source(context, course.sources[uri].text)
        render_page(context, plugin)
    elif uri == REFERENCE_URI:
        if plugin.post_build_functions:
            context.add_record(PostBuildHookRecord())
        compile_reference(context)
    else:
        with context.session.tracker.pause():
            context.source = replace(
                source, text=read_text(course.docs_directory / uri, source.start)
            )
        validate_source(context, context.source.text)
        (compile_bank if uri in course.banks else compile_papers)(context)
