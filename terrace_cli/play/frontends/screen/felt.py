"""The part of the window that shows a canvas, and tells which of its places are clicked."""

from collections.abc import Callable
from functools import cache

from prompt_toolkit.layout import Container, Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from terrace_cli.play.frontends.screen.cards import FELT, Canvas

_cell = cache(Char)


class Felt(Container):
    """It fills the cells itself, as a text control would work through every bare one."""

    def __init__(
        self,
        draw: Callable[[int], Canvas],
        on_press: Callable[[int | None], None],
        on_drop: Callable[[int], None],
    ) -> None:
        """`draw` is given the height. `on_drop` follows a press in another place."""
        self._draw, self._on_press, self._on_drop = draw, on_press, on_drop
        self._pressed: int | None = None

    def reset(self) -> None:
        self._pressed = None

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
        canvas = self._draw(height)
        rows = [screen.data_buffer[top + y] for y in range(height)]
        bare = dict.fromkeys(range(width), _cell(" ", FELT))
        for row in rows:
            row.update(bare)
        for x, y, text, colours in canvas.pieces:
            if y < height:
                rows[y].update(enumerate((_cell(char, colours) for char in text), start=x))

        def on_mouse(event: MouseEvent) -> object:
            place = canvas.place_at(event.position.x, event.position.y - top)
            if is_press(event):
                self._pressed = place
                self._on_press(place)
            elif event.event_type is MouseEventType.MOUSE_UP and self._pressed is not None:
                if place is not None and place != self._pressed:
                    self._on_drop(place)
                self._pressed = None
            return NotImplemented  # which asks for no redraw

        mouse_handlers.set_mouse_handler_for_range(0, width, top, top + height, on_mouse)


def is_press(event: MouseEvent) -> bool:
    return event.event_type is MouseEventType.MOUSE_DOWN and event.button is MouseButton.LEFT
