"""The sum of many reviews, and `survey --review`."""

from itertools import permutations
from math import ceil
from types import SimpleNamespace

import pytest

from terrace_cli import chance, deal, read_games, review
from terrace_cli.coach.answers import Analysis, Chance, severity_of
from terrace_cli.coach.reasons.reason import Reason, ReasonCode
from terrace_cli.coach.review_summary import GameFigures, ReviewSummary
from terrace_cli.show.coach.phrases import KIND_LABELS

SURVEY = "survey", "--game=balcony", "--jobs=1"
SPACE, BASE = ReasonCode.WASTED_SPACE, ReasonCode.POOR_BASE


def analysis(*faults, left=0.0):
    """A game with a mistake of the given code and cost at each move, and `left` to play for."""
    mistakes = tuple(
        SimpleNamespace(
            cost=cost, severity=severity_of(cost), reason=Reason(code), move_number=number
        )
        for number, (code, cost) in enumerate(faults, start=1)
    )
    return Analysis((Chance(left, 0),), tuple(cost for _, cost in faults), mistakes, False)


GAMES = [
    (1, analysis((SPACE, 0.05), (BASE, 0.5)), False),
    (2, analysis((SPACE, 0.05), (SPACE, 0.15), left=1.0), True),
    (3, analysis(left=0.15), False),
]


@pytest.mark.parametrize("games", list(permutations(GAMES)))
def test_reviews_add_up_in_any_order(games):
    summary = ReviewSummary()
    for seed, each, is_won in games:
        summary.games[seed] = GameFigures.of(each, is_won=is_won)
    level = summary.level
    totals = level.games, level.thrown_away.value, summary.given_up
    assert totals == pytest.approx((3, 0.3, 0.05))
    assert summary.severities == {"inaccuracy": 2, "mistake": 1, "blunder": 1}
    assert summary.kinds() == [
        (SPACE, 3, pytest.approx(0.25 / 3), 2, 2),
        (BASE, 1, pytest.approx(0.5 / 3), 1, 2),
    ]


def test_a_survey_reviews_the_games_that_it_keeps(terrace, tmp_path):
    options = *SURVEY, "--player=casual", "--seeds=5,6,14", "--review=lost"
    [found] = terrace(*options, "--keep-lost", tmp_path, "--format=json").json["reviews"]
    games = [next(read_games(tmp_path / f"balcony-{seed}-casual.yaml")) for seed in (5, 6)]
    reviews = [review(game, 1, effort="quick") for game in games]
    mistakes = [mistake for each in reviews for mistake in each.mistakes]
    assert found["games"] == 2
    thrown_away = sum(each.chances[-1] - each.skill for each in reviews) / 2
    assert found["thrown_away"] == pytest.approx(thrown_away, abs=1e-3)
    assert sum(found["severities"].values()) == len(mistakes) > 0
    assert {kind["reason"] for kind in found["kinds"]} == {each.reason for each in mistakes}

    commonest, text = found["kinds"][0], terrace(*options).out
    shown = text.partition("Review of 2 lost games\n  Chance thrown away: ")[2].split()[0]
    assert float(shown) == pytest.approx(thrown_away * 100, abs=0.1)
    assert "too few games for an interval: that takes at least 8 more." in text
    row = next(line for line in text.splitlines() if KIND_LABELS[commonest["reason"]] in line)
    assert row.endswith(f"seed {commonest['seed']}, move {commonest['move_number']}")


def test_ten_games_get_an_interval(terrace):
    options = *SURVEY, "--player=casual", "--seeds=1-10", "--review=all"
    [found] = terrace(*options, "--format=json").json["reviews"]
    high = ceil((found["thrown_away"] + found["margin"]) * 100)
    assert f"points a game (95% interval 0 to {high})." in terrace(*options).out


def test_a_bot_that_gives_up_throws_away_the_chance_that_was_left(terrace):
    players = "--player=perfect,tests.solver.bots:raises", "--budget=5"
    options = *SURVEY, *players, "--seeds=6", "--review=all", "--effort=normal"
    [found] = terrace(*options, "--format=json").json["reviews"]
    assert (found["survey"], found["margin"], found["kinds"]) == (1, None, [])
    assert found["thrown_away"] == found["given_up"] > 0
    assert found["given_up"] == pytest.approx(chance(deal(6, "balcony")).chance, abs=0.15)
    assert "Giving up or forfeiting threw away" in terrace(*options).out


def test_stored_games_are_reviewed_alike_by_any_number_of_workers(terrace, tmp_path):
    options = "survey", "--game=balcony", "--player=random", "--seeds=5-6", "--format=json"
    fresh = terrace(*options, "--review=all", "--jobs=1", "-o", tmp_path / "rows")
    stored = terrace(*options, "--review=all", "--jobs=2", "-o", tmp_path / "rows")
    assert "already has 2 of the 2 deals" in stored.err
    assert (stored.json, stored.json["reviews"][0]["games"]) == (fresh.json, 2)


def test_without_a_lost_game_there_is_nothing_to_review(terrace):
    options = *SURVEY, "--player=casual", "--seeds=14", "--review=lost"
    assert terrace(*options).out.endswith("\n\nReview of 0 lost games\n")
    assert terrace(*options, "--format=json").json["reviews"][0]["thrown_away"] is None
