"""The numbers that stand for moves, and for nothing, in the core."""

from terrace_cli.game.moves import STOCK, WASTE

NONE = -1
# A move is `source << 5 | target`, in the engine's numbers for places.
DRAW = STOCK << 5 | WASTE
REDEAL = WASTE << 5 | STOCK
