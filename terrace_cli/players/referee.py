"""Run one game for a player that sees only views, and stop one that goes round in circles."""

from collections import Counter
from collections.abc import Callable, Sequence
from time import perf_counter

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.solver.answers import Solution, Verdict

# A player that uses chance or memory may come back to a position and yet leave it by another way.
MOST_VISITS = 20
MOST_IDLE_MOVES = 2_000

Chooser = Callable[[View], Sequence[Move]]
"""Returns the legal moves to make next, or none to resign."""


class ForfeitError(ValueError):
    """A fault that loses a player its game. The message follows "it", as in "it returned None"."""


class Referee:
    """Plays one game for a player, and keeps its moves and position, even after a forfeit."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.moves: list[Move] = []
        self._visits: Counter[object] = Counter()  # to each tableau, since the last progress
        self._began = perf_counter()

    def play(self, choose: Chooser) -> None:
        """Make the chosen moves until the game is over or resigned. Raises `ForfeitError`."""
        while self.position.status is Status.PLAYING and (moves := choose(self.position.view)):
            progress = self.position.progress
            for move in moves:
                self.position = self.position.after(move)
                self.moves.append(move)
            if self.position.progress > progress:
                self._visits.clear()
            self._count_visit()

    def solution(self) -> Solution:
        """Return the moves so far, with the verdict won or else lost."""
        verdict = Verdict.WON if self.position.status is Status.WON else Verdict.LOST
        return Solution(verdict, tuple(self.moves), 0, perf_counter() - self._began)

    def _count_visit(self) -> None:
        self._visits[self.position.tableau] += 1
        if self._visits[self.position.tableau] == MOST_VISITS:
            raise ForfeitError(f"went round in circles: it met one position {MOST_VISITS} times")
        if self._visits.total() > MOST_IDLE_MOVES:
            raise ForfeitError(f"went round in circles: {MOST_IDLE_MOVES:,} moves led nowhere")


def generator_seed(view: View) -> str:
    """Return the seed for a player's generator, which tells nothing of the hidden cards."""
    return repr(view.as_dict())
