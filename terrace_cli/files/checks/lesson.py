"""The checks of an exercise: its answer reaches its goal, and avoids what it warns of."""

from collections.abc import Sequence

from terrace_cli.files.checks.moves import play_moves
from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.mappings import Entries
from terrace_cli.files.syntax.document import Document, Halt
from terrace_cli.files.syntax.nodes import Word
from terrace_cli.game.exercise import Exercise, Goal
from terrace_cli.game.moves import DRAW
from terrace_cli.game.record import Deal, Record


def read_exercise(fields: Fields, deal: Deal) -> Exercise:
    """Return the exercise that the document's `lesson` describes. Raises `Halt` at a fault."""
    document, (key, _, lesson) = fields.document, fields.entries["lesson"]
    if "moves" in fields.entries:
        message = 'an exercise starts where its deal does; put its answer under "expect: wins"'
        raise document.halt(Code.CONFLICTING_KEYS, fields.entries["moves"].key, message)
    if deal.unknown_count:
        raise document.halt(Code.UNKNOWN_STOCK, key, "an exercise needs every card of its stock")
    if not fields.expect.value("wins"):
        message = 'an exercise needs its answer: a line of moves under "expect: wins"'
        raise document.halt(Code.BAD_VALUE, key, message)

    goal = Goal(**{name: entry.value for name, entry in lesson.value("goal", Entries()).items()})
    if goal.is_reached(deal.start):
        place = lesson["goal"].node if "goal" in lesson else key
        raise document.halt(Code.BAD_VALUE, place, "the goal is reached before any move is made")
    answer = _read_answer(document, fields.expect.value("wins")[0], deal, goal)
    may_draw = lesson.value("may-draw", True)
    if not may_draw and DRAW in answer.moves:
        message = "may-draw is false, but the answer draws from the stock"
        raise document.halt(Code.BAD_VALUE, lesson["may-draw"].node, message)

    tempting = []
    for words in [*fields.expect.value("loses", []), *lesson.value("risky", [])]:
        line = _play_whole(document, words, deal)
        if line.end in answer.positions():
            message = "this line is warned of, but the answer passes through the same position"
            raise document.halt(Code.EXPECTATION, words[-1], message)
        tempting.append(line.moves)
    if "warning" in lesson and not tempting:
        message = 'the warning is never shown: list its move under "expect: loses" or "risky"'
        document.report(Code.NO_VALUE, lesson["warning"].key, message)

    return Exercise(
        deal,
        goal,
        answer.moves,
        tuple(tempting),
        idea=lesson.value("idea"),
        warning=lesson.value("warning"),
        moral=lesson.value("moral"),
        covers=tuple(lesson.value("covers", ())),
        may_draw=may_draw,
    )


def _read_answer(document: Document, words: Sequence[Word], deal: Deal, goal: Goal) -> Record:
    answer = _play_whole(document, words, deal)
    if not goal.is_reached(answer.end):
        aim = 'win the game, as no "goal" is set' if goal.is_to_win else "go on to the goal"
        message = f"the first line under wins is the answer, so it must {aim}"
        raise document.halt(Code.EXPECTATION, words[-1], message)
    return answer


def _play_whole(document: Document, words: Sequence[Word], deal: Deal) -> Record:
    played = play_moves(document, words, deal)
    if not played.is_whole:
        raise Halt
    return played.record
