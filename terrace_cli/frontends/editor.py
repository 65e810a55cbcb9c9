"""The line editor: Tab completion, history and a toolbar. Only a real terminal imports it."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import get_app
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, Filter, is_searching
from prompt_toolkit.history import FileHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.shortcuts import CompleteStyle

from terrace_cli.frontends.completion import line_offers
from terrace_cli.play.commands import COMMANDS, lines_by_key
from terrace_cli.play.scene import ModeState, Scene
from terrace_cli.show.style import Style
from terrace_cli.storage.home import home

# The editor goes through the whole history at every prompt.
HISTORY_LINES = 500
_MENU_LINES = range(2, 9)  # with the prompt


class Editor:
    def __init__(self, style: Style, scene: Callable[[], Scene]) -> None:
        self._plain = style.plain
        self._session: PromptSession[str] = PromptSession(
            "> ",
            completer=OfferCompleter(scene, style),
            complete_while_typing=False,
            # A screen reader follows a printed list, but not a menu that is redrawn in place.
            complete_style=CompleteStyle.READLINE_LIKE if style.plain else CompleteStyle.COLUMN,
            history=RecentLines(),
            key_bindings=command_keys(lambda: type(scene().mode), self._enter),
            color_depth=None if style.color else ColorDepth.DEPTH_1_BIT,
            enable_suspend=True,
            include_default_pygments_style=False,  # unused, and slow to set up
        )

    @property
    def has_toolbar(self) -> bool:
        return not self._plain

    def read(self, toolbar: str, room: int = 0) -> str:
        lines = room - toolbar.count("\n") - 1
        # Where the board has scrolled away already, there is nothing to make room for.
        self._session.reserve_space_for_menu = lines if lines in _MENU_LINES else _MENU_LINES[-1]
        shown = toolbar if self.has_toolbar else None
        wait_for_foreground()
        return self._session.prompt(bottom_toolbar=shown)

    def _enter(self, line: str) -> None:
        self._session.default_buffer.text = line  # for the scrollback, but not the history
        self._session.app.exit(result=line)


def wait_for_foreground() -> None:
    """Wait for `fg` if this is a background job, which would see the shell's terminal settings."""
    if sys.platform != "win32":
        import termios

        with suppress(termios.error):  # the terminal may be gone
            termios.tcdrain(0)


def command_keys(
    state: Callable[[], type[ModeState] | None], enter: Callable[[str], None]
) -> KeyBindings:
    """Return the keys that run a command on an empty line, in the mode that `state` gives."""

    def line_for(key: str) -> str | None:
        mode = state()
        return lines_by_key(mode).get(key) if mode and not get_app().current_buffer.text else None

    def press(key: str, _: KeyPressEvent) -> None:
        enter(line_for(key) or "")

    def applies(key: str) -> Filter:
        return Condition(lambda: bool(line_for(key))) & ~is_searching

    keys = KeyBindings()
    for key in {key for command in COMMANDS for key in command.keys}:
        keys.add(key, filter=applies(key))(partial(press, key))
    return keys


class OfferCompleter(Completer):
    def __init__(self, scene: Callable[[], Scene], style: Style) -> None:
        self._scene = scene
        self._style = Style(ascii=style.ascii, plain=style.plain)

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.rpartition(",")[2].lstrip()
        for text, note in line_offers(self._scene(), typed):
            yield Completion(text, -len(typed), display_meta=self._style.sentence(note))


class RecentLines(FileHistory):
    """The history of typed lines. Errors in reading or writing it are ignored."""

    def __init__(self) -> None:
        super().__init__(home() / "history")

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            path = home() / "history"
            text = path.read_text("utf-8", "replace")
            entries = list(super().load_history_strings())
            if not text.startswith("\n#"):  # an earlier release kept bare lines
                entries += reversed(text.partition("\n\n#")[0].splitlines())
            return entries[:HISTORY_LINES]
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            home().mkdir(parents=True, exist_ok=True)
            super().store_string(string)
