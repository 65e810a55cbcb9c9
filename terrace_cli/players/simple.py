"""The built-in players that do not search: baselines to measure bots and people against."""

from contextlib import suppress
from enum import StrEnum
from functools import partial
from random import Random

from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.players.casual import CasualPlayer
from terrace_cli.players.referee import ForfeitError, Referee, generator_seed
from terrace_cli.solver.answers import Solution, Verdict


class SimplePlayer(StrEnum):
    """A player that sees only views, and plays the same position in the same way every time."""

    CASUAL = "casual"
    RANDOM = "random"

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return Verdict.WON, Verdict.LOST

    def play(self, game: str, position: Position) -> Solution:
        """Play until the game is over or the player gives up, which counts as lost."""
        random, referee = Random(generator_seed(position.view)), Referee(position)
        with suppress(ForfeitError):  # random moves may go round in circles, which is no fault
            if self is SimplePlayer.CASUAL:
                referee.play(partial(_casual_moves, CasualPlayer(random)))
            else:
                referee.play(partial(_random_moves, random))
        return referee.solution()


def _casual_moves(player: CasualPlayer, view: View) -> list[Move]:
    move = player.choose(view)
    return [] if move is None else [move]


def _random_moves(random: Random, view: View) -> list[Move]:
    # Only `random()` is promised to give the same numbers in every Python.
    return [view.legal[int(random.random() * len(view.legal))]]
