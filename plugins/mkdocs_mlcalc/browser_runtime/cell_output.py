"""The output of one cell: its figures, and its text as a terminal would finally show it."""

import re
from collections.abc import Callable
from typing import NamedTuple

MAX_OUTPUT_LENGTH = 20_000  # characters
_CONTROL = re.compile(
    r"([\n\r\x07\x08]|\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~])"
)
_INCOMPLETE_ESCAPE = re.compile(r"\x1b(?:\[[0-?]{0,64}|\][^\x07\x1b\n]{0,2048}\x1b?|[ -/])?\Z")
_CURSOR_COMMAND = re.compile(r"\x1b\[(\d{0,6})[\d;]*([ABEFGJK])")


class LimitExceeded(BaseException):
    """Not an Exception, so that an `except Exception` inside an endless loop cannot swallow it."""


class FigureOutput(NamedTuple):
    svg: str


class CellOutput:
    """`display_hook` returns True for a value that it has handled, so that it is not printed."""

    def __init__(
        self, max_length: int | None = None, display_hook: Callable[[object], object] | None = None
    ) -> None:
        self.display_hook, self._max_length = display_hook, max_length
        self.write_hook: Callable[[], None] | None = None  # called after each write
        self._incomplete_escape = ""
        self.clear()

    def clear(self, *, wait: bool = False) -> None:
        """With `wait`, the output is cleared when the next output arrives."""
        self._is_clear_pending = wait
        if not wait:
            self._parts: list[str | FigureOutput] = []
            self._length = 0
            self._reset_text()

    def write(self, text: str) -> None:
        if text and self._is_clear_pending:
            self.clear()
        text, self._incomplete_escape = self._incomplete_escape + text, ""
        if match := _INCOMPLETE_ESCAPE.search(text):
            text, self._incomplete_escape = text[: match.start()], match[0]
        for index, token in enumerate(_CONTROL.split(text)):
            if index % 2:
                self._apply_control(token)
            elif token:
                self._append_text(token)
        if self.write_hook:
            self.write_hook()

    def add_figure(self, svg: str) -> None:
        if self._is_clear_pending:
            self.clear()
        self._parts = [*self.list_parts(), FigureOutput(svg)]
        self._reset_text()

    def list_parts(self) -> list[str | FigureOutput]:
        text = "\n".join(self._lines).rstrip()
        return [*self._parts, text] if text else list(self._parts)

    def get_text(self) -> str:
        return "\n".join(part for part in self.list_parts() if isinstance(part, str))

    def _reset_text(self) -> None:
        self._lines, self._row, self._is_line_stale = [""], 0, False

    def _append_text(self, text: str) -> None:
        # A terminal keeps the tail of a longer frame, which would turn 10.25 then 9.5 into 9.525.
        if self._is_line_stale:
            self._truncate_line(0)
        remaining = len(text) if self._max_length is None else self._max_length - self._length
        self._lines[self._row] += text[: max(remaining, 0)]
        self._add_length(len(text))

    def _add_length(self, count: int) -> None:
        self._length += count
        if self._max_length is not None and self._length > self._max_length:
            raise LimitExceeded(
                f"Stopped: the code printed over {self._max_length:,} characters. "
                "Look for a loop that never ends."
            )

    def _truncate_line(self, end: int) -> None:
        line = self._lines[self._row]
        self._lines[self._row], self._is_line_stale = line[:end], False
        self._length -= len(line) - len(line[:end])

    def _move_to_row(self, row: int) -> None:
        if (added_count := row + 1 - len(self._lines)) > 0:
            self._add_length(added_count)
            self._lines += [""] * added_count
        self._row, self._is_line_stale = max(row, 0), True

    def _apply_control(self, control: str) -> None:
        match = _CURSOR_COMMAND.fullmatch(control)
        count, command = (int(match[1] or 0), match[2]) if match else (0, control)
        if command in ("\n", "B", "E"):
            self._move_to_row(self._row + max(count, 1))
        elif command in ("A", "F"):
            self._move_to_row(self._row - max(count, 1))
        elif command == "\r" or (command == "G" and count <= 1):
            self._is_line_stale = True
        elif command == "\x08" and not self._is_line_stale:
            self._truncate_line(-1)
        elif command in ("J", "K"):
            if command == "J":
                self._row = 0 if count >= 2 else self._row
                self._length -= sum(len(line) + 1 for line in self._lines[self._row + 1 :])
                del self._lines[self._row + 1 :]
            if count or self._is_line_stale:
                self._truncate_line(0)
