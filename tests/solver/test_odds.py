"""Intervals, and the published figures that rest on them."""

import json
from argparse import Namespace

import pytest

from benchmarks import odds
from terrace_cli.game.games import GAMES
from terrace_cli.show.difficulty import ODDS_FILE, describe, difficulty
from terrace_cli.solver.batch.tally import Tally
from terrace_cli.solver.players import Player


@pytest.mark.parametrize(
    ("won", "deals", "low", "high"),
    [
        (81, 263, 0.2553, 0.3662),
        (15, 148, 0.0624, 0.1605),
        (0, 20, 0, 0.1611),
        (1, 29, 0.0061, 0.1718),
    ],
)
def test_wilson_interval(won, deals, low, high):
    tally = Tally({"won": won, "lost": deals - won})
    assert (tally.low, tally.high) == pytest.approx((low, high), abs=5e-5)


def test_the_interval_reaches_its_bounds_exactly():
    assert (Tally({"lost": 7}).low, Tally({"won": 7}).high) == (0, 1)


def test_unsettled_deals_count_as_lost_below_and_as_won_above():
    tally = Tally({"winnable": 50, "unwinnable": 30, "unknown": 20})
    assert tally.low == Tally({"won": 50, "lost": 50}).low
    assert tally.high == Tally({"won": 70, "lost": 30}).high


@pytest.mark.parametrize(
    ("winnable", "unknown", "won", "start", "end"),
    [
        (270, 730, 11, "A very hard game. With every card known, at least 27% of", "wins 1%."),
        (1000, 0, 950, "An easy game. With every card known, over 99% of", "wins 95%."),
        (700, 200, 300, "A hard game. With every card known, 70% to 90% of", "wins 30%."),
        (200, 0, 4, "A very hard game: most deals cannot be won. With", "wins under 1%."),
        (200, 400, 4, "A very hard game. With", "wins under 1%."),
    ],
)
def test_difficulty_claims_no_more_than_was_measured(winnable, unknown, won, start, end):
    counts = {"winnable": winnable, "unknown": unknown, "unwinnable": 1000 - winnable - unknown}
    text = describe(Tally(counts), Tally({"won": won, "lost": 1000 - won}))
    assert text.startswith(start)
    assert text.endswith(end)


def test_only_the_built_in_rules_have_a_difficulty():
    assert all(map(difficulty, GAMES.values()))
    assert difficulty(GAMES["terrace"].changed({"redeals": 5})) is None


@pytest.mark.parametrize("share", [0.02, 0.22, 0.5, 0.9])
def test_a_sample_is_just_large_enough_for_its_margin(share):
    def tally(deals):
        return Tally({"winnable": round(deals * share), "unwinnable": round(deals * (1 - share))})

    def margin(deals):
        return max(share - tally(deals).low, tally(deals).high - share)

    wanted = odds.deals_wanted(tally(100), Player.PERFECT, Namespace(margin=1))
    assert margin(wanted) <= 0.01 < margin(wanted - 200)


def test_the_manuals_table_is_made_from_the_stored_counts():
    table = odds.TABLE.search(odds.MANUAL.read_text(encoding="utf-8"))[0]
    assert table == odds.table(json.loads(ODDS_FILE.read_bytes())), "run odds.py --redraw"


@pytest.mark.parametrize("player", Player)
def test_the_manual_gives_the_default_budget(player):
    assert f"| {player.default_budget:,} for each " in odds.MANUAL.with_name("solver.md").read_text(
        "utf-8"
    )
