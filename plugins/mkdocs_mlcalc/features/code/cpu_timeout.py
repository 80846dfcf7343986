"""Limit the CPU time of code that may never end."""

import _thread
import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

_TIMER_SIGNAL = getattr(signal, "SIGPROF", signal.SIGTERM)


class CpuTimeoutError(BaseException):
    """Not an Exception, so that the timed code's own handlers do not catch it."""


@contextmanager
def limit_cpu_time(seconds: float) -> Iterator[None]:
    """CPU time, and no garbage collection, so that the machine's load does not affect a result."""

    def raise_timeout(*_: object) -> None:
        raise CpuTimeoutError

    was_gc_enabled = gc.isenabled()
    gc.disable()
    previous_handler = signal.signal(_TIMER_SIGNAL, raise_timeout)
    try:
        with _start_timer(seconds):
            yield
    finally:
        signal.signal(_TIMER_SIGNAL, previous_handler)
        if was_gc_enabled:
            gc.enable()


@contextmanager
def _start_timer(seconds: float) -> Iterator[None]:
    if sys.platform == "win32":  # which has only a timer of elapsed time
        timer = threading.Timer(seconds, _thread.interrupt_main, [_TIMER_SIGNAL])
        timer.start()
        cancel_timer = timer.cancel
    else:
        signal.setitimer(signal.ITIMER_PROF, seconds, seconds)
        cancel_timer = partial(signal.setitimer, signal.ITIMER_PROF, 0)
    try:
        yield
    finally:
        cancel_timer()
