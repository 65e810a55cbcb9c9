"""Intervals, and the published figures that rest on them."""

import json
from argparse import Namespace

import pytest

from benchmarks import odds
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.casual import play_casually
from terrace_cli.players.lineup import SearchPlayer
from terrace_cli.show.difficulty import ODDS_FILE, Odds, describe, difficulty, winnable_advice
from terrace_cli.survey.tally import Tally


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


def described(winnable=900, unknown=0, fair=800, casual=400):
    """The sentences for these counts out of 1,000 deals."""
    perfect = {"winnable": winnable, "unknown": unknown, "unwinnable": 1000 - winnable - unknown}
    played = (Tally({"won": won, "lost": 1000 - won}) for won in (fair, casual))
    return describe(Odds(Tally(perfect), *played))


def test_difficulty_is_that_of_casual_play_with_the_best_rates_beside_it():
    assert described(974, fair=960, casual=410) == (
        "A middling game: casual play wins 41% of all seeds, and following the hints wins 96%. "
        "With every card known, 97% can be won."
    )


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({"casual": 700}, "An easy game: casual play wins 70% of"),
        ({"casual": 60}, "A hard game: casual play wins 6% of"),
        ({"casual": 0}, "A very hard game: casual play wins under 1% of"),
        ({"winnable": 1000}, "known, over 99% can be won."),
        ({"winnable": 700, "unknown": 200}, "known, 70% to 90% can be won."),
        (
            {"winnable": 270, "unknown": 730},
            "at least 27% can be won. In most deals of this game no",
        ),
        (
            {"winnable": 200},
            "20% can be won. Most deals of this game cannot be won; play with --win",
        ),
    ],
)
def test_difficulty_claims_no_more_than_was_measured(counts, words):
    assert words in described(**counts)


def test_the_games_with_few_winnable_deals_point_to_the_option():
    advised = {game for game, rules in GAMES.items() if winnable_advice(rules)}
    assert advised == {"balcony", "redheads", "generals-patience"}
    assert {game for game, rules in GAMES.items() if "--winnable" in difficulty(rules)} == advised


def test_only_the_built_in_rules_have_a_difficulty():
    assert all(map(difficulty, GAMES.values()))
    assert difficulty(GAMES["terrace"].changed({"redeals": 5})) is None


@pytest.mark.parametrize("share", [0.02, 0.22, 0.5, 0.9])
def test_a_sample_is_just_large_enough_for_its_margin(share):
    def tally(deals):
        return Tally({"winnable": round(deals * share), "unwinnable": round(deals * (1 - share))})

    def margin(deals):
        return max(share - tally(deals).low, tally(deals).high - share)

    wanted = odds.deals_wanted(tally(100), odds.PERFECT, Namespace(margin=1))
    assert margin(wanted) <= 0.01 < margin(wanted - 200)


def test_the_manuals_table_is_made_from_the_stored_counts():
    table = odds.TABLE.search(odds.MANUAL.read_text(encoding="utf-8"))[0]
    assert table == odds.table(json.loads(ODDS_FILE.read_bytes())), "run odds.py --redraw"


@pytest.mark.parametrize("player", SearchPlayer)
def test_the_manual_gives_the_default_budget(player):
    assert f"| {player.default_budget:,} for each " in odds.MANUAL.with_name("solver.md").read_text(
        "utf-8"
    )


@pytest.mark.parametrize("name", ["review.txt", "review.html"])
def test_the_review_of_an_unwinnable_deal_points_to_the_option(terrace, tmp_path, name):
    moves = ", ".join(map(str, play_casually(deal(GAMES["balcony"], 3), 0).moves))
    game, page = f"{{game: balcony, seed: 3, moves: [{moves}]}}", tmp_path / name
    options = ("-o", page) if page.suffix == ".html" else ()
    said = terrace("review", "-", *options, stdin=game).out
    assert "play with --winnable" in " ".join(
        (page.read_text("utf-8") if options else said).split()
    )
