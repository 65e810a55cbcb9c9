"""The solver's answers in words, the same for the commands and at the prompt."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from terrace_cli.game.moves import DRAW, Move
from terrace_cli.game.pysolfc import has_looser_twin
from terrace_cli.game.record import Record
from terrace_cli.players.lineup import Forfeit
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.unwinnable import cause_of_verdict
from terrace_cli.text import plural

FILL_NOTE = "This rests on the cards that fill dealt; another fill may change it."
PYSOLFC_NOTE = "This proves nothing for PySolFC, where a card may also come back from a foundation."


def solution_text(
    solution: Solution, budget: int | None, width: int = 80, player: str = "The fair player"
) -> str:
    """Return the verdict, and then the moves in lines that the prompt and the files can read.

    `budget` is None for a player that does not search.
    """
    lines = [_verdict(solution, budget, player), *_move_lines(solution.moves, width)]
    if budget is not None:
        searched = plural(solution.positions, "position")
        lines.append(f"Searched {searched} in {solution.seconds:.2f} s.")
    return "\n".join(lines)


def solution_json(solution: Solution) -> dict[str, Any]:
    """Return what `solve` prints, which is also the start of a survey's row."""
    answer = {
        "verdict": solution.verdict.value,
        "moves": [str(move) for move in solution.moves],
        "positions": solution.positions,
        "seconds": round(solution.seconds, 4),
    }
    if solution.verdict is Verdict.UNWINNABLE:
        answer["reason"] = phrase(cause_of_verdict(solution))
    elif isinstance(solution, Forfeit):
        answer["reason"] = solution.fault
        if solution.traceback:
            answer["traceback"] = solution.traceback
    return answer


def answer_json(solution: Solution, record: Record) -> dict[str, object]:
    answer = solution_json(solution)
    notes = caveats(record, solution.verdict is Verdict.UNWINNABLE)
    if FILL_NOTE in notes:
        answer["fill"] = True
    if PYSOLFC_NOTE in notes:
        answer["note"] = PYSOLFC_NOTE
    return answer


def caveats(record: Record, is_lost: bool) -> list[str]:
    """Return the notes that go with a verdict. `is_lost` says that it is a proof of loss."""
    notes = []
    if rests_on_fill(record):
        notes.append(FILL_NOTE)
    if is_lost and has_looser_twin(record.end.rules):
        notes.append(PYSOLFC_NOTE)
    return notes


def rests_on_fill(record: Record) -> bool:
    """Return whether other cards from `fill` might have given another verdict."""
    filled = record.deal.filled
    is_reserve_to_blame = filled.isdisjoint(("reserve", "foundations")) and stranded(record.end)
    return bool(filled) and not is_reserve_to_blame


def _verdict(solution: Solution, budget: int | None, player: str) -> str:
    moves = plural(len(solution.moves), "move")
    if solution.verdict is Verdict.UNKNOWN:
        assert budget is not None
        return f"Unknown: {out_of_budget('solve', budget)}"
    if solution.verdict is Verdict.UNWINNABLE:
        return f"Unwinnable: {phrase(cause_of_verdict(solution))}."
    if solution.verdict is Verdict.WINNABLE:
        return f"Winnable in {moves}:" if solution.moves else "Winnable: the game is already won."
    if not solution.moves and not isinstance(solution, Forfeit):
        return f"The game is already {solution.verdict}."
    return f"{player} {solution.verdict} after {moves}:"


def _move_lines(moves: Sequence[Move], width: int) -> list[str]:
    return Style(width=width).listing(list(_written(moves)), "  ") if moves else []


def _written(moves: Sequence[Move]) -> Iterator[str]:
    """Yield each move's notation, with a run of draws as one."""
    for move, run in groupby(moves):
        count = len(list(run))
        yield from [f"draw x{count}"] if move == DRAW and count > 1 else [str(move)] * count


def out_of_budget(command: str, budget: int) -> str:
    return (
        f"the budget of {plural(budget, 'position')} ran out.\n"
        f"To search further, give `terrace {command}` a larger one, such as --budget {budget * 10}."
    )
