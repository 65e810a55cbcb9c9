"""What the screen shows, from the heading down to the toolbar, and where each part is."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple, cast

from prompt_toolkit import layout
from prompt_toolkit.application import get_app_session
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.formatted_text import AnyFormattedText, StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth
from prompt_toolkit.widgets import SearchToolbar

from terrace_cli.frontends.editor import OfferCompleter, RecentLines
from terrace_cli.frontends.screen.canvas_view import CanvasView
from terrace_cli.frontends.screen.mouse import MenuEntry, Page, Target
from terrace_cli.frontends.screen.panel import USUAL_HEIGHT, Panel, PanelSize
from terrace_cli.game.moves import Move
from terrace_cli.play.commands import COMMANDS, Command
from terrace_cli.play.scene import Scene
from terrace_cli.show.board.canvas import BACKGROUND, Box, Canvas
from terrace_cli.show.board.facts import heading, separator
from terrace_cli.show.play.screen_board import Geometry, draw_screen_board, fit_geometry
from terrace_cli.show.style import Style, uncoloured

_PROMPT = "> "
_MENU_HEIGHT = 8
_ROWS_PER_LINE_ROW = 8  # a long line wraps over at most an eighth of the window


class _Frame(NamedTuple):
    """The heights of the heading, the buttons and the toolbar. A short window leaves them out."""

    heading: int
    buttons: int
    toolbar: int

    @classmethod
    def for_height(cls, rows: int) -> "_Frame":
        return cls(heading=int(rows >= 6), buttons=int(rows >= 8), toolbar=int(rows >= 4))


class Window:
    """The layout of the screen. `Screen` sets its public attributes, and each redraw shows them."""

    def __init__(self, style: Style, scene: Scene) -> None:
        self.scene = scene
        self.highlighted: tuple[Move, ...] = ()
        self.toolbar: Callable[[Style], str] = lambda _: ""
        self.is_asking = False
        self.panel = Panel(self._panel_size)
        self.line = Buffer(
            completer=OfferCompleter(lambda: self.scene, style),
            history=RecentLines(),
            multiline=False,
        )
        self._style = style
        self._canvas = Canvas(style)
        self._menu = layout.CompletionsMenu()
        self.measure()
        self.layout = self._arrange()

    @property
    def style(self) -> Style:
        return replace(self._style, width=self._size.columns)

    def measure(self) -> None:
        """Read the terminal's size, which then holds for the whole of a redraw."""
        self._size = get_app_session().output.get_size()
        self._frame = _Frame.for_height(self._size.rows)

    def targets(self) -> Iterator[tuple[Box, Target]]:
        """Yield what can be clicked in the picture that was just drawn, the topmost first."""
        frame, (rows, columns) = self._frame, self._size
        line_top = rows - frame.toolbar - self._line_height()
        menu, menu_height = cast(layout.Window, self._menu.content).render_info, self._menu_height()
        if menu and menu_height:
            for y, number in enumerate(menu.displayed_lines, start=line_top - menu_height):
                yield Box(0, y, menu.window_width, 1), MenuEntry(number)
        x = 0
        for command, label in self._buttons():
            yield Box(x, line_top - 1, len(label), frame.buttons), command
            x += len(label) + 1
        below_board = Box(0, frame.heading + self._board_height(), columns, rows)
        yield below_board, Page if self.panel.is_paging() else None
        for place, box in self._canvas.places.items():
            yield box._replace(y=box.y + frame.heading), place

    def _arrange(self) -> layout.Layout:
        parts = [
            _text(self._heading, lambda: self._frame.heading, f"{BACKGROUND} fg:#ffffff"),
            CanvasView(self._draw_board),
            _text(self.panel.fragments, self.panel.height),
            _text(self._button_fragments, lambda: self._frame.buttons),
        ]
        menu = layout.Float(self._menu, left=0, bottom=0, height=self._menu_height)
        search = SearchToolbar()
        editor = layout.BufferControl(self.line, search_buffer_control=search.control)
        # The prompt has a column of its own, so that no line can push it out of sight.
        prompt = layout.Window(layout.FormattedTextControl(_PROMPT), width=len(_PROMPT))
        line = [prompt, layout.Window(editor, wrap_lines=True)]
        rows = [
            layout.FloatContainer(layout.HSplit(parts), [menu]),
            layout.VSplit(line, height=self._line_height),
            _text(self._toolbar, lambda: self._frame.toolbar, "class:bottom-toolbar"),
        ]
        over_toolbar = layout.Float(search, left=0, right=0, bottom=0, height=1)
        return layout.Layout(layout.FloatContainer(layout.HSplit(rows), [over_toolbar]), editor)

    def _shared_height(self, line_height: int = 1) -> int:
        """Return the rows that the board and the panel share."""
        return self._size.rows - sum(self._frame) - line_height

    def _line_height(self) -> int:
        rows, columns = self._size
        width = max(columns - len(_PROMPT), 1)
        needed = sum(get_cwidth(text) // width + 1 for text in self.line.document.lines)
        return min(needed, rows // _ROWS_PER_LINE_ROW or 1)

    def _board_height(self) -> int:
        return self._shared_height(self._line_height()) - self.panel.height()

    def _menu_height(self) -> int:
        """Return the rows of Tab's menu, which never reaches up to the waste."""
        entries = len(self.line.complete_state.completions) if self.line.complete_state else 0
        above_line = self._shared_height(self._line_height()) + self._frame.buttons
        return max(min(entries, _MENU_HEIGHT, above_line - self._canvas.waste_bottom - 1), 0)

    def _panel_size(self) -> PanelSize:
        shared, cards = self._shared_height(), self._geometry()
        under_board = shared - cards.least_height if cards else max(shared // 3, USUAL_HEIGHT)
        page = max(self._shared_height(self._line_height()) - 1, 0)  # one row is the waste's
        return PanelSize(self._size.columns, min(under_board, shared - 1), page)

    def _geometry(self) -> Geometry | None:
        height = self._shared_height() - USUAL_HEIGHT
        return fit_geometry(self.scene.view, self._size.columns, height)

    def _draw_board(self) -> Canvas:
        cards, height = self._geometry(), self._board_height()
        self._canvas = draw_screen_board(self.scene, self.highlighted, self.style, cards, height)
        return self._canvas

    def _heading(self) -> str:
        facts = heading(self.scene.view, self._style, self.scene.caption)
        # How the game stands matters more than its name, where there is no room for both.
        texts = [uncoloured(separator(self._style).join(facts[n:])) for n in range(len(facts))]
        width = self._size.columns
        return next((text for text in texts if get_cwidth(text) <= width), "").center(width)

    def _buttons(self) -> list[tuple[Command, str]]:
        """Return the commands that have a button in this mode, each with its label."""
        commands = [command for command in COMMANDS if type(self.scene.mode) in command.button]
        padding = " " * (sum(len(each.name) + 3 for each in commands) <= self._size.columns + 1)
        return [(command, padding + command.name + padding) for command in commands]

    def _button_fragments(self) -> StyleAndTextTuples:
        colours = "bg:#005f5f fg:#ffffff" if self._style.color else "reverse"
        return [each for _, label in self._buttons() for each in ((colours, label), ("", " "))]

    def _toolbar(self) -> str:
        if self.panel.is_paging():
            return self.panel.paging_keys()
        if self.is_asking:
            return " Type the answer, and then Enter."
        return self.toolbar(self.style).replace("\n", " ")


def _text(
    text: Callable[[], AnyFormattedText], height: Callable[[], int], style: str = ""
) -> layout.Window:
    return layout.Window(layout.FormattedTextControl(text), height=height, style=style)
