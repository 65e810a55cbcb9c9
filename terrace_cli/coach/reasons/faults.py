"""Work out why a move is worse than the best one.

A cause is given only where it is established: by a proof, by what winning play does that the move
rules out, or by a clear difference between the rollouts of the two moves.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from terrace_cli.coach.reasons.clashes import clashes
from terrace_cli.coach.reasons.costs import Clash, describe_clash, describe_turn
from terrace_cli.coach.reasons.evidence import reserve_evidence, waste_evidence
from terrace_cli.coach.reasons.impasse import impasse, natural_try
from terrace_cli.coach.reasons.purpose import steps
from terrace_cli.coach.reasons.reason import NO_REASON, Reason, ReasonCode, Trial
from terrace_cli.coach.reasons.tracking import Play, seen_before
from terrace_cli.game.moves import FOUNDATION, RESERVE, Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.players.fair import NEAR_BUDGET, plan
from terrace_cli.solver.ending import known_position, solve_ending
from terrace_cli.solver.facts import Fact
from terrace_cli.solver.reserve import score_to_clear, stranded
from terrace_cli.solver.unwinnable import held_for, why_jammed, why_stranded

_MOST_LINES = 12
_LONGEST_LINE = 150
_LEAST_SCORE_GAP = 4


def why_worse(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial] = ()
) -> Reason:
    """Return why `move` is worse than the line `better`, from what the player could see.

    `trials` are the rollouts of both moves. They are not needed where no card is hidden.
    """
    if reason := _stranding(view, move):
        return reason
    if ending := known_position(view):
        return _in_ending(ending, move, better[0]) or NO_REASON
    return _from_rollouts(view, move, better, trials) or NO_REASON


def _stranding(view: View, move: Move) -> Reason | None:
    after = view.after(move)
    if (cause := why_stranded(after)) is None or stranded(view):
        return None
    how = seen_before(cause, view, [move])
    if view.base is None:
        return Reason(ReasonCode.POOR_BASE, Fact("base-strands", base=after.base, how=how))
    return Reason(ReasonCode.STRANDED_CARD, Fact("strands", needed=held_for(view, move), how=how))


def _in_ending(start: Position, move: Move, better: Move) -> Reason | None:
    view, line = start.view, (better, *solve_ending(start.after(better)).moves)
    if move.card is None:
        reason = describe_turn(view, move, line)
    else:
        reason = _commonest_clash(view, move, [clashes(start, move, line)])
    if reason:
        return reason
    if not view.unseen and (jam := why_jammed(start.after(move))):
        return Reason(
            ReasonCode.LOST_ENDING, Fact("jams-waste", how=seen_before(jam, view, [move]))
        )
    moves, end = natural_try(start.after(move))
    if (stop := impasse(end)) is None:
        return None
    wait = stop.wait_before(start, [move, *moves])
    return Reason(ReasonCode.LOST_ENDING, Fact("leaves-play-stuck", wait=wait))


def _from_rollouts(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> Reason | None:
    if view.base is None and move.target == FOUNDATION:
        return _poor_base(view, move, better, trials)
    if reason := _ruled_out(view, move, better, trials):
        named = reason.fact.located if reason.fact else ()
        suspect = next((card for card in named if card.spot.place == RESERVE), None)
        if evidence := reserve_evidence(view, trials, suspect):
            return Reason(reason.code, Fact("with-evidence", fault=reason.fact, evidence=evidence))
        return reason
    if evidence := reserve_evidence(view, trials):
        return Reason(ReasonCode.SLOW_RESERVE, Fact("slows-reserve", evidence=evidence))
    if evidence := waste_evidence(trials):
        return Reason(ReasonCode.DEEP_WASTE, Fact("deepens-waste", evidence=evidence))
    return None


def _poor_base(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> Reason | None:
    after = view.after(move)
    fuller = reserve_evidence(view, trials) or waste_evidence(trials)
    if not (evidence := tuple(filter(None, [_clears_later(view, after, better), fuller]))):
        return None
    return Reason(ReasonCode.POOR_BASE, Fact("poor-base", base=after.base, evidence=evidence))


def _clears_later(view: View, after: View, better: Sequence[Move]) -> Fact | None:
    """Return how much later the base of `after` lets the reserve out than that of `better`."""
    other = next((step.after for step in steps(view, better) if step.after.base is not None), view)
    score, lower = score_to_clear(after), score_to_clear(other)
    if score and lower and score - lower >= _LEAST_SCORE_GAP:
        return Fact("clears-later", score=score, lower=lower, base=other.base)
    return None


def _ruled_out(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> Reason | None:
    """Return what `move` rules out, on the shuffles that it loses and the better move wins."""
    decisive = [trial for trial in trials if trial.is_decisive][:_MOST_LINES]
    starts = [with_hidden_cards(view, trial.stock) for trial in decisive]
    if not starts:
        return None
    if move.card is None:
        return describe_turn(view, move, _fair_line(starts[0], better))
    found = [clashes(start, move, _fair_line(start, better)) for start in starts]
    return _commonest_clash(view, move, found)


def _fair_line(start: Position, opening: Sequence[Move]) -> Iterator[Move]:
    """Yield `opening` and then the fair player's moves, which are searched for only when needed."""
    position, moves, played = start, tuple(opening), 0
    while moves and played < _LONGEST_LINE:
        for move in moves:
            yield move
            position = position.after(move)
        played += len(moves)
        moves = plan(position.view, NEAR_BUDGET)


def _commonest_clash(
    view: View, move: Move, lines: Sequence[dict[ReasonCode, Play]]
) -> Reason | None:
    """Return the kind of clash that at least half of the lines have, if there is one."""
    by_code = defaultdict(list)
    for line in lines:
        for code, play in line.items():
            by_code[code].append(play)
    found = {code: Clash(view, move, plays, len(lines)) for code, plays in by_code.items()}
    usual = [code for code, clash in found.items() if clash.is_usual()]
    if not usual:
        return None
    # A line that waits for the reserve uses the waiting card too, but that is not why it waits.
    code = max(usual, key=lambda each: (each is ReasonCode.RESERVE_PLACE, len(by_code[each])))
    return describe_clash(code, found[code])
