"""Checking a puzzle's replies against the engine and the solver."""

from terrace_cli.game.moves import PLACE_NAMES, Move, is_tableau
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.solve import solve


def move_between(position, source, target):
    [move] = (
        move
        for move in position.legal
        if (PLACE_NAMES[move.source], PLACE_NAMES[move.target]) == (source, target)
    )
    return move


def kinds_of(position, moves):
    """The moves, with all the spaces taken for one."""
    return {
        Move(card, source, -1 if is_tableau(target) and not position.tableau[target] else target)
        for card, source, target in moves
    }


def check_reply(after, tone, heading):
    """A move is called wrong exactly if it loses, and is said to win only if it does."""
    if "may be sound" in heading:
        assert tone == "aside"
    else:
        assert solve(after).verdict is (Verdict.UNWINNABLE if tone == "wrong" else Verdict.WINNABLE)
