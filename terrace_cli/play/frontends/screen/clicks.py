"""What a click on the table means. The controller judges it, as it would a typed line."""

from terrace_cli.game.moves import FOUNDATION, PLACE_NAMES, STOCK, Move, is_tableau
from terrace_cli.game.position import View
from terrace_cli.game.safety import is_safe

Choices = tuple[Move, ...]
"""The moves of the card that is picked up; none if no card is."""


def read_click(view: View, place: int, choices: Choices) -> str | Choices:
    """The line to play, or else the choices that stand after the click."""
    if place == STOCK:
        return "draw"
    if choices:
        card, source, _ = choices[0]
        if place == source:
            return next((str(move) for move in choices if move.target == FOUNDATION), ())
        if place == FOUNDATION or is_tableau(place):
            return str(Move(card, source, place))
    if place == FOUNDATION:
        return ()
    if not view.pile(place):
        fillers = [move for move in view.legal if move.card and move.target == place]
        return str(fillers[0]) if len(fillers) == 1 else ()
    moves = tuple(move for move in view.legal if move.card and move.source == place)
    if not moves:
        return PLACE_NAMES[place]  # whose refusal says what the card is waiting for
    obvious = _obvious(view, moves)
    return str(obvious) if obvious else moves


def _obvious(view: View, moves: Choices) -> Move | None:
    """A move home that cannot cost the game, or the only move, with piles alike counted as one."""
    first = moves[0]
    if first.target != FOUNDATION:
        targets = {view.tableau[move.target] for move in moves}
        return first if len(targets) == 1 else None
    # The base decides the game, so a stray click must not set it.
    sets_base = view.base is None and not view.awaits_offer
    return first if is_safe(view, first) or (len(moves) == 1 and not sets_base) else None
