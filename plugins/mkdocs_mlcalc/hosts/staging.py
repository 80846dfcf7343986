"""Write a new site beside the previous one, which is replaced only if the build succeeds."""

import os
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mkdocs_mlcalc.model.paths import STAGING_PREFIX

ABANDONED_AFTER = 3600  # seconds; a killed build cannot remove its own staging directory


class StagedSite:
    def __init__(self, site_directory: Path) -> None:
        self.site_directory = site_directory
        target = site_directory.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        # Files are renamed into place, so both directories must be on one file system.
        is_separate = target.is_mount() or (
            target.exists() and not os.access(target.parent, os.W_OK)
        )
        parent = target if is_separate else target.parent
        for other in parent.glob(f"{STAGING_PREFIX}*"):
            if time.time() - other.stat().st_mtime > ABANDONED_AFTER:
                shutil.rmtree(other, ignore_errors=True)
        self._work_directory = Path(tempfile.mkdtemp(prefix=STAGING_PREFIX, dir=parent))
        self.directory = self._work_directory / "new"

    def prepare(self) -> None:
        self.directory.mkdir()
        (self._work_directory / ".gitignore").write_text("*\n")

    def publish(self) -> None:
        """As under MkDocs, hidden files of the previous site, such as .git, are kept."""
        site, backup = self.site_directory, self._work_directory / "old"
        site.mkdir(exist_ok=True)
        backup.mkdir()
        new_names = sorted(path.name for path in self.directory.iterdir())
        old_names = [p.name for p in site.iterdir() if p.name[0] != "." or p.name in new_names]
        moves = [(site / name, backup / name) for name in old_names]
        moves += [(self.directory / name, site / name) for name in new_names]
        with _defer_interrupts():
            completed_count = 0
            try:
                for source, target in moves:
                    source.rename(target)
                    completed_count += 1
            except OSError:
                for source, target in reversed(moves[:completed_count]):
                    target.rename(source)
                raise

    def discard(self) -> None:
        shutil.rmtree(self._work_directory, ignore_errors=True)


@contextmanager
def _defer_interrupts() -> Iterator[None]:
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM, signal.SIGHUP})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
