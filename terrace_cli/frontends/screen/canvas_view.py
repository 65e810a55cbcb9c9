"""The prompt-toolkit container that shows a canvas."""

from collections.abc import Callable
from functools import cache

from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from terrace_cli.show.board.canvas import BACKGROUND, Canvas

_cell = cache(Char)


class CanvasView(Container):
    """Fills the rows that other parts leave. It writes the cells directly, for speed."""

    def __init__(self, draw: Callable[[], Canvas]) -> None:
        self._draw = draw

    def reset(self) -> None:
        pass

    def get_children(self) -> list[Container]:
        return []

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension()

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        top, width, height = write_position.ypos, write_position.width, write_position.height
        rows = [screen.data_buffer[top + y] for y in range(height)]
        background = dict.fromkeys(range(width), _cell(" ", BACKGROUND))
        for row in rows:
            row.update(background)
        for x, y, text, colours in self._draw().pieces:
            if y < height:
                rows[y].update(enumerate((_cell(char, colours) for char in text), start=x))
