"""The chains of the foundations, and which foundations the reserve holds.

A card can lie on only some of the foundations: those of its suit or, where colours alternate, those
that start with one colour. Each such set of foundations is a chain.

A foundation only rises. So if one reserve card lies on another of its chain that is no higher, the
two need a foundation each. The reserve is stranded exactly when some cards need a foundation each,
and fewer foundations than that are low enough for the first of them (Dilworth's theorem).
"""

from collections import defaultdict
from typing import NamedTuple

from terrace_cli.game.cards import PACK, RANKS, SUITS, Card, Pile
from terrace_cli.game.layout import Layout

Chain = str
"""X or Y, for foundations that start with a red or a black card; or else a letter of `SUITS`."""

RED_CHAIN, BLACK_CHAIN = "X", "Y"

Rivals = tuple[int, ...]
"""Reserve cards that need a foundation each, as indexes in the reserve, the topmost first."""


class Foundation(NamedTuple):
    """A foundation of a chain, which may not have been started yet."""

    number: int | None
    """Its index in `Layout.foundations`, or None if it is empty."""
    height: int
    rivals: Rivals = ()
    """The reserve card that it is held for, and then the cards that need the lower foundations."""

    @property
    def held_for(self) -> int | None:
        """The index in the reserve of the card that this foundation must not pass."""
        return self.rivals[0] if self.rivals else None


class Stranding(NamedTuple):
    """Reserve cards that cannot all go home, although any fewer of them could."""

    chain: Chain
    rivals: Rivals
    foundations: tuple[Foundation, ...]
    """Those that are low enough for the topmost card. There is one too few."""


def height_of(layout: Layout, card: Card) -> int:
    """Return the height at which `card` lies on a foundation: 1 for a base card."""
    assert layout.base is not None
    return (card.rank - layout.base) % len(RANKS) + 1


def chain_of(layout: Layout, card: Card) -> Chain:
    if layout.rules.foundations.in_suit:
        return SUITS[card.suit]
    return RED_CHAIN if card.red == height_of(layout, card) % 2 else BLACK_CHAIN


def cards_at(layout: Layout, chain: Chain, height: int) -> Pile:
    """Return the one or two kinds of card that can lie at this height in a chain."""
    assert layout.base is not None
    same_rank = PACK[(layout.base + height - 1) % len(RANKS) :: len(RANKS)]
    return tuple(card for card in same_rank if chain_of(layout, card) == chain)


def chains(layout: Layout) -> dict[Chain, list[Foundation]]:
    """Return each chain's foundations, started ones first, with the cards that they are held for.

    A card strands the reserve exactly if it takes the place that a foundation is held for. The
    base must be set.
    """
    found = _unheld_chains(layout)
    for chain, rivalries in _rivalries(layout).items():
        row = found[chain]
        if any(len(_low_enough(layout, row, rivals)) < len(rivals) for rivals in rivalries):
            continue  # no holding can save it
        # Of two equal foundations a card goes to the left one, so the right one is held first.
        lowest_first = sorted(range(len(row)), key=lambda index: (row[index].height, -index))
        for index, rivals in zip(lowest_first, rivalries, strict=False):
            row[index] = row[index]._replace(rivals=rivals)
    return found


def stranding(layout: Layout) -> Stranding | None:
    """Return the fewest reserve cards that cannot all go home, or None if the whole reserve can."""
    if layout.base is None:
        return None
    rows = _unheld_chains(layout)
    found = (
        Stranding(chain, rivals, low_enough)
        for chain, rivalries in _rivalries(layout).items()
        for rivals in rivalries
        if len(low_enough := _low_enough(layout, rows[chain], rivals)) < len(rivals)
    )
    return min(found, key=lambda each: len(each.rivals), default=None)


def _low_enough(layout: Layout, row: list[Foundation], rivals: Rivals) -> tuple[Foundation, ...]:
    """Return the foundations of a chain that have not passed the topmost of the `rivals`."""
    height = height_of(layout, layout.reserve[rivals[0]])
    return tuple(each for each in row if each.height < height)


def _unheld_chains(layout: Layout) -> dict[Chain, list[Foundation]]:
    names = tuple(SUITS) if layout.rules.foundations.in_suit else (RED_CHAIN, BLACK_CHAIN)
    rows: dict[Chain, list[Foundation]] = {name: [] for name in names}
    for number, pile in enumerate(layout.foundations):
        if pile:
            rows[chain_of(layout, pile[0])].append(Foundation(number, len(pile)))
    size = len(layout.foundations) // len(names)
    return {name: row + [Foundation(None, 0)] * (size - len(row)) for name, row in rows.items()}


def _rivalries(layout: Layout) -> dict[Chain, list[Rivals]]:
    """Return each chain's rivals of length 1, 2 and so on, each with the lowest possible top card.

    There are none where reserve cards may leave by the tableau.
    """
    found: dict[Chain, list[Rivals]] = defaultdict(list)
    if not layout.rules.reserve_only_to_foundations:
        return found
    heights = [height_of(layout, card) for card in layout.reserve]
    for index, card in enumerate(layout.reserve):
        rivalries = found[chain_of(layout, card)]
        count = sum(heights[rivals[0]] <= heights[index] for rivals in rivalries)
        rivalries[count : count + 1] = [(index, *(rivalries[count - 1] if count else ()))]
    return found
