"""`mkdocs serve`: rebuild when any tracked input changes, and reload our own code when it does."""

import html
import sys
import tempfile
import threading
import time
import traceback
from collections.abc import Iterable
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from watchdog.observers.polling import PollingObserver

from mkdocs_mlcalc.cache.fingerprints import (
    PATH_FINGERPRINTS,
    compute_code_fingerprint,
    compute_fingerprint,
    get_mlcalc_directory,
    list_code_files,
)
from mkdocs_mlcalc.model.compiled_page import CompiledPage
from mkdocs_mlcalc.model.dependencies import Dependencies, Dependency

POLL_INTERVAL = 0.1  # seconds; MkDocs would look for a saved edit only twice a second
_PERSISTENT_MODULES = ("mkdocs_mlcalc.plugin", __name__)


class Preview:
    def __init__(self) -> None:
        self.startup_error = ""  # as HTML, while mlcalc itself cannot be imported
        self._code_fingerprint = ""
        self._inputs: tuple[Path, Dependencies] = Path(), {}
        self._trigger_directory = tempfile.TemporaryDirectory(prefix="mlcalc-preview-")

    def unload_edited_code(self) -> None:
        previous, self._code_fingerprint = self._code_fingerprint, compute_code_fingerprint()
        if previous and previous != self._code_fingerprint:
            for name in set(sys.modules).difference(_PERSISTENT_MODULES):
                if name.partition(".")[0] in ("mlcalc", "mkdocs_mlcalc"):
                    del sys.modules[name]
            for path in list_code_files():  # bytecode misses an edit made within the same second
                for bytecode in (path.parent / "__pycache__").glob(f"{path.stem}.*.pyc"):
                    bytecode.unlink(missing_ok=True)

    def record_startup_error(self, error: Exception) -> None:
        report = html.escape("".join(traceback.format_exception_only(error)))
        self.startup_error = f'<pre role="alert">{report}</pre>'

    def set_inputs(self, root: Path, docs_directory: Path, pages: Iterable[CompiledPage]) -> None:
        """Those outside `docs_directory`, which MkDocs watches itself."""
        dependencies = {d: value for page in pages for d, value in page.dependencies.items()}
        outputs = {dependency.name for dependency in dependencies if dependency.kind == "output"}
        inputs = {
            dependency: fingerprint
            for dependency, fingerprint in dependencies.items()
            if dependency.kind in PATH_FINGERPRINTS
            and dependency.name not in outputs
            and not (root / dependency.name).is_relative_to(docs_directory)
        }
        # A worker that crashed reported nothing, so earlier inputs stay watched.
        for dependency in self._inputs[1].keys() - dependencies.keys():
            inputs[dependency] = compute_fingerprint(dependency, root)
        self._inputs = root, inputs

    def start_watching(self, server: LiveReloadServer, config: MkDocsConfig) -> None:
        root = Path(config.config_file_path).resolve().parent
        paths = [config.docs_dir, config.config_file_path]
        for path in paths:
            server.unwatch(path)
        server.observer, server.build_delay = (
            PollingObserver(timeout=POLL_INTERVAL),
            POLL_INTERVAL / 2,
        )
        trigger = Path(self._trigger_directory.name, "rebuild")
        code_paths = (get_mlcalc_directory(), root / "figures", root / "main.py", trigger.parent)
        for path in (*paths, *(str(path) for path in code_paths if path.exists())):
            server.watch(path)
        threading.Thread(target=self._poll_inputs, args=(trigger,), daemon=True).start()

    def _poll_inputs(self, trigger: Path) -> None:
        """MkDocs cannot watch a missing file, and would rebuild for any other in its directory."""
        statuses: dict[Dependency, object] = {}
        last_inputs = None
        while True:
            time.sleep(POLL_INTERVAL)
            root, inputs = self._inputs
            if inputs is not last_inputs:
                statuses, last_inputs = {}, inputs
            for dependency, fingerprint in inputs.items():
                status = _get_status(root / dependency.name)
                if statuses.get(dependency, ()) != status:
                    statuses[dependency] = status
                    if compute_fingerprint(dependency, root) != fingerprint:
                        trigger.write_text(str(time.time_ns()))


def _get_status(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError, ValueError:
        return None
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
