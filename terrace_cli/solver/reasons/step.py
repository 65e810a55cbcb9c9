"""The steps of a plan, as far as they depend on no hidden card."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View


@dataclass(frozen=True)
class Step:
    """A move, with the views before and after it."""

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
        """Return whether `move` is legal after this step, and was not before it."""
        return move in self.after.legal and move not in self.before.legal


def steps(view: View, moves: Iterable[Move]) -> Iterator[Step]:
    """Yield the steps of `moves`, up to and including the first that turns a hidden card."""
    for move in moves:
        step = Step(view, move, view.after(move))
        yield step
        if step.turns_hidden_card:
            return
        view = step.after


def stock_cards(view: View) -> Pile:
    """Return the cards of the stock, in an order that gives no hidden card away."""
    return view.stock if view.stock_seen else view.unseen
