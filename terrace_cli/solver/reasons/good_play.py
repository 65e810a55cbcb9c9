"""Lines of good play, to set beside a mistake."""

from collections.abc import Iterator, Sequence

from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.solver.fair import plan
from terrace_cli.solver.solve import solve

# As much as a rollout searches between two draws.
_PLAN_BUDGET = 400
_SOLVER_BUDGET = 200_000
_LONGEST_LINE = 150


def open_position(view: View) -> Position | None:
    """Return the position that `view` shows, or None if its stock could lie in several orders."""
    if len(view.unseen) > 1:
        return None
    return with_hidden_cards(view, view.unseen)


def fair_line(start: Position, opening: Sequence[Move]) -> Iterator[Move]:
    """Yield `opening` and then the fair player's moves, which are searched for only when needed."""
    position, moves, played = start, tuple(opening), 0
    while moves and played < _LONGEST_LINE:
        for move in moves:
            yield move
            position = position.after(move)
        played += len(moves)
        moves = plan(position.view, _PLAN_BUDGET)


def winning_line(start: Position) -> tuple[Move, ...]:
    """Return the solver's win from `start`, or no moves if it finds none."""
    return solve(start, _SOLVER_BUDGET).moves
