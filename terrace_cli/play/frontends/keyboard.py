"""Reads a person's lines with the best means that the terminal has."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from terrace_cli.play.completion import Offer
from terrace_cli.show.style import Style


class Keyboard(Protocol):
    @property
    def has_toolbar(self) -> bool: ...

    def read(self, toolbar: str, typed: str = "", room: int = 0) -> str:
        """A line, begun with `typed` if it can be. Raises `EOFError` and `KeyboardInterrupt`.

        If it can, Tab's menu keeps the prompt and the toolbar to `room` lines in all.
        """


class _BareKeyboard:
    has_toolbar = False

    def read(self, toolbar: str, typed: str = "", room: int = 0) -> str:
        try:
            return input("> " if sys.stdin.isatty() else "")
        except (EOFError, KeyboardInterrupt):
            print()
            raise


def open_keyboard(
    style: Style,
    offers: Callable[[str], list[Offer]],
    *,
    when_idle: Callable[[], None],
    is_stepping: Callable[[], bool],
) -> Keyboard:
    """While `is_stepping`, the arrows are keys of the analysis board."""
    if not can_redraw():
        return _BareKeyboard()
    from terrace_cli.play.frontends.editor import Editor

    return Editor(style, offers, when_idle, is_stepping)


def can_redraw() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def ask(question: str) -> str | None:
    try:
        return input(question)
    except (EOFError, KeyboardInterrupt):
        print()
        return None


def fitted(style: Style) -> Style:
    """`style` for the window as it is now, since it may have been resized."""
    return replace(style, width=shutil.get_terminal_size().columns)


def board_height() -> int:
    """The lines that a board may take, so that only its heading makes way for a small menu."""
    return shutil.get_terminal_size().lines - 6
