"""Cache the compiled templates of the theme."""

from contextlib import suppress
from pathlib import Path

from jinja2 import TemplateError
from jinja2.bccache import Bucket, BytecodeCache
from mkdocs.theme import Theme

from mkdocs_mlcalc.cache.disk_cache import CacheEntry, DiskCache
from mkdocs_mlcalc.cache.fingerprints import compute_digest

_COMPILER_OPTIONS = ("autoescape", "trim_blocks", "lstrip_blocks", "keep_trailing_newline")


class TemplateCache(BytecodeCache):
    def __init__(self, cache: DiskCache) -> None:
        self._cache = cache

    def load_bytecode(self, bucket: Bucket) -> None:
        entry: CacheEntry[bytes] | None
        entry = self._cache.load(("template", bucket.key), _get_version(bucket))
        bucket.bytecode_from_string(entry.value if entry else b"")

    def dump_bytecode(self, bucket: Bucket) -> None:
        entry = CacheEntry(bucket.bytecode_to_string(), _get_version(bucket))
        self._cache.save(("template", bucket.key), entry)

    def compile_theme(self, theme: Theme) -> None:
        environment = theme.get_env()
        environment.bytecode_cache = self
        for pattern in ("*.html", "partials/*.html", "partials/javascripts/*.html"):
            for directory in theme.dirs:
                for path in Path(directory).glob(pattern):
                    # MkDocs reports the error, if it uses this template.
                    with suppress(TemplateError, OSError, UnicodeError):
                        environment.get_template(path.relative_to(directory).as_posix())


def _get_version(bucket: Bucket) -> str:
    """Another plugin may reconfigure the environment after the templates were precompiled."""
    environment = bucket.environment
    options = [bool(getattr(environment, name)) for name in _COMPILER_OPTIONS]
    return compute_digest(bucket.checksum, repr(options), *sorted(environment.extensions))
