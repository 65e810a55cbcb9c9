"""What the screen holds, from the heading down to the toolbar, and the keys that work there."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from prompt_toolkit import layout
from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.data_structures import Size
from prompt_toolkit.filters import Condition, has_completions, is_searching
from prompt_toolkit.formatted_text import AnyFormattedText, StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.mouse_events import MouseEvent
from prompt_toolkit.utils import get_cwidth
from prompt_toolkit.widgets import SearchToolbar

from terrace_cli.game.moves import Move
from terrace_cli.play.commands import COMMANDS
from terrace_cli.play.frontends.editor import OfferCompleter, RecentLines, command_keys
from terrace_cli.play.frontends.screen.cards import FELT, Canvas
from terrace_cli.play.frontends.screen.felt import Felt, is_press
from terrace_cli.play.frontends.screen.panel import USUAL_LINES, Panel, Room
from terrace_cli.play.frontends.screen.table import Plan, draw_table, plan_table
from terrace_cli.play.scene import Scene
from terrace_cli.show.facts import heading, separator
from terrace_cli.show.style import Style, uncoloured

PROMPT = "> "

_FRAME_LINES = 4  # the heading, the buttons, the prompt and the toolbar
_MENU_LINES = 8


class Click(NamedTuple):
    target: int | str | None
    """A place, a button's command, or None for the bare table."""
    is_drop: bool = False


Input = str | Click


class Window:
    """The screen sets the public attributes. Lines and clicks go to `send`, as do interruptions."""

    def __init__(
        self,
        style: Style,
        scene: Scene,
        send: Callable[[Input | BaseException], None],
    ) -> None:
        self.scene = scene
        self.lit: tuple[Move, ...] = ()
        self.panel = Panel(self._panel_room)
        self.prompt = PROMPT
        self.toolbar: Callable[[Style], str] = lambda _: ""
        self.line = Buffer(
            completer=OfferCompleter(lambda: self.scene, style),
            history=RecentLines(),
            multiline=False,
        )
        self._style, self._send = style, send
        self.layout = self._layout()
        self.keys = self._keys()

    @property
    def style(self) -> Style:
        return replace(self._style, width=self._size.columns)

    @property
    def _size(self) -> Size:
        return get_app().output.get_size()

    def _layout(self) -> layout.Layout:
        search = SearchToolbar()
        editor = layout.BufferControl(
            self.line, [BeforeInput(lambda: self.prompt)], search_buffer_control=search.control
        )
        felt = Felt(
            self._canvas,
            on_press=lambda place: self._send(Click(place)),
            on_drop=lambda place: self._send(Click(place, is_drop=True)),
        )
        rows: list[layout.Container | SearchToolbar] = [
            _text(self._heading, lambda: 1, f"{FELT} fg:#ffffff"),
            layout.ConditionalContainer(felt, ~Condition(self.panel.is_paging)),
            _text(self.panel.fragments, self.panel.height),
            _text(self._buttons, lambda: 1),
            layout.Window(editor, height=1),
            search,
            _text(self._toolbar, lambda: 1, "class:bottom-toolbar"),
        ]
        menu = layout.Float(layout.CompletionsMenu(_MENU_LINES), xcursor=True, ycursor=True)
        whole = layout.FloatContainer(layout.HSplit(rows), [menu])
        return layout.Layout(whole, focused_element=editor)

    def _plan(self) -> Plan | None:
        rows, columns = self._size
        height = rows - _FRAME_LINES - USUAL_LINES
        return plan_table(self.scene.view, columns, height)

    def _canvas(self, height: int) -> Canvas:
        return draw_table(self.scene, self.lit, self.style, self._plan(), height)

    def _heading(self) -> str:
        facts = heading(self.scene.view, self._style, self.scene.caption)
        # How the game stands matters more than its name, where there is no room for both.
        texts = [uncoloured(separator(self._style).join(facts[n:])) for n in range(len(facts))]
        width = self._size.columns
        return next((text for text in texts if get_cwidth(text) <= width), "").center(width)

    def _panel_room(self) -> Room:
        rows, columns = self._size
        page, plan = max(rows - _FRAME_LINES, 1), self._plan()
        return Room(columns, page - plan.least_height if plan else page // 3, page)

    def _buttons(self) -> StyleAndTextTuples:
        def on_button(command: str, event: MouseEvent) -> object:
            if is_press(event):
                self._send(Click(command))
            return NotImplemented

        names = [command.name for command in COMMANDS if type(self.scene.mode) in command.button]
        padding = " " * (sum(len(name) + 3 for name in names) <= self._size.columns + 1)
        colours = "bg:#005f5f fg:#ffffff" if self._style.color else "reverse"
        fragments: StyleAndTextTuples = []
        for name in names:
            fragments += [(colours, padding + name + padding, partial(on_button, name)), ("", " ")]
        return fragments

    def _toolbar(self) -> str:
        if self.panel.is_paging():
            return self.panel.keys_line()
        return self.toolbar(self.style).replace("\n", "")

    def _keys(self) -> KeyBindings:
        keys = command_keys(
            lambda: None if self.panel.is_paging() else type(self.scene.mode), self._send
        )
        is_empty = Condition(lambda: not self.line.text) & ~is_searching
        is_reading = Condition(self.panel.is_paging) & is_empty & ~has_completions

        @keys.add("enter", filter=~is_searching)
        def enter(_: KeyPressEvent) -> None:
            if is_reading():
                self.panel.go_on()
            else:
                self._send(self.line.text)
                self.line.reset(append_to_history=self.prompt == PROMPT)

        @keys.add("c-c", filter=~is_searching)
        @keys.add("escape", filter=is_empty & ~has_completions, eager=True)
        def cancel(_: KeyPressEvent) -> None:
            self.line.reset()
            self._send(KeyboardInterrupt())

        def scroll(lines: int, pages: int, _: KeyPressEvent) -> None:
            self.panel.scroll(lines, pages)

        steps = {"up": (-1, 0), "down": (1, 0), "pageup": (0, -1), "pagedown": (0, 1), " ": (0, 1)}
        for key, step in steps.items():
            keys.add(key, filter=is_reading)(partial(scroll, *step))
        keys.add("escape", filter=has_completions, eager=True)(
            lambda _: self.line.cancel_completion()
        )
        keys.add("c-d", filter=is_empty)(lambda _: self._send(EOFError()))
        keys.add("c-z")(lambda event: event.app.suspend_to_background())
        # The usual Ctrl-L would wipe the shell's screen too.
        keys.add("c-l")(lambda event: event.app.renderer.erase(leave_alternate_screen=False))
        return keys


def _text(
    text: Callable[[], AnyFormattedText], height: Callable[[], int], style: str = ""
) -> layout.Window:
    return layout.Window(layout.FormattedTextControl(text), height=height, style=style)
