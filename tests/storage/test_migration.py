"""The data folder of release 0.3 opens whole, and its files stay as they are."""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from terrace_cli.storage.history import History
from terrace_cli.storage.saves import SavedGames
from tests.play.games import ROOT
from tests.storage.games import THREE, WIN_THREE, instant_analysis

RELEASED = ROOT / "tests/released/format-1-database"
STATS, SAVES = (json.loads((RELEASED / f"{name}.json").read_text()) for name in ("stats", "saves"))
LAST_ANSWER = datetime.fromisoformat("2026-12-31T20:24:08+00:00")


def unpack(home):
    """Copy the folder, with the times that its files had."""
    shutil.copytree(RELEASED / "home", home, dirs_exist_ok=True)
    for age, game in enumerate(SAVES):
        seconds = datetime.fromisoformat(game["date"]).timestamp() + 0.9 - age / 100
        os.utime(home / game["file"], (seconds, seconds))


@pytest.fixture(autouse=True)
def old_home(home, monkeypatch):
    unpack(home)
    monkeypatch.setattr("terrace_cli.storage.clock.time", lambda: LAST_ANSWER.timestamp() + 60)


@pytest.fixture
def check_whole(terrace):
    def as_listed(game):
        date = datetime.fromisoformat(game["date"])
        return {"hints": 0} | game | {"date": date, "file": Path(game["file"]).name}

    def check():
        stats, saves = (terrace(command, "--format=json") for command in ("stats", "saves"))
        assert (stats.json, stats.err) == ([row | {"hints": 0} for row in STATS], "")
        assert list(map(as_listed, saves.json)) == list(map(as_listed, SAVES))
        (lesson,) = terrace("learn", RELEASED / "lesson.yaml", "--list", "--format=json").json
        assert (lesson["solved"], lesson["skipped"]) == (1, 1)

    return check


def test_results_times_dates_and_lessons_are_kept_and_no_file_changes(check_whole, home):
    files = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    check_whole()
    journal = set(home.glob("journal/*"))
    check_whole()
    assert {path: path.read_bytes() for path in files} == files
    assert set(home.glob("journal/*")) == journal


def test_once_opened_it_needs_neither_its_database_nor_its_file_times(terrace, check_whole, home):
    terrace("learn", "--list")
    (home / "terrace.db").unlink()
    for path in home.glob("*/*"):
        os.utime(path, (0, 0))
    check_whole()


def test_it_opens_while_it_is_read_only_or_its_database_is_locked(check_whole, home, read_only):
    with closing(sqlite3.connect(home / "terrace.db")) as database, read_only():
        database.execute("BEGIN EXCLUSIVE")
        check_whole()
    check_whole()


def test_two_machines_that_each_opened_it_merge_into_one(check_whole, home, tmp_path, monkeypatch):
    check_whole()
    other = shutil.copytree(RELEASED / "home", tmp_path / "other")
    for path in other.glob("*/*"):
        os.utime(path, (LAST_ANSWER.timestamp() + 30,) * 2)
    with monkeypatch.context() as patch:
        patch.setenv("TERRACE_HOME", str(other))
        SavedGames()
    shutil.copytree(other, home, dirs_exist_ok=True)
    check_whole()


def test_kinds_help_and_copies_are_kept(sit, listed):
    kinds = {line.name: (line.kind.name, str(line.kind.next_deal)) for line in SavedGames().lines}
    assert kinds["balcony-11-5223da7a"] == ("graded", "hard deal")
    assert kinds["terrace-7cecba55"] == ("ordinary", "None")
    assert "The solver has helped you with this deal" in sit(THREE.replace(" JH", ""))
    assert "The solver has helped" not in sit(THREE)
    sit(RELEASED / "copy-42.yaml", lines=["d"])
    newest, *others = listed()
    assert (newest["name"], newest["moves"], len(others)) == ("terrace-42-235d375e", 3, 12)


def test_a_game_from_a_record_is_still_not_the_players_own():
    games = History("balcony", pytest.fail, instant_analysis).games
    assert [line.name for line in games] == ["balcony-49-db648478"]


def test_a_drill_keeps_its_answers(sit, terrace, monkeypatch):
    monkeypatch.setattr("terrace_cli.cli.commands.drill.MOST_REVIEWED", 0)
    assert "No drill is due; the next is in" in terrace("drill").out
    assert "This drill comes back in 1 day" in sit("--all", command="drill", lines=["r"])


def test_the_first_line_stays_first_although_the_folder_was_copied_before(home):
    first, second = (home / f"finished/terrace-59374abf{end}.yaml" for end in ("", ".37bf55f4"))
    os.utime(second, (0, 0))
    assert [line.path for line in SavedGames(named="59374abf").all_lines()] == [first, second]


def test_a_copy_of_an_old_save_counts_once(check_whole, home):
    path = home / "finished/terrace-efc85961.yaml"
    shutil.copy(path, path.with_stem(f"{path.stem} (copy)"))
    check_whole()


def test_a_win_that_the_database_missed_is_counted(terrace, home):
    with closing(sqlite3.connect(home / "terrace.db")) as database, database:
        database.execute("UPDATE results SET facts = replace(facts, '\"won\"', '\"playing\"')")
    rows = terrace("stats", "--format=json").json
    assert [row["won"] for row in rows] == [row["won"] for row in STATS]


def test_a_game_after_the_upgrade_follows_the_old_ones(sit, terrace):
    sit(THREE, lines=WIN_THREE)
    (before,), (after,) = (
        [row["streak"] for row in rows if row["midgame"] and row["game"] == "terrace"]
        for rows in (STATS, terrace("stats", "--format=json").json)
    )
    assert after == before + 1 == 3


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.replace(b'"playing"', b'"plaxing"'),
        lambda data: data.replace(b'"ordinary"', b'"ordinaxy"'),
        lambda data: data.replace(b"CREATE TABLE games", b"CREATE TAB\xffE games"),
        lambda data: data[:9000],
        lambda data: b"not a database " * 20,
    ],
)
def test_a_damaged_database_is_named_and_costs_no_saved_game(terrace, listed, home, damage):
    database = home / "terrace.db"
    database.write_bytes(damaged := damage(database.read_bytes()))
    stats = terrace("stats", "--format=json")
    assert f"Passed over {database}: " in stats.err
    assert sum(row["won"] for row in stats.json) == sum(row["won"] for row in STATS)
    assert (len(listed()), database.read_bytes()) == (len(SAVES), damaged)
