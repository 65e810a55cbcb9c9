"""Games that several tests of the storage play."""

import pytest

from terrace_cli.coach.answers import Analysis, Chance, Mistake, Severity
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.storage.saves import SavedGames
from tests.play.games import controller_for

THREE = "{midgame: true, base: A, foundations: rest, reserve: KD QS JH}"
WIN_THREE = ["r", "r", "r"]


def resumed():
    """Return another terminal's controller, on the newest unfinished game."""
    (game, *_), _ = SavedGames(warn=pytest.fail).resumable(1)
    return controller_for(game.record, game.line, autosave=True)


def instant_analysis(record, *_, **__):
    """A coach that takes no time. It blames the first move, by a point for each of the game's."""
    cost, move = len(record.moves) / 100, record.moves[0]
    judged = Chance(cost, 0), Chance(0, 0), 0, Severity.BLUNDER, Reason(ReasonCode.BURIED_CARD)
    mistake = Mistake(record.deal.start.view, move, (move,), *judged, 1)
    chances = Chance(cost, 0), *[Chance(0, 0)] * len(record.moves)
    return Analysis(chances, (cost, *[0] * (len(record.moves) - 1)), (mistake,), False)
