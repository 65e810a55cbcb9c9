"""Recognises clicks, double clicks and drags in the terminal's reports of the mouse."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple

from prompt_toolkit.data_structures import Point
from prompt_toolkit.mouse_events import MouseButton, MouseEvent, MouseEventType

from terrace_cli.play.commands import Command
from terrace_cli.show.board.canvas import Box

DOUBLE_CLICK_SECONDS = 0.5

_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


class MenuEntry(NamedTuple):
    number: int


class Page:
    """The text that is being paged."""


Target = int | Command | MenuEntry | type[Page] | None
"""A pile's place, a button's command, one of the two above, or None for the background."""


class Click(NamedTuple):
    target: Target
    is_repeat: bool = False
    """Whether it is a later click of a double or triple click."""


class Drag(NamedTuple):
    """The mouse has left `source` with its button down."""

    source: Target


class Drop(NamedTuple):
    source: Target
    target: Target


class Wheel(NamedTuple):
    steps: int


Gesture = Click | Drag | Drop | Wheel


class _Contact(NamedTuple):
    point: Point
    target: Target
    time: float

    def is_near(self, point: Point) -> bool:
        """Return whether `point` is close enough to count as the same click."""
        return abs(point.x - self.point.x) <= 1 and abs(point.y - self.point.y) <= 1


class Mouse:
    """Turns mouse events into gestures. A click is sent on release, as it may become a drag."""

    def __init__(self, send: Callable[[Gesture], None]) -> None:
        self.targets: list[tuple[Box, Target]] = []
        """What the last picture showed where, the topmost first."""
        self._send = send
        self._press: _Contact | None = None
        self._last_click: _Contact | None = None
        self._is_dragging = False

    def handle(self, event: MouseEvent) -> object:
        point, kind = event.position, event.event_type
        target = next((each for box, each in self.targets if box.contains(*point)), None)
        if kind in _WHEEL:
            self._send(Wheel(_WHEEL[kind]))
        elif kind is MouseEventType.MOUSE_DOWN and event.button is MouseButton.LEFT:
            self._press, self._is_dragging = _Contact(point, target, monotonic()), False
        elif press := self._press:
            if not (self._is_dragging or press.is_near(point)):
                self._is_dragging = True
                self._send(Drag(press.target))
            if kind is MouseEventType.MOUSE_UP:
                self._release(press, target)
        return NotImplemented  # which tells prompt-toolkit not to redraw

    def forget(self) -> None:
        """Abandon the gesture in progress, since a typed line may move the card it began on."""
        self._press = self._last_click = None

    def extend_double_click(self) -> None:
        """Restart the double-click timer, as no click is read while the last one is handled."""
        if self._last_click:
            self._last_click = self._last_click._replace(time=monotonic())

    def _release(self, press: _Contact, target: Target) -> None:
        last = self._last_click
        self.forget()
        if self._is_dragging:
            self._send(Drop(press.target, target))
        elif last and last.is_near(press.point) and press.time - last.time < DOUBLE_CLICK_SECONDS:
            self._last_click = last._replace(time=monotonic())
            # The first click may have put something else there, which the player has not yet seen.
            if press.target == last.target:
                self._send(Click(press.target, is_repeat=True))
        else:
            self._last_click = press._replace(time=monotonic())
            self._send(Click(press.target))
