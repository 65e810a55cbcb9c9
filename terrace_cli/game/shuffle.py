"""The shuffle. A seed names the same deal for good, so its results must never change."""

import struct
from collections.abc import Iterable
from functools import cache

from terrace_cli.game.cards import PACK, Card, Pile

MAX_SEED = 2**64 - 1

_LANE_BYTES = 16


def new_deck(decks: int) -> Pile:
    return PACK * decks


def shuffled(cards: Iterable[Card], seed: int) -> Pile:
    """A Fisher-Yates shuffle driven by SplitMix64, as `random` may change between Pythons."""
    deck = list(cards)
    indexes = range(len(deck) - 1, 0, -1)
    for i, number in zip(indexes, _split_mix(seed, len(indexes)), strict=True):
        j = number % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return tuple(deck)


def _split_mix(seed: int, count: int) -> tuple[int, ...]:
    """The first `count` numbers of SplitMix64.

    The nth depends only on the seed and n, so all are worked out at once, side by side in one
    long integer. Each has a lane wide enough for its products. That halves the time of a shuffle.
    """
    ones, ordinals = _lanes(count)
    low_halves = ones * MAX_SEED
    z = (seed * ones + 0x9E3779B97F4A7C15 * ordinals) & low_halves
    z = ((z ^ z >> 30) & low_halves) * 0xBF58476D1CE4E5B9 & low_halves
    z = ((z ^ z >> 27) & low_halves) * 0x94D049BB133111EB & low_halves
    return struct.unpack("<" + "Q8x" * count, (z ^ z >> 31).to_bytes(_LANE_BYTES * count, "little"))


@cache
def _lanes(count: int) -> tuple[int, int]:
    """Two integers of `count` lanes, which hold 1, 1, 1, ... and 1, 2, 3, ..."""
    units = [256 ** (_LANE_BYTES * lane) for lane in range(count)]
    return sum(units), sum(n * unit for n, unit in enumerate(units, 1))
