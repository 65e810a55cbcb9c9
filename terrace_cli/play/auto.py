"""The moves that `auto` makes for the player.

Neither kind can cost the game. A finish is played only when it has been followed to the win. Any
other move is one that `is_safe` accepts, and the argument for those stands beside that function.
"""

from terrace_cli.game.cards import RANKS
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, RESERVE, Move
from terrace_cli.game.position import Position
from terrace_cli.game.safety import is_safe


def automatic_moves(position: Position) -> list[Move]:
    """Every safe foundation move, and the rest of the game once it is plainly won."""
    moves = []
    while move := next((move for move in _homeward(position) if is_safe(position, move)), None):
        moves.append(move)
        position = position.after(move)
    return moves + plain_finish(position)


def plain_finish(position: Position) -> list[Move]:
    """A win by sending cards home and turning a known stock; empty if that is not enough."""
    if position.stock and not position.stock_seen:
        return []  # whether this finish works would tell of the hidden order
    moves = []
    while move := _obvious_move(position):
        moves.append(move)
        position = position.after(move)
    return moves if position.status is Status.WON else []


def _homeward(position: Position) -> list[Move]:
    return [move for move in position.legal if move.target == FOUNDATION]


def _obvious_move(position: Position) -> Move | None:
    """The reserve's card, else the lowest card that can go home, else a turn of the stock."""

    def urgency(move: Move) -> tuple[bool, int]:
        assert move.card is not None
        return move.source != RESERVE, (move.card.rank - (position.base or 0)) % len(RANKS)

    if homeward := _homeward(position):
        return min(homeward, key=urgency)
    return next((move for move in (DRAW, REDEAL) if move in position.legal), None)
