"""Tell whether a player who tries a position again has got past the mistake made there."""

from collections.abc import Callable

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import FOUNDATION, Move
from terrace_cli.game.position import View
from terrace_cli.solver.reserve import foundation_twins


def is_danger_past(
    start: View, mistake: Move, now: View, is_mistake: Callable[[View, Move], bool]
) -> bool:
    """Return whether `mistake`, first made in `start`, can no longer be made in `now`.

    It can if the same move, or one just like it, is still legal and `is_mistake` still holds of it.
    """
    if now.has_turned_blindly or now.status is not Status.PLAYING:
        return True
    if start.base is None and now.base is not None:
        return True
    return not any(is_mistake(now, move) for move in repeats(start, mistake, now))


def repeats(start: View, mistake: Move, now: View) -> list[Move]:
    """Return the moves in `now` that use up what `mistake` used up in `start`."""
    card = mistake.card
    if card is None:
        return [move for move in now.legal if move == mistake]
    if mistake.target == FOUNDATION:
        twins = foundation_twins(start.rules, card)
        return [move for move in now.legal if move.card in twins and move.target == FOUNDATION]
    fills_space = not start.tableau[mistake.target]
    alike = [
        move
        for move in now.legal
        if move.card is card
        and move.target != FOUNDATION
        and fills_space == (not now.tableau[move.target])
    ]
    # One space is as good as another.
    return alike[:1] if fills_space else alike
