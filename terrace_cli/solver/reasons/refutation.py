"""Show how a game fails after a mistake, a step at a time."""

from collections.abc import Sequence
from functools import reduce
from itertools import takewhile

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, Move
from terrace_cli.game.position import Playable, Position, View
from terrace_cli.solver.fair import plan
from terrace_cli.solver.reasons.explain import purpose
from terrace_cli.solver.reasons.faults import why_worse
from terrace_cli.solver.reasons.good_play import open_position, winning_line
from terrace_cli.solver.reasons.impasse import impasse, natural_try
from terrace_cli.solver.reasons.reason import NO_REASON, Reason, Refutation, RefutationStep
from terrace_cli.solver.reasons.reserve import why_stranded
from terrace_cli.solver.reasons.step import steps
from terrace_cli.solver.reasons.wording import faces, named_cards, sentence
from terrace_cli.text import plural

_MOST_STEPS = 8
_MOST_NAMED = 6


def refute(before: Playable, move: Move, reason: Reason | None = None) -> Refutation:
    """Return how the game fails after `move`, which the coach or the solver has found bad.

    Given a view, the line stops short of any hidden card. Given a position, it uses the true order
    of the stock, so pass one only for a puzzle or a finished game. `reason` is the coach's, and is
    worked out here if it is missing and no card is hidden.
    """
    start = before if isinstance(before, Position) else open_position(before.view)
    reason = reason or _reason_with_open_cards(before.view, move)
    if start is not None:
        tried = natural_try(start.after(move))
        if cause := _cause(tried.end, reason):
            return _refutation(start, move, tried.moves, reason, cause)
    line = _visible_moves(before.view, move)
    return _refutation(before.view, move, line, reason, _visible_cause(before.view, move, reason))


def why_loses(before: Position, move: Move) -> str:
    """Return a short cause for the loss of a puzzle by `move`, which gives no answer away."""
    after = before.after(move)
    if cause := why_stranded(after):
        return cause
    stop = impasse(natural_try(after).end, _reason_with_open_cards(before.view, move).cards)
    return f"play gets stuck {stop.summary}" if stop else "no way of playing on wins"


def _reason_with_open_cards(view: View, move: Move) -> Reason:
    start = open_position(view)
    line = winning_line(start) if start else ()
    return why_worse(view, move, line) if line and line[0] != move else NO_REASON


def _cause(end: Position, reason: Reason) -> str | None:
    if cause := why_stranded(end):
        return f"The game cannot be won: {cause}."
    if stop := impasse(end, reason.cards):
        return f"The game is stuck: {stop.text}."
    return None


def _visible_moves(view: View, move: Move) -> list[Move]:
    """Return the fair player's moves after `move`, up to the next that turns a hidden card."""
    [step] = steps(view, [move])
    if step.turns_hidden_card or why_stranded(step.after):
        return []
    planned = steps(step.after, plan(step.after))
    return [each.move for each in takewhile(lambda each: not each.turns_hidden_card, planned)]


def _visible_cause(view: View, move: Move, reason: Reason) -> str:
    if cause := why_stranded(view.after(move)):
        return f"The game cannot be won: {cause}."
    if reason.text:
        return "What follows depends on the hidden cards, but that loss cannot be made good."
    return "No single cause stands out, but rollouts from here win less often."


def _refutation(
    start: Playable, mistake: Move, line: Sequence[Move], reason: Reason, cause: str
) -> Refutation:
    position = start.after(mistake)
    note = f"{mistake} {reason.text or 'is played'}."
    shown = [RefutationStep((mistake,), position.view, note)]
    played = 0
    for run in _runs(line):
        after = reduce(lambda each, move: each.after(move), run, position)
        shown.append(RefutationStep(run, after.view, _note(position.view, run, line[played:])))
        position, played = after, played + len(run)
    return Refutation(tuple(shown), cause, named_cards(cause))


def _runs(line: Sequence[Move]) -> list[tuple[Move, ...]]:
    """Split `line` into few enough steps, by joining the shortest neighbours."""
    runs: list[tuple[Move, ...]] = []
    for move in line:
        if runs and _continues(runs[-1][-1], move):
            runs[-1] += (move,)
        else:
            runs.append((move,))
    while len(runs) >= _MOST_STEPS:
        index = min(range(len(runs) - 1), key=lambda each: len(runs[each] + runs[each + 1]))
        runs[index : index + 2] = [runs[index] + runs[index + 1]]
    return runs


def _continues(last: Move, move: Move) -> bool:
    return last.target == move.target == FOUNDATION or last == move == DRAW


def _note(before: View, run: Sequence[Move], rest: Sequence[Move]) -> str:
    if len(run) == 1:
        return f"{run[0]} {purpose(before, rest).text}."
    home = tuple(move.card for move in run if move.card and move.target == FOUNDATION)
    built = tuple(move.card for move in run if move.card and move.target != FOUNDATION)
    parts = []
    if REDEAL in run:
        parts.append("the waste is turned over")
    if draws := run.count(DRAW):
        parts.append("there is a draw" if draws == 1 else f"there are {draws} draws")
    if built:
        parts.append(f"{_cards_go(built)} to the tableau")
    if home:
        parts.append(f"{_cards_go(home)} home")
    return sentence("; ".join(parts))


def _cards_go(cards: Pile) -> str:
    if len(cards) == 1:
        return f"{cards[0].face} goes"
    return f"{faces(cards) if len(cards) <= _MOST_NAMED else plural(len(cards), 'card')} go"
