"""Small positions whose answers are forced, so that no test depends on how the search is tuned."""

from terrace_cli.game.cards import read_card
from terrace_cli.game.moves import FOUNDATION, RESERVE, Move
from terrace_cli.game.rules.games import GAMES
from tests.game.layouts import layout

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

# The start of a deal file with two piles and no redeal, in which a few cards decide the game.
CRAMPED = """\
rules: {decks: 1, piles: 2, offered: 2, reserve: 5, foundations: suit, redeals: 0}
midgame: true
base: A
foundations: rest
"""


def board(tableau="", **others):
    """A position of the small game with just these cards in it."""
    return layout(tableau, rules=SMALL.as_dict(), **others)
