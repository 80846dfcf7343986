"""Collect the dependencies of one page, and of each result that is cached inside it."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs_mlcalc.cache.disk_cache import CacheEntry, CacheKey, DiskCache
from mkdocs_mlcalc.model.dependencies import Dependencies, Dependency, DependencyKind
from mkdocs_mlcalc.model.paths import get_relative_name


class DependencyTracker:
    """The hooks in `access_hooks` and `call_monitor` report to it, from any thread."""

    def __init__(self, root: Path, compute_fingerprint: Callable[[Dependency], str]) -> None:
        self.root = root
        self.common_dependencies: Dependencies = {}  # of every result, such as main.py
        self.has_modified_global_state = False
        self._compute_fingerprint = compute_fingerprint
        self._fingerprints: Dependencies = {}
        self._recordings: list[Dependencies] = []  # the page's first
        self._written_paths: set[str] = set()
        self._thread_state = threading.local()

    @property
    def is_paused(self) -> bool:
        return getattr(self._thread_state, "is_paused", False)

    @contextmanager
    def pause(self) -> Iterator[None]:
        """Ignore this thread's accesses: for code that declares its dependencies itself."""
        was_paused, self._thread_state.is_paused = self.is_paused, True
        try:
            yield
        finally:
            self._thread_state.is_paused = was_paused

    @contextmanager
    def record(self) -> Iterator[Dependencies]:
        """Yields the dependencies that arise inside. Enclosing recordings get them too."""
        recording: Dependencies = {}
        self._recordings.append(recording)
        try:
            yield recording
        finally:
            self._recordings.pop()
            for dependency in list(recording):
                if dependency.kind == "output":
                    recording[dependency] = self._get_fingerprint(dependency)

    def add_path(self, kind: DependencyKind, path: Path) -> None:
        self.add(Dependency(kind, get_relative_name(path, self.root)))

    def add(self, dependency: Dependency) -> None:
        if dependency.kind == "output":
            self._written_paths.add(dependency.name)
        # A file that the page itself wrote is an input of a nested result, but not of the page.
        is_own_output = dependency.kind != "output" and dependency.name in self._written_paths
        for recording in self._recordings[is_own_output:]:
            if dependency not in recording:
                recording[dependency] = self._get_fingerprint(dependency)

    def add_untracked(self, reason: str) -> None:
        self.add(Dependency("untracked", reason))

    def merge(self, dependencies: Dependencies) -> None:
        for recording in self._recordings:
            for dependency, fingerprint in dependencies.items():
                recording.setdefault(dependency, fingerprint)

    def exclude_nested_results(self, reason: str) -> None:
        """The results being computed have a side effect on the page, which a cache hit skips."""
        for recording in self._recordings[1:]:
            recording[Dependency("untracked", reason)] = ""

    def get_or_compute[T](
        self, cache: DiskCache, key: CacheKey, version: str, compute: Callable[[], T]
    ) -> T:
        """Cache a part of the page, with everything that it reads."""
        if self.has_modified_global_state:
            return compute()
        with self.pause():
            entry: CacheEntry[T] | None = cache.load(key, version, self._get_fingerprint)
        if entry is not None:
            self.merge(entry.dependencies)
            return entry.value
        with self.record() as dependencies:
            value = compute()
        if not self.has_modified_global_state:
            with self.pause():
                cache.save(key, CacheEntry(value, version, self.common_dependencies | dependencies))
        return value

    def _get_fingerprint(self, dependency: Dependency) -> str:
        if dependency.kind == "untracked":
            return ""
        if dependency not in self._fingerprints or dependency.name in self._written_paths:
            with self.pause():
                self._fingerprints[dependency] = self._compute_fingerprint(dependency)
        return self._fingerprints[dependency]
