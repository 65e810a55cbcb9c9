"""What differs between the rollouts of two moves, beyond what chance would give."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean

from terrace_cli.coach.reasons.reason import Trial
from terrace_cli.game.moves import RESERVE
from terrace_cli.game.position import View
from terrace_cli.solver.facts import Fact, Located, locate

# More than the usual two, as the largest of several differences is the one reported.
_STANDARD_ERRORS = 3
_LEAST_RESERVE_GAP = 0.1
_LEAST_WASTE_GAP = 2


def reserve_evidence(
    view: View, trials: Sequence[Trial], suspect: Located | None = None
) -> Fact | None:
    """Return how much more often a reserve card stays unplayed after the mistake, if one does.

    The card is `suspect` if the difference is clear for it, and otherwise the one where it is
    greatest.
    """
    gaps = {}
    for index in range(len(view.reserve)):
        differences = [
            (trial.after_move.reserve_left > index) - (trial.after_better.reserve_left > index)
            for trial in trials
        ]
        if _is_clear(differences, _LEAST_RESERVE_GAP):
            gaps[index] = sum(differences)
    if not gaps:
        return None
    suspected = suspect and suspect.spot.number
    index = max(gaps, key=lambda each: (each == suspected, gaps[each], each))
    worse = sum(trial.after_move.reserve_left > index for trial in trials)
    better = sum(trial.after_better.reserve_left > index for trial in trials)
    # Counts and not shares, as a large cost is confirmed after only a few rollouts.
    card = locate(view, RESERVE, index)
    return Fact("stays-in-reserve", card=card, worse=worse, better=better, games=len(trials))


def waste_evidence(trials: Sequence[Trial]) -> Fact | None:
    """Return how much deeper the waste gets after the mistake, if it clearly does."""
    differences = [trial.after_move.waste_left - trial.after_better.waste_left for trial in trials]
    if not _is_clear(differences, _LEAST_WASTE_GAP):
        return None
    return Fact("waste-is-deeper", count=round(fmean(differences)))


def _is_clear(differences: Sequence[int], least_mean: float) -> bool:
    """Return whether paired differences reach `least_mean`, and are too one-sided to be chance."""
    if not differences or fmean(differences) < least_mean:
        return False
    return sum(differences) >= _STANDARD_ERRORS * sqrt(sum(each * each for each in differences))
