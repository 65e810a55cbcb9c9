"""The page of a puzzle: one position, its task, and an answer that is shown on request."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from terrace_cli.coach.advice import hint
from terrace_cli.coach.refutation import refute
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.record import Record
from terrace_cli.picks.puzzles import puzzle_verdict
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.show.page.frames import Frame, Line, frames_of, refutation_frames
from terrace_cli.show.page.render import render
from terrace_cli.show.page.words import move_label
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.solve import solve
from terrace_cli.solver.unwinnable import cause_of_verdict
from terrace_cli.text import plural

_START = "The position."
_MOST_REFUTATIONS = 4


class Puzzle(NamedTuple):
    """A task, and its answer in words and in lines to step through."""

    task: str
    answer: str | None
    lines: list[Line]


def puzzle_page(record: Record, *, with_answer: bool = True) -> str:
    """Return a page of the position at the end of `record`.

    The answer is the solver's where no card is hidden, and otherwise the coach's hint.
    """
    position = record.end
    if position.status is not Status.PLAYING:
        puzzle = Puzzle(f"The game is {position.status}.", None, [])
    elif position.view.unseen:
        puzzle = _best_move_puzzle(position.view)
    else:
        puzzle = _winning_puzzle(position)
    if not with_answer:
        puzzle = Puzzle(puzzle.task, None, [])
    lines = [Line([Frame(position.view, _START)]), *puzzle.lines]
    return render("puzzle.html", record, lines, result=None, puzzle=puzzle)


def _best_move_puzzle(view: View) -> Puzzle:
    advice = hint(view)
    assert advice.move is not None
    return Puzzle(
        "Find the best move.",
        f"The coach's move is {move_label(view, advice.move)}. It {phrase(advice.why)}.",
        [Line(frames_of(view, [advice.move], _START), "answer-", "The coach's move")],
    )


def _winning_puzzle(position: Position) -> Puzzle:
    solution = solve(position)
    if solution.verdict is Verdict.UNWINNABLE:
        cause = phrase(cause_of_verdict(solution))
        return Puzzle("Can this position be won?", f"No: {cause}.", [])
    if solution.verdict is not Verdict.WINNABLE:
        return Puzzle("Can this position be won?", "The solver could not tell.", [])
    first = move_label(position.view, solution.moves[0])
    frames = frames_of(position, solution.moves, _START)
    frames[-1].caption += " The game is won."
    lines = [Line(frames, "answer-", "The way to win")]
    for number, move in enumerate(islice(_losing_moves(position), _MOST_REFUTATIONS), 1):
        frames = refutation_frames(position.view, refute(position, move), _START)
        lines.append(Line(frames, f"loses-{number}-", f"Why {frames[1].label} loses"))
    answer = f"Start with {first}. This way takes {plural(len(solution.moves), 'move')}."
    return Puzzle("Find the way to win.", answer, lines)


def _losing_moves(position: Position) -> Iterator[Move]:
    """Yield the moves that are proven to lose, but only one of those that read alike."""
    by_label = {move_label(position.view, move): move for move in position.legal}
    for move in by_label.values():
        if puzzle_verdict(position.after(move)) is Verdict.UNWINNABLE:
            yield move
