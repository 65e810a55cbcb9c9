"""The Python interface: a thin cover that keeps the engine's own types free to change."""

import operator
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from terrace_cli.game import opening
from terrace_cli.game.games import DEFAULT_GAME, GAMES, find_game
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import Position as EnginePosition
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.show.board import draw_board
from terrace_cli.solver.answers import SOLVER_BUDGET


class Move(str):
    """A move, which is its notation: "7H w-t3", "draw"."""

    __slots__ = ()


@dataclass(frozen=True, repr=False)
class Position:
    """Where every card lies. It never changes; `deal`, `load` and `after` make new ones."""

    _position: EnginePosition

    @property
    def legal(self) -> tuple[Move, ...]:
        """Every legal move, in no promised order."""
        return tuple(map(Move, self._position.legal))

    @property
    def status(self) -> str:
        """One of "playing", "won" and "lost". A lost game may still have legal moves."""
        return self._position.status.value

    @property
    def score(self) -> int:
        """The number of cards on the foundations."""
        return self._position.score

    def after(self, move: Move | str) -> "Position":
        """The position after a move in any spelling of the notation. Raises `MoveError`."""
        if not isinstance(move, str):
            raise TypeError(f"a move is a Move or text, not {type(move).__name__}")
        position = self._position
        for meant in read_moves(position, move, may_reveal=True):
            position = position.after(meant)
        return Position(position)

    def as_dict(self) -> dict[str, Any]:
        """The position as the commands give it in JSON, the stock's order included."""
        return self._position.as_dict()

    def __str__(self) -> str:
        return draw_board(self._position.view)

    def __repr__(self) -> str:
        return f"<Position: {self.status}, score {self.score}>"


@dataclass(frozen=True)
class Solution:
    verdict: str
    """One of "winnable", "unwinnable" and "unknown"."""
    moves: tuple[Move, ...]
    positions: int
    seconds: float


@dataclass(frozen=True)
class Hint:
    move: Move | None
    """None when the game is won or lost."""
    why: str


def deal(
    seed: int, game: str = DEFAULT_GAME, rules: Mapping[str, object] | None = None
) -> Position:
    """The opening position. `rules` changes the game's values, as in a file.

    Raises `ValueError` for a seed, game or rule that there is not.
    """
    number = operator.index(seed)
    if not 0 <= number <= MAX_SEED:
        raise ValueError(f"a seed is a whole number from 0 to {MAX_SEED}")
    return Position(opening.deal(GAMES[find_game(game)].changed(rules or {}), number))


def load(path: str | os.PathLike[str]) -> Position:
    """The position after the last move of a deal or move file. Raises `FileError`."""
    from terrace_cli.files.load import load_record

    return Position(load_record(Path(path)).end)


def solve(position: Position, budget: int = SOLVER_BUDGET) -> Solution:
    """Whether `position` can be won with every card known, from `budget` positions at most."""
    from terrace_cli.solver.solve import solve as search

    if operator.index(budget) < 1:
        raise ValueError("a budget is at least 1")
    found = search(position._position, budget)
    return Solution(
        found.verdict.value, tuple(map(Move, found.moves)), found.positions, found.seconds
    )


def hint(position: Position) -> Hint:
    """A good move and the reason for it, from what a player can see."""
    from terrace_cli.solver.hint import hint as advise

    advice = advise(position._position.view)
    return Hint(None if advice.move is None else Move(advice.move), advice.why)
