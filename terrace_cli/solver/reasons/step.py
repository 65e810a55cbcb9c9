"""An advised move, with as much of its plan as does not rest on a hidden card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from terrace_cli.game.moves import Move, is_tableau
from terrace_cli.game.position import Position


@dataclass(frozen=True)
class Step:
    before: Position
    move: Move
    after: Position

    @property
    def turns_hidden_card(self) -> bool:
        """If so, the card that `after` shows there is a stand-in, and must not be spoken of."""
        return not self.before.stock_seen and len(self.after.stock) < len(self.before.stock)

    @property
    def is_shuffle(self) -> bool:
        """Whether the move only rearranges the tableau, so that it might be taken back."""
        return (
            is_tableau(self.move.source)
            and is_tableau(self.move.target)
            and _on_tableau(self.before) == _on_tableau(self.after)
        )

    def allows(self, move: Move) -> bool:
        """Whether `move` is legal after this step, and was not before it."""
        return move in self.after.legal and move not in self.before.legal


def steps(position: Position, moves: Sequence[Move]) -> Iterator[Step]:
    """The steps of `moves`, up to and including the first that turns a hidden card."""
    for move in moves:
        step = Step(position, move, position.after(move))
        yield step
        if step.turns_hidden_card:
            return
        position = step.after


def _on_tableau(position: Position) -> int:
    return sum(map(len, position.tableau))
