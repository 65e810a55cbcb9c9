"""Small positions whose answers are forced, so that no test depends on how the search is tuned."""

from terrace_cli.game.cards import read_card
from terrace_cli.game.games import GAMES
from terrace_cli.game.moves import FOUNDATION, RESERVE, Move
from terrace_cli.game.position import Position

SMALL = GAMES["terrace"].changed({"decks": 1, "reserve": 5, "piles": 6})

# Only the reserve's jack may take the one free place: the ten under it needs the other foundation.
TWO_JACKS = """\
midgame: true
base: A
foundations: rest
reserve: KD TC JH
tableau: [QS JD, KH]
waste: QC
redeals-used: 1
"""
RIGHT_JACK = Move(read_card("JH"), RESERVE, FOUNDATION)
WRONG_JACK = Move(read_card("JD"), 0, FOUNDATION)


def pile(text):
    return tuple(map(read_card, text.split()))


def board(rules=SMALL, reserve="", tableau=(), foundations=(), waste="", stock="", redeals_used=0):
    """A position with just these cards in it."""

    def row(piles, count):
        return tuple(map(pile, piles)) + ((),) * (count - len(piles))

    return Position(
        rules,
        pile(reserve),
        row(tableau, rules.piles),
        row(foundations, rules.foundation_count),
        pile(waste),
        pile(stock),
        redeals_used,
    )
