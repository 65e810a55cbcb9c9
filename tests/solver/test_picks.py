"""Winnable, graded and daily deals, and puzzles."""

from datetime import date
from itertools import islice

import pytest

from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.picks import grades, search
from terrace_cli.picks.deal_filter import DealFilter, Grade, first_seed_of_day
from terrace_cli.picks.grades import _bounds, ease_of
from terrace_cli.picks.puzzles import easy_finish
from terrace_cli.picks.search import NoSuchDealError, find_deals, first_deal
from terrace_cli.players.casual import play_casually
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.solve import solve
from tests.files.helpers import ROOT, loaded

BALCONY = GAMES["balcony"]


def seeds(deal_filter, count, first=1, jobs=1):
    return [
        each.seed
        for each in islice(
            find_deals(Deal.of_seed("balcony", BALCONY, first), deal_filter, jobs), count
        )
    ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_gives_just_the_seeds_that_the_solver_wins_in_order(jobs, monkeypatch):
    monkeypatch.setattr(search, "_SECONDS_ALONE", 0.002)
    verdicts = {seed: solve(deal(BALCONY, seed), 3000).verdict for seed in range(5, 20)}
    won = [seed for seed, verdict in verdicts.items() if verdict is Verdict.WINNABLE]
    assert 0 < len(won) < len(verdicts)
    assert seeds(DealFilter(budget=3000), len(won), 5, jobs) == won


@pytest.mark.parametrize(
    ("deal_filter", "words"),
    [
        (DealFilter(), "no winnable deal in seeds 7 to 1006: these rules allow hardly any win"),
        (DealFilter(Grade.EASY), "no easy deal in seeds 7 to 1006: these rules give too few"),
        (DealFilter(Grade.HARD, puzzle=True), "no hard puzzle in seeds 7 to 1006"),
    ],
)
def test_gives_up_on_rules_that_have_too_few_such_deals(deal_filter, words):
    with pytest.raises(NoSuchDealError, match=words):
        first_deal(
            Deal.of_seed("balcony", BALCONY.changed({"reserve": 40}), 7), deal_filter, jobs=1
        )


def test_gives_up_sooner_where_the_budget_settles_nothing():
    with pytest.raises(NoSuchDealError, match="could not settle 25 of them"):
        first_deal(Deal.of_seed("terrace", GAMES["terrace"], 1), DealFilter(budget=1))


def test_stops_at_the_last_seed():
    with pytest.raises(NoSuchDealError, match="is the last seed"):
        seeds(DealFilter(budget=100), 3, MAX_SEED - 1)


def test_the_casual_player_plays_as_it_did_when_the_grades_were_set():
    assert ease_of(deal(GAMES["terrace"], 1)) == (9, 1407)
    assert _bounds().keys() == GAMES.keys()


def test_a_deal_on_a_bound_has_the_easier_grade(monkeypatch):
    start = deal(BALCONY, 6)
    ease = ease_of(start)
    higher = ease._replace(score=ease.score + 1)
    cases = {Grade.EASY: [ease, ease], Grade.MEDIUM: [ease, higher], Grade.HARD: [higher, higher]}
    for grade, bounds in cases.items():
        monkeypatch.setattr(grades, "_bounds", lambda bounds=bounds: {"balcony": bounds})
        assert grades.grade_of(start, "balcony") is grade


@pytest.mark.slow
def test_the_grades_share_out_the_winnable_deals_as_solve_tells_them(terrace):
    deals = terrace("generate", "--game=balcony", "--seed=1", "--count=60").out
    rows = terrace("solve", "-", "--grade", "--format=json", "--jobs=1", stdin=deals).json_lines
    assert all((row["verdict"] == "winnable") == (row["grade"] is not None) for row in rows)
    for grade in Grade:
        told = [row["document"] for row in rows if row["grade"] == grade]
        assert len(told) >= 2
        asked = "--game=balcony", "--seed=1", f"--count={len(told)}", f"--difficulty={grade}"
        found = terrace("generate", *asked, "--format=json", "--jobs=1").json_lines
        assert [each["seed"] for each in found] == told


def test_a_grade_is_told_only_on_request(terrace):
    endgame = ROOT / "deals/endgame.yaml"
    assert "Grade: " in terrace("solve", endgame, "--grade").out
    assert "grade" not in terrace("solve", endgame, "--format=json").json
    lost = terrace("solve", "--game=balcony", "--seed=1", "--grade", "--format=json").json
    assert (lost["verdict"], lost["grade"]) == ("unwinnable", None)


def test_each_day_and_each_game_has_its_own_first_seed():
    assert first_seed_of_day(date(2026, 12, 25), "terrace") == 20261225070000
    days = date(2026, 1, 11), date(2026, 11, 1), date(2027, 1, 11)
    assert len({first_seed_of_day(day, game) for day in days for game in GAMES}) == 3 * len(GAMES)


def test_the_daily_deal_is_todays_and_can_be_won(terrace):
    daily = terrace("generate", "--game=balcony", "--daily").out
    day = loaded(daily).deal.title.removeprefix("Daily deal of ")
    assert abs((date.fromisoformat(day) - date.today()).days) <= 1
    assert terrace("generate", "--game=balcony", "--date", day).out == daily
    assert terrace("validate", "-", "--winnable", "--strict", stdin=daily).code == 0


@pytest.mark.parametrize("options", ["--date 25/12/2026", "--date 2026-02-30", "--daily --seed 1"])
def test_a_day_that_is_unclear_is_refused(terrace, options):
    assert terrace("generate", *options.split()).code == 2


@pytest.mark.slow
@pytest.mark.parametrize("grade", Grade)
def test_a_puzzle_is_open_winnable_and_lost_by_casual_play(terrace, grade):
    asked = "--game=queen-of-italy", "--seed=1", f"--difficulty={grade}", "--jobs=1"
    text = terrace("generate", "--puzzle", *asked).out
    puzzle = loaded(text).deal
    assert terrace("validate", "-", "--strict", "--jobs=1", stdin=text).code == 0
    assert list(dict(puzzle.claims)) == ["winnable", "wins", "loses"]
    assert all(dict(puzzle.claims).values())
    assert (puzzle.title, puzzle.start.view.unseen) == (f"{grade.title()} puzzle", ())
    assert not any(play_casually(puzzle.start, attempt).is_won for attempt in range(6))


def test_the_rest_is_easy_only_once_the_trap_is_past():
    trap = loaded((ROOT / "deals/endgame.yaml").read_text())
    past = loaded(f"deal: {ROOT.as_posix()}/deals/endgame.yaml\nmoves: [JH f]")
    assert easy_finish(trap.end) is None
    assert Record(past.cut(), tuple(easy_finish(past.end))).end.status == "won"
