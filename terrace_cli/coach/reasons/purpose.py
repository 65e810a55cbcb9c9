"""What a good move is for, and the steps of the plan that show it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import Move
from terrace_cli.game.position import View


class Idea(StrEnum):
    """The thought behind a move, in a sentence that names no card."""

    FINISH = "Every card can go home now."
    CHOOSE_BASE = "Choose the base so that the reserve's cards can go home early and in order."
    DELAY_BASE = "The base does not have to be chosen yet."
    PLAY_RESERVE = "The reserve decides the game, so play from it when you can."
    SERVE_RESERVE = "See what the reserve's top card is waiting for."
    HOLD_BACK = "A place on a foundation has to be kept for a reserve card."
    KEEP_HOST = "A card that could go home is of more use on the tableau."
    MAKE_SPACE = "A pile can be emptied, to make a space."
    KEEP_SPACE = "A space is worth keeping for a card that needs it more."
    UNCOVER = "A useful card is covered, and can be freed."
    PREPARE = "One move makes another possible."
    SCORE = "A card can go to a foundation now."
    EMPTY_WASTE = "Keep the waste shallow: play from it before a draw buries its card."
    AVOID_COVERING = (
        "Not every card that fits should be built: the card that it covers may be needed."
    )
    TURN = "Nothing on the table has to move now."


class Purpose(NamedTuple):
    idea: Idea
    text: str
    """A phrase with the move as its subject."""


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
