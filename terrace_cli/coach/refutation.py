"""Show how a game fails after a mistake, a step at a time."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from terrace_cli.coach.answers import Effort
from terrace_cli.coach.chance import fair_move, line_to_turn
from terrace_cli.coach.judge import trials
from terrace_cli.coach.reasons.faults import why_worse
from terrace_cli.coach.reasons.impasse import impasse, natural_try
from terrace_cli.coach.reasons.reason import NO_REASON, Reason, Refutation, RefutationStep, Trial
from terrace_cli.coach.reasons.tracking import seen_after, seen_before
from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, WASTE, Move
from terrace_cli.game.position import Playable, Position, View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.solver import core
from terrace_cli.solver.chains import height_of
from terrace_cli.solver.ending import known_position, solve_ending
from terrace_cli.solver.facts import Fact, locate, move_fact
from terrace_cli.solver.unwinnable import ONLY_BY_SEARCH, why_stranded

_MOST_STEPS = 8
# The Python core takes seconds over each game.
_MOST_SHUFFLES = 6 if core.KIND == "compiled" else 1


class _Failure(NamedTuple):
    """The play that follows a mistake, and what is wrong at its end."""

    start: Position
    moves: tuple[Move, ...]
    cause: Fact


def refute(before: Playable, move: Move, reason: Reason | None = None) -> Refutation:
    """Return how the game fails after `move`, which the coach or the solver has found bad.

    Only what the player sees is used. Where cards are hidden, the game is played out on a shuffle
    of them that the move loses and the best move wins. `reason` is worked out if it is not given.
    """
    view, after = before.view, before.view.after(move)
    ending, stranding = known_position(view), why_stranded(after)
    compared = () if ending or stranding else _telling_trials(view, move)
    reason = reason or _reason(view, move, compared)
    fault = reason.fact
    if fault and "how" in fault.details:  # the details are left for the last step
        fault = Fact(fault.code, **fault.details | {"how": None})
    first = _first_step(ending or view, move, fault)
    if ending and (failure := _failure(ending.after(move), reason)):
        return Refutation((first, *_steps(failure)), failure.cause)
    if failure := _most_telling_failure(view, move, compared, reason):
        steps = list(_steps(failure))
        supposed = [step._replace(note=Fact("suppose", note=step.note)) for step in steps[:1]]
        if not steps:  # the cause may name a card that the move has turned
            first = first._replace(view=failure.start.view)
        cause = Fact("on-this-shuffle", cause=failure.cause)
        return Refutation((first, *supposed, *steps[1:]), cause, is_supposed=True)
    if stranding:
        return Refutation((first,), Fact("cannot-be-won", cause=stranding))
    return Refutation((first,), ONLY_BY_SEARCH if ending else Fact("depends-on-stock"))


def refute_as_dealt(before: Position, move: Move) -> Refutation:
    """Return how an exercise is lost by `move`, with the stock as it really lies."""
    after = before.after(move)
    needs_stock = not (known_position(before.view) or why_stranded(after))
    if needs_stock and (failure := _failure(after, NO_REASON)):
        return Refutation((_first_step(before, move, None), *_steps(failure)), failure.cause)
    return refute(before.view, move)


def why_loses(before: Position, move: Move) -> Fact:
    """Return a short cause for the loss of a puzzle by `move`, which gives no answer away.

    Its cards are located in `before`, as the move is taken back.
    """
    after = before.after(move)
    if cause := why_stranded(after):
        return seen_before(cause, before, [move])
    moves, end = natural_try(after)
    if stop := impasse(end, _reason(before.view, move, ()).cards):
        return Fact("gets-stuck", wait=stop.wait_before(before, [move, *moves]))
    return ONLY_BY_SEARCH


def _first_step(before: Playable, move: Move, fault: Fact | None) -> RefutationStep:
    note = _move_made(before, move)
    if fault:
        note = Fact("move-does", move=note, effect=seen_after(fault, before, move))
    return RefutationStep((move,), before.after(move).view, note)


def _move_made(before: Playable, move: Move) -> Fact:
    """Return a move for the board after it, which shows no card on a complete foundation."""
    is_home = move.target == FOUNDATION and before.base is not None
    if move.card and is_home and height_of(before, move.card) == len(RANKS):
        return Fact("completes", source=move.source)
    return seen_after(move_fact(before, move), before, move)


def _telling_trials(view: View, move: Move) -> Sequence[Trial]:
    """Return the quick rollouts of `move` and the best move, or more if those show too little."""
    quick = trials(view, move, fair_move(view), Effort.QUICK)
    is_enough = sum(trial.is_decisive for trial in quick) >= _MOST_SHUFFLES
    return quick if is_enough else trials(view, move, fair_move(view), Effort.NORMAL)


def _reason(view: View, move: Move, compared: Sequence[Trial]) -> Reason:
    ending = known_position(view)
    line = solve_ending(ending).moves if ending else line_to_turn(view, fair_move(view))[0]
    return why_worse(view, move, line, compared) if line and line[0] != move else NO_REASON


def _failure(start: Position, reason: Reason) -> _Failure | None:
    """Return how the fair player's game from `start` fails, or None if it finds no cause."""
    moves, end = natural_try(start)
    if cause := why_stranded(end):
        return _Failure(start, moves, Fact("cannot-be-won", cause=cause))
    stop = impasse(end, reason.cards)
    return _Failure(start, moves, stop.fact) if stop else None


def _most_telling_failure(
    view: View, move: Move, compared: Sequence[Trial], reason: Reason
) -> _Failure | None:
    """Return the failure, on a shuffle that the move loses, that names most cards of the reason."""
    stocks = [trial.stock for trial in compared if trial.is_decisive][:_MOST_SHUFFLES]
    failures = (_failure(with_hidden_cards(view, stock).after(move), reason) for stock in stocks)
    return max(
        filter(None, failures),
        key=lambda failure: len(set(reason.cards).intersection(failure.cause.cards)),
        default=None,
    )


def _steps(failure: _Failure) -> Iterator[RefutationStep]:
    position = failure.start
    for run in _runs(failure.moves):
        after = reduce(Position.after, run, position)
        if len(run) == 1 and run[0].card:
            note = _move_made(position, run[0])
        else:
            note = _summary(run, after)
        yield RefutationStep(run, after.view, note)
        position = after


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


def _summary(run: Sequence[Move], after: Position) -> Fact:
    """Return what a run of moves does, with the card that it turns up if it ends in a draw."""
    targets = [move.target for move in run if move.card]
    home = targets.count(FOUNDATION)
    counts = {
        "redealt": run.count(REDEAL),
        "drawn": run.count(DRAW),
        "built": len(targets) - home,
        "gone-home": home,
    }
    parts = tuple(Fact(code, count=count) for code, count in counts.items() if count)
    is_turned_up = run[-1] == DRAW and after.waste
    top = Fact("now-on-waste", card=locate(after, WASTE)) if is_turned_up else None
    return Fact("run", parts=parts, top=top)
