"""Surveys side by side, and the intervals of their differences."""

from itertools import product

import pytest
from scipy.stats import binom, multinomial

from terrace_cli.game.games import GAMES
from terrace_cli.solver.batch.comparison import Comparison
from terrace_cli.solver.batch.survey import Survey
from terrace_cli.solver.players import Player

WOOD = GAMES["wood"]
PLAYERS = [Survey("wood", WOOD, player) for player in (Player.FAIR, Player.PERFECT)]
RULES = [Survey("wood", WOOD.changed({"piles": piles}), Player.PERFECT) for piles in (8, 9)]
SURVEY = "survey", "--game=balcony", "--budget=300", "--jobs=1"


def difference(surveys, *columns):
    comparison = Comparison(surveys)
    for index, verdicts in enumerate(columns):
        for seed, verdict in enumerate(verdicts):
            comparison.add(index, {"seed": seed, "verdict": verdict})
    [found] = comparison.differences()
    return found


def paired(both, fair, perfect, neither):
    return difference(
        PLAYERS,
        ["won"] * (both + fair) + ["lost"] * (perfect + neither),
        ["winnable"] * both + ["unwinnable"] * fair + solved(perfect, perfect + neither),
    )


def solved(wins, deals):
    return ["winnable"] * wins + ["unwinnable"] * (deals - wins)


@pytest.mark.slow
@pytest.mark.parametrize(("first", "second"), [(0.05, 0.05), (0.05, 0.3), (0.3, 0.4), (0.0, 0.1)])
def test_the_paired_interval_holds_the_truth_about_95_times_in_100(first, second):
    deals, held = 40, 0
    for one, other in product(range(deals + 1), repeat=2):
        if (rest := deals - one - other) >= 0:
            found = paired(0, one, other, rest)
            if found.low <= second - first <= found.high:
                held += multinomial.pmf(
                    [one, other, rest], deals, [first, second, 1 - first - second]
                )
    assert 0.935 < held < 0.99


@pytest.mark.slow
@pytest.mark.parametrize(("first", "second"), [(0.5, 0.5), (0.2, 0.4), (0.9, 0.7)])
def test_the_unpaired_interval_holds_the_truth_about_95_times_in_100(first, second):
    deals, held = 40, 0
    for one, other in product(range(deals + 1), repeat=2):
        found = difference(RULES, solved(one, deals), solved(other, deals))
        if found.low <= second - first <= found.high:
            held += binom.pmf(one, deals, first) * binom.pmf(other, deals, second)
    assert 0.935 < held < 0.97


def test_pairing_sees_a_lead_that_separate_deals_would_not():
    together, apart = paired(90, 0, 12, 98), difference(RULES, solved(90, 200), solved(102, 200))
    assert together.difference == apart.difference == pytest.approx(0.06)
    assert (together.paired, apart.paired) == (True, False)
    assert apart.low < 0 < together.low


def test_unknown_deals_widen_an_interval_to_hold_either_outcome():
    for surveys, first in (PLAYERS, ["won", "lost"] * 15), (RULES, solved(15, 30)):
        lost, unknown, won = (
            difference(surveys, first, solved(10, 20) + [verdict] * 10)
            for verdict in ("unwinnable", "unknown", "winnable")
        )
        assert (unknown.low, unknown.high) == pytest.approx((lost.low, won.high))


def test_each_side_is_the_survey_that_it_would_be_alone(terrace):
    options = *SURVEY, "--seeds=4-7", "--format=json"
    found = terrace(
        *options, "--rule=piles=7,8,7", "--player=perfect,tests.solver.bots:dithers"
    ).json
    assert len(found["surveys"]) == 4
    assert all(found[key] == found["surveys"][-1][key] for key in ("counts", "low", "high"))
    for side in found["surveys"]:
        piles = side["rules"]["piles"]
        alone = terrace(*options, f"--rule=piles={piles}", "--player", side["player"]).json
        assert side["counts"] == alone["counts"]
    pairs = [(each["first"], each["second"], each["paired"]) for each in found["differences"]]
    assert pairs == [(0, 1, True), (0, 2, False), (1, 3, False), (2, 3, True)]


def test_text(terrace):
    options = "--seeds=1-20", "--rule=reserve=39,40", "--rule=draw=2"
    assert terrace(*SURVEY, *options).out == (
        "Balcony (draw: 2), seeds 1 to 20, perfect player, budget 300\n"
        "              won  lost  share won  95% confidence\n"
        "  reserve=39    0    20       0.0%   0.0% to 16.1%\n"
        "  reserve=40    0    20       0.0%   0.0% to 16.1%\n"
        "\n"
        "  difference                     points  95% confidence\n"
        "  reserve=40 against reserve=39    +0.0  -16.1 to +16.1  may be noise\n"
    )
