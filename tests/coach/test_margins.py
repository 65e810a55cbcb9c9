"""Ranges and trends hold where most games throw away nothing and a few throw away all."""

import pytest

from benchmarks.margins import share_of_false_trends, shares_held, trends
from terrace_cli.coach.margins import Rate
from terrace_cli.coach.review_summary import GameFigures, Standing


def game(thrown_away, moves):
    return GameFigures(not thrown_away, thrown_away, 0.0, 0.0, moves, False, ())


SELDOM_ERRS = [game(0, 40)] * 17 + [game(0.3, 30), game(0.8, 10), game(1, 25)]
OFTEN_ERRS = [game(0, 250)] * 4 + [game(0.4, 150), game(0.9, 60), game(1, 120), game(1.3, 180)]


@pytest.mark.parametrize("pool", [SELDOM_ERRS, OFTEN_ERRS], ids=["seldom", "often"])
@pytest.mark.parametrize("size", [10, 20, 60])
def test_an_unchanging_player_gets_true_ranges_and_no_trend(pool, size):
    assert min(shares_held(pool, size, 400)) >= 0.93
    assert share_of_false_trends(pool, size, 400) <= 0.06


def test_an_end_to_mistakes_shows_and_so_does_their_return():
    spells = [(OFTEN_ERRS, 20), ([game(0, 250)], 20)]
    assert trends(spells, 100).count(Standing.BETTER) >= 80
    assert trends(spells[::-1], 100).count(Standing.WORSE) >= 80


def test_games_without_a_mistake_do_not_pass_for_certainty():
    assert Rate.of([(0, 1)] * 10).estimate() == pytest.approx((0, 0, 0.384), abs=1e-3)


def test_the_games_that_a_margin_is_said_to_take_give_that_margin():
    sample = [(0, 2), (1, 1), (0, 3), (0.5, 1)] * 50
    wanted = Rate.of(sample * 3).estimate().margin
    assert Rate.of(sample).growth_for(wanted) == pytest.approx(3, rel=0.02)
