"""Endings: positions in which the player knows every card, so that the solver may be asked."""

from functools import lru_cache, reduce
from itertools import chain

from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.solve import solve
from terrace_cli.solver.way_out import lines_to_progress

# About a second of the compiled core's time. Most endings take a few hundred positions.
ENDING_BUDGET = 400_000


def is_ending(layout: Layout) -> bool:
    """Return whether every card is known. A single hidden card is known by elimination."""
    return layout.stock_seen or len(layout.stock) <= 1


def known_position(view: View) -> Position | None:
    """Return the position of an ending, or None while the order of the stock is hidden."""
    return with_hidden_cards(view, view.unseen) if is_ending(view) else None


@lru_cache(maxsize=256)
def solve_ending(position: Position) -> Solution:
    """Return the solver's answer for an ending."""
    return solve(position, ENDING_BUDGET)


def is_proven_winnable(position: Position) -> bool:
    return solve_ending(position).verdict is Verdict.WINNABLE


def winning_line(position: Position) -> tuple[Move, ...]:
    """Return a line that wins, or none if the solver finds none. Following these cannot loop.

    Two searches could each shift a card to where the other found it. So unless the solver's line
    makes progress at once, this takes the shortest way to progress that keeps the win.
    """
    moves = solve_ending(position).moves
    if not moves or position.makes_progress(moves[0]):
        return moves
    for line in chain.from_iterable(lines_to_progress(position, every_arrangement=True)):
        rest = solve_ending(reduce(Position.after, line, position))
        if rest.verdict is Verdict.WINNABLE:
            return (*line, *rest.moves)
    return moves
