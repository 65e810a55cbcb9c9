"""The puzzles that come with the program do not all turn on one trick."""

from collections import Counter

from terrace_cli.coach.judge import judge
from terrace_cli.files.load import load_record
from terrace_cli.game.moves import written_move
from tests.conftest import ROOT

PUZZLES = sorted((ROOT / "deals" / "puzzles").iterdir())

# What the coach finds wrong with each puzzle's first losing move, by the idea that avoids it.
IDEAS = {
    "home-too-soon": "keep a card on the tableau, for another to go on",
    "wasted-space": "save a space for the last pass",
    "foundation-place": "send home the twin that frees a card",
    "covered-card": "leave free a card that has to move",
    "missed-space": "make a space before building",
    "tableau-place": "leave a place on a pile for the twin that needs it",
    "stranded-card": "hold a foundation for the reserve",
}


def trap(path):
    """The code of the coach's reason against the puzzle's first losing move."""
    deal = load_record(path).deal
    judgement = judge(deal.start.view, written_move(dict(deal.claims)["loses"][0]))
    assert (judgement.before.value, judgement.after.value) == (1, 0)
    return judgement.reason.code


def test_the_dozen_turn_on_seven_ideas_and_none_has_more_than_half():
    traps = Counter(map(trap, PUZZLES))
    assert (traps.total(), set(traps)) == (12, set(IDEAS))
    assert max(traps.values()) <= 6
