"""Run an MkDocs build as far as its checks, and write no site."""

import logging
import os
import sys
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin, event_priority

from mkdocs_mlcalc.hosts.site_build import SiteBuild
from mkdocs_mlcalc.model.diagnostics import UsageError, format_diagnostics


class _BuildStopped(Exception):
    pass


class _StopBeforeWriting(BasePlugin[LegacyConfig]):
    @event_priority(100)
    def on_env(self, env: object, /, **_: object) -> None:
        raise _BuildStopped


def run_dry_build(config_file: Path) -> SiteBuild:
    """Every page has its HTML, so `collect_diagnostics` gives the errors of `mkdocs build`."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
    if not config_file.is_file():
        raise UsageError(f"There is no {config_file}. Run this in a course's directory.")
    logging.basicConfig(format="%(message)s", level=logging.ERROR)
    if sys.stderr.isatty():
        logging.getLogger("mkdocs.plugins.mlcalc").setLevel(logging.INFO)
    with tempfile.TemporaryDirectory() as directory:
        try:
            config = load_config(str(config_file), site_dir=str(Path(directory, "site")))
            if "mlcalc" not in config.plugins:
                raise UsageError(f"{config_file} must list mlcalc under `plugins:`.")
            config.plugins["stop"] = _StopBeforeWriting()
            build(config)
        except _BuildStopped:
            return config.plugins["mlcalc"].build  # type: ignore[attr-defined]
        except MkDocsException as stop:
            error = stop.__context__ if isinstance(stop.__context__, MkDocsException) else stop
            raise UsageError(f"{config_file}: {error.message}") from None
    raise AssertionError("MkDocs finished without raising the `env` event")


def run_valid_dry_build(config_file: Path) -> SiteBuild:
    """For a command that needs a course without errors."""
    site_build = run_dry_build(config_file)
    if diagnostics := site_build.collect_diagnostics():
        raise UsageError(format_diagnostics(diagnostics))
    return site_build
