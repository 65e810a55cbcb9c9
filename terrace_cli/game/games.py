"""The built-in games. Each is a row of rule values; no code asks which one is being played."""

import re
from dataclasses import replace

from terrace_cli.game.policy import BASES, BUILDS, SPACES
from terrace_cli.game.rules import Rules, spelled
from terrace_cli.text import did_you_mean, fold, listed, plain, quoted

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


class UnknownGameError(ValueError):
    """A name that no built-in game has."""


def game_key(name: str) -> str:
    return fold(re.sub("['`]", "", plain(name)).replace("&", " and ").replace("-", " "))


def find_game(name: str) -> str:
    """The key in `GAMES` for a name as people write it, such as "General's Patience"."""
    if name in GAMES:
        return name
    key = game_key(name)
    if key in GAMES:
        return key
    started = [game for game in GAMES if key and game.startswith(key)]
    advice = did_you_mean(started[0] if started else key, GAMES)
    raise UnknownGameError(
        f"{quoted(name)} is not a game; {advice or f'the games are {listed(GAMES)}'}"
    )


def game_title(game: str, rules: Rules | None = None) -> str:
    """A game's name for people to read, with whatever `rules` change: "Wood (draw: 3)"."""
    words = [word if word in ("of", "and") else word.capitalize() for word in game.split("-")]
    title = " ".join(words).replace("Generals", "General's")
    changes = rules.changes_from(GAMES[game]) if rules else {}
    changed = ", ".join(f"{key}: {spelled(value)}" for key, value in changes.items())
    return f"{title} ({changed})" if changed else title


def short_game_title(game: str, rules: Rules) -> str:
    """For a table's cell: "Wood variant"."""
    return game_title(game) + " variant" * (rules != GAMES[game])
