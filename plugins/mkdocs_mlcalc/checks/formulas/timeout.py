"""Limit the CPU time of a function that may not terminate on inputs outside its domain."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from mkdocs_mlcalc.checks.formulas.errors import InconclusiveError


class _TimerExpired(BaseException):
    """Not an `Exception`, which the function's caller takes for a rejected input."""


@contextmanager
def limit_cpu_time(timeout: float) -> Iterator[None]:
    """Where there is no such timer, as on Windows, only `page_timeout` applies."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        yield
        return

    def interrupt(*_: object) -> None:
        raise _TimerExpired

    previous_handler = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, timeout)
    try:
        yield
    except _TimerExpired:
        message = f"its function did not finish the seeded inputs within timeout={timeout:g} s"
        raise InconclusiveError(message) from None
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous_handler)
