"""Surveys side by side, and the intervals of their differences."""

import csv
from collections import Counter
from functools import partial
from itertools import product
from random import Random

import pytest
from scipy.stats import multinomial

from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.lineup import SearchPlayer
from terrace_cli.survey.comparison import Comparison
from terrace_cli.survey.paired import Split, lowest_lead, score_test, sequential_test
from terrace_cli.survey.survey import Survey

WOOD = GAMES["wood"]
RULES = [Survey("wood", WOOD.changed({"piles": piles}), SearchPlayer.PERFECT) for piles in (8, 9)]
SURVEY = "survey", "--game=balcony", "--budget=300", "--jobs=1"
VERDICTS = {"W": "winnable", "L": "unwinnable", "?": "unknown"}


def rows(seed, outcomes):
    return [{"seed": seed, "verdict": VERDICTS[outcome]} for outcome in outcomes]


def difference(outcomes):
    """Each of `outcomes` is one deal in both surveys, such as "WL"."""
    comparison = Comparison(RULES)
    for seed, each in enumerate(outcomes):
        comparison.add(rows(seed, each))
    [found] = comparison.differences()
    return found


@pytest.mark.parametrize(
    ("ahead", "behind"), [(0.02, 0.02), (0.1, 0.05), (0.3, 0.4), (0.1, 0.0), (0.45, 0.02)]
)
def test_the_interval_holds_the_truth_94_to_96_times_in_100(ahead, behind):
    deals, lead = 300, ahead - behind
    held = [
        (won, lost, deals - won - lost)
        for won, lost in product(range(200), range(160))
        if won + lost <= deals
        and not score_test(Split(won, lost, deals - won - lost), lead)
        and not score_test(Split(lost, won, deals - won - lost), -lead)
    ]
    assert 0.94 < multinomial.pmf(held, deals, [ahead, behind, 1 - ahead - behind]).sum() < 0.96


@pytest.mark.parametrize("split", [(0, 0, 20), (5, 0, 0), (0, 5, 0), (30, 12, 258), (0, 0, 1)])
@pytest.mark.parametrize("test", [score_test, partial(sequential_test, risk=0.025)])
def test_an_interval_ends_where_its_test_turns(split, test):
    end = lowest_lead(Split(*split), test)
    assert -1 <= end < (split[0] - split[1]) / sum(split) or end == -1
    leads = [step / 100 for step in range(-99, 100)]
    assert [test(Split(*split), lead) for lead in leads] == [lead < end for lead in leads]


def test_pairing_sees_a_lead_that_separate_deals_would_not():
    together = difference(["WW"] * 90 + ["LW"] * 12 + ["LL"] * 98)
    apart = difference(["WW"] * 46 + ["WL"] * 44 + ["LW"] * 56 + ["LL"] * 54)
    assert together.difference == apart.difference == pytest.approx(0.06)
    assert apart.low < 0 < together.low
    assert (together.first_only, together.second_only) == ([], list(range(90, 102)))


def test_unknown_deals_widen_an_interval_to_hold_either_outcome():
    known = ["WW", "WL", "LW", "LW", "LL"] * 4
    unknown = difference([*known, "W?", "L?", "?W", "?L", "??"])
    worst = difference([*known, "WL", "LL", "WW", "WL", "WL"])
    best = difference([*known, "WW", "LW", "LW", "LL", "LW"])
    assert (unknown.low, unknown.high) == (worst.low, best.high)
    assert max(unknown.first_only + unknown.second_only) < len(known)


def test_the_sequential_tests_false_alarms_stay_within_its_risk():
    """The exact chance of an alarm at any of 200 deals, where the two sides are equal."""
    risk, chances, alarms = 0.025, {(0, 0): 1.0}, 0.0
    for _ in range(200):
        following = Counter()
        for (ahead, behind), chance in chances.items():
            following[ahead + 1, behind] += chance / 2
            following[ahead, behind + 1] += chance / 2
        chances = {}
        for split, chance in following.items():
            if sequential_test(Split(*split, 0), 0, risk):
                alarms += chance
            elif chance > 1e-9:
                chances[split] = chance
    assert risk / 5 < alarms < risk


@pytest.mark.parametrize(
    ("weights", "low", "high"),
    [([4, 1, 5], 0, 1), ([1, 4, 5], -1, 0), ([1, 1, 30], -0.1, 0.1)],
    ids=["better", "worse", "equal"],
)
def test_a_comparison_settles_on_a_leader_or_on_a_small_difference(weights, low, high):
    comparison, rng = Comparison(RULES, tolerance=0.1), Random(1)
    while not comparison.is_settled:
        comparison.add(rows(comparison.deals, *rng.choices(["LW", "WL", "WW"], weights)))
    [found] = comparison.differences()
    assert low < found.low < (weights[0] - weights[1]) / sum(weights) < found.high <= high
    assert comparison.deals < 300


def test_a_settled_survey_stops_at_the_same_seed_however_it_is_run(terrace, tmp_path):
    options = "--rule=reserve=3", "--player=random,casual", "--settle=2", "--format=json"
    survey = partial(terrace, "survey", "--game=balcony", *options)
    found = survey("--seeds=1-99999999", "--jobs=1").json
    assert (found["settled"], found["differences"][0]["low"] > 0) == (True, True)
    for _ in range(2):
        assert survey("--seeds=1-99999999", "--jobs=2", "-o", tmp_path / "rows").json == found
    assert survey(f"--seeds=1-{found['deals'] - 1}", "--jobs=1").json["settled"] is False


@pytest.mark.parametrize(
    ("args", "sides"),
    [
        (["--game=wood"], [("balcony", 7), ("wood", 8)]),
        (["--game=Wood,signora"], [("balcony", 7), ("wood", 8), ("signora", 9)]),
        (["--rule=piles=7", "--rule=Piles=8"], [("balcony", 7), ("balcony", 8)]),
        (["--rule=piles=6,7", "--rule=piles=7,8"], [("balcony", n) for n in (6, 7, 8)]),
    ],
)
def test_repeated_games_and_rules_are_all_surveyed(terrace, args, sides):
    result = terrace(*SURVEY, "--seeds=1", "--format=json", *args)
    found = result.json
    assert [(side["game"], side["rules"]["piles"]) for side in found["surveys"]] == sides
    assert (found["game"], result.err) == (sides[-1][0], "")
    assert found["differences"][0]["paired"] == (sides[1][0] == "balcony")


def test_two_games_that_a_rule_makes_one_are_surveyed_once(terrace):
    result = terrace("survey", "--game=wood,falling-star", "--rule=reserve=40", "--seeds=1")
    assert "--rule makes wood and falling-star one game" in result.err
    assert result.out.startswith("Falling Star (reserve: 40), seed 1")


def test_a_shared_rule_may_need_one_that_varies(terrace):
    result = terrace(
        *SURVEY, "--seeds=1", "--rule=base=offered", "--rule=offered=9", "--rule=piles=9,10"
    )
    assert result.out.startswith("Balcony (base: offered, offered: 9), seed 1")


def test_the_mean_score_is_that_of_the_rows(terrace):
    options = *SURVEY, "--seeds=1-6", "--player=perfect,casual"
    rows = csv.DictReader(terrace(*options, "--format=csv").out.splitlines())
    scores = [int(row["score"]) for row in rows if row["player"] == "casual"]
    solver, casual = terrace(*options, "--format=json").json["surveys"]
    assert (solver.get("mean_score"), casual["mean_score"]) == (None, sum(scores) / 6)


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
    assert pairs == [(0, 1, True), (0, 2, True), (1, 3, True), (2, 3, True)]
