"""The casual player: it avoids stranding a reserve card, and otherwise takes any useful move.

It uses neither the search nor a net, so grades and puzzles do not change when those do.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations
from random import Random
from typing import NamedTuple, TypeVar

from terrace_cli.game.moves import FOUNDATION, Move, is_tableau
from terrace_cli.game.position import Position, View
from terrace_cli.solver.reserve import stranded

_State = TypeVar("_State", Position, View)


class _MoveKind(Enum):
    SCORE = auto()
    CLEAR_PILE = auto()
    BUILD = auto()
    FILL_SPACE = auto()
    TURN = auto()


# People differ in the kind of move that they look for first. A temperament is one such order.
_TEMPERAMENTS = [
    (*first, _MoveKind.FILL_SPACE, _MoveKind.TURN)
    for first in permutations((_MoveKind.SCORE, _MoveKind.CLEAR_PILE, _MoveKind.BUILD))
]
TEMPERAMENT_COUNT = len(_TEMPERAMENTS)


class CasualGame(NamedTuple):
    """A game that the casual player has played to its end, or given up."""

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
    """Play one game. `attempt` chooses the temperament, and seeds the choice among equal moves.

    `slips` is the chance of overlooking a kind of move while there is still a card to turn.
    """
    random, priorities = Random(attempt), _TEMPERAMENTS[attempt % TEMPERAMENT_COUNT]
    game = CasualGame([], [start])
    while step := next(_preferred_moves(game.positions[-1], priorities, random, slips), None):
        game.moves.append(step[0])
        game.positions.append(step[1])
    return game


class CasualPlayer:
    """Chooses the moves of one game from views alone, with a temperament picked at random."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._priorities = _TEMPERAMENTS[int(random.random() * TEMPERAMENT_COUNT)]

    def choose(self, view: View) -> Move | None:
        """Return the next move, or None to give up. Where no win is left, it plays for score."""
        scoring = next((move for move in view.legal if move.target == FOUNDATION), None)
        if scoring and stranded(view):
            return scoring
        preferred = _preferred_moves(view, self._priorities, self._random, slips=0)
        return next((move for move, _ in preferred), scoring)


def _preferred_moves(
    position: _State, priorities: tuple[_MoveKind, ...], random: Random, slips: float
) -> Iterator[tuple[Move, _State]]:
    """Yield the moves that the player would make, best first, each with its result."""
    moves: dict[_MoveKind | None, list[Move]] = {}
    for move in position.legal:
        moves.setdefault(_kind_of(position, move), []).append(move)
    for kind in filter(moves.__contains__, priorities):
        if kind is not _MoveKind.TURN and _MoveKind.TURN in moves and random.random() < slips:
            continue
        # Only `random()` is promised to give the same numbers in every Python.
        for move in sorted(moves[kind], key=lambda _: random.random()):
            after = position.after(move)
            if kind is not _MoveKind.SCORE or stranded(after) is None:
                yield move, after


def _kind_of(position: Position | View, move: Move) -> _MoveKind | None:
    """Return the kind of a move, or None for a shift that empties no pile and so could loop."""
    if move.card is None:
        return _MoveKind.TURN
    if move.target == FOUNDATION:
        return _MoveKind.SCORE
    is_build = bool(position.tableau[move.target])
    if is_tableau(move.source):
        return (
            _MoveKind.CLEAR_PILE if is_build and len(position.tableau[move.source]) == 1 else None
        )
    return _MoveKind.BUILD if is_build else _MoveKind.FILL_SPACE
