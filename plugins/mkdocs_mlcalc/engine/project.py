"""The MkDocs configuration and file list that a course is built from."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, get_files

from mkdocs_mlcalc.cache.fingerprints import compute_digest

# They differ between builds that give the same pages, or have no stable representation.
_VOLATILE_SETTINGS = ("site_dir", "plugins", "hooks", "markdown_extensions", "mdx_configs", "theme")


@dataclass(frozen=True)
class Project:
    config: MkDocsConfig
    files: Files

    @classmethod
    def load(cls, config_file: Path, overrides: Mapping[str, str | None]) -> Self:
        config = load_config(str(config_file), **overrides)
        return cls(config, get_files(config))

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        """A configuration cannot be pickled, so a worker that was not forked loads it again."""
        overrides = {name: self.config[name] for name in ("site_url", "site_dir", "docs_dir")}
        return self.load, (self.config_file, overrides)

    @property
    def config_file(self) -> Path:
        return Path(self.config.config_file_path).resolve()

    @property
    def macros_options(self) -> dict[str, object]:
        """The options of `macros` in mkdocs.yml. It need not be listed there."""
        plugin = self.config.plugins.get("macros")
        return dict(plugin.config) if plugin else {}

    @cached_property
    def variables_fingerprint(self) -> str:
        """Of the settings that define every page's variables and macros."""
        return compute_digest(repr((dict(self.config.extra), self.macros_options)))

    @cached_property
    def site_fingerprint(self) -> str:
        """Of what the variables `config`, `page`, `navigation` and `files` can show."""
        settings = {
            name: str(value).replace(str(self.config_file.parent), "")
            for name, value in self.config.items()
            if name not in _VOLATILE_SETTINGS and " at 0x" not in str(value)
        }
        uris = sorted(file.src_uri for file in self.files if file.src_dir == self.config.docs_dir)
        return compute_digest(repr((settings, uris)), self.config_file.read_bytes())
