"""Endings: positions in which the player knows every card, so that the solver may be asked."""

from functools import lru_cache, reduce
from itertools import chain

from terrace_cli.game.layout import Layout
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Solution, Verdict
from terrace_cli.solver.solve import solve
from terrace_cli.solver.way_out import lines_to_progress

# The solver's budget beside the fair player's default: about a second with the compiled core.
# Most endings take a few hundred positions.
ENDING_BUDGET = 400_000

# A hint and its chance ask about the same position, and the next hint about the one reached.
_solve = lru_cache(maxsize=256)(solve)


def is_ending(layout: Layout) -> bool:
    """Return whether every card is known. A single hidden card is known by elimination."""
    return layout.stock_seen or len(layout.stock) <= 1


def known_position(view: View) -> Position | None:
    """Return the position of an ending, or None while the order of the stock is hidden."""
    return with_hidden_cards(view, view.unseen) if is_ending(view) else None


def solve_ending(position: Position, fair_budget: int = FAIR_BUDGET) -> Solution:
    """Return the solver's answer, on a budget that grows with the fair player's to its default."""
    return _solve(position, min(ENDING_BUDGET * fair_budget // FAIR_BUDGET, SOLVER_BUDGET))


def is_proven_winnable(position: Position, fair_budget: int) -> bool:
    return solve_ending(position, fair_budget).verdict is Verdict.WINNABLE


def winning_line(position: Position, fair_budget: int = FAIR_BUDGET) -> tuple[Move, ...]:
    """Return a line that wins, or none if the solver finds none. Following these cannot loop.

    Two searches could each shift a card to where the other found it. So unless the solver's line
    makes progress at once, this takes the shortest way to progress that keeps the win.
    """
    moves = solve_ending(position, fair_budget).moves
    if not moves or position.makes_progress(moves[0]):
        return moves
    for line in chain.from_iterable(lines_to_progress(position, every_arrangement=True)):
        rest = solve_ending(reduce(Position.after, line, position), fair_budget)
        if rest.verdict is Verdict.WINNABLE:
            return (*line, *rest.moves)
    return moves
