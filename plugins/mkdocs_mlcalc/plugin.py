"""The MkDocs plugin. It passes MkDocs's events on to hosts/."""

import gc
import logging
from importlib import import_module
from pathlib import Path

from jinja2 import Environment
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils import CountHandler
lazy from mkdocs.livereload import LiveReloadServer

from mkdocs_mlcalc import patches
from mkdocs_mlcalc.hosts.macros_import import import_macros_plugin
from mkdocs_mlcalc.hosts.markdown_defaults import ANNOTATION_FEATURE, find_missing_extensions
from mkdocs_mlcalc.hosts.staging import StagedSite
from mkdocs_mlcalc.model.diagnostics import Diagnostic, describe_os_error, format_diagnostics
from mkdocs_mlcalc.model.paths import BUNDLE_DIRECTORY
lazy from mkdocs_mlcalc.hosts.preview import Preview
lazy from mkdocs_mlcalc.hosts.site_build import SiteBuild

log = logging.getLogger("mkdocs.plugins.mlcalc")
GC_THRESHOLD = 200_000  # objects; at the default, collection takes a tenth of a build
import_macros_plugin()


class Options(base.Config):
    notation = config_options.ListOfItems(config_options.Type(str), default=[])
    slides = config_options.Type(bool, default=True)
    last_chapter = config_options.Optional(config_options.Type(int))
    extra_materials = config_options.Type(str, default="")
    page_timeout = config_options.Type((int, float), default=120)


class BuildError(PluginError):
    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(format_diagnostics(diagnostics))
        self.diagnostics = diagnostics


class MlcalcPlugin(BasePlugin[Options]):
    build: SiteBuild | None = None  # None in a preview while mlcalc itself cannot be imported
    _preview: Preview | None = None
    _staged_site: StagedSite | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        if dirty:
            raise PluginError("--dirty would keep old numbers. Leave it out: the cache is quick.")
        self._preview = Preview() if command == "serve" else None
        gc.set_threshold(GC_THRESHOLD)

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        # It handles its events in each page's worker instead, so this process runs no course code.
        _detach_plugin(config, "macros")
        _replace_material_search(config)
        _enable_markdown_defaults(config)
        # We check links ourselves, with their lines, so MkDocs need not warn of them too.
        for check in ("not_found", "anchors", "absolute_links", "unrecognized_links"):
            config.validation.links[check] = logging.DEBUG
        if not config.repo_url and "://" not in (config.edit_uri or ""):
            config.edit_uri = None  # or MkDocs warns of every page
        if self._preview:
            self._preview.unload_edited_code()
            return
        self._warning_counter = CountHandler(level=logging.WARNING)
        logging.getLogger("mkdocs").addHandler(self._warning_counter)
        self._staged_site = StagedSite(Path(config.site_dir))
        self._staged_site.prepare()
        config.site_dir = str(self._staged_site.directory)

    @event_priority(100)
    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, **_: object) -> None:
        (self._preview or Preview()).start_watching(server, config)

    @event_priority(-100)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        self.build = None
        try:
            module = import_module("mkdocs_mlcalc.hosts.site_build")  # again, after an edit
            self.build = module.SiteBuild(config, files, is_preview=bool(self._preview))
        except Exception as error:
            if not self._preview:
                raise
            log.exception("The code behind the course cannot run.")
            self._preview.record_startup_error(error)
        if self._preview and self.build:
            course, pages = self.build.compiled.course, self.build.compiled.all_pages
            self._preview.set_inputs(course.root, course.docs_directory, pages.values())

    @event_priority(100)
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: object) -> str | None:
        return self.build.get_markdown(page) if self.build else ""

    def on_page_content(self, html: str, /, *, page: Page, **_: object) -> str | None:
        if self.build:
            return self.build.assemble_content(html, page)
        return self._preview.startup_error if self._preview else None

    def on_env(self, env: Environment, /, **_: object) -> None:
        """The last event before anything is written."""
        if self.build:
            env.bytecode_cache = self.build.template_cache
            if diagnostics := self.build.collect_diagnostics():
                self._report_errors(diagnostics)
                self.build.show_diagnostics(diagnostics)

    @event_priority(100)
    def on_post_page(self, output: str, /, *, page: Page, **_: object) -> str:
        html = self.build.insert_deferred(output, page) if self.build else output
        return patches.remove_repository_facts(html)

    def on_post_template(self, output_content: str, /, **_: object) -> str:
        return patches.remove_repository_facts(output_content)

    @event_priority(-1000)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        if self.build and (diagnostics := self.build.finish_site()):
            self._report_errors(diagnostics)
        if self._staged_site:
            # With --strict, MkDocs fails the build after this event if it has logged a warning.
            if not (config.strict and self._warning_counter.get_counts()):
                self._staged_site.publish()
                log.info("Moved the site to %s", self._staged_site.site_directory)
            config.site_dir = str(self._staged_site.site_directory)
        self._clean_up()

    def on_build_error(self, *, error: Exception) -> None:
        self._clean_up()
        if isinstance(error, OSError):
            log.error(describe_os_error(error))
            raise Abort("Aborted. The previous site is unchanged.") from error

    def on_shutdown(self) -> None:
        self._clean_up()
        gc.freeze()  # or Python would traverse every object once more, just to exit

    def _report_errors(self, diagnostics: list[Diagnostic]) -> None:
        if not self._preview:
            raise BuildError(diagnostics)
        log.error(format_diagnostics(diagnostics))

    def _clean_up(self) -> None:
        if self._staged_site:
            logging.getLogger("mkdocs").removeHandler(self._warning_counter)
            self._staged_site.discard()
            self._staged_site = None


def _enable_markdown_defaults(config: MkDocsConfig) -> None:
    extensions = find_missing_extensions(config.markdown_extensions)
    config.markdown_extensions.extend(extensions)
    config.mdx_configs.update(extensions)
    if ANNOTATION_FEATURE not in (features := config.theme.get("features") or []):
        config.theme["features"] = [*features, ANNOTATION_FEATURE]


def _replace_material_search(config: MkDocsConfig) -> None:
    """Its entry under `plugins` only switches our search on."""
    _detach_plugin(config, "material/search")
    # After `custom_dir`, so that a course can still override the partial.
    config.theme.dirs.insert(bool(config.theme.custom_dir), str(BUNDLE_DIRECTORY / "theme"))


def _detach_plugin(config: MkDocsConfig, name: str) -> None:
    if plugin := config.plugins.get(name):
        for handlers in config.plugins.events.values():
            handlers[:] = [h for h in handlers if getattr(h, "__self__", None) is not plugin]
