"""The solver's answers in words, the same for the commands and at the prompt."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from terrace_cli.game.moves import DRAW, Move
from terrace_cli.game.pysolfc import has_looser_twin
from terrace_cli.game.record import Record
from terrace_cli.show.style import Style
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.players import solution_json, why_unwinnable
from terrace_cli.solver.reserve import stranded
from terrace_cli.text import plural

FILL_NOTE = "This rests on the cards that fill dealt; another fill may change it."
PYSOLFC_NOTE = "This proves nothing for PySolFC, where a card may also come back from a foundation."


def solution_text(solution: Solution, budget: int, width: int = 80) -> str:
    """The verdict, and then the moves in lines that the prompt and the files can read."""
    effort = f"Searched {plural(solution.positions, 'position')} in {solution.seconds:.2f} s."
    return "\n".join([_verdict(solution, budget), *_move_lines(solution.moves, width), effort])


def answer_json(solution: Solution, record: Record) -> dict[str, object]:
    applying = caveats(record, solution.verdict is Verdict.UNWINNABLE)
    fill = {"fill": True} if FILL_NOTE in applying else {}
    return (
        solution_json(solution)
        | fill
        | ({"note": PYSOLFC_NOTE} if PYSOLFC_NOTE in applying else {})
    )


def caveats(record: Record, is_lost: bool) -> list[str]:
    """What must be said with a verdict; `is_lost` if that is a proof of loss."""
    may_yet_win = is_lost and has_looser_twin(record.end.rules)
    return [FILL_NOTE] * rests_on_fill(record) + [PYSOLFC_NOTE] * may_yet_win


def rests_on_fill(record: Record) -> bool:
    """Whether other cards from `fill` might have given another verdict."""
    filled = record.deal.filled
    is_reserve_to_blame = filled.isdisjoint(("reserve", "foundations")) and stranded(record.end)
    return bool(filled) and not is_reserve_to_blame


def _verdict(solution: Solution, budget: int) -> str:
    moves = plural(len(solution.moves), "move")
    if solution.verdict is Verdict.UNKNOWN:
        return f"Unknown: {out_of_budget('solve', budget)}"
    if solution.verdict is Verdict.UNWINNABLE:
        return f"Unwinnable: {why_unwinnable(solution)}."
    if solution.verdict is Verdict.WINNABLE:
        return f"Winnable in {moves}:" if solution.moves else "Winnable: the game is already won."
    if not solution.moves:
        return f"The game is already {solution.verdict}."
    return f"The fair player {solution.verdict} after {moves}:"


def _move_lines(moves: Sequence[Move], width: int) -> list[str]:
    return Style(width=width).listing(list(_written(moves)), "  ") if moves else []


def _written(moves: Sequence[Move]) -> Iterator[str]:
    """Each move's notation, with a run of draws as one."""
    for move, run in groupby(moves):
        count = len(list(run))
        yield from [f"draw x{count}"] if move == DRAW and count > 1 else [str(move)] * count


def out_of_budget(command: str, budget: int) -> str:
    return (
        f"the budget of {plural(budget, 'position')} ran out.\n"
        f"To search further, give `terrace {command}` a larger one, such as --budget {budget * 10}."
    )
