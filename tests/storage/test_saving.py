"""Saved games and the statistics."""

import json
import os
import shutil
from itertools import count

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.files.write import deal_line
from terrace_cli.play.events import SaveFailed
from terrace_cli.storage.home import home as storage_home
from terrace_cli.storage.saves import find_save
from tests.play.games import ENDGAME, ROOT, controller_for, recorded, stored_results, typed
from tests.storage.games import resumed

WIN = ["r", "auto"]
HEADINGS = ("played", "won", "share", "helped", "streak", "longest", "best", "unfinished")


@pytest.fixture
def figures(terrace):
    """The row of `terrace stats` for one game."""

    def row(title):
        lines = terrace("stats").out.partition("\n\n")[0].splitlines()
        [line] = [line for line in lines if line.startswith(f"{title}  ")]
        return dict(zip(HEADINGS, line.removeprefix(title).split(), strict=True))

    return row


def finish(sit, name):
    """Play a recorded game from its deal."""
    record = recorded(name)
    return sit(deal_line(record.deal), lines=[", ".join(typed(record))])


def saves(home):
    return sorted((home / "saves").glob("*"))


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
    sit("--seed", 3, lines=["1"])
    said = sit("--resume", lines=[""])
    assert said.startswith("  1. Terrace, seed 3")
    assert "· seed 3 ·" in said
    said = sit("--resume", lines=["9", "3"])
    assert "not a number from 1 to 3" in said
    assert "· seed 1 ·" in said
    before = [path.read_bytes() for path in saves(home)]
    assert "· seed 1 ·" in terrace("play", "--resume", stdin="d\n").out
    assert [path.read_bytes() for path in saves(home)] == before


def test_two_terminals_on_one_save_each_keep_their_line(sit, home, figures):
    sit("--seed", 42, lines=["1"])
    first, second = resumed(), resumed()
    for controller in first, second, first:
        list(controller.submit("draw"))
    assert sorted(len(load_record(path).moves) for path in saves(home)) == [2, 3]
    assert figures("Terrace")["unfinished"] == "1"


def test_a_win_is_helped_if_another_terminal_has_lost_the_same_game(sit):
    sit(ENDGAME, lines=["r"])
    loser, winner = resumed(), resumed()
    list(loser.submit("resign"))
    list(winner.submit("auto"))
    (result,) = stored_results().values()
    assert (result.status, bool(result.help)) == ("won", True)


def test_a_lost_game_is_offered_only_until_another_is_played(sit, home):
    sit("--seed", 42, lines=["1"])
    sit(ENDGAME, lines=["1f, w2, 1f"])
    assert "Resume which game?" in sit("--resume", lines=["1", "d"])
    assert "Resume which game?" not in sit("--resume")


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
    assert (said.count("Play goes on"), said.count("are lost")) == (1, 1)
    assert "· move 3" in said
    assert said.rstrip().splitlines()[-1].endswith("are lost.")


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


@pytest.mark.slow
def test_a_game_counts_once_and_a_loss_that_is_undone_stays_a_loss(sit, home, figures):
    lost = {"played": "1", "won": "0", "unfinished": "0"}.items()
    finish(sit, "wood-lost")
    assert figures("Wood").items() >= lost
    sit("--resume", lines=["restart"])
    assert figures("Wood").items() >= lost
    sit(*saves(home), lines=[", ".join(typed(recorded("wood-lost"))), "undo", "redo"])
    assert figures("Wood").items() >= lost
    assert (saves(home), len(list(home.glob("finished/*")))) == ([], 1)


def test_streaks_and_best_scores(sit, terrace, snapshot, monkeypatch):
    monkeypatch.setattr("terrace_cli.play.saving.autosave.monotonic", count(step=20).__next__)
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
    sit(ENDGAME, lines=["r", command])
    said = sit("--resume", lines=["restart", *WIN])
    assert ("with the solver's help" in said) == (helped == "1")
    assert figures("Terrace puzzles").items() >= {"won": "1", "helped": helped}.items()


def test_reviewing_a_won_game_does_not_mark_it(sit, figures):
    sit(ENDGAME, lines=[*WIN, "review"])
    assert figures("Terrace puzzles").items() >= {"won": "1", "helped": "0"}.items()


def test_an_earlier_log_is_taken_in_as_it_grows_and_never_changed(sit, terrace, home, figures):
    entry = {"format": 1, "id": "a", "game": "wood", "rules": {}, "midgame": False}
    entry |= {"status": "won", "score": 104, "helped": False}
    odd = [{"format": 2}, [], entry | {"game": "new"}, entry | {"rules": [1]}, entry | {"id": []}]
    log, text = home / "stats.jsonl", "".join(f"{json.dumps(each)}\n" for each in [entry, *odd])
    log.write_text(text + '{"format')
    assert figures("Wood")["won"] == "1"
    finish(sit, "wood-won")
    assert figures("Wood")["won"] == "2"
    log.write_text(text := f'{text}{{"format\n{json.dumps(entry | {"id": "b"})}\n')
    assert (figures("Wood")["won"], log.read_text()) == ("3", text)
    assert f"{log}: 6 parts of it cannot be read" in terrace("stats").err


def test_the_later_releases_times_copies_and_help_are_taken_in(sit, terrace, home):
    stored = ROOT / "tests/released/format-1-later"
    shutil.copytree(stored / "home", home, dirs_exist_ok=True)
    rows = json.loads((stored / "stats.json").read_text())
    assert terrace("stats", "--format=json").json == [row | {"hints": 0} for row in rows]
    sit(stored / "copy-42.yaml", lines=["d"])
    games = {game["name"]: game for game in terrace("saves", "--format=json").json}
    resumed = games["terrace-42-030f4645"]
    assert (len(games), resumed["moves"], resumed["seconds"]) == (9, 3, pytest.approx(14, abs=5))
    puzzle = ROOT / "deals/puzzles/01-two-red-tens.yaml"
    assert "with the solver's help" in sit(puzzle, lines=["4 3"])


def test_a_list_replays_only_the_files_that_have_been_edited(sit, terrace, home, monkeypatch):
    sit("--seed=42", lines=["1", "new 43", "1"])
    edited = next(home.glob("saves/terrace-42-*"))
    facts = edited.read_text().splitlines()[-1]
    edited.write_text(f"seed: 42\nmoves: [1, d, d]\n{facts}")
    read = []
    monkeypatch.setattr(
        "terrace_cli.files.load.load_record", lambda path: read.append(path) or load_record(path)
    )
    games = terrace("saves", "--format=json").json
    assert sorted((game["seed"], game["moves"]) for game in games) == [(42, 3), (43, 1)]
    assert read == [edited]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*")}


@pytest.mark.parametrize("line", ["restart", "undo 5", "undo, redo"])
@pytest.mark.parametrize(("name", "won"), [("wood-won", "1"), ("wood-lost", "0")])
def test_a_finished_game_and_its_result_are_kept_for_good(sit, home, figures, name, won, line):
    finish(sit, name)
    finished = files_in(home / "finished")
    sit(*home.glob("finished/*"), lines=[line])
    assert files_in(home / "finished") == finished
    assert figures("Wood").items() >= {"played": "1", "won": won, "unfinished": "0"}.items()
    assert len(saves(home)) == (line != "undo, redo")


def test_a_loss_that_is_undone_becomes_a_helped_win(sit, home, figures):
    lose = ["1f", "w2", "1f", "2f", "2f"]
    assert "The game is lost" in sit(ENDGAME, lines=lose)
    assert "once a loss was undone" in sit("--resume", lines=["restart", *WIN])
    assert figures("Terrace puzzles").items() >= {"played": "1", "won": "1", "helped": "1"}.items()
    assert len(files_in(home / "finished")) == 2


def test_a_second_terminal_cannot_erase_a_win(sit, figures):
    sit(ENDGAME, lines=["w2"])
    winner, other = resumed(), resumed()
    list(winner.submit("undo, r, auto"))
    list(other.submit("review, quit"))
    list(other.close())
    counts = {"played": "1", "won": "1", "helped": "0", "unfinished": "0"}
    assert figures("Terrace puzzles").items() >= counts.items()


@pytest.mark.parametrize("before", [[], ["w2"]])
@pytest.mark.parametrize("by_record", [False, True])
def test_a_game_goes_on_from_its_copy_as_the_same_game(sit, tmp_path, figures, before, by_record):
    copy = tmp_path / "g.yaml"
    options, saving = (("--record", copy), []) if by_record else ((), [f"save {copy}"])
    sit(ENDGAME, *options, lines=[*before, "solve", *saving])
    sit(copy, lines=["restart", *WIN])
    counts = {"played": "1", "won": "1", "helped": "1", "unfinished": "0"}
    assert figures("Terrace puzzles").items() >= counts.items()


def test_every_move_and_game_of_a_line_is_saved_at_once(sit, home, tmp_path, monkeypatch):
    def hang_up(*_):
        raise SystemExit(129)

    monkeypatch.setattr("terrace_cli.solver.solve.solve", hang_up)
    sit("--game", "wood", "--seed", 1, lines=["d, new 5, d, new 6, d, d, d, solve"], code=129)
    games = [load_record(path) for path in saves(home)]
    assert [(game.deal.seed, len(game.moves)) for game in games] == [(1, 1), (5, 1), (6, 3)]


def test_a_save_is_tried_once_more_on_leaving(home):
    (home / "saves").write_text("in the way")
    controller = controller_for(load_record(ENDGAME), autosave=True)
    assert any(isinstance(event, SaveFailed) for event in controller.submit("r"))
    (home / "saves").unlink()
    (closed,) = controller.close()
    assert len(load_record(find_save(closed.name).path).moves) == 1


def test_saves_that_cannot_be_listed_are_named(terrace, home):
    (home / "saves").write_text("in the way")
    result = terrace("play", "--resume")
    assert (result.code, result.err.startswith(f"Error: {home / 'saves'}: ")) == (1, True)


def test_only_the_newest_few_of_many_saves_are_offered(sit):
    sit("--seed", 42, lines=["1", *(f"new {seed}, 1" for seed in range(11))])
    said = sit("--resume", lines=[""])
    assert ("  9. Terrace" in said, "lists 3 more" in said) == (True, True)


def test_a_tilde_in_the_home_is_expanded(sit, tmp_path, monkeypatch):
    for name in "HOME", "USERPROFILE":
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("TERRACE_HOME", "~/games")
    sit("--seed", 42, lines=["1"])
    assert len(saves(tmp_path / "games")) == 1


@pytest.mark.skipif(os.name != "posix", reason="Windows has no XDG directories")
def test_only_an_absolute_xdg_data_home_counts(tmp_path, monkeypatch):
    monkeypatch.delenv("TERRACE_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    assert storage_home() == tmp_path / "terrace"
    monkeypatch.setenv("XDG_DATA_HOME", "relative")
    assert storage_home().is_absolute()


def test_a_deal_starts_afresh_once_a_copied_game_of_it_has_ended(sit, terrace, tmp_path):
    sit(ENDGAME, lines=["r, auto", "restart", f"save {tmp_path}/copy.yaml"])
    sit(ENDGAME, lines=["r, auto"])
    assert terrace("stats", "--format=json").json[0]["won"] == 2
