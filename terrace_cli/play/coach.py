"""What a person at a terminal is told without asking, whichever front end they play in."""

from dataclasses import dataclass

from terrace_cli.game.ending import Status
from terrace_cli.play.auto import plain_finish
from terrace_cli.play.events import Asking, Opened, Retrying, Scene, Stepping
from terrace_cli.show import guidance
from terrace_cli.show.difficulty import difficulty
from terrace_cli.show.style import Style
from terrace_cli.solver.reasons.unwinnable import why_unwinnable
from terrace_cli.text import printable


@dataclass
class Coach:
    """It never chooses a move, so it cannot differ from the hint, and has no search to wait for."""

    advises: bool
    teaches: bool
    """Whether the first game opens with the rules that its first moves need."""

    def introduction(self, opened: Opened, how_to_play: str) -> str:
        scene, rules = opened.scene, opened.scene.view.rules
        if scene.detour:
            return guidance.HOW_TO_STEP
        paragraphs = []
        if self.teaches and scene.status is Status.PLAYING:
            paragraphs, self.teaches = [guidance.goal(rules), how_to_play], False
        if scene.is_followed:
            paragraphs = [guidance.HOW_TO_FOLLOW]
        elif scene.has_referee:
            paragraphs.append(guidance.HOW_TO_SOLVE)
        # The odds are of a deal that is taken at random.
        elif not (scene.midgame or scene.caption.moves or scene.caption.title):
            paragraphs += filter(None, [difficulty(rules)])
        notes = map(printable, (opened.notes or "").expandtabs().splitlines())
        return "\n".join([*paragraphs, *notes])

    def next_step(self, scene: Scene) -> str | None:
        view = scene.view
        match scene.detour:
            case Retrying(rank, total, move):
                return f'Mistake {rank} of {total}: find a better move than {move}, or "skip".'
            case Stepping() | Asking():
                return None
        if scene.usual_line == "new":
            return "Enter goes on to the next deal."
        if scene.status is not Status.PLAYING:
            return guidance.ways_on(scene.status)
        may_tell = self.advises and not scene.is_puzzle
        # While cards are still to be turned, looking for a finish would slow every move.
        if may_tell and not view.stock and plain_finish(view):
            return 'The rest is plain: "auto" finishes the game.'
        return guidance.next_step(view)

    def toolbar(self, scene: Scene, style: Style) -> str:
        return Style(ascii=style.ascii, width=style.width).sentence(self._toolbar(scene))

    def _toolbar(self, scene: Scene) -> str:
        match scene.detour:
            case Stepping(last, None):
                keys = "Left and Right step, Up and Down find mistakes, q quits."
                return f" move {scene.caption.moves}/{last} | {keys}"
            case Stepping(last, fork):
                keys = f'A line from move {fork}: "return" leaves it, "play" plays on.'
                return f" move {scene.caption.moves}/{last} | {keys}"
            case Retrying(rank, total, move):
                keys = f'Do better than {move}; "skip" goes on, "return" leaves.'
                return f" retry {rank}/{total} | {keys}"
            case Asking(places, named):
                keys = "Tab lists the cards not yet seen, u undoes."
                return f" card {len(named) + 1}/{len(places)} | {keys}"
        if scene.status is not Status.PLAYING:
            return f" {scene.status} | undo, review, retry, new or quit"
        if self.advises and why_unwinnable(scene.view):
            return guidance.toolbar(scene.view, 'No win is left: "undo", "resign" or "new".')
        if scene.is_followed:
            return guidance.toolbar(scene.view, "Enter takes the hint, d draws, u undoes.")
        return guidance.toolbar(scene.view, self.next_step(scene))
