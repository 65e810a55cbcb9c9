"""The built-in players that do not search: baselines to measure bots and people against."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from random import Random
from time import perf_counter

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.picks.casual import CasualPlayer

# Where spaces take any card, random shifts may take very long to uncover the one useful move.
MOST_IDLE_MOVES = 2_000


class SimplePlayer(StrEnum):
    """A player that sees only views, and plays the same position in the same way every time."""

    CASUAL = "casual"
    RANDOM = "random"

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return Verdict.WON, Verdict.LOST

    def play(self, game: str, position: Position) -> Solution:
        """Play until the game is over or the player gives up, which counts as lost."""
        began, choose = perf_counter(), self._chooser(Random(random_seed(position.view)))
        moves: list[Move] = []
        idle = 0
        while position.status is Status.PLAYING and idle < MOST_IDLE_MOVES:
            move = choose(position.view)
            if move is None:
                break
            before, position = position, position.after(move)
            idle = 0 if position.progress > before.progress else idle + 1
            moves.append(move)
        verdict = Verdict.WON if position.status is Status.WON else Verdict.LOST
        return Solution(verdict, tuple(moves), 0, perf_counter() - began)

    def _chooser(self, random: Random) -> Callable[[View], Move | None]:
        if self is SimplePlayer.CASUAL:
            return CasualPlayer(random).choose
        return partial(_random_move, random)


def random_seed(view: View) -> str:
    """Return the seed for a player's generator, which tells nothing of the hidden cards."""
    return repr(view.as_dict())


def _random_move(random: Random, view: View) -> Move:
    # Only `random()` is promised to give the same numbers in every Python.
    return view.legal[int(random.random() * len(view.legal))]
