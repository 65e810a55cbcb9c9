"""The shuffle. A seed names the same deal for good, so its results must never change."""

from collections.abc import Iterable
from typing import TypeVar

from terrace_cli.game.cards import PACK, Pile

MAX_SEED = 2**64 - 1

_Item = TypeVar("_Item")


def new_deck(decks: int) -> Pile:
    return PACK * decks


def deck_of_seed(decks: int, seed: int) -> Pile:
    return shuffled(new_deck(decks), seed)


def shuffled(cards: Iterable[_Item], seed: int) -> tuple[_Item, ...]:
    """Return `cards` shuffled by Fisher-Yates, with SplitMix64 as the generator.

    The `random` module is not used, as its results may change between versions of Python.
    """
    deck, state = list(cards), seed
    for i in range(len(deck) - 1, 0, -1):
        state = (state + 0x9E3779B97F4A7C15) & MAX_SEED
        z = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & MAX_SEED
        z = (z ^ z >> 27) * 0x94D049BB133111EB & MAX_SEED
        j = (z ^ z >> 31) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)
