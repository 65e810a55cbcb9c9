"""Graded deals, the daily deal, puzzles, collections and PySolFC's deals, in play."""

import re
import shutil

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.picks.puzzles import easy_finish
from terrace_cli.solver.solve import solve
from tests.files.helpers import loaded
from tests.play.games import ENDGAME, ROOT

PUZZLES = sorted((ROOT / "deals" / "puzzles").iterdir())
BALCONY = "--game=balcony"


def seeds(said):
    return [int(seed) for seed in re.findall(r"Seed (\d+) is proven", said)]


def test_new_keeps_the_difficulty_and_only_then_is_a_grade_shown(sit, terrace):
    asked = BALCONY, "--seed=1", "--difficulty=hard"
    first, second = terrace("generate", *asked, "--count=2", "--format=json").json_lines
    said = sit(*asked, lines=[f"new {first['seed'] + 1}"])
    assert (seeds(said), said.count("Hard deal")) == ([first["seed"], second["seed"]], 2)
    ungraded = sit(BALCONY, f"--seed={first['seed']}", "--winnable")
    assert f"Balcony · seed {first['seed']} · base" in ungraded


def test_new_keeps_the_difficulty_over_a_preference_for_winnable_deals(sit, home):
    (home / "preferences.toml").write_text("winnable = true")
    said = sit(BALCONY, "--seed=1", "--difficulty=hard", lines=["new 1"])
    first, second = seeds(said)
    assert second == first != 1


def test_the_daily_deal_is_resumed(sit, terrace, home):
    day = BALCONY, "--date=2026-12-25"
    sit(*day, lines=["d"])
    assert "Daily deal of 2026-12-25" in sit(*day, "--daily", lines=["d"])
    (save,) = home.glob("saves/*")
    record = load_record(save)
    assert (len(record.moves), record.deal) == (2, loaded(terrace("generate", *day).out).deal)
    assert "move 0" in sit(BALCONY, "--date=2026-12-26")
    assert "move 0" in terrace("play", *day).out


def test_a_losing_move_is_taken_back_and_the_easy_rest_is_played(sit):
    said = sit(ENDGAME, "--puzzle", lines=["JD f, KH f", "history", "JH f"])
    assert "J♦ from t1 to a foundation loses, and is taken back: the reserve's" in said
    assert ("No move has been made" in said, "Solved!" in said) == (True, True)
    assert "You won!" in said


def test_a_resumed_game_keeps_its_kind_for_new(sit):
    sit(BALCONY, "--seed=1", "--difficulty=hard", lines=["d"])
    assert sit("--resume", lines=["new 1"]).count("Hard deal") == 2


def test_new_after_the_daily_deal_takes_the_seed_that_it_is_given(sit):
    assert "seed 1 " in sit(BALCONY, "--daily", lines=["new 1"])


@pytest.mark.parametrize("path", PUZZLES[-4:], ids=lambda path: path.stem)
def test_the_hints_of_a_puzzle_solve_it(sit, path):
    said = sit(path, lines=["take"] * 40).partition("Solved!")
    assert (said[1], "loses" in said[0].partition("rest is easy")[2]) == ("Solved!", False)
    assert set(re.findall(r"Chance of winning: (.*)\.", said[0])) == {"100%"}


def test_a_puzzle_can_be_played_from_a_pipe(terrace):
    assert "Solved!" in terrace("play", ENDGAME, "--puzzle", stdin="JD f\nJH f").out
    answers = terrace("play", ENDGAME, "--puzzle", "--format=json", stdin="JD f\nJH f").json_lines
    assert [answers[1]["error"]["code"], answers[2]["position"]["status"]] == ["losing-move", "won"]


@pytest.mark.parametrize("options", [[], ["--puzzle"]])
def test_auto_does_not_solve_a_puzzle(sit, options):
    answer = sit(ENDGAME, *options, lines=["auto"]).split("> ")[1]
    assert answer == "No foundation move is certain to be safe.\n"


def test_auto_still_finishes_for_a_script_and_once_the_point_is_past(sit, terrace):
    assert "You won!" in terrace("play", ENDGAME, stdin="auto").out
    assert "You won!" in sit(ENDGAME, lines=["r", "auto"])


def test_a_deal_that_claims_a_losing_move_is_a_puzzle_at_a_terminal(sit, terrace):
    assert "is taken back:" in sit(PUZZLES[1], lines=["7C f"])
    assert "· move 1" in sit(PUZZLES[1], "--no-puzzle", lines=["7C f"])
    assert "· move 1" in terrace("play", PUZZLES[1], stdin="7C f").out


def test_what_cannot_be_won_is_no_puzzle(terrace):
    result = terrace("play", "{game: balcony, seed: 1}", "--puzzle")
    assert (result.code, "so it is no puzzle" in result.err) == (1, True)


@pytest.mark.slow
def test_new_deals_another_puzzle(sit):
    said = sit(
        "--game=queen-of-italy", "--puzzle", "--difficulty=easy", "--seed=1", lines=["new 100"]
    )
    assert (said.count("Easy puzzle"), said.count("Find the way to win")) == (2, 1)


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_each_shipped_puzzle_has_a_point_and_is_solved_by_the_solvers_line(terrace, path):
    start = load_record(path).end
    assert (start.view.unseen, easy_finish(start)) == ((), None)
    line = "\n".join(map(str, solve(start).moves))
    answers = terrace("play", path, "--puzzle", "--format=json", stdin=line).json_lines
    assert answers[-2]["position"]["status"] == "won"


@pytest.fixture
def folder(tmp_path):
    shutil.copy(ENDGAME, tmp_path / "deal-9.yaml")
    shutil.copy(PUZZLES[0], tmp_path / "deal-10.yaml")
    (tmp_path / "deal-11.yaml").write_text("seed: x")
    return tmp_path


def test_a_folder_is_played_in_order_from_the_first_deal_not_yet_won(sit, folder):
    said = sit(folder, lines=["r, auto", "", "new"])
    told = (
        "1 of 2: The wrong jack",
        "You won!",
        "2 of 2: Two red",
        "the last deal",
    )
    assert sorted(told, key=said.index) == list(told)
    assert "deal-11.yaml:1:7: error[bad-value]" in said
    again = sit(folder, lines=["9C t3"])
    assert ("1 of 2" in again, "Solved!" in again) == (False, True)
    assert "You have won every deal" in sit(folder)


def test_enter_does_not_leave_a_lost_deal_of_a_folder(sit, folder):
    said = sit(folder, lines=["1f, w2, 1f", ""])
    assert "The game is lost" in said
    assert "2 of 2" not in said


def test_a_folder_goes_on_where_it_was_left(sit, folder):
    sit(folder, lines=["w t2"])
    said = sit(folder, lines=["new"])
    assert ("move 1" in said, "2 of 2" in said) == (True, True)


def test_a_win_counts_for_the_folder_whatever_file_it_came_from(sit, folder):
    sit(ENDGAME, lines=["r, auto"])
    assert re.findall(r"(\d) of 2", sit(folder)) == ["2"]


@pytest.mark.parametrize("command", ["play", "show", "hint", "solve", "generate"])
def test_a_pysolfc_deal_stands_wherever_a_seed_does(terrace, command):
    assert terrace(command, "--pysol", "Wood:3").code == 0
    for other in ("--seed=3", "--game=wood", "--rule=piles=3"):
        assert terrace(command, "--pysol", "Wood:3", other).code == 2


def test_a_file_of_a_pysolfc_deal_lists_its_rules_and_cards(terrace, tmp_path):
    terrace("generate", "--pysol", "Big Terrace:12,345", "-o", f"{tmp_path}/")
    path = tmp_path / "pysolfc-big-terrace-12345.yaml"
    assert load_record(path).deal.seed is None
    assert terrace("show", path).out == terrace("show", "--pysol", "big-terrace:12345").out


@pytest.mark.parametrize(("rule", "is_said"), [("any", True), ("waste", False)])
def test_a_proof_that_does_not_hold_in_pysolfc_says_so(terrace, rule, is_said):
    deal = (
        f"{{rules: {{spaces: {rule}, redeals: 0, strict-redeal: false}}, midgame: true, base: A, "
        "foundations: rest, reserve: QD KS, tableau: [KH, QC]}"
    )
    asked = terrace("solve", deal), terrace("hint", deal, "--peek"), terrace("review", deal)
    for result in (*asked, terrace("play", deal, stdin="solve")):
        assert ("proves nothing for PySolFC" in result.out + result.err) == is_said
    assert ("note" in terrace("solve", deal, "--format=json").json) == is_said
