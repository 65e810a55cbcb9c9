"""The 52 cards, and the ways in which people write them."""

import re
from dataclasses import dataclass
from functools import total_ordering

from terrace_cli.text import cleaned

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
OUTLINED_SUIT_SYMBOLS = "♧♢♡♤"
RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SUIT_WORDS = ("clubs", "diamonds", "hearts", "spades")
CARD_IN_WORDS = rf"(?i:(?:{'|'.join(RANK_WORDS)})\s+of\s+(?:{'|'.join(SUIT_WORDS)})\.?)"
HOW_TO_WRITE_A_CARD = f"write a rank ({' '.join(RANKS)}) and a suit ({' '.join(SUITS)}), such as 7H"

_OTHER_RANKS = {"A": ("1",), "T": ("10", "0")}
_ANY_SUIT = f"[{SUITS}{SUIT_SYMBOLS}{OUTLINED_SUIT_SYMBOLS}]"
_FOREIGN_RANK = f"[BDVR]{_ANY_SUIT}|{_ANY_SUIT}[BDVR]"


@total_ordering
@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A playing card. The only instances are those of `PACK` and `FACE_DOWN`: compare with `is`."""

    index: int
    rank: int
    suit: int
    red: bool
    text: str
    """The card as files write it, such as 7H."""
    face: str
    """The card as messages show it, such as 7♥."""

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
UNKNOWN = "unknown"
"""The word that stands for the unknown cards at the end of a file's stock."""


def _card_numbered(index: int) -> Card:
    return (*PACK, FACE_DOWN)[index]


def card_names(pile: Pile) -> list[str]:
    return [card.text for card in pile]


CARD_FACE = re.compile(f"[{RANKS}][{SUIT_SYMBOLS}]")
"""Finds a card as messages show it."""


def either(cards: Pile) -> str:
    """Return "the 9♥" for one card, or "a red 9" for the two of a rank and colour."""
    card = cards[0]
    if len(cards) == 1:
        return f"the {card.face}"
    return f"a {'red' if card.red else 'black'} {RANKS[card.rank]}"


def in_words(card: Card) -> str:
    return f"{RANK_WORDS[card.rank]} of {SUIT_WORDS[card.suit]}"


def spellings(card: Card) -> list[str]:
    """Return every way to write `card`, in lower case."""
    ranks = (RANKS[card.rank], *_OTHER_RANKS.get(RANKS[card.rank], ()))
    suits = SUITS[card.suit] + SUIT_SYMBOLS[card.suit] + OUTLINED_SUIT_SYMBOLS[card.suit]
    pairs = [(rank.lower(), suit.lower()) for rank in ranks for suit in suits]
    return [*(rank + suit for rank, suit in pairs), *(suit + rank for rank, suit in pairs)]


_BY_SPELLING = {spelling: card for card in PACK for spelling in spellings(card)}
_BY_SPELLING |= {in_words(card) + stop: card for card in PACK for stop in ("", ".")}


def read_card(text: str) -> Card | None:
    """Return the card written as TH, 10♥, H10, [T♡] or "ten of hearts", or None."""
    return _BY_SPELLING.get(" ".join(cleaned(text).strip("[]*").lower().split()))


def foreign_rank_advice(word: str) -> str | None:
    """Return advice if `word` is a card with a German or French rank letter."""
    # Such cards are not read, as D is the queen in both languages and diamonds here.
    if not re.fullmatch(_FOREIGN_RANK, cleaned(word).upper()):
        return None
    return "ranks are in English, not German or French: write J for B or V, Q for D and K for R"
