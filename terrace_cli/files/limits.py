"""How much a file may hold, and how many of its problems are worth reporting."""

MAX_MEBIBYTES = 64
MAX_BYTES = MAX_MEBIBYTES << 20
MAX_DEPTH = 20
MAX_MOVES = 50_000
MAX_VALUES = 100_000

MAX_PROBLEMS_LISTED = 100
MAX_ERRORS_COUNTED = 10_000
