"""The core's capacities and codes, which the `.pxd` files use too.

setup.py reads this before the core is built, so it imports nothing of the core.
"""

from terrace_cli.game import layout, moves, rules

NONE = -1
WORST = -(1 << 29)  # lower than any value of a net
RESERVE, WASTE, FOUNDATION, STOCK = moves.RESERVE, moves.WASTE, moves.FOUNDATION, moves.STOCK
TABLEAU = moves.TABLEAU
PLACES = STOCK + 1

# A move is `source << PLACE_BITS | target`.
PLACE_BITS = STOCK.bit_length()
PLACE_MASK = (1 << PLACE_BITS) - 1
MOVE_BITS = 2 * PLACE_BITS
MOVE_MASK = (1 << MOVE_BITS) - 1
DRAW = STOCK << PLACE_BITS | WASTE
REDEAL = WASTE << PLACE_BITS | STOCK
CARD_BITS = 6
CARD_MASK = (1 << CARD_BITS) - 1

MAX_CARDS = rules.MAX_CARDS
MAX_RESERVE = rules.MAX_RESERVE
MAX_PILES = moves.MAX_PILES
MAX_FOUNDATIONS = 4 * rules.MAX_DECKS
MAX_COPIES = 2 * rules.MAX_DECKS  # of a card, where only its colour counts
MAX_FILLERS = 3  # the reserve, the waste and the stock
MAX_MOVES = (MAX_PILES + 2) * (MAX_PILES + 1)  # from each top card to each pile, and home
SPAN = 52  # where each card has a bit, this many share a word
TALON_SPANS = MAX_CARDS // SPAN
PILE_SPANS = TALON_SPANS // 2  # a run in alternating colours can take only half of the cards
# A packed state: see `Packer`. Its record has a word to spare.
COUNT_BITS = 44
PILE_BITS = CARD_BITS + 8
MAX_RECORD = 2 + (COUNT_BITS + 4 * MAX_FOUNDATIONS + 2 * MAX_CARDS + PILE_BITS * MAX_PILES) // 64
NODE_BITS = 30
NODE_MASK = (1 << NODE_BITS) - 1
GROUP_SIZE = 12 * MAX_CARDS  # no card gives a group more than 11 features, and the rest are fewer
# What `Features` counts at each level: copies by where they lie, and foundations that stop there.
IN_WASTE, COVERED, ON_TOP, STOPPED = range(4)
WHERES = 4
CELLS = 4 * 13  # the levels of every chain
IMPOSSIBLE = MAX_PILES + MAX_CARDS + 1  # too many piles, even if every card saved one

# Above these log-odds a game is as good as won, and the fair player searches only a little.
SURE_LOG_ODDS = 6
SURE_BUDGET = 16
# The look-ahead compares this many stops. For each card that it tries, a search may reach
# `PROBE_BUDGET` positions, and is expected to reach `PROBE_COST`.
MAX_RIVALS = 3
PROBE_BUDGET = 30
PROBE_COST = 8
# A search that has reached this many positions starts to use `Crowding` and `Blocking`.
CROWDED = 5000
CROWD_BITS = 20
# Added to a value for each card played: without it, a search would keep rearranging the tableau.
PROGRESS_BONUS = 4000
CERTAIN = 1 << 24  # a chance of 1, in the core's fixed point
PROGRESS_AT_HOME = layout.PROGRESS_AT_HOME
PROGRESS_IN_RESERVE = layout.PROGRESS_IN_RESERVE
PROGRESS_IN_WASTE = layout.PROGRESS_IN_WASTE
PROGRESS_IN_STOCK = layout.PROGRESS_IN_STOCK
PROGRESS_OF_REDEAL = layout.PROGRESS_OF_REDEAL
