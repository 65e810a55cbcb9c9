"""The newest format version, and the limits on files and on the problems reported."""

FORMAT = 1

MAX_MEBIBYTES = 64
MAX_BYTES = MAX_MEBIBYTES << 20
MAX_DEPTH = 40  # a variation takes three levels, and the deepest must have room for a checkpoint
MAX_MOVES = 50_000
MAX_VALUES = 100_000

MAX_PROBLEMS_LISTED = 100
MAX_ERRORS_COUNTED = 10_000
