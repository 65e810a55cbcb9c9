"""The shape of the value net. A net's file is tied to every number here."""

# Features go to groups that share their weights: one group for each chain; where suits mix,
# one for each of the two cycles that tableau runs follow; and one for the whole position.
CYCLE_GROUP = 4
WHOLE_GROUP = 6
GROUPS = 7

# The layers that they feed. Weights are in 128ths, so a value is in 128ths of 128ths.
UNITS = 64
INNER_UNITS = 16
WEIGHT_SCALE = 128
VALUE_SCALE = WEIGHT_SCALE * WEIGHT_SCALE

# How many ways to a card, and how many buckets of depth in a pile, `Features` tells apart.
WAYS = 60
DEPTHS = 8
ORDER = 13 * DEPTHS + 13 * 14
# The first few cards of each order of the talon are described more closely.
CLOSE_CARDS = 12
STEPS = 13 * 14 + 8 * 2 * 2 * 5

# Where each family of features starts.
HOME_AND_STOCK = 0
IN_PLAY = HOME_AND_STOCK + 13 * 9 * 4
SLACK = IN_PLAY + 13 * 27
PILE = SLACK + 13 * 4
PILE_WAY = PILE + 13 * 4
RESERVE_CARD = PILE_WAY + WAYS * 6
RESERVE_WAY = RESERVE_CARD + 13 * DEPTHS
WASTE_WAY = RESERVE_WAY + WAYS * 4
WASTE_ORDER = WASTE_WAY + WAYS * 6
NEXT_PASS_ORDER = WASTE_ORDER + ORDER
STOCK_ORDER = NEXT_PASS_ORDER + ORDER
CYCLE = STOCK_ORDER + ORDER
STOCK_SIZE = CYCLE + 13 * 36
WASTE_SIZE = STOCK_SIZE + 33
RESERVE_SIZE = WASTE_SIZE + 33
SPACES = RESERVE_SIZE + 22
PHASE = SPACES + 5 * 11
GUESTS = PHASE + 12
RESERVE_ORDER = GUESTS + 13 * 15
WASTE_STEPS = RESERVE_ORDER + 13 * 14 * 2
NEXT_PASS_STEPS = WASTE_STEPS + STEPS
STOCK_STEPS = NEXT_PASS_STEPS + STEPS
FEATURES = STOCK_STEPS + STEPS

# A net with foresight has these too. Only the solver may use one, as they read the stock's order.
TIMES = 8
ARRIVAL = FEATURES
PILE_DUE = ARRIVAL + 13 * TIMES * 2
RESERVE_DUE = PILE_DUE + TIMES * (TIMES + 1) * 3
WASTE_DUE = RESERVE_DUE + TIMES * DEPTHS
WASTE_BLOCK = WASTE_DUE + TIMES * DEPTHS
STOCK_DUE = WASTE_BLOCK + TIMES * TIMES
FEATURES_WITH_FORESIGHT = STOCK_DUE + TIMES * TIMES
