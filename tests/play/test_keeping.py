"""Saved games and the statistics."""

import json
import os

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.play.controller import Controller
from terrace_cli.play.storage.saves import resumable_games
from terrace_cli.play.storage.stores import Stores
from tests.play.games import ENDGAME, recorded, replay_path, typed

WIN = ["r", "auto"]
HEADINGS = ("played", "won", "share", "helped", "streak", "longest", "best", "unfinished")


@pytest.fixture
def figures(terrace):
    """The row of `terrace stats` for one game."""

    def row(title):
        lines = terrace("stats").out.splitlines()
        [line] = [line for line in lines if line.startswith(f"{title}  ")]
        return dict(zip(HEADINGS, line.removeprefix(title).split(), strict=True))

    return row


def finish(sit, name):
    """Play the last move of a recorded game."""
    return sit(replay_path(name), lines=["undo", "redo"])


def resumed():
    (game, *_), _ = resumable_games(1, pytest.fail)
    controller = Controller(game.record, Stores(autosave=True, resumed=game.file))
    list(controller.open())
    return controller


def saves(home):
    return sorted((home / "saves").glob("*"))


def age(home):
    """Make every save older than the next one, however coarse the file system's clock."""
    for path in home.glob("*/*.yaml"):
        os.utime(path, (0, path.stat().st_mtime - 60))


def test_resume_keeps_undo_and_restart(sit, terrace, home):
    assert "--resume" in sit("--seed", 42, lines=["1", "d", "d", "quit"])
    assert terrace("validate", home / "saves", "--strict").code == 0
    said = sit("--resume", lines=["undo", "restart"])
    assert [line[-6:] for line in said.splitlines() if "· move" in line] == [
        "move 3",
        "move 2",
        "move 0",
    ]
    assert len(saves(home)) == 1


def test_a_deal_that_was_only_looked_at_leaves_nothing(sit, terrace, home):
    sit("--seed", 42, lines=["help", "new"])
    assert not list(home.iterdir())
    assert "No games yet" in terrace("stats").out
    assert "no unfinished game" in sit("--resume", code=1)


def test_several_games_are_listed_with_the_newest_as_the_default(sit, terrace, home):
    sit("--seed", 1, lines=["1", "new 2", "1"])
    age(home)
    sit("--seed", 3, lines=["1"])
    age(home)
    said = sit("--resume", lines=[""])
    assert said.startswith("  1. Terrace, seed 3")
    assert "· seed 3 ·" in said
    said = sit("--resume", lines=["9", "3"])
    assert "not a number from 1 to 3" in said
    assert "· seed 3 ·" not in said
    before = [path.read_bytes() for path in saves(home)]
    assert "· seed 3 ·" in terrace("play", "--resume", stdin="d\n").out
    assert [path.read_bytes() for path in saves(home)] == before


def test_two_terminals_on_one_save_each_keep_their_line(sit, home, figures):
    sit("--seed", 42, lines=["1"])
    first, second = resumed(), resumed()
    for controller in first, second, first:
        list(controller.submit("draw"))
    assert sorted(len(load_record(path).moves) for path in saves(home)) == [2, 3]
    assert figures("Terrace")["unfinished"] == "1"


def test_a_damaged_save_is_passed_over_and_left_alone(sit, home):
    sit("--seed", 42, lines=["1"])
    (home / "saves" / "damaged.yaml").write_text("moves: [")
    said = sit("--resume")
    assert "Passed over" in said
    assert "· move 1" in said
    assert len(saves(home)) == 2


def test_a_save_that_cannot_be_written_is_reported_at_first_and_on_leaving(sit, home):
    (home / "saves").write_text("in the way")
    said = sit("--seed", 42, lines=["1", "d", "d"])
    assert said.count("The game could not be saved") == 2
    assert (said.count("Play goes on"), said.count("is lost")) == (1, 1)
    assert "· move 3" in said
    assert "The game is saved" not in said


def test_the_file_that_a_game_came_from_is_not_rewritten(sit, tmp_path):
    path = tmp_path / "deal.yaml"
    path.write_text("seed: 42\n")
    sit(path, lines=["1"])
    assert path.read_text() == "seed: 42\n"


def test_a_won_game_is_kept_but_not_resumed(sit, home):
    finish(sit, "wood-won")
    [path] = (home / "finished").iterdir()
    assert typed(load_record(path)) == typed(recorded("wood-won"))
    assert "no unfinished game" in sit("--resume", code=1)


def test_a_game_counts_once_and_a_loss_that_is_undone_stays_a_loss(sit, home, figures):
    lost = {"played": "1", "won": "0", "unfinished": "0"}.items()
    finish(sit, "wood-lost")
    assert figures("Wood").items() >= lost
    sit("--resume", lines=["restart"])
    assert figures("Wood").items() >= lost
    sit(*saves(home), lines=[", ".join(typed(recorded("wood-lost"))), "undo", "redo"])
    assert figures("Wood").items() >= lost
    assert (saves(home), len(list(home.glob("finished/*")))) == ([], 1)


def test_streaks_and_best_scores(sit, terrace, snapshot):
    for name in ("wood-won", "wood-won", "balcony-lost", "wood-lost", "wood-won"):
        finish(sit, name)
    sit("--game", "wood", lines=["d"])
    sit("--game", "wood", "--rule", "draw=3", lines=["d"])
    sit(ENDGAME, lines=WIN)
    assert terrace("stats").out + terrace("stats", "--plain").out == snapshot


@pytest.mark.parametrize(
    ("command", "helped"), [("solve", "1"), ("review", "1"), ("hint --peek", "1"), ("hint", "0")]
)
def test_the_solvers_help_is_remembered_through_a_resume(sit, figures, command, helped):
    sit(ENDGAME, lines=["r", command, "restart"])
    said = sit("--resume", lines=WIN)
    assert ("with the solver's help" in said) == (helped == "1")
    assert figures("Terrace puzzles").items() >= {"won": "1", "helped": helped}.items()


def test_reviewing_a_won_game_does_not_mark_it(sit, figures):
    sit(ENDGAME, lines=[*WIN, "review"])
    assert figures("Terrace puzzles").items() >= {"won": "1", "helped": "0"}.items()


def test_lines_that_cannot_be_read_are_counted_and_kept(sit, terrace, home, figures):
    finish(sit, "wood-won")
    log = home / "stats.jsonl"
    entry = json.loads(log.read_text().splitlines()[-1])
    odd = [{"format": 2}, [], entry | {"game": "new"}, entry | {"rules": 5}, entry | {"id": []}]
    before = log.read_text() + "".join(f"{json.dumps(each)}\n" for each in odd) + '{"format'
    log.write_text(before)
    finish(sit, "wood-won")
    assert log.read_text().startswith(before)
    assert figures("Wood")["won"] == "2"
    notices = terrace("stats").err
    assert "5 lines that cannot be read" in notices
    assert "1 line from a newer release" in notices
