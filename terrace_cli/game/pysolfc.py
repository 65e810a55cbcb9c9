"""The deals of PySolFC, whose games have other rules than ours of the same names."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from terrace_cli.game.cards import PACK, SUITS, Pile
from terrace_cli.game.games import game_key
from terrace_cli.game.opening import opening
from terrace_cli.game.policy import BASES, BUILDS, SPACES
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Rules
from terrace_cli.text import did_you_mean, listed, plain, quoted

_MOST_DIGITS = 20
_FIRST_LONG_NUMBER = 32_000  # from here on it shuffles with another generator

_TERRACE = Rules(decks=2, reserve=11, piles=9, base=BASES["offered"], spaces=SPACES["auto-waste"])
_BIG_TERRACE = replace(_TERRACE, decks=4, reserve=19, piles=11, offered=5)
_DEALT, _SUIT = BASES["dealt"], BUILDS["suit"]

PYSOLFC_GAMES = {
    "Terrace": _TERRACE,
    "General's Patience": replace(_TERRACE, reserve=13, foundations=_SUIT),
    "Signora": replace(_TERRACE, offered=9),
    "Madame": replace(_TERRACE, decks=3, reserve=15, piles=10, offered=10),
    "Big Terrace": _BIG_TERRACE,
    "Admiral's Patience": replace(_BIG_TERRACE, reserve=13, foundations=_SUIT),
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
_FACE_DOWN_GAMES = ("Mamy Susan", "Bastille Day")
# Each of the others is written as our game of the same name, with changed rules.
_WRITTEN_AS = {"Madame": "signora", "Big Terrace": "terrace", "Admiral's Patience": "terrace"}

_NEW_PACK = tuple(card for suit in "CSHD" for card in PACK if SUITS[card.suit] == suit)


class PySolError(ValueError):
    """Text that names none of PySolFC's deals that can be played here."""


def pysolfc_deal(text: str) -> Deal:
    """The deal that `text` names, as in "Big Terrace:12345"."""
    name, colon, number_text = text.rpartition(":")
    if not colon:
        raise PySolError(f'{quoted(text)} is not NAME:NUMBER, as in "Big Terrace:12345"')
    name, number = _find_game(name), _read_number(number_text)
    rules = PYSOLFC_GAMES[name]
    start = opening(rules, _deck(rules.decks, number))
    notes = _NO_CARD_COMES_BACK if name in _TAKE_CARDS_BACK else None
    game, title = _WRITTEN_AS.get(name, game_key(name)), f"PySolFC {name} {number}"
    return Deal(game, start, title=title, notes=notes)


def has_looser_twin(rules: Rules) -> bool:
    """Whether PySolFC's game of these rules also lets a card come back from a foundation."""
    return any(PYSOLFC_GAMES[name] == rules for name in _TAKE_CARDS_BACK)


def _find_game(text: str) -> str:
    names = {game_key(name): name for name in (*PYSOLFC_GAMES, *_FACE_DOWN_GAMES)}
    name = names.get(game_key(text))
    if name in _FACE_DOWN_GAMES:
        raise PySolError(f"{name} has face-down piles, and cannot be played here")
    if name is None:
        advice = did_you_mean(game_key(text), names) or f"they are {listed(PYSOLFC_GAMES)}"
        raise PySolError(f"{quoted(text)} is none of PySolFC's Terrace games; {advice}")
    return name


def _read_number(text: str) -> int:
    digits = re.sub(r"[\s#_.,-]", "", plain(text))
    if not (digits.isascii() and digits.isdigit() and len(digits) <= _MOST_DIGITS):
        raise PySolError(f"{quoted(text)} is not a game number of 1 to {_MOST_DIGITS} digits")
    return int(digits)


def _deck(decks: int, number: int) -> Pile:
    cards = list(_NEW_PACK * decks)
    for i, j in _swaps(len(cards), number):
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def _swaps(count: int, number: int) -> Iterator[tuple[int, int]]:
    state, twister = number, Random(number)
    for i in range(count - 1, 0, -1):
        if number < _FIRST_LONG_NUMBER:
            state = (214_013 * state + 2_531_011) % 2**31
            yield i, (state >> 16) % (i + 1)
        else:
            yield i, int(twister.random() * (i + 1))
