"""The deals of PySolFC, whose games have other rules than ours of the same names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from terrace_cli.game.cards import PACK, SUITS, Pile
from terrace_cli.game.opening import opening
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import (
    PYSOLFC_TERRACE,
    VARIANTS,
    UnknownGameError,
    find_rules,
    game_key,
    refuse_face_down_game,
)
from terrace_cli.game.rules.policy import BASES, BUILDS, SPACES
from terrace_cli.text import cleaned, did_you_mean, listed, quoted

_MOST_DIGITS = 20
_FIRST_TWISTER_NUMBER = 32_000  # from here on, a plain number seeds the Mersenne Twister
_MICROSOFT_PREFIX = "ms"
_LAST_MICROSOFT_NUMBER = 2**33 - 1

_TERRACE, _BIG_TERRACE = PYSOLFC_TERRACE, VARIANTS["big-terrace"].rules
_DEALT, _SUIT = BASES["dealt"], BUILDS["suit"]

PYSOLFC_GAMES = {
    "Terrace": _TERRACE,
    "General's Patience": replace(_TERRACE, reserve=13, foundations=_SUIT),
    "Signora": replace(_TERRACE, offered=9),
    "Madame": VARIANTS["madame"].rules,
    "Big Terrace": _BIG_TERRACE,
    "Admiral's Patience": VARIANTS["admirals-patience"].rules,
    "Blondes and Brunettes": replace(_TERRACE, reserve=10, base=_DEALT),
    "Falling Star": replace(_TERRACE, base=_DEALT),
    "Wood": replace(_TERRACE, reserve=10, base=_DEALT, spaces=SPACES["waste"]),
    "Queen of Italy": replace(_TERRACE, spaces=SPACES["any"]),
    "Empress of Italy": replace(_BIG_TERRACE, spaces=SPACES["any"]),
}
_TAKE_CARDS_BACK = ("Queen of Italy", "Empress of Italy")
_NO_CARD_COMES_BACK = (
    "A game that is lost here may not be in PySolFC, where cards leave foundations."
)

_NEW_PACK = tuple(card for suit in "CSHD" for card in PACK if SUITS[card.suit] == suit)


class PySolError(ValueError):
    """A name and number that match no PySolFC deal that can be played here."""


class _GameNumber(NamedTuple):
    value: int
    prefix: str
    """Empty, or "ms", which asks for the generator of Microsoft's FreeCell, whatever the value."""

    def __str__(self) -> str:
        return f"{self.prefix}{self.value}"


def pysolfc_deal(text: str) -> Deal:
    """Return the deal that `text` names, as in "Big Terrace:12345". Raises `PySolError`."""
    name, colon, number_text = text.rpartition(":")
    if not colon:
        raise PySolError(f'{quoted(text)} is not NAME:NUMBER, as in "Big Terrace:12345"')
    name, number = _find_name(name), _read_number(number_text)
    rules = PYSOLFC_GAMES[name]
    start = opening(rules, _deck(rules.decks, number))
    notes = _NO_CARD_COMES_BACK if name in _TAKE_CARDS_BACK else None
    return Deal(find_rules(name).game, start, title=f"PySolFC {name} {number}", notes=notes)


def has_looser_twin(rules: Rules) -> bool:
    """Return whether PySolFC has this game, but lets cards come back from the foundations."""
    return any(PYSOLFC_GAMES[name] == rules for name in _TAKE_CARDS_BACK)


def _find_name(text: str) -> str:
    key, names = game_key(text), {game_key(name): name for name in PYSOLFC_GAMES}
    if key in names:
        return names[key]
    try:
        refuse_face_down_game(key)
    except UnknownGameError as error:
        raise PySolError(str(error)) from None
    advice = did_you_mean(key, names) or f"they are {listed(PYSOLFC_GAMES)}"
    raise PySolError(f"{quoted(text)} is none of PySolFC's Terrace games; {advice}")


def _read_number(text: str) -> _GameNumber:
    bare = re.sub(r"[\s#_.,-]", "", cleaned(text)).lower()
    match = re.fullmatch(f"({_MICROSOFT_PREFIX})?([0-9]{{1,{_MOST_DIGITS}}})", bare)
    if not match:
        raise PySolError(f"{quoted(text)} is not a game number of 1 to {_MOST_DIGITS} digits")
    number = _GameNumber(int(match[2]), match[1] or "")
    if number.prefix and not 1 <= number.value <= _LAST_MICROSOFT_NUMBER:
        raise PySolError(
            f"{quoted(text)} is out of range: PySolFC's Microsoft numbers run from ms1 to "
            f"ms{_LAST_MICROSOFT_NUMBER}"
        )
    return number


def _deck(decks: int, number: _GameNumber) -> Pile:
    """Return the shuffled cards in the order of dealing."""
    cards = list(_NEW_PACK * decks)
    is_microsoft = number.prefix or number.value < _FIRST_TWISTER_NUMBER
    microsoft, twister = _microsoft_numbers(number.value), Random(number.value)
    for i in range(len(cards) - 1, 0, -1):
        j = next(microsoft) % (i + 1) if is_microsoft else int(twister.random() * (i + 1))
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _microsoft_numbers(seed: int) -> Iterator[int]:
    """Yield the random numbers of Microsoft's FreeCell, as PySolFC extends it to 33-bit seeds."""
    state = seed
    while True:
        state = (214_013 * state + 2_531_011) % 2**32
        bits = state >> 16
        if seed < 2**31:
            yield bits & 0x7FFF
        elif seed < 2**32:
            yield bits | 0x8000
        else:
            yield bits + 1
