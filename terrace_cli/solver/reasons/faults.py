"""Work out why a move is worse than the best one.

A cause is given only where it is established: by a proof, by what winning play does that the move
rules out, or by a clear difference between the rollouts of the two moves.
"""

from collections import defaultdict
from collections.abc import Sequence

from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import FOUNDATION, RESERVE, Move
from terrace_cli.game.position import View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.solver.reasons.clash_words import describe_clash, describe_turn
from terrace_cli.solver.reasons.clashes import clashes
from terrace_cli.solver.reasons.evidence import reserve_evidence, waste_evidence
from terrace_cli.solver.reasons.good_play import (
    fair_line,
    open_position,
    winning_line,
)
from terrace_cli.solver.reasons.impasse import impasse, natural_try
from terrace_cli.solver.reasons.reason import NO_REASON, Reason, ReasonCode, Trial
from terrace_cli.solver.reasons.reserve import deadlock, why_stranded
from terrace_cli.solver.reasons.trace import Play
from terrace_cli.solver.reasons.wording import faces, located, named_cards
from terrace_cli.solver.reserve import foundation_twins, stranded

_MOST_LINES = 12

_Finding = tuple[ReasonCode, str]


def why_worse(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial] = ()
) -> Reason:
    """Return why `move` is worse than the line `better`, from what the player could see.

    `trials` are the rollouts of both moves. They are not needed where no card is hidden.
    """
    finding = _stranding(view, move)
    if finding is None and open_position(view):
        finding = _in_open_position(view, move, better)
    elif finding is None:
        finding = _from_rollouts(view, move, better, trials)
    if finding is None:
        return NO_REASON
    code, text = finding
    return Reason(code, text, named_cards(text))


def _stranding(view: View, move: Move) -> _Finding | None:
    after = view.after(move)
    if (found := deadlock(after)) is None or stranded(view):
        return None
    if view.base is None:
        return ReasonCode.POOR_BASE, f"{_base_choice(move)}, and then {why_stranded(after)}"
    assert move.card is not None
    # Only a reserve card that could have had the same place can be the worse for it.
    twins = foundation_twins(view.rules, move.card)
    rival = next(card for card in after.reserve[found.depth :] if card in twins)
    subject = "it" if len(found.covered) == 1 else faces(found.covered)
    return ReasonCode.STRANDED_CARD, (
        f"loses the game, as it takes a place that {located(rival, RESERVE)} needs, "
        f"and so strands {found.covered[-1].face}: {subject} {found.predicate}"
    )


def _in_open_position(view: View, move: Move, better: Sequence[Move]) -> _Finding | None:
    start = open_position(view)
    assert start is not None
    line = (better[0], *winning_line(start.after(better[0])))
    if move.card is None:
        finding = describe_turn(view, move, line)
    else:
        finding = _commonest_clash(view, move, [clashes(start, move, line)])
    if finding:
        return finding
    stop = impasse(natural_try(start.after(move)).end)
    return (ReasonCode.LOST_ENDING, f"leads to a dead end, {stop.summary}") if stop else None


def _from_rollouts(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> _Finding | None:
    sets_base = view.base is None and move.target == FOUNDATION
    finding = None if sets_base else _ruled_out(view, move, better, trials)
    named = named_cards(finding[1]) if finding else ()
    suspect = next((card for card in named if card in view.reserve), None)
    reserve = reserve_evidence(view, trials, suspect)
    evidence = reserve or waste_evidence(trials)
    if evidence is None:
        return finding
    if finding:
        return finding[0], f"{finding[1]}; {evidence}"
    if sets_base:
        return ReasonCode.POOR_BASE, f"{_base_choice(move)}: {evidence}"
    if reserve:
        return ReasonCode.SLOW_RESERVE, f"holds up the reserve: {evidence}"
    return ReasonCode.DEEP_WASTE, f"lets the waste grow: {evidence}"


def _ruled_out(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> _Finding | None:
    """Return what `move` rules out, on the shuffles that it loses and the better move wins."""
    starts = [
        with_hidden_cards(view, trial.stock)
        for trial in trials
        if trial.after_better.is_won and not trial.after_move.is_won
    ][:_MOST_LINES]
    if not starts:
        return None
    if move.card is None:
        return describe_turn(view, move, fair_line(starts[0], better))
    found = [clashes(start, move, fair_line(start, better)) for start in starts]
    return _commonest_clash(view, move, found)


def _commonest_clash(
    view: View, move: Move, lines: Sequence[dict[ReasonCode, Play]]
) -> _Finding | None:
    """Return the kind of clash that at least half of the lines have, if there is one."""
    by_code = defaultdict(list)
    for line in lines:
        for code, play in line.items():
            by_code[code].append(play)
    usual = [code for code in by_code if 2 * len(by_code[code]) >= len(lines)]
    if not usual:
        return None
    # A line that waits for the reserve uses the waiting card too, but that is not why it waits.
    code = max(usual, key=lambda each: (each is ReasonCode.RESERVE_PLACE, len(by_code[each])))
    return code, describe_clash(view, move, code, by_code[code])


def _base_choice(move: Move) -> str:
    assert move.card is not None
    return f"makes {RANKS[move.card.rank]} the base"
