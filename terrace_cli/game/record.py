"""A deal, and the moves that were made from it."""

from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate

from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position


@dataclass(frozen=True)
class Deal:
    game: str
    """A key of `GAMES`. The rules in force, with any changes, are `start.rules`."""
    start: Position
    seed: int | None = None
    title: str | None = None
    notes: str | None = None
    midgame: bool = False


@dataclass(frozen=True)
class Record:
    deal: Deal
    moves: tuple[Move, ...] = ()

    def positions(self) -> list[Position]:
        """The starting position, and that after each move."""
        return list(accumulate(self.moves, Position.after, initial=self.deal.start))

    @cached_property
    def end(self) -> Position:
        return reduce(Position.after, self.moves, self.deal.start)
