"""The text under the board: a few lines there, or page by page in the board's place."""

from collections.abc import Callable
from typing import NamedTuple

from prompt_toolkit.formatted_text import (
    ANSI,
    StyleAndTextTuples,
    fragment_list_width,
    to_formatted_text,
)
from prompt_toolkit.utils import get_cwidth

USUAL_HEIGHT = 2


class PanelSize(NamedTuple):
    width: int
    under_board: int
    """The most rows that it may take before it is paged."""
    page: int
    """The rows of a page."""


class Panel:
    def __init__(self, size: Callable[[], PanelSize]) -> None:
        self.texts: list[str] = []
        """Each may hold several lines, and colour codes."""
        self._size = size
        self._top = 0
        self._cached_rows: tuple[object, list[StyleAndTextTuples]] = None, []

    def clear(self) -> None:
        self.texts.clear()
        self._top = 0

    def is_paging(self) -> bool:
        size = self._size()
        return size.page > 0 and len(self._rows()) > size.under_board

    def height(self) -> int:
        page = self._size().page
        return page if self.is_paging() else min(max(len(self._rows()), USUAL_HEIGHT), page)

    def scroll(self, rows: int = 0, pages: int = 0) -> None:
        last_top = len(self._rows()) - self.height()
        self._top = max(min(self._top + rows + pages * self.height(), last_top), 0)

    def turn_page(self) -> None:
        """Show the next page or, after the last, the board again."""
        if self._rows_left():
            self.scroll(pages=1)
        else:
            self.stop_paging()

    def stop_paging(self) -> None:
        """Stop paging, and keep as many of the last paragraphs as fit under the board."""
        self.texts[:] = [part for text in self.texts for part in text.split("\n\n")]
        while self.is_paging():
            del self.texts[0]

    def paging_keys(self) -> str:
        if left := self._rows_left():
            return f" {left} more | Enter or a click goes on, the arrows scroll, Esc returns."
        return " Enter, Esc or a click returns to the board."

    def fragments(self) -> StyleAndTextTuples:
        self.scroll()  # the window may have been resized
        rows = self._rows()[self._top : self._top + self.height()]
        return [fragment for row in rows for fragment in (*row, ("", "\n"))][:-1]

    def _rows_left(self) -> int:
        return max(len(self._rows()) - self._top - self.height(), 0)

    def _rows(self) -> list[StyleAndTextTuples]:
        width = self._size().width
        if self._cached_rows[0] != (key := (width, *self.texts)):
            lines = [line for text in self.texts for line in text.strip("\n").split("\n")]
            self._cached_rows = key, [row for line in lines for row in _wrapped(line, width)]
        return self._cached_rows[1]


def _wrapped(line: str, width: int) -> list[StyleAndTextTuples]:
    """Return a line in rows of `width`. Only a long path or a shrunken window makes several."""
    rows: list[StyleAndTextTuples] = [[]]
    used = word_start = 0
    for fragment in to_formatted_text(ANSI(line)):  # a character each
        row, size = rows[-1], get_cwidth(fragment[1])
        if used + size > width:
            cut = word_start or len(row)
            rows[-1:] = row[:cut], row[cut:]
            used, word_start = fragment_list_width(rows[-1]), 0
        rows[-1].append(fragment)
        used += size
        if fragment[1] == " ":
            word_start = len(rows[-1])
    return rows
