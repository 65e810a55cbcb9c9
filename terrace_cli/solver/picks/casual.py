"""A casual player, who spares the reserve and otherwise takes what is on offer.

It uses neither the search nor a net, so what it finds easy does not change when they do.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations
from random import Random
from typing import NamedTuple

from terrace_cli.game.moves import FOUNDATION, Move, is_tableau
from terrace_cli.game.position import Position
from terrace_cli.solver.reserve import stranded


class _Habit(Enum):
    SCORE = auto()
    CLEAR_PILE = auto()
    BUILD = auto()
    FILL_SPACE = auto()
    TURN = auto()


# People differ in what they look for first, and each try plays as another of them.
_TEMPERAMENTS = [
    (*first, _Habit.FILL_SPACE, _Habit.TURN)
    for first in permutations((_Habit.SCORE, _Habit.CLEAR_PILE, _Habit.BUILD))
]
TEMPERAMENT_COUNT = len(_TEMPERAMENTS)


class CasualGame(NamedTuple):
    moves: list[Move]
    positions: list[Position]
    """The start, and the position after each move."""

    @property
    def score(self) -> int:
        return self.positions[-1].score

    @property
    def is_won(self) -> bool:
        return self.score == self.positions[0].rules.card_count


def play_casually(start: Position, attempt: int, slips: float = 0) -> CasualGame:
    """One try, which is the same for the same `attempt`.

    `slips` is how often a kind of move is overlooked, while there is a card to turn.
    """
    random, habits = Random(attempt), _TEMPERAMENTS[attempt % TEMPERAMENT_COUNT]
    game = CasualGame([], [start])
    while step := next(_steps(game.positions[-1], habits, random, slips), None):
        game.moves.append(step[0])
        game.positions.append(step[1])
    return game


def _steps(
    position: Position, habits: tuple[_Habit, ...], random: Random, slips: float
) -> Iterator[tuple[Move, Position]]:
    """The moves that the player would make, best liked first, each with what it leads to."""
    moves: dict[_Habit | None, list[Move]] = {}
    for move in position.legal:
        moves.setdefault(_habit_of(position, move), []).append(move)
    for habit in filter(moves.__contains__, habits):
        if habit is not _Habit.TURN and _Habit.TURN in moves and random.random() < slips:
            continue
        # Only `random()` is promised to give the same numbers in every Python.
        for move in sorted(moves[habit], key=lambda _: random.random()):
            after = position.after(move)
            if habit is not _Habit.SCORE or stranded(after) is None:
                yield move, after


def _habit_of(position: Position, move: Move) -> _Habit | None:
    """None for a shift between piles that empties neither, which could go on for ever."""
    if move.card is None:
        return _Habit.TURN
    if move.target == FOUNDATION:
        return _Habit.SCORE
    is_build = bool(position.tableau[move.target])
    if is_tableau(move.source):
        return _Habit.CLEAR_PILE if is_build and len(position.tableau[move.source]) == 1 else None
    return _Habit.BUILD if is_build else _Habit.FILL_SPACE
