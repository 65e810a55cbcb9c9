"""`why`: explaining a hint, and stepping through the way in which a wrong move fails."""

from terrace_cli.coach.reasons.reason import Refutation
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, Step, View
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError
from terrace_cli.play.events import Events
from terrace_cli.play.mode import Mode
from terrace_cli.play.modes.watching import SlideshowMode
from terrace_cli.play.scene import Playing, Refuting, Scene
from terrace_cli.play.session import WrongMove


def why(mode: Mode) -> Events:
    """Explain what the player was last told in this position: a hint, or that a move fails."""
    attempt = mode.session.attempt
    if attempt.wrong_move:
        return _begin_refutation(mode, attempt.wrong_move)
    if attempt.hinted_move:
        return _explain_hint(mode, attempt.hinted_move)
    if attempt.hints and mode.session.status is Status.PLAYING:
        raise CommandError('another "hint" says more; once it names the move, "why" explains it')
    raise CommandError('"why" follows a hint, or a move that has just been shown to fail')


def _explain_hint(mode: Mode, move: Move) -> Events:
    from terrace_cli.coach.reasons.degrees import hint_in_full

    # In a task, the moves that follow are for the player to find.
    is_game = isinstance(mode.state, Playing) and not mode.session.kind.is_puzzle
    fact = hint_in_full(mode.session.position.view, move, with_plan=is_game)
    yield events.HintDegreeGiven(fact, mode.keys_for(move))


def _begin_refutation(mode: Mode, wrong: WrongMove) -> Events:
    from terrace_cli.coach.refutation import refute, refute_as_dealt

    yield events.SearchStarted()
    before, move, _ = wrong
    found = refute_as_dealt(before, move) if isinstance(before, Position) else refute(*wrong)
    yield from RefutationMode(mode, before.view, found).open()


class RefutationMode(SlideshowMode):
    def __init__(self, origin: Mode, before: View, refutation: Refutation) -> None:
        super().__init__(origin, len(refutation.steps))
        self._refutation = refutation
        self._views = [before, *(step.view for step in refutation.steps)]
        # On the analysis board, the wrong move may have been made already.
        is_made = origin.session.position.view == self._views[1]
        self._made_before = len(origin.session.moves) - is_made

    @property
    def state(self) -> Refuting:
        return Refuting(self.number, self.total)

    @property
    def scene(self) -> Scene:
        before, view = self._views[self.number - 1 : self.number + 1]
        shown = self._refutation.steps[: self.number]
        step = Step(before, shown[-1].moves[-1], view)
        scene = self.origin.scene
        made = self._made_before + sum(len(each.moves) for each in shown)
        caption = scene.caption._replace(moves=made)
        _, note, cause = self.current_step()
        named = note.spots | cause.spots if cause else note.spots
        return scene._replace(
            view=view, caption=caption, mode=self.state, last_step=step, named=named
        )

    def current_step(self) -> events.RefutationShown:
        state, refutation = self.state, self._refutation
        cause = refutation.cause if state.step == state.total else None
        return events.RefutationShown(state, refutation.steps[state.step - 1].note, cause)
