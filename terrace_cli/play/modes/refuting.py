"""Stepping through the way in which a game fails after a wrong move."""

from terrace_cli.coach.reasons.reason import Refutation
from terrace_cli.game.position import Position, Step, View
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Events
from terrace_cli.play.mode import Mode
from terrace_cli.play.scene import Refuting, Scene
from terrace_cli.play.session import Session


def begin_refutation(mode: Mode) -> Events:
    from terrace_cli.coach.refutation import refute, refute_as_dealt

    if (wrong := mode.session.attempt.wrong_move) is None:
        raise CommandError('"why" follows a move that has just been shown to fail')
    yield events.SearchStarted()
    before, move, _ = wrong
    found = refute_as_dealt(before, move) if isinstance(before, Position) else refute(*wrong)
    refuting = RefutationMode(mode, before.view, found)
    mode.context.modes.append(refuting)
    yield refuting.current_step()


class RefutationMode(Mode):
    way_out = '"return" leads back'

    def __init__(self, origin: Mode, before: View, refutation: Refutation) -> None:
        super().__init__(origin.context)
        self._origin, self._refutation = origin, refutation
        self._views = [before, *(step.view for step in refutation.steps)]
        self._number = 1
        # On the analysis board, the wrong move may have been made already.
        is_made = origin.session.position.view == self._views[1]
        self._made_before = len(origin.session.moves) - is_made

    @property
    def session(self) -> Session:
        return self._origin.session

    @property
    def state(self) -> Refuting:
        return Refuting(self._number, len(self._refutation.steps))

    @property
    def default_line(self) -> str:
        return "next"

    @property
    def scene(self) -> Scene:
        before, view = self._views[self._number - 1 : self._number + 1]
        shown = self._refutation.steps[: self._number]
        step = Step(before, shown[-1].moves[-1], view)
        scene = self._origin.scene
        made = self._made_before + sum(len(each.moves) for each in shown)
        caption = scene.caption._replace(moves=made)
        return scene._replace(view=view, caption=caption, mode=self.state, last_step=step)

    def current_step(self) -> events.RefutationShown:
        state, refutation = self.state, self._refutation
        cause = refutation.cause if state.step == state.total else None
        return events.RefutationShown(state, refutation.steps[state.step - 1].note, cause)

    def enter(self, entry: str) -> Events:
        raise CommandError(f"this board only shows what would happen; {self.way_out}")

    def next(self) -> Events:
        if self._number == len(self._refutation.steps):
            yield from self.stop()
        else:
            self._number += 1
            yield self.current_step()

    def back(self) -> Events:
        if self._number == 1:
            yield from self.stop()
        else:
            self._number -= 1
            yield self.current_step()

    def stop(self) -> Events:
        self.context.modes.pop()
        yield events.RefutationClosed()
