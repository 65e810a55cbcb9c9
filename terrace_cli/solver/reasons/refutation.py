"""Show how a game fails after a mistake, a step at a time."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice

from terrace_cli.game.cards import Pile
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, Move
from terrace_cli.game.position import Playable, Position, View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.solver.chance import fair_move, line_to_turn
from terrace_cli.solver.coach import Effort
from terrace_cli.solver.ending import known_position, winning_line
from terrace_cli.solver.judge import trials
from terrace_cli.solver.reasons.explain import purpose
from terrace_cli.solver.reasons.faults import why_worse
from terrace_cli.solver.reasons.impasse import impasse, natural_try
from terrace_cli.solver.reasons.reason import NO_REASON, Reason, Refutation, RefutationStep, Trial
from terrace_cli.solver.reasons.unwinnable import ONLY_BY_SEARCH, why_stranded
from terrace_cli.solver.reasons.wording import capitalized, faces, named_cards, subject
from terrace_cli.text import plural

_MOST_STEPS = 8
_MOST_NAMED = 6
_MOST_SHUFFLES = 4
_SUPPOSE = "Suppose that the hidden cards lie in an order with which the best move wins."


def refute(before: Playable, move: Move, reason: Reason | None = None) -> Refutation:
    """Return how the game fails after `move`, which the coach or the solver has found bad.

    Only what the player sees is used. Where cards are hidden, the game is played out on a shuffle
    of them that the move loses and the best move wins. `reason` is worked out if it is not given.
    """
    view, after = before.view, before.view.after(move)
    ending, stranding = known_position(view), why_stranded(after)
    compared = () if ending or stranding else trials(view, move, fair_move(view), Effort.QUICK)
    reason = reason or _reason(view, move, compared)
    # How the card is stranded is left for the cause to say.
    fault = reason.text.partition(":")[0] if stranding else reason.text
    first = RefutationStep((move,), after, f"{capitalized(subject(move))} {fault or 'is played'}.")
    for start in [ending] if ending else islice(_decisive(view, compared), _MOST_SHUFFLES):
        position = start.after(move)
        tried = natural_try(position)
        if cause := _cause(tried.end, reason):
            steps = [first._replace(view=position.view), *_steps(position, tried.moves)]
            if ending:
                return _refutation(steps, cause)
            supposed = [step._replace(note=f"{_SUPPOSE} {step.note}") for step in steps[1:2]]
            return _refutation([first, *supposed, *steps[2:]], f"on this shuffle, {cause}")
    if stranding:
        return _refutation([first], f"the game cannot be won: {stranding}")
    return _refutation(
        [first], ONLY_BY_SEARCH if ending else "the rest depends on the hidden cards"
    )


def why_loses(before: Position, move: Move) -> str:
    """Return a short cause for the loss of a puzzle by `move`, which gives no answer away."""
    after = before.after(move)
    if cause := why_stranded(after):
        return cause
    stop = impasse(natural_try(after).end, _reason(before.view, move, ()).cards)
    return f"play gets stuck {stop.summary}" if stop else ONLY_BY_SEARCH


def _refutation(steps: Sequence[RefutationStep], cause: str) -> Refutation:
    return Refutation(tuple(steps), f"{capitalized(cause)}.", named_cards(cause))


def _reason(view: View, move: Move, compared: Sequence[Trial]) -> Reason:
    ending = known_position(view)
    line = winning_line(ending) if ending else line_to_turn(view, fair_move(view))[0]
    return why_worse(view, move, line, compared) if line and line[0] != move else NO_REASON


def _decisive(view: View, compared: Sequence[Trial]) -> Iterator[Position]:
    return (with_hidden_cards(view, trial.stock) for trial in compared if trial.is_decisive)


def _cause(end: Position, reason: Reason) -> str | None:
    if cause := why_stranded(end):
        return f"the game cannot be won: {cause}"
    if stop := impasse(end, reason.cards):
        return f"the game is stuck: {stop.text}"
    return None


def _steps(position: Position, line: Sequence[Move]) -> Iterator[RefutationStep]:
    positions = list(accumulate(line, Position.after, initial=position))
    start = 0
    for run in _runs(line):
        end = start + len(run)
        if len(run) == 1 and run[0].card:
            note = f"{run[0]} {purpose(positions[start].view, line[start:]).text}"
        else:
            note = _summary(run, positions[start + 1 : end + 1])
        yield RefutationStep(run, positions[end].view, f"{capitalized(note)}.")
        start = end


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


def _summary(run: Sequence[Move], results: Sequence[Position]) -> str:
    """Return what a run of moves does, given the position after each."""
    drawn = tuple(after.waste[-1] for move, after in zip(run, results, strict=True) if move == DRAW)
    built = tuple(move.card for move in run if move.card and move.target != FOUNDATION)
    home = tuple(move.card for move in run if move.card and move.target == FOUNDATION)
    parts = ["the waste is turned over"] if REDEAL in run else []
    if drawn:
        parts.append(f"{_cards(drawn, 'is', 'are')} drawn")
    if built:
        parts.append(f"{_cards(built, 'goes', 'go')} to the tableau")
    if home:
        parts.append(f"{_cards(home, 'goes', 'go')} home")
    return "; ".join(parts)


def _cards(cards: Pile, singular: str, several: str) -> str:
    """Return the cards, or how many there are, with the form of a verb that suits them."""
    named = faces(cards) if len(cards) <= _MOST_NAMED else plural(len(cards), "card")
    return f"{named} {singular if len(cards) == 1 else several}"
