"""`terrace saves`, the names that it gives, playing time, and parts of files."""

import re
import shutil

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.play.saving.autosave import LONGEST_THOUGHT
from tests.play.games import ENDGAME, ROOT, replay_path

SEED_42 = ("--seed", 42)


def test_games_are_listed_with_their_facts(sit, terrace, listed, pace):
    assert (listed(), "No saved games" in terrace("saves").out) == ([], True)
    pace(25)
    sit(*SEED_42, lines=["1", "d", "hint", "d", "new wood 7", "d", "resign"])
    keys = "game", "seed", "result", "moves", "seconds"
    assert sorted(tuple(map(game.get, keys)) for game in listed()) == [
        ("terrace", 42, "playing", 3, 100),
        ("wood", 7, "resigned", 1, 50),
    ]
    (wood,) = listed("--game", "Wood")
    row = [wood["name"], wood["date"][:10], "Wood", "7", "resigned", "0", "1", "0:50", "-"]
    assert terrace("saves", "--game=wood").out.splitlines()[1].split() == row
    assert "result resigned, hints 0, moves 1, time" in " ".join(
        terrace("saves", "--plain").out.split()
    )


def test_time_goes_on_through_a_resume_and_leaves_out_a_long_absence(sit, terrace, listed, pace):
    pace(10)
    sit(ENDGAME, lines=["r"])
    pace(10_000)
    sit("--resume", lines=["auto"])
    (game,), (stats,) = listed(), terrace("stats", "--format=json").json
    assert game["seconds"] == stats["fastest_seconds"] == 10 + 10 + LONGEST_THOUGHT
    assert (stats["won"], stats["midgame"], stats["fewest_moves"]) == (1, True, game["moves"])


def test_a_helped_win_and_a_game_from_a_move_file_set_no_time(sit, terrace):
    sit(ENDGAME, lines=["solve", "r", "auto"])
    sit(replay_path("wood-won"), lines=["undo", "redo"])
    puzzles, wood = terrace("stats", "--format=json").json
    assert (puzzles["fastest_seconds"], puzzles["fewest_moves"]) == (None, None)
    assert (wood["seconds"], wood["fewest_moves"]) == (None, None)


@pytest.mark.parametrize("command", ["play", "replay", "review", "show", "hint", "solve"])
def test_a_name_stands_for_its_file(sit, terrace, listed, command):
    sit(ENDGAME, lines=["w2"])
    (game,) = listed()
    by_name, by_file = (terrace(command, game[key]) for key in ("name", "file"))
    assert by_name.code == 0
    assert by_name.out.partition("Searched")[0] == by_file.out.partition("Searched")[0]


def test_a_name_keeps_its_game_when_another_line_begins(sit, listed):
    sit(ENDGAME, lines=["r", "auto"])
    (won,) = listed()
    sit(won["name"], lines=["undo"])
    assert {game["name"]: game["result"] for game in listed()}[won["name"]] == "won"
    assert len({game["name"] for game in listed()}) == 2


def test_a_game_is_deleted_by_its_name_and_nothing_else_is(sit, terrace, listed, home, tmp_path):
    sit(*SEED_42, lines=["1", f"save {tmp_path / 'copy.yaml'}"])
    (game,) = listed()
    for wrong in game["name"][:-1], str(tmp_path / "copy"), f"../saves/{game['name']}", "":
        assert terrace("saves", "--delete", wrong).code == 1
    assert game["name"] in terrace("saves", "--delete", game["name"][:-1]).err
    assert terrace("saves", "--delete", game["name"]).code == 0
    assert list(home.glob("*/*.yaml")) == []
    assert terrace("stats", "--format=json").json[0]["unfinished"] == 1


def test_games_of_the_first_release_are_listed(terrace, listed, home):
    shutil.copytree(ROOT / "tests/released/format-1/home", home, dirs_exist_ok=True)
    shutil.copy(home / "saves/wood-9-444e4772.yaml", home / "saves/wood-1-03fb3c62.yaml")
    results = {game["name"]: (game["result"], game["seconds"]) for game in listed()}
    assert len(results) == 6
    assert results["balcony-49-f3c27180"] == ("won", None)
    assert sorted(results[name][0] for name in results if "wood-1-" in name) == ["lost", "playing"]
    assert "Status: lost" in terrace("replay", "finished/wood-1-03fb3c62").out
    assert "Status: playing" in terrace("replay", "wood-1-03fb3c62").out


def test_resume_is_narrowed_by_game_and_leaves_out_games_with_no_move(sit):
    said = sit(*SEED_42, lines=["1", "new falling star 3", "d", "new wood", "d", "undo"])
    assert '"terrace play wood-' in said
    assert sit("--resume", "--game", "falling-star").count("Falling Star · seed 3") == 1
    assert "no unfinished game of Wood" in sit("--resume", "--game", "wood", code=1)
    listed = re.findall(r"(?m)^ +\d\. (.*?),", sit("--resume", lines=[""]))
    assert sorted(listed) == ["Falling Star", "Terrace"]


def test_new_keeps_changed_rules_unless_a_game_is_named(sit):
    said = sit("--game=wood", "--rule=draw=3", lines=["new 5", "new wood 6"])
    assert "Wood (draw: 3) · seed 5" in said
    assert "Wood · seed 6" in said


def test_resigning_is_a_loss_that_can_be_reviewed_and_undone(sit, terrace, listed):
    said = sit(ENDGAME, lines=["w2", "resign", "r", "", "resign", "stats"])
    assert "You resigned, with" in said
    assert '"review" shows your mistakes' in said
    for refusal in "The game is resigned", "The game is lost", "The game is already lost":
        assert refusal in said
    assert " ".join(terrace("stats").out.split()) in " ".join(said.split())
    assert "no unfinished game" in sit("--resume", code=1)
    (game,) = listed()
    said = sit(game["name"], lines=["undo", "undo", "r", "auto"])
    assert "Took back the resignation." in said
    assert "once a loss was undone" in said
    assert sorted(game["result"] for game in listed()) == ["resigned", "won"]
    (stats,) = terrace("stats", "--format=json").json
    assert (stats["played"], stats["helped"]) == (1, 1)


@pytest.mark.parametrize("cut_after", [1, 3])
def test_a_game_that_is_cut_short_is_new_and_spares_its_source(sit, home, listed, cut_after):
    sit(*SEED_42, lines=["1, d, d"])
    (source,) = home.glob("saves/*")
    before = source.read_bytes()
    assert f"move {cut_after + 1}" in sit(source.stem, "--to", cut_after, lines=["d"])
    assert "cannot write over" in sit(source.stem, "--to", 1, "--record", source, "--force", code=2)
    assert source.read_bytes() == before
    assert len({game["name"].partition(".")[0] for game in listed()}) == 2


def test_one_document_of_several_is_played(terrace, tmp_path):
    path = tmp_path / "deals.yaml"
    path.write_text("seed: 1\n---\nseed: 2\n")
    assert "seed 2" in terrace("play", path, "--document", 2).out
    assert terrace("play", path, "--document", 2, "--record", path, "--force").code == 2


def test_a_deal_on_one_line_is_played_and_kept(sit, terrace, listed):
    line = terrace("show", ENDGAME, "--format", "line").out.strip()
    assert "You won!" in sit(line, lines=["r", "auto"])
    assert load_record(listed()[0]["file"]).deal.start == load_record(ENDGAME).deal.start


def test_a_linked_record_names_its_deal_for_that_game_alone(terrace, tmp_path):
    deal, record = shutil.copy(ENDGAME, tmp_path), tmp_path / "game.yaml"
    assert terrace("play", deal, "--record", record, "--link", stdin="r\nnew 42\n1").code == 0
    first, second = record.read_text().split("---")
    assert ("deal: endgame.yaml" in first, "reserve" in first) == (True, False)
    assert ("deal:" in second, "reserve" in second) == (False, True)
    assert terrace("validate", record, "--strict").code == 0
