"""Report a process's use of files, the environment, the network and other processes.

The hooks cannot be removed, so they are installed only in a worker, which compiles one page.
"""

import functools
import os
import sys
import traceback
from collections.abc import Callable
from importlib.util import source_from_cache
from pathlib import Path
from types import FrameType
from typing import Any
from urllib.parse import unquote, urlsplit

from mkdocs_mlcalc.cache.libraries import is_course_code, is_library_path
from mkdocs_mlcalc.cache.tracker import DependencyTracker
from mkdocs_mlcalc.model.dependencies import Dependency, DependencyKind

_PROCESS_EVENTS = frozenset({
    "subprocess.Popen", "os.system", "os.exec", "os.fork", "os.spawn", "os.posix_spawn",
    "_posixsubprocess.fork_exec", "_winapi.CreateProcess",
})  # fmt: skip
_NETWORK_EVENTS = frozenset({"socket.connect", "socket.getaddrinfo", "socket.sendto"})
# These modules start a process, or read a variable, only to describe the machine or the terminal.
_MACHINE_PROBES = (
    "ctypes.util", "platform", "matplotlib.font_manager", "joblib.externals.loky.backend.context",
    "termcolor.termcolor",
)  # fmt: skip
_TYPE_TESTS = ("exists", "lexists", "isfile", "isdir", "islink", "realpath", "is_file", "is_dir")


class AccessHooks:
    def __init__(self, tracker: DependencyTracker, cache_directory: Path) -> None:
        self._tracker, self._cache_prefix = tracker, f"{cache_directory}{os.sep}"
        self._handlers: dict[str, Callable[..., None]] = {
            "open": self._on_open,
            "os.listdir": self._on_listing,
            "os.scandir": self._on_listing,
            "os.mkdir": lambda _, path, *rest: self._add_path("output", path),
            "os.remove": lambda _, path, *rest: self._add_path("output", path),
            "os.rename": lambda _, source, target, *rest: self._add_path("output", target),
            "sqlite3.connect": self._on_database,
            "ctypes.dlopen": self._on_native_library,
            **dict.fromkeys(_PROCESS_EVENTS, self._on_process),
            **dict.fromkeys(_NETWORK_EVENTS, lambda *_: tracker.add_untracked("the network")),
        }

    def install(self) -> None:
        is_library_path("")  # fills a cache, whose own accesses must not reach the hooks
        sys.addaudithook(self._on_audit_event)
        # Python raises no audit event for these.
        for name in ("stat", "lstat", "access"):
            self._wrap_status_function(os, name)
        if os.name == "nt":  # where they do not call os.stat
            for name in ("exists", "lexists", "isfile", "isdir"):
                self._wrap_status_function(os.path, name)
        self._wrap_environment()

    def _on_audit_event(self, event: str, arguments: tuple[object, ...]) -> None:
        if (handler := self._handlers.get(event)) and not self._tracker.is_paused:
            handler(sys._getframe(1), *arguments)

    def _add_path(self, kind: DependencyKind, target: object) -> None:
        if isinstance(target, str | bytes | os.PathLike) and not self._tracker.is_paused:
            path = os.path.abspath(os.fsdecode(target))  # noqa: PTH100 (far quicker)
            if not is_library_path(path) and not path.startswith(self._cache_prefix):
                self._tracker.add_path(kind, Path(path))

    def _on_open(self, caller: FrameType, path: object, mode: object, flags: int) -> None:
        if isinstance(path, str) and "__pycache__" in path and _is_import_system(caller):
            path = source_from_cache(path) if path.endswith(".pyc") else None
        if not flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
            self._add_path("content", path)
        if flags & (os.O_WRONLY | os.O_RDWR):
            self._add_path("output", path)

    def _on_listing(self, caller: FrameType, path: object) -> None:
        self._add_path("modules" if _is_import_system(caller) else "listing", path or ".")

    def _on_database(self, _: FrameType, database: str | bytes | os.PathLike[str]) -> None:
        name = os.fsdecode(database)
        self._add_path("content", unquote(urlsplit(name).path) if name[:5] == "file:" else name)
        self._tracker.add_untracked("SQLite")  # it also reads journals and attached databases

    def _on_native_library(self, caller: FrameType, name: object) -> None:
        frames = (frame for frame, _ in traceback.walk_stack(caller))
        user = next(frame for frame in frames if _get_module_name(frame) != "ctypes")
        if is_course_code(user.f_code.co_filename):
            self._tracker.add_untracked("a native library")

    def _on_process(self, caller: FrameType, *_: object) -> None:
        if not _is_machine_probe(caller):
            self._tracker.add_untracked("another process")

    def _wrap_status_function(self, module: object, name: str) -> None:
        original = getattr(module, name)

        @functools.wraps(original)
        def get_status(path: object, *args: object, **kwargs: object) -> object:
            tests_type = "stat" not in name or sys._getframe(1).f_code.co_name in _TYPE_TESTS
            self._add_path("file_type" if tests_type else "metadata", path)
            return original(path, *args, **kwargs)

        for supported in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks):
            if original in supported:
                supported.add(get_status)
        setattr(module, name, get_status)

    def _wrap_environment(self) -> None:
        tracker = self._tracker
        base: Any = type(os.environ)

        class TrackedEnvironment(base):  # type: ignore[misc]
            def __getitem__(self, name: str) -> str:
                if not tracker.is_paused and not _is_machine_probe(sys._getframe(1)):
                    tracker.add(Dependency("environment", name))
                return super().__getitem__(name)

        os.environ.__class__ = TrackedEnvironment


def _get_module_name(frame: FrameType) -> str:
    return frame.f_globals.get("__name__", "")


def _is_machine_probe(caller: FrameType) -> bool:
    return any(_get_module_name(f) in _MACHINE_PROBES for f, _ in traceback.walk_stack(caller))


def _is_import_system(frame: FrameType) -> bool:
    return _get_module_name(frame).startswith(("importlib", "_frozen_importlib"))
