"""What explanations are made of. `show/coach/phrasing.py` turns a fact into words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from terrace_cli.game.cards import PACK, Card, Pile
from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import Move
from terrace_cli.game.spots import Spot


@dataclass(frozen=True)
class Located:
    """One card on the board that an explanation is shown with."""

    card: Card
    spot: Spot
    depth: int
    """1 for the top card of its pile, 2 for the card under that, and so on."""


@dataclass(frozen=True)
class AnyOf:
    """Cards of one rank and colour, any of which would do, wherever they are."""

    cards: Pile


Detail: TypeAlias = "Fact | Located | Card | AnyOf | Move | float | str | tuple[Detail, ...] | None"
"""An int is a count, a place or a rank. A str is an author's own text."""


@dataclass(init=False)
class Fact:
    """One thing that an explanation says: a code, with its cards, figures and further facts."""

    code: str
    details: dict[str, Detail]

    def __init__(self, code: str, /, **details: Detail) -> None:
        self.code, self.details = code, details

    def __hash__(self) -> int:
        return hash(self.code)

    def walk(self) -> Iterator[tuple[str, Detail]]:
        """Yield each detail with its name, and those of the facts within this one."""
        for name, detail in self.details.items():
            for item in detail if type(detail) is tuple else (detail,):
                yield name, item
                if isinstance(item, Fact):
                    yield from item.walk()

    @property
    def located(self) -> tuple[Located, ...]:
        """The cards on the board that this fact names."""
        return tuple(dict.fromkeys(item for _, item in self.walk() if isinstance(item, Located)))

    @property
    def cards(self) -> Pile:
        """The cards that this fact names, each once, whether or not they are on the board."""
        named: list[Card] = []
        for _, item in self.walk():
            if isinstance(item, Located):
                named.append(item.card)
            elif isinstance(item, Card):
                named.append(item)
            elif isinstance(item, AnyOf) and len(item.cards) == 1:
                named += item.cards
        return tuple(dict.fromkeys(named))


def locate(layout: Layout, place: int, index: int = -1) -> Located:
    """Return the card at `index` of the pile at `place`; by default, its top card."""
    pile = layout.pile(place)
    index %= len(pile)
    return Located(pile[index], Spot(place, index), len(pile) - index)


def detail_to_json(detail: Detail) -> Any:
    """Return a fact, or any detail of one, as JSON data that `detail_from_json` reads."""
    match detail:
        case Fact(code, details):
            values = {name: detail_to_json(each) for name, each in details.items()}
            return {"fact": code, "details": values}
        case Located(card, spot, depth):
            return {"located": [card.index, *spot, depth]}
        case AnyOf(cards):
            return {"any_of": [card.index for card in cards]}
        case Move(card, source, target):
            return {"move": [card and card.index, source, target]}
        case tuple():
            return list(map(detail_to_json, detail))
    return detail


def detail_from_json(data: Any) -> Any:
    match data:
        case {"fact": code, "details": values}:
            return Fact(code, **{name: detail_from_json(each) for name, each in values.items()})
        case {"located": [card, place, index, depth]}:
            return Located(PACK[card], Spot(place, index), depth)
        case {"any_of": cards}:
            return AnyOf(tuple(PACK[card] for card in cards))
        case {"move": [card, source, target]}:
            return Move(None if card is None else PACK[card], source, target)
        case list():
            return tuple(map(detail_from_json, data))
    return data
