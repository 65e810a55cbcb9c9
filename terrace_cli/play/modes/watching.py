"""Boards that are only shown, a step at a time; and `watch`, which shows the program's moves."""

from abc import abstractmethod

from terrace_cli.game.annotations import NO_ANNOTATION
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Event, Events
from terrace_cli.play.mode import Mode
from terrace_cli.play.scene import Scene, Watching
from terrace_cli.play.session import Session


class SlideshowMode(Mode):
    """Shows `total` steps. A step past either end returns to the mode that opened it."""

    way_out = '"return" leads back'

    def __init__(self, origin: Mode, total: int) -> None:
        super().__init__(origin.context)
        self.origin, self.number, self.total = origin, 1, total

    @property
    def session(self) -> Session:
        return self.origin.session

    @property
    def default_line(self) -> str:
        return "next"

    @abstractmethod
    def current_step(self) -> Event: ...

    def open(self) -> Events:
        self.context.modes.append(self)
        yield self.current_step()

    def enter(self, entry: str) -> Events:
        raise CommandError(f"this board takes no moves; {self.way_out}")

    def next(self) -> Events:
        return self._go_to(self.number + 1)

    def back(self) -> Events:
        return self._go_to(self.number - 1)

    def stop(self) -> Events:
        self.context.modes.pop()
        yield events.SlideshowClosed()

    def _go_to(self, number: int) -> Events:
        if 1 <= number <= self.total:
            self.number = number
            yield self.current_step()
        else:
            yield from self.stop()


class WatchingMode(SlideshowMode):
    """Shows the moves that the program last made for the player."""

    @property
    def state(self) -> Watching:
        return Watching(self.number, self.total)

    @property
    def scene(self) -> Scene:
        return self.origin.scene_after(self._move_number, self.state)

    @property
    def _move_number(self) -> int:
        return self.session.made_for_player[self.number - 1]

    def current_step(self) -> events.StepTaken:
        step = self.session.step(self._move_number)
        return events.StepTaken(self.number, self.total, step, NO_ANNOTATION)


def watch(mode: Mode) -> Events:
    if not (numbers := mode.session.made_for_player):
        raise CommandError("no move has just been made for you, so there is nothing to watch")
    return WatchingMode(mode, len(numbers)).open()
