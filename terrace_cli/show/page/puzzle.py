"""The page of a puzzle: a position, its task, and an answer that the reader can try or be shown."""

from collections.abc import Iterator
from itertools import islice

from terrace_cli.coach.advice import hint
from terrace_cli.course.puzzle_tree import MOST_POSITIONS, Answerer, PuzzleTree, puzzle_tree
from terrace_cli.game.ending import Status
from terrace_cli.game.exercise import Exercise
from terrace_cli.game.record import Deal, Record
from terrace_cli.show.board.picture import DRAWN_RANKS
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.show.page.diagrams import (
    Diagram,
    DiagramLine,
    diagrams_of,
    refutation_diagrams,
    with_ending,
)
from terrace_cli.show.page.render import Neighbours, render
from terrace_cli.show.page.replies import Replies
from terrace_cli.show.page.script_data import ScriptData
from terrace_cli.show.page.words import move_name
from terrace_cli.show.play.lessons import goal_sentence
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.ending import is_ending
from terrace_cli.solver.unwinnable import cause_of_verdict
from terrace_cli.text import plural

LARGEST_PAGE = 399_900
"""In bytes: 400 kB, less room for the checksum that a site adds."""

_START = "The position."
_MOST_LOSING_LINES = 4


def puzzle_page(
    record: Record,
    exercise: Exercise | None = None,
    *,
    with_answer: bool = True,
    neighbours: Neighbours | None = None,
) -> str:
    """Return a page on which the position at the end of `record` can be played.

    Without its answer the page only shows the position, as any reply to a move would be a verdict.
    """
    deal = record.cut()
    game = DiagramLine([Diagram(deal.start.view, _START)])
    if deal.start.status is Status.WON or not with_answer:
        task = _task(deal, exercise, is_known_to_win=False)
        return render("position.html", deal, [game], ScriptData(), neighbours, task=task)
    most_positions = MOST_POSITIONS
    while True:
        page = _playable_page(deal, exercise, game, most_positions, neighbours)
        if len(page.encode()) < LARGEST_PAGE or not most_positions:
            return page
        most_positions //= 2


def _playable_page(
    deal: Deal,
    exercise: Exercise | None,
    game: DiagramLine,
    most_positions: int,
    neighbours: Neighbours | None,
) -> str:
    tree, script = puzzle_tree(deal, exercise, most_positions), ScriptData()
    replies = Replies(tree, exercise, script)
    script.data["puzzle"] = replies.script_data()
    diagrams = with_ending(diagrams_of(tree.start, tree.answer, _START))
    answer = DiagramLine(diagrams, "answer-", "The answer", game)
    lines = [answer, *islice(_losing_lines(tree, replies, game), _MOST_LOSING_LINES)]
    for line in lines:
        for diagram in line.diagrams:
            diagram.notes.append("the-answer")
    is_known_to_win = tree.answerer is Answerer.AUTHOR or dict(deal.claims).get("winnable") is True
    return render(
        "puzzle.html",
        deal,
        [game, *lines],
        script,
        neighbours,
        task=_task(deal, exercise, is_known_to_win=is_known_to_win),
        may_turn_stock=any(not move.card for fork in tree.forks.values() for move in fork.rulings),
        answer=_answer_text(tree, exercise),
        answer_lines=lines if tree.answer else [],
    )


def _task(deal: Deal, exercise: Exercise | None, *, is_known_to_win: bool) -> str:
    """Return the task. Unless the file says that there is a win, it leaves that open."""
    if deal.start.status is Status.WON:
        return "The game is won."
    if exercise:
        return goal_sentence(exercise.goal, deal.start.view, may_draw=exercise.may_draw)
    if not is_ending(deal.start):
        return "Find the best move."
    return "Find the way to win." if is_known_to_win else "Can this position be won? If so, how?"


def _answer_text(tree: PuzzleTree, exercise: Exercise | None) -> str:
    view = tree.start.view
    if tree.solution and tree.solution.verdict is Verdict.UNWINNABLE:
        return f"It cannot be won: {phrase(cause_of_verdict(tree.solution), DRAWN_RANKS)}."
    if not tree.answer:
        return "No way to win was found."
    first = move_name(view, tree.answer[0])
    if exercise or is_ending(view):
        return f"Start with {first}. This way takes {plural(len(tree.answer), 'move')}."
    why = f" It {phrase(hint(view).why, DRAWN_RANKS)}." if tree.answerer is Answerer.COACH else ""
    return f"The {tree.answerer}'s move is {first}.{why}"


def _losing_lines(tree: PuzzleTree, replies: Replies, game: DiagramLine) -> Iterator[DiagramLine]:
    """Yield the refutations of first moves, starting with those that the file lists."""
    refuted = {move: found for (at, move), found in replies.refutations.items() if at == tree.start}
    moves = sorted(refuted, key=lambda move: (move,) not in tree.losing)
    for number, move in enumerate(moves, 1):
        diagrams = refutation_diagrams(tree.start.view, refuted[move], _START)
        title = f"Why {move_name(tree.start.view, move)} loses"
        yield DiagramLine(diagrams, f"loses-{number}-", title, game)
