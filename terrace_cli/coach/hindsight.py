"""Find the move that lost a recorded game, with every card known."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.record import Record
from terrace_cli.solver.answers import Hindsight, Verdict
from terrace_cli.solver.solve import solve


def most_positions(record: Record, budget: int) -> int:
    """Return the most positions that `narrowing` can search."""
    return budget * (len(record.moves).bit_length() + 1)


def narrowing(
    record: Record, budget: int, on_progress: Callable[[int], object] = lambda _: None
) -> Iterator[Hindsight]:
    """Yield what is known at first, and after each search of at most `budget` positions.

    Past an unsettled position the answer is likely to stay uncertain, so the searches there get a
    quarter of the budget, until one finds a win.
    """
    positions, played = record.positions(), len(record.moves)
    wins: dict[int, tuple[Move, ...]] = {}
    spent, allowed = 0, budget

    def report(searched: int) -> None:
        on_progress(spent + searched)

    # An unwinnable position stays so, which lets a binary search cover the whole game.
    low, high, probe = 0, played + 1, played
    while low < high:
        yield replace(_known(record, high, wins), certain=False, is_final=False)
        solution = solve(positions[probe], allowed, report)
        if solution.verdict is Verdict.WINNABLE:
            wins[probe], allowed = solution.moves, budget
        elif solution.verdict is Verdict.UNKNOWN:
            allowed = max(budget // 4, 1)
        low, high = (low, probe) if solution.verdict is Verdict.UNWINNABLE else (probe + 1, high)
        probe, spent = (low + high) // 2, spent + budget
    yield _known(record, high, wins)


def _known(record: Record, lost_after: int, wins: dict[int, tuple[Move, ...]]) -> Hindsight:
    played, is_won = len(record.moves), record.end.status is Status.WON
    known = Hindsight(played, is_won, certain=True, winnable_after=max(wins, default=None))
    if lost_after > played:
        return replace(known, certain=played in wins)
    if lost_after == 0:
        return replace(known, move_number=0)
    instead = wins[lost_after - 1][0] if lost_after - 1 in wins else None
    move = record.moves[lost_after - 1]
    return replace(known, certain=bool(instead), move_number=lost_after, move=move, instead=instead)
