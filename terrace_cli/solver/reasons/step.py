"""An advised move, with as much of its plan as does not rest on a hidden card."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View


@dataclass(frozen=True)
class Step:
    before: View
    move: Move
    after: View

    @property
    def turns_hidden_card(self) -> bool:
        return not self.before.stock_seen and len(self.after.stock) < len(self.before.stock)

    @property
    def makes_progress(self) -> bool:
        return self.after.progress > self.before.progress

    def allows(self, move: Move) -> bool:
        """Whether `move` is legal after this step, and was not before it."""
        return move in self.after.legal and move not in self.before.legal


def steps(view: View, moves: Sequence[Move]) -> Iterator[Step]:
    """The steps of `moves`, up to and including the first that turns a hidden card."""
    for move in moves:
        step = Step(view, move, view.after(move))
        yield step
        if step.turns_hidden_card:
            return
        view = step.after


def to_come(view: View) -> Pile:
    """The cards of the stock, in no order that tells anything."""
    return view.stock if view.stock_seen else view.unseen
