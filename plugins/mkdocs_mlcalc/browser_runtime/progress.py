"""Send a running cell's output and current line to the page, which cannot ask a busy worker."""

import signal
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType

from mkdocs_mlcalc.browser_runtime.cell_output import CellOutput

# One long NumPy call handles no signal, so the first writes are each sent at once.
MAX_IMMEDIATE_WRITES = 400
type ProgressListener = Callable[[str, int], object]  # the output, and a line number or 0

_listeners: list[ProgressListener] = []


def add_progress_listener(listener: ProgressListener) -> None:
    """Called by the worker, which then raises SIGALRM at intervals while Python runs."""
    _listeners.append(listener)


@contextmanager
def stream_progress(output: CellOutput, filename: str) -> Iterator[None]:
    """Line numbers are those of the innermost frame in `filename`."""
    if not _listeners:
        yield
        return
    write_count = 0

    def send_progress(line: int) -> None:
        for listener in _listeners:
            listener(output.get_text(), line)

    def handle_write() -> None:
        nonlocal write_count
        if (write_count := write_count + 1) <= MAX_IMMEDIATE_WRITES:
            send_progress(0)

    def handle_alarm(_: int, frame: FrameType | None) -> None:
        stack = traceback.walk_stack(frame)
        send_progress(next((n or 0 for f, n in stack if f.f_code.co_filename == filename), 0))

    output.write_hook = handle_write
    previous_handler = signal.signal(signal.SIGALRM, handle_alarm)
    try:
        yield
    finally:
        signal.signal(signal.SIGALRM, previous_handler)
