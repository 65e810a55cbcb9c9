"""The newest format, how much a file may hold, and how many problems are worth reporting."""

FORMAT = 1

MAX_MEBIBYTES = 64
MAX_BYTES = MAX_MEBIBYTES << 20
MAX_DEPTH = 20
MAX_MOVES = 50_000
MAX_VALUES = 100_000

MAX_PROBLEMS_LISTED = 100
MAX_ERRORS_COUNTED = 10_000
