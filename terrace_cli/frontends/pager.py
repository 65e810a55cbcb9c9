"""Writes the answer to a line at the prompt, and waits before unread text would scroll away."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from terrace_cli.frontends.keyboard import ask

_MORE = "Enter shows more, or type on: "
_PROMPT_LINES = 2  # with the toolbar
_LINES_ABOVE_BOARD = 2  # which a board of the usual height leaves room for


class Pager:
    """Counts the lines written since the player last typed, and pauses at each screenful.

    A line that the player types at a pause drops the rest of the text, and is run next.
    """

    def __init__(self, *, is_on: bool) -> None:
        self._is_on = is_on
        self._unread = 0
        self._is_skimming = False
        self._answer: str | None = None

    def start_afresh(self) -> str | None:
        """Reset the count of unread lines, and return any line that was typed at a pause."""
        answer, self._answer, self._unread = self._answer, None, 0
        # "q" leaves a pager, and here it must not leave the game.
        return None if answer == "q" else answer

    @contextmanager
    def skimming(self) -> Iterator[None]:
        """Write without paging in this block, unless there is unread text above."""
        self._is_skimming = not self._unread
        try:
            yield
        finally:
            self._is_skimming = False

    def write(self, text: str) -> None:
        """Write a screenful at a time. The rest is dropped if the player types something else.

        Two blank lines start a section, which gets a fresh screen if it does not fit on this one.
        """
        if self._answer is not None:
            return
        for number, section in enumerate(text.split("\n\n\n")):
            lines = [""] * bool(number) + section.split("\n")
            if number and self._may_ask and len(lines) > self._room and not self._wait():
                return
            while self._may_ask and len(lines) > (room := self._room):
                if room:
                    print("\n".join(lines[:room]))
                del lines[:room]
                if not self._wait():
                    return
            self._print("\n".join(lines))

    def write_board(self, draw: Callable[[int], str]) -> str:
        """Write a board in one piece, and return its text. What follows may push it up.

        `draw` is told how many lines to give up, so that the text above stays in sight.
        """
        excess = max(self._unread - _LINES_ABOVE_BOARD, 0) if self._may_ask else 0
        board = draw(excess)
        if excess and board.count("\n") >= self._room:
            self._wait()
            board = draw(0)
        self._print(board)
        self._unread = 0
        return board

    @property
    def _room(self) -> int:
        """How many more lines fit before unread text would scroll away."""
        page = max(shutil.get_terminal_size().lines - _PROMPT_LINES, 1)
        return max(page - self._unread, 0)

    @property
    def _may_ask(self) -> bool:
        return self._is_on and self._answer is None and not self._is_skimming

    def _print(self, text: str) -> None:
        print(text, flush=True)
        if not self._is_skimming:
            self._unread += text.count("\n") + 1

    def _wait(self) -> bool:
        """Ask to go on, and return whether the answer was Enter alone."""
        answer, self._unread = ask(_MORE), 0
        if answer is None or answer.strip():
            self._answer = answer or "q"
            return False
        print("\x1b[A\x1b[K", end="")  # the text takes the question's line
        return True
