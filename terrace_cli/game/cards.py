"""The 52 cards, and the ways in which people write them."""

from dataclasses import dataclass
from functools import total_ordering

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
OUTLINED_SUIT_SYMBOLS = "♧♢♡♤"

# Phones put one of these after a suit symbol, to choose between its text and emoji forms.
WITHOUT_VARIATION_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One of the objects in `PACK`, or `FACE_DOWN`. There are no others, so `is` compares."""

    index: int
    rank: int
    suit: int
    red: bool
    text: str
    """As a file has it: 7H."""
    face: str
    """As a message has it: 7♥."""

    def __str__(self) -> str:
        return self.text

    __repr__ = __str__

    def __lt__(self, other: "Card") -> bool:
        return self.index < other.index

    def __reduce__(self) -> tuple[object, tuple[int]]:
        return _card_numbered, (self.index,)


Pile = tuple[Card, ...]

PACK: Pile = tuple(
    Card(
        index=suit * len(RANKS) + rank,
        rank=rank,
        suit=suit,
        red=SUITS[suit] in "DH",
        text=RANKS[rank] + SUITS[suit],
        face=RANKS[rank] + SUIT_SYMBOLS[suit],
    )
    for suit in range(len(SUITS))
    for rank in range(len(RANKS))
)
FACE_DOWN = Card(index=len(PACK), rank=0, suit=0, red=False, text="??", face="??")


def _card_numbered(index: int) -> Card:
    return (*PACK, FACE_DOWN)[index]


def card_names(pile: Pile) -> list[str]:
    return [card.text for card in pile]


def either(cards: Pile) -> str:
    """One card, or the two of a rank and colour, in words: "the 9♥" or "a red 9"."""
    card = cards[0]
    if len(cards) == 1:
        return f"the {card.face}"
    return f"a {'red' if card.red else 'black'} {RANKS[card.rank]}"


def spellings(card: Card) -> list[str]:
    """Every way to write `card`, in upper case."""
    ranks = ("T", "10") if RANKS[card.rank] == "T" else (RANKS[card.rank],)
    symbols = SUIT_SYMBOLS[card.suit] + OUTLINED_SUIT_SYMBOLS[card.suit]
    rank_first = [rank + suit for rank in ranks for suit in SUITS[card.suit] + symbols]
    symbol_first = [symbol + rank for rank in ranks for symbol in symbols]
    return rank_first + symbol_first


_BY_SPELLING = {spelling: card for card in PACK for spelling in spellings(card)}


def read_card(text: str) -> Card | None:
    """The card written as TH, th, 10H, 10♥, T♡ or ♥10; None if `text` is no card."""
    return _BY_SPELLING.get(text) or _BY_SPELLING.get(
        text.translate(WITHOUT_VARIATION_SELECTORS).upper()
    )
