"""The moves that `auto` makes for the player.

Neither kind can cost the game. A finish is played only when it has been followed to the win. Any
other move is one that `is_safe` accepts, and the argument for those stands beside that function.
"""

from terrace_cli.game.cards import RANKS
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, RESERVE, Move
from terrace_cli.game.position import View
from terrace_cli.game.safety import is_safe


def automatic_moves(view: View, *, may_finish: bool = True) -> list[Move]:
    """Return every safe foundation move, and the rest of the game once it is obviously won."""
    moves = []
    while move := next((move for move in _homeward(view) if is_safe(view, move)), None):
        moves.append(move)
        view = view.after(move)
    return moves + obvious_finish(view) if may_finish else moves


def obvious_finish(view: View) -> list[Move]:
    """Return a win that only sends cards home and turns a known stock; empty if there is none."""
    if view.stock and not view.stock_seen:
        return []
    moves = []
    while move := _obvious_move(view):
        moves.append(move)
        view = view.after(move)
    return moves if view.status is Status.WON else []


def _homeward(view: View) -> list[Move]:
    return [move for move in view.legal if move.target == FOUNDATION]


def _obvious_move(view: View) -> Move | None:
    """Return the reserve's move home, else that of the lowest card, else a turn of the stock."""

    def urgency(move: Move) -> tuple[bool, int]:
        assert move.card is not None
        return move.source != RESERVE, (move.card.rank - (view.base or 0)) % len(RANKS)

    if homeward := _homeward(view):
        return min(homeward, key=urgency)
    return next((move for move in (DRAW, REDEAL) if move in view.legal), None)
