"""The core's capacities and codes. The `.pxd` files use them too."""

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
CARD_BYTES = (MAX_CARDS + 7) // 8  # a bit for each card
MAX_RECORD = (4 + MAX_FOUNDATIONS + 2 * CARD_BYTES + 2 * MAX_PILES + 3) // 4 * 4  # see `Packer`
GROUP_SIZE = 8 * MAX_CARDS  # no card gives a group more than 7 features, and the rest are fewer

# Rearranging the tableau changes a value little, so without a push a search would linger there.
EAGERNESS = 4000
PROGRESS_AT_HOME = layout.PROGRESS_AT_HOME
PROGRESS_IN_RESERVE = layout.PROGRESS_IN_RESERVE
PROGRESS_IN_WASTE = layout.PROGRESS_IN_WASTE
PROGRESS_IN_STOCK = layout.PROGRESS_IN_STOCK
PROGRESS_OF_REDEAL = layout.PROGRESS_OF_REDEAL
