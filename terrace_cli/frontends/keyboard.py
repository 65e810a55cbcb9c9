"""Reads a person's lines: with the line editor if the terminal can redraw, or with `input`."""

import os
import shutil
import sys
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from terrace_cli.play.scene import Scene
from terrace_cli.show.style import Style


class Keyboard(Protocol):
    @property
    def has_toolbar(self) -> bool: ...

    def read(self, toolbar: str, room: int = 0) -> str:
        """Return a line. Raises `EOFError`, `KeyboardInterrupt`.

        If it can, Tab's menu keeps the prompt and the toolbar to `room` lines in all.
        """


class _BareKeyboard:
    has_toolbar = False

    def read(self, toolbar: str, room: int = 0) -> str:
        try:
            return input("> " if sys.stdin.isatty() else "")
        except (EOFError, KeyboardInterrupt):
            print()
            raise


def open_keyboard(style: Style, scene: Callable[[], Scene]) -> Keyboard:
    """Return a keyboard whose Tab and arrows follow the current `scene`."""
    if not can_redraw():
        return _BareKeyboard()
    from terrace_cli.frontends.editor import Editor

    return Editor(style, scene)


def can_redraw() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def ask(question: str) -> str | None:
    try:
        return input(question)
    except (EOFError, KeyboardInterrupt):
        print()
        return None


def fitted(style: Style) -> Style:
    """Return `style` with the terminal's present width."""
    return replace(style, width=shutil.get_terminal_size().columns)


def board_height() -> int:
    """Return how many lines a board may take, which leaves room for the prompt and Tab's menu."""
    return shutil.get_terminal_size().lines - 6
