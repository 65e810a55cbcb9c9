"""What a good move is for, and the steps of the plan that show it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from terrace_cli.coach.reasons.reason import Idea
from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Step, View
from terrace_cli.solver.facts import Fact


class Purpose(NamedTuple):
    idea: Idea
    fact: Fact
    """What the move does."""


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
