"""The simulated learner, whose results the strategy page reports."""

import pytest

from benchmarks.learner import CASUAL, Advice, Habit, play, wins
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.simple import SimplePlayer
from tests.conftest import ROOT

FAIR_SHARE = 0.96


@pytest.mark.parametrize("seed", range(5))
def test_with_no_advice_added_it_is_the_casual_player(seed):
    start = deal(GAMES["terrace"], seed)
    moves = SimplePlayer.CASUAL.play("terrace", start).moves
    assert play(CASUAL, start) == Record(Deal("terrace", start), moves).positions()


@pytest.mark.slow
def test_the_advice_closes_half_of_the_gap_to_the_fair_player():
    starts = [deal(GAMES["terrace"], seed) for seed in range(100_001, 100_101)]
    casual, learner = (
        sum(wins(advice, start) for start in starts) / len(starts)
        for advice in (CASUAL, set(Advice))
    )
    assert learner >= (casual + FAIR_SHARE) / 2


def test_the_strategy_page_measures_every_rule():
    page = (ROOT / "docs" / "strategy.md").read_text("utf-8")
    assert [rule for rule in (*Advice, *Habit) if f"| {rule} |" not in page] == []
