"""The keys of the screen, beyond those that edit the line."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit.filters import Condition, has_completions, is_searching
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from terrace_cli.frontends.editor import command_keys
from terrace_cli.frontends.screen.window import Window
from terrace_cli.play.scene import ModeState

# The rows and the pages by which each key scrolls.
_SCROLLING = {"up": (-1, 0), "down": (1, 0), "pageup": (0, -1), "pagedown": (0, 1), " ": (0, 1)}


def screen_keys(window: Window, send: Callable[[str | BaseException], None]) -> KeyBindings:
    """Return key bindings that give `send` each line entered, and Ctrl-C and Ctrl-D as errors."""
    line, panel = window.line, window.panel
    is_empty = Condition(lambda: not line.text) & ~is_searching
    is_reading = Condition(panel.is_paging) & is_empty & ~has_completions

    def mode() -> type[ModeState] | None:
        return None if panel.is_paging() or window.is_asking else type(window.scene.mode)

    def send_line() -> None:
        send(line.text)
        line.reset(append_to_history=not window.is_asking)

    keys = command_keys(mode, send)
    # From habit, Enter follows a paste whose last line has no break. That must not draw a card.
    paste_awaits_enter = False

    @keys.add("enter", filter=~is_searching)
    def enter(_: KeyPressEvent) -> None:
        nonlocal paste_awaits_enter
        if line.text or not paste_awaits_enter:
            send_line()
        paste_awaits_enter = False

    @keys.add(Keys.BracketedPaste, filter=~is_searching)
    def paste(event: KeyPressEvent) -> None:
        nonlocal paste_awaits_enter
        line.insert_text(event.data.replace("\r\n", "\n").replace("\r", "\n"))
        if not line.text.strip():
            line.reset()
        elif "\n" in line.text:
            paste_awaits_enter = not line.text.endswith("\n")
            send_line()

    @keys.add("c-c", filter=~is_searching)
    @keys.add("escape", filter=is_empty & ~has_completions, eager=True)
    def cancel(_: KeyPressEvent) -> None:
        line.reset()
        send(KeyboardInterrupt())

    def scroll(rows: int, pages: int, _: KeyPressEvent) -> None:
        panel.scroll(rows, pages)

    for key, step in _SCROLLING.items():
        keys.add(key, filter=is_reading)(partial(scroll, *step))
    keys.add("escape", filter=has_completions, eager=True)(lambda _: line.cancel_completion())
    keys.add("c-d", filter=is_empty)(lambda _: send(EOFError()))
    # The usual Ctrl-L would wipe the shell's screen too.
    keys.add("c-l")(lambda event: event.app.renderer.erase(leave_alternate_screen=False))
    return keys
