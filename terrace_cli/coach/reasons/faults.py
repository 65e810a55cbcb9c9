"""Work out why a move is worse than the best one.

A cause is given only where it is established: by a proof, by what winning play does that the move
rules out, or by a clear difference between the rollouts of the two moves.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from terrace_cli.coach.reasons.clash_words import Clash, describe_clash, describe_turn
from terrace_cli.coach.reasons.clashes import Play, clashes
from terrace_cli.coach.reasons.evidence import reserve_evidence, waste_evidence
from terrace_cli.coach.reasons.impasse import impasse, natural_try
from terrace_cli.coach.reasons.purpose import steps
from terrace_cli.coach.reasons.reason import NO_REASON, Reason, ReasonCode, Trial
from terrace_cli.coach.reasons.wording import faces, located, named_cards
from terrace_cli.game.cards import RANKS
from terrace_cli.game.moves import FOUNDATION, RESERVE, Move
from terrace_cli.game.position import Position, View
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.players.fair import NEAR_BUDGET, plan
from terrace_cli.solver.ending import known_position, solve_ending
from terrace_cli.solver.reserve import foundation_twins, score_to_clear, stranded
from terrace_cli.solver.unwinnable import deadlock

_MOST_LINES = 12
_LONGEST_LINE = 150
_LEAST_SCORE_GAP = 4

_Finding = tuple[ReasonCode, str]


def why_worse(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial] = ()
) -> Reason:
    """Return why `move` is worse than the line `better`, from what the player could see.

    `trials` are the rollouts of both moves. They are not needed where no card is hidden.
    """
    finding = _stranding(view, move)
    if finding is None and (ending := known_position(view)):
        finding = _in_ending(ending, move, better[0])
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
    covered = "it" if len(found.covered) == 1 else faces(found.covered)
    result = f"and so strands {found.covered[-1].face}: {covered} {found.predicate}"
    if view.base is None:
        return ReasonCode.POOR_BASE, f"{_base_choice(move)}, {result}"
    assert move.card is not None
    # Only a reserve card that could have had the same place can be the worse for it.
    twins = foundation_twins(view.rules, move.card)
    rival = located(next(card for card in after.reserve[found.depth :] if card in twins), RESERVE)
    return ReasonCode.STRANDED_CARD, f"takes a place on a foundation that {rival} needs, {result}"


def _in_ending(start: Position, move: Move, better: Move) -> _Finding | None:
    view, line = start.view, (better, *solve_ending(start.after(better)).moves)
    if move.card is None:
        finding = describe_turn(view, move, line)
    else:
        finding = _commonest_clash(view, move, [clashes(start, move, line)])
    if finding:
        return finding
    stop = impasse(natural_try(start.after(move)).end)
    return (ReasonCode.LOST_ENDING, f"leaves play stuck, {stop.summary}") if stop else None


def _from_rollouts(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> _Finding | None:
    if view.base is None and move.target == FOUNDATION:
        return _poor_base(view, move, better, trials)
    if finding := _ruled_out(view, move, better, trials):
        code, text = finding
        suspect = next((card for card in named_cards(text) if card in view.reserve), None)
        evidence = reserve_evidence(view, trials, suspect)
        return code, f"{text}; {evidence}" if evidence else text
    if evidence := reserve_evidence(view, trials):
        return ReasonCode.SLOW_RESERVE, f"holds up the reserve: {evidence}"
    if evidence := waste_evidence(trials):
        return ReasonCode.DEEP_WASTE, f"lets the waste grow: {evidence}"
    return None


def _poor_base(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> _Finding | None:
    text = _base_choice(move)
    if (evidence := reserve_evidence(view, trials)) is None:
        evidence = waste_evidence(trials)
        return (ReasonCode.POOR_BASE, f"{text}: {evidence}") if evidence else None
    other = next((step.after for step in steps(view, better) if step.after.base is not None), view)
    score, lower = score_to_clear(view.after(move)), score_to_clear(other)
    if other.base is not None and score and lower and score - lower >= _LEAST_SCORE_GAP:
        evidence = (
            f"the reserve cannot then be cleared before a score of {score}, "
            f"against {lower} with {RANKS[other.base]}; {evidence}"
        )
    return ReasonCode.POOR_BASE, f"{text}: {evidence}"


def _ruled_out(
    view: View, move: Move, better: Sequence[Move], trials: Sequence[Trial]
) -> _Finding | None:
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
) -> _Finding | None:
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
    return code, describe_clash(code, found[code])


def _base_choice(move: Move) -> str:
    assert move.card is not None
    return f"makes {RANKS[move.card.rank]} the base"
