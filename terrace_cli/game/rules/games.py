"""The built-in games. Each is a row of rule values; no code asks which one is being played."""

import re
from dataclasses import replace
from typing import NamedTuple

from terrace_cli.game.rules import Rules, spelled
from terrace_cli.game.rules.policy import BASES, BUILDS, SPACES
from terrace_cli.text import cleaned, did_you_mean, fold, listed, quoted

DEFAULT_GAME = "terrace"

_DEALT, _SUIT = BASES["dealt"], BUILDS["suit"]
_TERRACE = Rules(decks=2, reserve=11, piles=9, base=BASES["offered"], redeals=1, strict_redeal=True)
_SIGNORA = Rules(
    decks=2, reserve=11, piles=9, base=BASES["first-move"], spaces=SPACES["auto-waste"]
)

GAMES = {
    "terrace": _TERRACE,
    "empress-of-italy": replace(_TERRACE, decks=4),
    "signora": _SIGNORA,
    "queen-of-italy": replace(_SIGNORA, draw=3, redeals=2),
    "fair-ladies": replace(_SIGNORA, base=_DEALT),
    "falling-star": Rules(decks=2, reserve=11, piles=8, base=_DEALT),
    "wood": Rules(decks=2, reserve=10, piles=8, base=_DEALT),
    "blondes-and-brunettes": Rules(decks=2, reserve=10, piles=9, base=_DEALT),
    "balcony": Rules(decks=1, reserve=7, piles=7, base=_DEALT, spaces=SPACES["auto-stock"]),
    "redheads": Rules(
        decks=2,
        reserve=21,
        piles=8,
        base=_DEALT,
        foundations=_SUIT,
        reserve_to_tableau=True,
        spaces=SPACES["auto-reserve"],
    ),
    "generals-patience": Rules(
        decks=2,
        reserve=13,
        piles=9,
        base=_DEALT,
        foundations=_SUIT,
        tableau=_SUIT,
        spaces=SPACES["auto-stock-only"],
        redeals=1,
        strict_redeal=True,
    ),
}


class Variant(NamedTuple):
    """A built-in game, and the rules to play it by."""

    game: str
    rules: Rules


PYSOLFC_TERRACE = replace(_SIGNORA, base=BASES["offered"])
_BIG_TERRACE = replace(PYSOLFC_TERRACE, decks=4, reserve=19, piles=11, offered=5)

VARIANTS = {
    "madame": Variant(
        "signora", replace(PYSOLFC_TERRACE, decks=3, reserve=15, piles=10, offered=10)
    ),
    "big-terrace": Variant("terrace", _BIG_TERRACE),
    "admirals-patience": Variant("terrace", replace(_BIG_TERRACE, reserve=13, foundations=_SUIT)),
}
"""PySolFC's games whose names no built-in game has."""
GAME_NAMES = (*GAMES, *VARIANTS)
_FACE_DOWN_GAMES = {"mamy-susan": "Mamy Susan", "bastille-day": "Bastille Day"}


class UnknownGameError(ValueError):
    """A name of no game that can be played here."""


def game_key(name: str) -> str:
    """Return a game's name as the tables spell it, such as "generals-patience"."""
    return fold(re.sub("['`]", "", cleaned(name)).replace("&", " and ").replace("-", " "))


def find_rules(name: str) -> Variant:
    """Return the game and rules for a name as people write it. Raises `UnknownGameError`."""
    key = name if name in GAMES else game_key(name)
    if key in GAMES:
        return Variant(key, GAMES[key])
    if key in VARIANTS:
        return VARIANTS[key]
    refuse_face_down_game(key)
    started = [game for game in GAME_NAMES if key and game.startswith(key)]
    advice = did_you_mean(started[0] if started else key, GAME_NAMES)
    raise UnknownGameError(
        f"{quoted(name)} is not a game; {advice or f'the games are {listed(GAMES)}'}"
    )


def find_game(name: str) -> str:
    """Return the key in `GAMES` for a name as people write it. Raises `UnknownGameError`."""
    game, rules = find_rules(name)
    if rules != GAMES[game]:
        raise UnknownGameError(f"{quoted(name)} is not built in, but is {game_title(game, rules)}")
    return game


def pointless_changes(game: str, rules: Rules) -> dict[str, str]:
    """Return a warning for each rule that was changed to no effect.

    A value that the game has anyway, or one of its named variants, does not count as changed.
    """
    usual = [GAMES[game], *(each.rules for each in VARIANTS.values() if each.game == game)]
    changes = [rules.changes_from(each) for each in usual]
    return rules.without_effect(key for key in changes[0] if all(key in each for each in changes))


def game_with(rules: Rules) -> str | None:
    """Return the built-in game that has exactly these rules, if there is one."""
    return next((game for game, built_in in GAMES.items() if built_in == rules), None)


def refuse_face_down_game(key: str) -> None:
    """Raise `UnknownGameError` for a game of PySolFC that the rule values cannot describe."""
    if name := _FACE_DOWN_GAMES.get(key):
        raise UnknownGameError(f"{name} has face-down piles, and cannot be played here")


def game_title(game: str, rules: Rules | None = None) -> str:
    """Return a game's name for people, with any changed rules, such as "Wood (draw: 3)"."""
    words = [word if word in ("of", "and") else word.capitalize() for word in game.split("-")]
    title = " ".join(words).replace("Generals", "General's")
    changes = rules.changes_from(GAMES[game]) if rules else {}
    changed = ", ".join(f"{key}: {spelled(value)}" for key, value in changes.items())
    return f"{title} ({changed})" if changed else title


def short_game_title(game: str, rules: Rules) -> str:
    """Return the game's title, followed by "variant" if the rules are changed."""
    return game_title(game) if rules == GAMES[game] else f"{game_title(game)} variant"
