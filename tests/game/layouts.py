"""Small positions written by hand. They need not hold every card."""

from terrace_cli.game.cards import read_card
from terrace_cli.game.position import Position
from terrace_cli.game.rules.games import GAMES


def pile(text):
    return tuple(read_card(word) for word in text.split())


def piles(text, count):
    listed = [pile(part) for part in text.split("|")]
    return tuple(listed + [()] * (count - len(listed)))


def layout(tableau, foundations="", reserve="", waste="", stock="", redeals_used=0, rules=None):
    """Return a position with "|" between piles, in Wood unless `rules` change that."""
    changed = GAMES["wood"].changed({"piles": tableau.count("|") + 1, **(rules or {})})
    return Position(
        changed,
        pile(reserve),
        piles(tableau, changed.piles),
        piles(foundations, changed.foundation_count),
        pile(waste),
        pile(stock),
        redeals_used,
    )
