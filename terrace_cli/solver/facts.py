"""What explanations are made of. `show/coach/phrasing.py` turns a fact into words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

from terrace_cli.game.cards import PACK, Card, Pile
from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE, Move
from terrace_cli.game.spots import Spot


@dataclass(frozen=True)
class Located:
    """One card on the board that an explanation is shown with."""

    card: Card
    spot: Spot
    depth: int
    """1 for the top card of its pile, 2 for the card under that, and so on."""
    twins: tuple[int, ...]
    """The place of each other copy of the card that the player can see."""


@dataclass(frozen=True)
class AnyOf:
    """Cards of one rank and colour, any of which would do, wherever they are."""

    cards: Pile


Detail: TypeAlias = "Fact | Located | AnyOf | int | str | tuple[Detail, ...] | None"
"""An int is a count, a place or a rank. A str is a chain, or an author's own text."""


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
            for item in detail if isinstance(detail, tuple) else (detail,):
                yield name, item
                if isinstance(item, Fact):
                    yield from item.walk()

    @property
    def located(self) -> tuple[Located, ...]:
        """The cards on the board that this fact names."""
        return tuple(dict.fromkeys(item for _, item in self.walk() if isinstance(item, Located)))

    @property
    def spots(self) -> frozenset[Spot]:
        """The spots that a board must show, for this fact to be checked on it."""
        return frozenset(card.spot for card in self.located)

    @property
    def cards(self) -> Pile:
        """The cards that this fact names, each once, whether or not they are on the board."""
        named: list[Card] = []
        for _, item in self.walk():
            if isinstance(item, Located):
                named.append(item.card)
            elif isinstance(item, AnyOf) and len(item.cards) == 1:
                named += item.cards
        return tuple(dict.fromkeys(named))

    def with_cards(self, change: Callable[[Located], Located]) -> "Fact":
        """Return this fact with `change` applied to each of its cards on the board."""

        def changed(detail: Detail) -> Detail:
            if isinstance(detail, Fact):
                return detail.with_cards(change)
            if isinstance(detail, tuple):
                return tuple(map(changed, detail))
            return change(detail) if isinstance(detail, Located) else detail

        return Fact(self.code, **{name: changed(each) for name, each in self.details.items()})


def locate(layout: Layout, place: int, index: int = -1) -> Located:
    """Return the card at `index` of the pile at `place`; by default, the last one.

    At `FOUNDATION`, it is the top card of the foundation with that index.
    """
    piles = dict(enumerate(layout.tableau)) | {RESERVE: layout.reserve, WASTE: layout.waste}
    piles[FOUNDATION] = tuple(pile[-1] for pile in layout.foundations if pile)
    if layout.stock_seen or place == STOCK:
        piles[STOCK] = layout.stock
    size = len(piles[place])
    card, index = piles[place][index], index % size
    twins = [each for each, pile in piles.items() for other in pile if other is card]
    twins.remove(place)
    depth = {STOCK: index + 1, FOUNDATION: 1}.get(place, size - index)
    return Located(card, Spot(place, index), depth, tuple(twins))


def move_fact(layout: Layout, move: Move) -> Fact:
    """Return the fact that names a legal move."""
    if move.card is None:
        return Fact("draw" if move == DRAW else "redeal")
    return Fact("move", card=locate(layout, move.source), source=move.source, target=move.target)


def detail_to_json(detail: Detail) -> Any:
    """Return a fact, or any detail of one, as JSON data that `detail_from_json` reads."""
    match detail:
        case Fact(code, details):
            values = {name: detail_to_json(each) for name, each in details.items()}
            return {"fact": code, "details": values}
        case Located(card, spot, depth, twins):
            return {"located": [card.index, *spot, depth, *twins]}
        case AnyOf(cards):
            return {"any_of": [card.index for card in cards]}
        case tuple():
            return list(map(detail_to_json, detail))
    return detail


def detail_from_json(data: Any) -> Any:
    match data:
        case {"fact": code, "details": values}:
            return Fact(code, **{name: detail_from_json(each) for name, each in values.items()})
        case {"located": [card, place, index, depth, *twins]}:
            return Located(PACK[card], Spot(place, index), depth, tuple(twins))
        case {"any_of": cards}:
            return AnyOf(tuple(PACK[card] for card in cards))
        case list():
            return tuple(map(detail_from_json, data))
    return data
