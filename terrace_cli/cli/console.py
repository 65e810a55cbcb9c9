"""The standard streams: results go to one, notices to the other, in any encoding."""

import codecs
import io
import json
import os
import shutil
import sys
from contextlib import suppress
from enum import StrEnum
from typing import Annotated, NamedTuple

import typer

from terrace_cli.errors import TerraceError
from terrace_cli.game.cards import SUIT_SYMBOLS, SUITS
from terrace_cli.show.style import Style

_ASCII_FORMS = str.maketrans(SUIT_SYMBOLS + "·\u2013—", SUITS + "---")


class ColorMode(StrEnum):
    AUTO = "auto"
    ALWAYS = "always"
    NEVER = "never"


Color = Annotated[ColorMode, typer.Option("--color", help="When to use colour.")]
Ascii = Annotated[bool, typer.Option("--ascii", help="Write suits as letters.")]
Plain = Annotated[
    bool | None, typer.Option("--plain/--no-plain", help="Use sentences, for a screen reader.")
]


class Display(NamedTuple):
    """The options that every command takes, which say how its text is shown."""

    color: Color = ColorMode.AUTO
    ascii: Ascii = False
    plain: Plain = None


_display = Display()
_warnings_given: set[str] = set()


def prepare() -> None:
    """Make the streams safe to use, whatever their encoding and even if they are closed."""
    set_display(Display())
    _warnings_given.clear()
    codecs.register_error("terrace", _in_ascii)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="terrace" if mode == "w" else "replace")
    if sys.platform == "win32" and sys.stdout.isatty():
        import colorama

        # On a classic console, `just_fix_windows_console` leaves a stream that has no `isatty`.
        colorama.init()


def _in_ascii(error: UnicodeError) -> tuple[bytes, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end].translate(_ASCII_FORMS)
    return text.encode("ascii", "backslashreplace"), error.end


def set_display(display: Display) -> None:
    global _display
    _display = display


def drop_automatic_color() -> None:
    """Turn colour off unless --color always was given. FORCE_COLOR is not meant for files."""
    if _display.color is ColorMode.AUTO:
        set_display(_display._replace(color=ColorMode.NEVER))


def style() -> Style:
    """Return the style for standard output, from the display options and the terminal."""
    return Style(_has_color(), is_ascii(), is_plain(), shutil.get_terminal_size().columns)


def _has_color() -> bool:
    if _display.color is not ColorMode.AUTO:
        return _display.color is ColorMode.ALWAYS
    if os.environ.get("NO_COLOR"):
        return False
    is_terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    return is_terminal or bool(os.environ.get("FORCE_COLOR"))


def is_plain() -> bool:
    return bool(_display.plain) or os.environ.get("TERM") == "dumb"


def is_ascii() -> bool:
    """Return whether to write suits as letters, for --ascii or an encoding without them."""
    return _display.ascii or not SUIT_SYMBOLS.encode(sys.stdout.encoding or "ascii", "ignore")


def as_shown(text: str) -> str:
    """Return `text` with letters for its suit symbols, if --ascii was given."""
    return text.translate(_ASCII_FORMS) if _display.ascii else text


def write(text: str = "", *, end: str = "\n", flush: bool = False) -> None:
    """Put a result on standard output."""
    print(as_shown(text), end=end, flush=flush)


def write_paged(text: str) -> None:
    """Put a result on standard output, through a pager if it is taller than the terminal."""
    is_read_on_screen = sys.stdin.isatty() and sys.stdout.isatty() and not is_plain()
    # The shell's next prompt takes a line too.
    if is_read_on_screen and len(text.splitlines()) >= shutil.get_terminal_size().lines:
        import pydoc

        os.environ.setdefault("LESS", "FRX")  # as git does: keep colours, and the text on leaving
        pydoc.pager(f"{as_shown(text)}\n")
    else:
        write(text)


def write_json(value: object, *, indent: int | None = None) -> None:
    """Put a value on standard output, in pure ASCII and on one line unless it is indented."""
    print(json.dumps(value, indent=indent))


def notice(text: str, *, end: str = "\n") -> None:
    """Put a line on standard error, after any results that came before it."""
    flush()
    # There is nowhere left to report that standard error cannot be written.
    with suppress(OSError):
        print(as_shown(text), end=end, file=sys.stderr, flush=True)


def warn(text: str) -> None:
    """Put a warning on standard error, once in a run."""
    if text not in _warnings_given:
        _warnings_given.add(text)
        notice(f"Warning: {text}.")


def flush() -> None:
    sys.stdout.flush()


def confirm(question: str) -> bool:
    """Ask a yes-or-no question at the terminal. Without a terminal, the answer is no."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    try:
        return typer.confirm(as_shown(question), err=True)
    except typer.Abort:
        raise KeyboardInterrupt from None


def confirm_reset(what: str, force: bool) -> None:
    """Ask before progress in `what` is begun afresh, unless `force`, and fail on a no."""
    if not (force or confirm(f"Begin {what} afresh? The old answers stay on disk.")):
        raise TerraceError(f"nothing is changed; give --force to begin {what} afresh")


def abandon_unwritable() -> None:
    """Discard output that cannot be flushed, so that Python prints no error as it exits."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
