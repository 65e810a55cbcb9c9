"""The text under the table: a few lines there, or page by page in the table's place."""

from collections.abc import Callable
from typing import NamedTuple

from prompt_toolkit.formatted_text import ANSI, StyleAndTextTuples, to_formatted_text
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.utils import get_cwidth

from terrace_cli.play.frontends.screen.felt import is_press

USUAL_LINES = 2

_WHEEL = {MouseEventType.SCROLL_UP: -3, MouseEventType.SCROLL_DOWN: 3}


class Room(NamedTuple):
    width: int
    under_table: int
    """The lines that the table can spare."""
    page: int


class Panel:
    def __init__(self, room: Callable[[], Room]) -> None:
        self.texts: list[str] = []
        """Each may hold several lines, and colour codes."""
        self._room = room
        self._top = 0
        self._broken: tuple[object, list[StyleAndTextTuples]] = None, []

    def clear(self) -> None:
        self.texts.clear()
        self._top = 0

    def is_paging(self) -> bool:
        return len(self._lines()) > max(self._room().under_table, USUAL_LINES)

    def height(self) -> int:
        return self._room().page if self.is_paging() else max(len(self._lines()), USUAL_LINES)

    def scroll(self, lines: int = 0, pages: int = 0) -> None:
        last_top = len(self._lines()) - self.height()
        self._top = max(min(self._top + lines + pages * self.height(), last_top), 0)

    def go_on(self) -> None:
        """To the next page, or from the last one back to the table."""
        if self._lines_left():
            self.scroll(pages=1)
        else:
            self.clear()

    def keys_line(self) -> str:
        if left := self._lines_left():
            return f" {left} more | Enter or a click goes on, the arrows scroll, Esc returns."
        return " Enter, Esc or a click returns to the table."

    def fragments(self) -> StyleAndTextTuples:
        self.scroll()  # the window may have changed
        width, height = self._room().width, self.height()
        lines = self._lines()[self._top : self._top + height]
        # A click is felt only where there is text, so each line is filled out.
        return [
            (fragment[0], fragment[1], self._on_mouse)
            for line in lines + [[]] * (height - len(lines))
            for fragment in (*line, ("", " " * (width - len(line)) + "\n"))
        ]

    def _on_mouse(self, event: MouseEvent) -> object:
        if event.event_type in _WHEEL:
            self.scroll(_WHEEL[event.event_type])
        elif is_press(event) and self.is_paging():
            self.go_on()
        else:
            return NotImplemented  # which asks for no redraw
        return None

    def _lines_left(self) -> int:
        return max(len(self._lines()) - self._top - self.height(), 0)

    def _lines(self) -> list[StyleAndTextTuples]:
        width = self._room().width
        if self._broken[0] != (key := (width, *self.texts)):
            lines = [line for text in self.texts for line in text.strip("\n").split("\n")]
            self._broken = key, [part for line in lines for part in _broken(line, width)]
        return self._broken[1]


def _broken(line: str, width: int) -> list[StyleAndTextTuples]:
    """Only a long path, or a window that has shrunk, makes a line too wide."""
    parts: list[StyleAndTextTuples] = [[]]
    used = 0
    for fragment in to_formatted_text(ANSI(line)):  # a character each
        used += (size := get_cwidth(fragment[1]))
        if used > width:
            parts.append([])
            used = size
        parts[-1].append(fragment)
    return parts
