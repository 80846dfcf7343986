"""Route stdout, stderr, warnings and logging to the output of the running cell."""

import contextlib
import io
import logging
import sys
import warnings
from collections.abc import Iterator
from typing import Any

from mkdocs_mlcalc.browser_runtime.cell_output import CellOutput

_active_outputs: list[CellOutput] = []


class _CellStream(io.TextIOBase):
    """A logging handler or a progress bar keeps its stream, and may write in a later cell."""

    encoding = "utf-8"

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        if output := get_active_output():
            output.write(text)
        return len(text)

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Later cells use the same stream."""


_STREAM: Any = _CellStream()


def get_active_output() -> CellOutput | None:
    return _active_outputs[-1] if _active_outputs else None


@contextlib.contextmanager
def capture_output(output: CellOutput) -> Iterator[None]:
    """Warnings are part of the output, and stdin is empty."""
    streams = sys.stdin, sys.stdout, sys.stderr
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), _STREAM, _STREAM
    _active_outputs.append(output)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("always", UserWarning)
            warnings.showwarning = lambda message, category, *_: print(
                f"{category.__name__}: {message}"
            )
            yield
    finally:
        _active_outputs.pop()
        sys.stdin, sys.stdout, sys.stderr = streams


def reset_logger(logger: logging.Logger) -> None:
    """Give `logger` the configuration that it has in a new interpreter."""
    logger.handlers, logger.filters, logger.propagate, logger.disabled = [], [], True, False
    logger.setLevel(logging.WARNING if logger is logging.root else logging.NOTSET)


@contextlib.contextmanager
def isolate_logging() -> Iterator[None]:
    """Start from the default logging configuration, and restore the current one on exit."""
    disabled_level = logging.root.manager.disable
    states = {
        logger: (logger.handlers, logger.filters, logger.propagate, logger.disabled, logger.level)
        for logger in _list_loggers()
    }
    for logger in states:
        reset_logger(logger)
    logging.disable(logging.NOTSET)
    try:
        yield
    finally:
        for logger in set(_list_loggers()) - states.keys():
            reset_logger(logger)
        for logger, state in states.items():
            logger.handlers, logger.filters, logger.propagate, logger.disabled, logger.level = state
        logging.disable(disabled_level)  # also clears each logger's cache of enabled levels


def _list_loggers() -> list[logging.Logger]:
    named = logging.root.manager.loggerDict.values()
    return [logging.root, *(logger for logger in named if isinstance(logger, logging.Logger))]
