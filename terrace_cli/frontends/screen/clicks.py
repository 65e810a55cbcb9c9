"""What a click or a drop on the board means. The controller judges it, as it does a typed line."""

from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES, STOCK, WASTE, Move, is_tableau
from terrace_cli.game.position import View
from terrace_cli.game.safety import is_safe

Choices = tuple[Move, ...]
"""The moves of the card that is picked up; empty if no card is."""


def moves_from(view: View, place: int) -> Choices:
    return tuple(move for move in view.legal if move.card and move.source == place)


def read_click(view: View, place: int, choices: Choices) -> str | Choices:
    """Return the line that a click plays, or else the moves of the card that is now picked up."""
    if place == STOCK:
        return "draw"
    if choices and place == choices[0].source:
        return move_home(choices) or ()
    if choices and (line := read_drop(view, choices[0].source, place)):
        return line
    if place == FOUNDATION:
        return ()
    if not view.pile(place):
        fillers = [move for move in view.legal if move.card and move.target == place]
        return str(fillers[0]) if len(fillers) == 1 else ()
    if not (moves := moves_from(view, place)):
        return PLACE_NAMES[place]  # whose refusal says what the card is waiting for
    obvious = _obvious_move(view, moves)
    return str(obvious) if obvious else moves


def read_drop(view: View, source: int, target: int) -> str | None:
    """Return the move that a drag describes, legal or not, or None if it describes none."""
    if source == STOCK:
        return "draw" if target == WASTE else None
    if source in (FOUNDATION, target) or not (target == FOUNDATION or is_tableau(target)):
        return None
    card = view.top(source)
    return str(Move(card, source, target)) if card else None


def move_home(choices: Choices) -> str | None:
    return next((str(move) for move in choices if move.target == FOUNDATION), None)


def _obvious_move(view: View, moves: Choices) -> Move | None:
    """Return a safe move home, or the card's only move, counting equal piles as one."""
    first = moves[0]
    if first.target != FOUNDATION:
        targets = {view.tableau[move.target] for move in moves}
        return first if len(targets) == 1 else None
    # The base decides the game, so a stray click must not set it.
    sets_base = view.base is None and not view.awaits_offer
    return first if is_safe(view, first) or (len(moves) == 1 and not sets_base) else None
