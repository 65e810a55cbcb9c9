"""Moves, the places that they name, and the errors that refuse them."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from terrace_cli.game.cards import Card, read_card

MAX_PILES = 16

# A place is an int: a tableau pile's index, or one of these.
RESERVE, WASTE, FOUNDATION, STOCK = range(MAX_PILES, MAX_PILES + 4)
TABLEAU = 0
"""Where a rule speaks of any tableau pile, the first stands for them all."""

_TABLEAU_NAMES = tuple(f"t{number}" for number in range(1, MAX_PILES + 1))
PLACE_NAMES = (*_TABLEAU_NAMES, "r", "w", "f", "stock")
"""The name of each place in the move notation."""
PLACE_WORDS = (*_TABLEAU_NAMES, "the reserve", "the waste", "a foundation", "the stock")
"""The name of each place in a sentence."""


def is_tableau(place: int) -> bool:
    return place < MAX_PILES


class Move(NamedTuple):
    """A card going from one place to another. A draw and a redeal have no card."""

    card: Card | None
    source: int
    target: int

    def __str__(self) -> str:
        if self.card is None:
            return "draw" if self.source == STOCK else "redeal"
        return f"{self.card.text} {PLACE_NAMES[self.source]}-{PLACE_NAMES[self.target]}"


DRAW = Move(None, STOCK, WASTE)
REDEAL = Move(None, WASTE, STOCK)


@lru_cache(maxsize=1 << 14)  # room for every move there is
def written_move(text: str) -> Move | None:
    """Return the move whose full notation is `text`, such as "7H w-t3".

    Return None for any other spelling, as a short one can be read only in a position.
    """
    name, _, way = text.partition(" ")
    source, _, target = way.partition("-")
    if (card := read_card(name)) and source in PLACE_NAMES and target in PLACE_NAMES:
        move = Move(card, PLACE_NAMES.index(source), PLACE_NAMES.index(target))
    else:
        move = DRAW if text == str(DRAW) else REDEAL
    return move if str(move) == text else None


class MoveError(ValueError):
    """A refused move. `code` is the problem code of its kind."""

    code: str


class UnreadableMoveError(MoveError):
    """Text that is not in the move notation."""

    code = "bad-move"


class IllegalMoveError(MoveError):
    """A move that the rules do not allow in this position."""

    code = "illegal-move"


class WrongCardsError(IllegalMoveError):
    """A legal move whose `shows` clause names other cards than the move turns."""


class UnnamedCardError(WrongCardsError):
    """A move that turns a card which nobody knows, and does not say what it is."""

    code = "unknown-stock"


class AmbiguousMoveError(MoveError):
    """Text that fits more than one legal move."""

    code = "ambiguous-move"
    moves: tuple[Move, ...] = ()


def shared_start(one: Iterable[object], other: Iterable[object]) -> int:
    """Return for how many items two lines of moves, or other sequences, agree."""
    return sum(takewhile(bool, map(eq, one, other)))
