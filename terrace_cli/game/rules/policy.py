"""What each named rule value means.

The engine, the rules text, the hints and the search core all read these rows, and none of them
asks for a value by its name.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from terrace_cli.game.cards import PACK, RANKS, Card, Pile
from terrace_cli.game.moves import RESERVE, STOCK, TABLEAU, WASTE


@dataclass(frozen=True)
class Policy:
    """A rule value that has a name."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class Base(Policy):
    """How the rank that starts the foundations is set: by default, by the first card home."""

    is_dealt: bool = False
    is_offered: bool = False


@dataclass(frozen=True)
class Spaces(Policy):
    """How an empty tableau pile is filled."""

    filled_from: tuple[int, ...] = ()
    """The first of these places that has a card fills it at once."""
    open_to: tuple[int, ...] = ()
    """While it stands empty, the player may move a card there from these places."""

    @property
    def talon_fills(self) -> bool:
        """Whether the waste or the stock ever fills a space by itself."""
        return WASTE in self.filled_from or STOCK in self.filled_from


@dataclass(frozen=True)
class Build(Policy):
    """Which card goes on which, upwards on a foundation or downwards on the tableau."""

    in_suit: bool
    manner: str
    """The words that follow "builds up" or "builds down" in a sentence."""

    def above(self, card: Card) -> Pile:
        """Return the cards that follow `card` on a foundation, or hold it on the tableau."""
        return _ABOVE[self.in_suit].get(card, ())

    def below(self, card: Card) -> Pile:
        """Return the cards that hold `card` on a foundation, or follow it on the tableau."""
        return _BELOW[self.in_suit].get(card, ())

    def foundation_for(self, foundations: Sequence[Pile], card: Card) -> int | None:
        """Return the index of the leftmost foundation that accepts `card`, if any does."""
        return self.wanted_by(foundations).get(card)

    def wanted_by(self, foundations: Sequence[Pile]) -> Mapping[Card, int]:
        """Map each card that a foundation accepts to the leftmost foundation that does."""
        return _wanted_by(tuple(foundations), self.in_suit)


@lru_cache(maxsize=256)  # most moves leave the foundations as they are
def _wanted_by(foundations: tuple[Pile, ...], in_suit: bool) -> Mapping[Card, int]:
    if not foundations[0]:
        return dict.fromkeys(PACK, 0)  # until the base is set, any card may start one
    base, above = foundations[0][0].rank, _ABOVE[in_suit]
    wanted = {
        card: index
        for index in reversed(range(len(foundations)))
        if foundations[index]
        for card in above[foundations[index][-1]]
        if card.rank != base  # only a base card could follow the top of a full foundation
    }
    if () in foundations:
        wanted |= dict.fromkeys(PACK[base :: len(RANKS)], foundations.index(()))
    return wanted


def _neighbours(card: Card, step: int, in_suit: bool) -> Pile:
    same_rank = PACK[(card.rank + step) % len(RANKS) :: len(RANKS)]
    if in_suit:
        return (same_rank[card.suit],)
    return tuple(other for other in same_rank if other.red != card.red)


_ABOVE, _BELOW = (
    [{card: _neighbours(card, step, in_suit) for card in PACK} for in_suit in (False, True)]
    for step in (+1, -1)
)

Row = TypeVar("Row", bound=Policy)


def _by_name(*rows: Row) -> dict[str, Row]:
    return {row.name: row for row in rows}


BASES = _by_name(
    Base("dealt", is_dealt=True),
    Base("offered", is_offered=True),
    Base("first-move"),
)
BUILDS = _by_name(
    Build("alternate", in_suit=False, manner="in alternating colours"),
    Build("suit", in_suit=True, manner="in suit"),
)
SPACES = _by_name(
    Spaces("waste", open_to=(WASTE,)),
    Spaces("any", open_to=(WASTE, RESERVE, TABLEAU)),
    Spaces("auto-waste", filled_from=(WASTE, STOCK)),
    Spaces("auto-stock", filled_from=(STOCK, WASTE)),
    Spaces("auto-stock-only", filled_from=(STOCK,)),
    Spaces("auto-reserve", filled_from=(RESERVE,), open_to=(WASTE, TABLEAU)),
)
