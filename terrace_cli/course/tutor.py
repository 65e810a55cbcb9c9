"""What an exercise has to say about a position that the player has reached."""

from collections import deque
from collections.abc import Iterator

from terrace_cli.coach.judge import trials
from terrace_cli.coach.reasons.degrees import hint_degrees
from terrace_cli.coach.reasons.faults import why_worse
from terrace_cli.coach.reasons.reason import HintDegrees, Reason
from terrace_cli.game.exercise import Exercise, Line
from terrace_cli.game.moves import DRAW, TABLEAU, Move, is_tableau
from terrace_cli.game.position import Position, Step
from terrace_cli.game.record import Record
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.ending import is_ending
from terrace_cli.solver.facts import Fact
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.solve import solve
from terrace_cli.text import printable

_BUDGET = 200_000
_MOST_POSITIONS = 2_000
"""How many positions are searched for a way to the goal without drawing."""


def warning(exercise: Exercise) -> str:
    """Return the author's warning, without the full stop that a refusal is given."""
    return _one_paragraph(exercise.warning or "").removesuffix(".")


def is_in_answer(exercise: Exercise, position: Position) -> bool:
    return position in Record(exercise.deal, exercise.answer).positions()


def is_warned_of(exercise: Exercise, position: Position, move: Move) -> bool:
    """Return whether `move` is a tempting one, made where the exercise expects it.

    Shifts between piles may have come first. After any other move, the warning may be untrue.
    """
    return any(
        before.progress == position.progress
        and effect(before, last) == effect(position, move)
        and (not is_tableau(move.target) or before.pile(last.target) == position.pile(move.target))
        for before, last in _temptations(exercise)
    )


def fault_of(exercise: Exercise, position: Position, move: Move) -> Reason | None:
    """Return what the coach can show against a warned move that is not proven to lose."""
    view, better = position.view, way_to_goal(exercise, position)
    if is_ending(view) or not better:
        return None
    reason = why_worse(view, move, better[:1], trials(view, move, better[0]))
    return reason if reason.fact else None


def way_to_goal(exercise: Exercise, position: Position) -> Line:
    """Return moves that reach the goal and keep the win; none if no way is found.

    The rest of the answer is preferred, as the solver's line may wander from the lesson's point.
    """
    positions = Record(exercise.deal, exercise.answer).positions()
    if position in positions:
        return exercise.answer[positions.index(position) :]
    effects = list(map(effect, positions, exercise.answer))
    for first in reversed(range(len(effects))):
        moves, end = _imitated(position, effects[first:])
        if exercise.goal.is_reached(end) and solve(end, _BUDGET).verdict is Verdict.WINNABLE:
            return moves
    if exercise.may_draw:
        return solve(position, _BUDGET).moves
    return _way_without_drawing(exercise, position) or ()


def is_out_of_reach(exercise: Exercise, position: Position) -> bool:
    """Return whether it is proven that the goal takes a draw, in an exercise that allows none."""
    if exercise.may_draw or exercise.goal.is_reached(position):
        return False
    return _way_without_drawing(exercise, position) == ()


def leaves_open(exercise: Exercise, position: Position, move: Move, teachers: Move) -> bool:
    """Return whether `move` only puts a decision off: each choice can still be made after it."""
    after = position.after(move)
    if Step(position.view, move, after.view).turns_hidden_card:
        return False
    tempting = [each for each in position.legal if is_warned_of(exercise, position, each)]
    choices = {effect(position, each) for each in (teachers, *tempting)}
    return choices <= {effect(after, each) for each in after.legal}


def hints(exercise: Exercise, position: Position) -> tuple[Move, HintDegrees] | None:
    """Return the next move with its hints. At the start, the author's idea is the first."""
    line = way_to_goal(exercise, position)
    if not line:
        return None
    degrees = hint_degrees(position.view, line)
    if exercise.idea and _is_at_start(exercise, position):
        degrees = degrees._replace(idea=Fact("authors-words", text=_one_paragraph(exercise.idea)))
    return line[0], degrees


def effect(position: Position, move: Move) -> object:
    """Return what `move` does, without regard to which pile of the tableau is which."""
    card, source, target = move
    return (
        card,
        TABLEAU if is_tableau(source) else source,
        position.pile(target)[-1:] if is_tableau(target) else target,
    )


def _is_at_start(exercise: Exercise, position: Position) -> bool:
    """Return whether the player has made no move yet, or only idle shifts between piles."""
    if is_in_answer(exercise, position):
        return position == exercise.deal.start
    return position.progress == exercise.deal.start.progress


def _way_without_drawing(exercise: Exercise, start: Position) -> Line | None:
    """Return the fewest moves to the goal: () if there is no way, None if the search gives up."""
    lines: dict[Position, Line] = {start: ()}
    waiting = deque([start])
    while waiting:
        if len(lines) > _MOST_POSITIONS:
            return None
        position = waiting.popleft()
        for move in position.legal:
            if move == DRAW or (after := position.after(move)) in lines:
                continue
            if stranded(after) or is_warned_of(exercise, position, move):
                continue
            lines[after] = (*lines[position], move)
            if exercise.goal.is_reached(after):
                return lines[after]
            waiting.append(after)
    return ()


def _one_paragraph(text: str) -> str:
    return printable(" ".join(text.split()))


def _temptations(exercise: Exercise) -> Iterator[tuple[Position, Move]]:
    """Yield each tempting move, after the position in which it is made."""
    for *earlier, last in exercise.tempting:
        yield Record(exercise.deal, tuple(earlier)).end, last


def _imitated(position: Position, effects: list[object]) -> tuple[Line, Position]:
    """Make a move with each effect in turn, for as long as there is one."""
    moves = []
    for wanted in effects:
        move = next((each for each in position.legal if effect(position, each) == wanted), None)
        if move is None:
            break
        moves.append(move)
        position = position.after(move)
    return tuple(moves), position
