"""Hints are kept with a game, and a win says what it earned."""

import shutil

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.player import PERSON
from terrace_cli.play.saving.stores import Stores
from terrace_cli.play.session import Session
from terrace_cli.storage.results import Win
from terrace_cli.storage.saves import SavedGames
from tests.storage.games import THREE, instant_analysis

TWO = THREE.replace(" JH", "")


@pytest.fixture
def win(pace):
    """Plays a line at so many seconds a move, and gives what the stores say of its win."""

    def play(deal, line, seconds):
        pace(seconds)
        stores = Stores(autosave=True)
        controller = Controller(Context(Session(load_record(deal)), PERSON, stores))
        list(controller.open())
        list(controller.submit(line))
        return stores.win()

    return play


def test_a_win_tells_its_time_its_streak_and_the_records_that_it_beat(win):
    assert win(THREE, "r, r, r", 10) == Win(30, 1, False, False, False)
    assert win(THREE, "r, r, r", 10) == Win(30, 2, False, False, True)
    assert win(THREE, "resign", 10) is None
    assert win(TWO, "hint, r, r", 1) == Win(2, 1, False, False, False)
    assert win(THREE, "r, r, r", 9) == Win(27, 2, True, False, False)
    assert win(TWO, "r, r", 20) == Win(40, 3, False, True, True)
    assert win(TWO, "r, r, undo, redo", 1) is None
    assert win(THREE.replace("{", "{rules: {draw: 2}, "), "r, r, r", 1).streak == 1


def test_hints_go_on_through_a_resume_and_set_no_record(sit, listed, totals):
    sit(THREE, lines=["r", "hint"])
    sit("--resume", lines=["r", "take"])
    assert [line.hinted_moves for line in SavedGames().lines] == [(2, 3)]
    assert listed()[0]["hints"] == 2
    assert totals("hints", "helped", "fastest_seconds", "fewest_moves") == (2, 0, None, None)


def test_a_hint_still_counts_in_a_copy_that_was_made_before_it(sit, totals, tmp_path):
    sit(THREE, lines=["r", f"save {tmp_path}/copy.yaml", "take"])
    sit(tmp_path / "copy.yaml", lines=["r", "r"])
    assert totals("won", "hints", "fewest_moves") == (1, 1, None)
    assert SavedGames().lines[0].hinted_moves == (2,)


def test_a_hint_on_one_machine_counts_for_a_later_win_on_another(
    sit, totals, home, tmp_path, monkeypatch
):
    sit(THREE, lines=["r"])
    with monkeypatch.context() as patch:
        patch.setenv("TERRACE_HOME", str(other := shutil.copytree(home, tmp_path / "other")))
        sit("--resume", lines=["hint"])
    sit("--resume", lines=["r", "r"])
    shutil.copytree(other, home, dirs_exist_ok=True)
    assert totals("won", "hints", "fewest_moves") == (1, 1, None)


def test_hinted_moves_are_left_out_of_skill(sit, terrace, monkeypatch):
    monkeypatch.setattr("terrace_cli.coach.analysis.analyse", instant_analysis)
    for first in "d", "hint, d":
        sit("--game=balcony", "--seed=1", lines=[first, "resign"])
    for _ in "made", "from the cache":
        (skill,) = terrace("stats", "--skill", "--format=json").json
        assert [game["thrown_away"] for game in skill["history"]] == [0.01]
