"""A cache on disk that a killed build, a concurrent build or a damaged file cannot make wrong."""

import os
import pickle
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from mkdocs_mlcalc.cache.fingerprints import compute_digest
from mkdocs_mlcalc.model.dependencies import Dependencies, Dependency

type CacheKey = tuple[str | bytes, ...]
_CHECKSUM_LENGTH = len(compute_digest(""))


@dataclass(frozen=True)
class CacheEntry[T]:
    value: T
    version: str = ""  # a digest of the inputs that are known before the value is computed
    dependencies: Dependencies = field(default_factory=dict)  # those found while computing it

    def is_current(self, version: str, get_fingerprint: Callable[[Dependency], str]) -> bool:
        """The only rule by which a cached result is accepted."""
        return self.version == version and all(
            dependency.kind != "untracked" and get_fingerprint(dependency) == fingerprint
            for dependency, fingerprint in self.dependencies.items()
        )


@dataclass(frozen=True)
class DiskCache:
    directory: Path
    generation: str  # entries that other code wrote are never read

    def load[T](
        self, key: CacheKey, version: str = "", get_fingerprint: Callable[[Dependency], str] = str
    ) -> CacheEntry[T] | None:
        """The entry under `key`, if it is intact and current."""
        path = self._get_path(key)
        try:
            data = path.read_bytes()
        except OSError:
            return None
        checksum, payload = data[:_CHECKSUM_LENGTH], data[_CHECKSUM_LENGTH:]
        if checksum != compute_digest(path.name, payload).encode():
            return None
        entry: CacheEntry[T] = pickle.loads(payload)
        return entry if entry.is_current(version, get_fingerprint) else None

    def save[T](self, key: CacheKey, entry: CacheEntry[T]) -> None:
        path, payload = self._get_path(key), pickle.dumps(entry)
        temporary_path = path.with_suffix(f".{os.getpid()}")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            temporary_path.write_bytes(compute_digest(path.name, payload).encode() + payload)
            temporary_path.replace(path)
        except OSError:  # a build without a cache is only slower
            with suppress(OSError):
                temporary_path.unlink()

    def get_or_compute[T](self, key: CacheKey, version: str, compute: Callable[[], T]) -> T:
        """For a value that depends only on `key` and `version`."""
        entry: CacheEntry[T] | None = self.load(key, version)
        if entry is None:
            self.save(key, entry := CacheEntry(compute(), version))
        return entry.value

    def delete_old_generations(self) -> None:
        for other in self.directory.glob("*/"):
            if other.name != self.generation:
                shutil.rmtree(other, ignore_errors=True)
        with suppress(OSError):
            (self.directory.parent / ".gitignore").write_text("*\n")

    def _get_path(self, key: CacheKey) -> Path:
        return self.directory / self.generation / compute_digest(*key)
