"""Kills, copies, damage and a full disk: what each may cost, and what it may not."""

import os
import shutil
import signal
import subprocess
import sys
from datetime import datetime

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.storage import folders
from terrace_cli.storage.journal import Journal, Subject
from terrace_cli.storage.saves import SavedGames
from tests.play.games import ENDGAME, LOSE, controller_for, replay_path
from tests.storage.games import THREE, WIN_THREE, resumed

STOPPED_AT_STEP = """
import os, signal, sys
from terrace_cli.cli.app import run

def stop(event, args):
    global left
    if event in ("open", "os.rename", "os.remove") and os.environ["TERRACE_HOME"] in str(args[0]):
        left -= is_last_move and not (event == "open" and args[1] in ("r", "rb"))
        if left == 0:
            left = -1
            os.kill(os.getpid(), getattr(signal, sys.argv[2]))

class Keys:
    lines = iter(["r", "r", "r"])
    isatty = lambda _: True
    def readline(self, *_):
        global is_last_move
        line = next(self.lines, "")
        is_last_move = not self.lines.__length_hint__()
        return line and line + "\\n"

signal.signal(signal.SIGHUP, signal.SIG_DFL)  # which nohup would have it ignore
left, is_last_move, sys.stdin = int(sys.argv[1]), False, Keys()
sys.addaudithook(stop)
sys.exit(run(["play", sys.argv[3], "--plain"]))
"""


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="sends Unix signals")
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP"])
def test_a_signal_during_the_winning_move_leaves_one_game(sit, listed, totals, home, name):
    outcomes = []
    for step in range(1, 5):
        shutil.rmtree(home)
        argv = [sys.executable, "-c", STOPPED_AT_STEP, str(step), name, THREE]
        code = subprocess.run(argv, capture_output=True).returncode
        assert code in (-signal.SIGKILL, 128 + getattr(signal, name))
        (game,) = listed()
        outcomes.append((game["result"], game["moves"], *totals("won", "unfinished")))
        sit(game["name"], lines=["undo"])
        assert list(home.glob("*/.*")) == []
    assert outcomes == [("playing", 2, 0, 1)] * 2 + [("won", 3, 1, 0)] * 2


def test_an_old_draft_beside_a_record_is_cleared_and_a_live_one_is_not(terrace, tmp_path):
    old, live = tmp_path / ".terrace-0.tmp", tmp_path / ".terrace-1.tmp"
    old.touch()
    live.touch()
    os.utime(old, (0, 0))
    terrace("play", THREE, "--record", tmp_path / "game.yaml")
    assert (old.exists(), live.exists()) == (False, True)


def test_a_save_is_written_although_another_terminal_clears_its_draft(sit, listed, monkeypatch):
    fsync, clearings = os.fsync, [folders.clear_all_drafts]
    monkeypatch.setattr(os, "fsync", lambda file: clearings.pop()() if clearings else fsync(file))
    assert "could not" not in sit(THREE, lines=["r"])
    assert len(listed()) == 1


def test_a_list_finds_a_game_that_moves_while_it_is_read(sit, monkeypatch):
    sit(THREE, lines=["r"])
    other, listdir = resumed(), os.listdir

    def list_and_then_move(folder):
        monkeypatch.setattr(os, "listdir", listdir)
        names = listdir(folder)
        list(other.submit("r"))
        return names

    monkeypatch.setattr(os, "listdir", list_and_then_move)
    assert [line.result.moves for line in SavedGames().lines] == [2]


def test_an_older_copy_of_the_folder_overwrites_nothing(sit, listed, home, tmp_path):
    sit(THREE, lines=["r"])
    backup = shutil.copytree(home, tmp_path / "backup")
    sit("--resume", lines=["r"])
    sit("--resume", lines=["r"])
    before = listed()
    shutil.copytree(backup, home, dirs_exist_ok=True)
    assert listed() == before
    assert list(home.glob("saves/*")) == []


@pytest.mark.parametrize("pattern", ["{} (copy)", "Copy of {}", "{} 2", "{}.sync-conflict-2026"])
def test_a_copy_of_a_save_counts_once(sit, listed, totals, home, pattern):
    sit(THREE, lines=WIN_THREE)
    before, (path,) = listed(), home.glob("finished/*")
    shutil.copy(path, path.with_stem(pattern.format(path.stem)))
    assert (listed(), totals("won")) == (before, (1,))


def test_a_save_whose_line_ends_were_changed_is_the_same(sit, listed, home):
    sit(THREE, lines=WIN_THREE)
    before, (path,) = listed(), home.glob("finished/*")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert listed() == before


def test_any_title_survives_in_a_save(sit, listed, tmp_path):
    (tmp_path / "deal.yaml").write_text('seed: 1\ntitle: "é\\u0085\\u2028“🂡” #\\x7f"', "utf-8")
    sit(tmp_path / "deal.yaml", lines=["1"])
    (game,) = listed()
    assert game["title"] == load_record(game["file"]).deal.title == "é\x85\u2028“🂡” #\x7f"


def test_a_save_that_is_edited_during_play_is_kept_beside_the_next(sit, home, listed):
    sit(THREE, lines=["r"])
    controller, (path,) = resumed(), home.glob("saves/*")
    path.write_text(f"title: Mine\n{path.read_text()}")
    list(controller.submit("r"))
    assert [(game["title"], game["moves"]) for game in listed()] == [(None, 2), ("Mine", 1)]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.replace(b'"won"', b'"wxn"'),
        lambda data: data.replace(b'"score": 104', b'"score": 105'),
        lambda data: data.replace(b"played", b"plaxed"),
        lambda data: data.replace(b"QS r-f", b"Q\xff r-f"),
        lambda data: data[: data.index(b"expect")],
        lambda data: b"",
    ],
)
def test_a_damaged_save_is_named_and_left_and_costs_no_other_game(sit, terrace, home, damage):
    sit(THREE, lines=WIN_THREE)
    (path,) = home.glob("finished/*")
    sit(THREE, lines=WIN_THREE)
    path.write_bytes(damaged := damage(path.read_bytes()))
    saves, stats = (terrace(command, "--format=json") for command in ("saves", "stats"))
    assert (len(saves.json), stats.json[0]["won"]) == (1, 1)
    assert f"Passed over {path}: " in saves.err and saves.err == stats.err
    assert path.read_bytes() == damaged


def test_a_damaged_save_does_not_take_its_earlier_state_with_it(sit, listed, home, tmp_path):
    sit(THREE, lines=["r"])
    backup = shutil.copytree(home, tmp_path / "backup")
    sit("--resume", lines=["r"])
    (path,) = home.glob("saves/*")
    path.write_bytes(path.read_bytes().replace(b"QS r-f", b"QX r-f"))
    shutil.copytree(backup, home, dirs_exist_ok=True)
    assert [game["moves"] for game in listed()] == [1]


def test_a_long_sitting_loses_no_entry_of_the_journal(home, move_clock):
    journal = Journal(pytest.fail)
    for number in range(130):
        move_clock(-number)
        journal.add(Subject.HELP, [journal.stamped({"number": number})])
    assert Journal(pytest.fail).read(Subject.HELP, lambda entry: entry["number"]) == [*range(130)]
    assert len(list(home.glob("journal/*"))) == 2


def test_a_game_keeps_when_it_was_begun_and_when_it_ended(sit, move_clock):
    sit(THREE, lines=["r"])
    move_clock(3)
    sit("--resume", lines=["r", "r"])
    (line,) = SavedGames().lines
    assert (line.played_at - datetime.fromisoformat(line.begun)).days == 3


def test_a_game_under_a_wrong_clock_keeps_its_place(sit, terrace, listed, totals, move_clock):
    move_clock(3650)
    sit(THREE, lines=["resign"])
    terrace("saves", "--delete", listed()[0]["name"])
    move_clock(0)
    sit(THREE, lines=WIN_THREE)
    assert totals("played", "streak") == (2, 1)


@pytest.mark.parametrize("leave", ["new", "quit"])
def test_a_game_that_could_not_be_saved_is_not_left_without_a_question(
    sit, read_only, tmp_path, leave
):
    with read_only():
        kept = sit(THREE, lines=[*WIN_THREE, leave, "n", f"save {tmp_path}/won.yaml", leave])
        dropped = sit(THREE, lines=[*WIN_THREE, leave, "y"])
    assert kept.count("Leave it unsaved?") == dropped.count("Leave it unsaved?") == 1
    assert "The game stays open" in kept and "The game stays open" not in dropped
    assert load_record(tmp_path / "won.yaml").end.status == "won"


def test_a_game_is_saved_and_counted_once_there_is_room_again(read_only, totals):
    controller = controller_for(load_record(THREE), autosave=True)
    with read_only():
        list(controller.submit("r, r, r"))
    list(controller.submit("quit"))
    assert (controller.has_quit, totals("won")) == (True, (1,))


def test_deleting_one_line_leaves_the_kind_and_time_of_the_others(sit, terrace, listed, pace):
    pace(10)
    sit(ENDGAME, "--puzzle", lines=["resign", "undo"])
    going_on, resigned = listed()
    terrace("saves", "--delete", resigned["name"])
    assert listed() == [going_on] and going_on["seconds"] == 30
    assert "is taken back" in sit(going_on["name"], lines=["JD f"])


def test_a_later_line_does_not_become_the_first_when_that_is_deleted(sit, terrace, listed):
    sit("--game=balcony", "--seed=1", lines=["d", "resign", "undo", "d", "resign"])
    terrace("saves", "--delete", listed()[-1]["name"])
    assert terrace("stats", "--skill", "--format=json").json == []


@pytest.mark.parametrize(
    ("options", "line"),
    [([], "review"), (["--to=5"], "hint"), ([], "note Oops"), (["--to=9"], "note Hm")],
)
def test_studying_a_record_counts_nothing(sit, terrace, options, line, tmp_path):
    (path := tmp_path / "lost.yaml").write_text(f"{ENDGAME.read_text()}moves: [{LOSE}]")
    sit(replay_path("balcony-lost") if options else path, *options, lines=[line])
    assert terrace("stats", "--format=json").json == []


def test_a_note_in_a_finished_game_changes_nothing_else(sit, listed, totals, home, tmp_path):
    sit(THREE, lines=["r", "resign"])
    sit(THREE, lines=WIN_THREE)
    before, backup = listed(), shutil.copytree(home, tmp_path / "backup")
    sit(before[1]["name"], lines=["note Too soon", "note Much too soon"])
    shutil.copytree(backup, home, dirs_exist_ok=True)
    after = listed()
    assert "Much too soon" in load_record(after[1]["file"]).annotation(1).note
    assert [game | {"file": ""} for game in after] == [game | {"file": ""} for game in before]
    assert totals("played", "streak") == (2, 1)


@pytest.mark.parametrize("damage", [b"", b"\xff{"])
def test_a_damaged_mark_of_help_is_named(sit, terrace, home, damage):
    sit(THREE, lines=["solve"])
    (path,) = home.glob("journal/help.*")
    path.write_bytes(damage)
    assert f"Passed over {path}: 1 line" in terrace("stats").err
