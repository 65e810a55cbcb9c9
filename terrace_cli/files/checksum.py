"""A short fingerprint of a deal. Files and results store it, so it must never change."""

import json
from zlib import crc32

from terrace_cli.game.cards import card_names
from terrace_cli.game.position import Position
from terrace_cli.game.rules.games import DEFAULT_GAME, GAMES


def deal_checksum(start: Position) -> str:
    """Return eight hex digits that depend only on the rules and the cards."""
    # Only changed rules count, so that a new rule at its default leaves every checksum alone.
    changes = start.rules.changes_from(GAMES[DEFAULT_GAME])
    piles = start.reserve, *start.tableau, *start.foundations, start.waste, start.stock
    text = json.dumps([changes, start.redeals_used, *map(card_names, piles)])
    return f"{crc32(text.encode()):08x}"
