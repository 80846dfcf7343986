"""Run code at build time under the conditions that it will meet in a browser."""

import contextlib
import random
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import FrameType

import numpy as np

from mkdocs_mlcalc.cache.tracker import DependencyTracker
from mkdocs_mlcalc.checks.randomness import suspend_draw_hooks

_IMPORTED_BY_MLCALC = ("pint", "pandas")  # on first use, so no import on the page reveals them


@contextlib.contextmanager
def preserve_random_state() -> Iterator[None]:
    python_state, numpy_state = random.getstate(), np.random.get_state()
    try:
        with suspend_draw_hooks():
            yield
    finally:
        random.setstate(python_state)
        np.random.set_state(numpy_state)


@contextlib.contextmanager
def simulate_browser(
    tracker: DependencyTracker, data_files: Mapping[str, Path] = {}
) -> Iterator[set[str]]:
    """Yields a set that, on exit, has the files and libraries which a browser would lack.

    The working directory has only copies of `data_files`, which are keyed by relative path.
    """
    missing: set[str] = set()

    def record_call(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_globals.get("__name__", "").startswith(_IMPORTED_BY_MLCALC):
            missing.add(frame.f_globals["__name__"].partition(".")[0])

    profiler = sys.getprofile()
    with tracker.pause():
        directory = tempfile.TemporaryDirectory()
        for name, path in data_files.items():
            Path(directory.name, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, Path(directory.name, name))
    try:
        with (
            preserve_random_state(),
            contextlib.chdir(directory.name),
            tracker.record() as dependencies,
        ):
            for name in data_files:  # as the page's own output, a copy is not among its inputs
                tracker.add_path("output", Path.cwd() / name)
            sys.setprofile(record_call)
            yield missing
    finally:
        sys.setprofile(profiler)
        with tracker.pause():
            directory.cleanup()
    with tracker.pause():
        paths = (tracker.root / name for kind, name in dependencies if kind == "content")
        missing.update(path.name for path in paths if path.is_file())
