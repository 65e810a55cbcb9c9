"""A move, the places that it names, and the three ways to refuse one."""

from typing import NamedTuple

from terrace_cli.game.cards import Card

MAX_PILES = 16

# A place is an int: a tableau pile's index, or one of these.
RESERVE, WASTE, FOUNDATION, STOCK = range(MAX_PILES, MAX_PILES + 4)
TABLEAU = 0
"""Where a rule speaks of any tableau pile, the first stands for them all."""

_TABLEAU_NAMES = tuple(f"t{number}" for number in range(1, MAX_PILES + 1))
PLACE_NAMES = (*_TABLEAU_NAMES, "r", "w", "f", "stock")
"""Each place as the notation has it."""
PLACE_WORDS = (*_TABLEAU_NAMES, "the reserve", "the waste", "a foundation", "the stock")
"""Each place as a sentence has it."""


def is_tableau(place: int) -> bool:
    return place < MAX_PILES


class Move(NamedTuple):
    card: Card | None
    source: int
    target: int

    def __str__(self) -> str:
        if self.card is None:
            return "draw" if self.source == STOCK else "redeal"
        return f"{self.card.text} {PLACE_NAMES[self.source]}-{PLACE_NAMES[self.target]}"


DRAW = Move(None, STOCK, WASTE)
REDEAL = Move(None, WASTE, STOCK)


class MoveError(ValueError):
    """A refused move. `code` is the problem code of its kind."""

    code: str


class UnreadableMoveError(MoveError):
    """Text that is not in the move notation."""

    code = "bad-move"


class IllegalMoveError(MoveError):
    """A move that the rules do not allow in this position."""

    code = "illegal-move"


class AmbiguousMoveError(MoveError):
    """Text that fits more than one legal move."""

    code = "ambiguous-move"
