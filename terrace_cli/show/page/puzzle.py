"""The page of a puzzle: one position, its task, and an answer that is shown on request."""

from typing import NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.game.position import Position, View
from terrace_cli.game.record import Record
from terrace_cli.show.page.frames import Frame, Line, frames_of, move_label
from terrace_cli.show.page.render import render
from terrace_cli.solver.answers import Verdict
from terrace_cli.text import plural

_START = "The position."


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
    from terrace_cli.solver.hint import hint

    advice = hint(view)
    assert advice.move is not None
    return Puzzle(
        "Find the best move. The cards of the stock are hidden.",
        f"The coach would play {move_label(view, advice.move)}: {advice.why}.",
        [Line(frames_of(view, [advice.move], _START), "answer-", "The coach's move")],
    )


def _winning_puzzle(position: Position) -> Puzzle:
    from terrace_cli.solver.solve import solve

    solution = solve(position)
    if solution.verdict is Verdict.WINNABLE:
        first = move_label(position.view, solution.moves[0])
        frames = frames_of(position, solution.moves, _START)
        frames[-1].caption += " The game is won."
        return Puzzle(
            "Find the way to win. No card is hidden.",
            f"One way starts with {first}, and takes {plural(len(solution.moves), 'move')}.",
            [Line(frames, "answer-", "The way to win")],
        )
    if solution.verdict is Verdict.UNWINNABLE:
        answer = f"No: {solution.reason or 'every way of playing on loses'}."
    else:
        answer = "The solver found neither a win nor a proof that there is none."
    return Puzzle("Can this position be won? No card is hidden.", answer, [])
