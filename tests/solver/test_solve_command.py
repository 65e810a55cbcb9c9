import os
import signal
import subprocess
import time

import pytest

from terrace_cli.files.load import load_record
from tests.coach.boards import RIGHT_JACK, TWO_JACKS, WRONG_JACK


def test_json_has_the_promised_keys_and_starts_after_the_files_moves(terrace, puzzle):
    answer = terrace("solve", puzzle(RIGHT_JACK), "--format", "json").json
    assert list(answer) == ["verdict", "moves", "positions", "seconds"]
    assert answer["verdict"] == "winnable"
    assert load_record(puzzle(RIGHT_JACK, *answer["moves"])).end.status == "won"


def test_the_printed_line_can_be_pasted_into_a_file(terrace, tmp_path):
    lines = terrace("solve", "--seed", 1).out.splitlines()
    assert lines[0].startswith("Winnable in ")
    assert max(map(len, lines)) < 80
    path = tmp_path / "pasted.yaml"
    path.write_text("\n".join(["seed: 1", "moves: |", *lines[1:-1]]))
    assert load_record(path).end.status == "won"


@pytest.mark.parametrize("player", ["perfect", "fair"])
def test_out_holds_the_whole_game(terrace, puzzle, tmp_path, player):
    out = tmp_path / "won.yaml"
    assert terrace("solve", puzzle(RIGHT_JACK), "--player", player, "-o", out).code == 0
    record = load_record(out)
    assert (record.moves[0], record.end.status) == (RIGHT_JACK, "won")


def test_unwinnable_exits_0_gives_the_cause_and_writes_nothing(terrace, puzzle, tmp_path):
    out = tmp_path / "none.yaml"
    result = terrace("solve", puzzle(WRONG_JACK), "-o", out)
    assert result.code == 0
    assert result.out.startswith("Unwinnable: the reserve")
    assert "no move file is written" in result.err
    assert not out.exists()


def test_the_fair_players_lost_game_is_written(terrace, puzzle, tmp_path):
    out = tmp_path / "lost.yaml"
    result = terrace("solve", puzzle(WRONG_JACK), "--player=fair", "--format=json", "-o", out)
    assert result.json["verdict"] == load_record(out).end.status == "lost"


def test_unknown_says_how_to_search_further(terrace):
    result = terrace("solve", "--seed", 1, "--budget", 5)
    assert result.code == 0
    assert result.out.startswith("Unknown: the budget of 5 positions ran out.")
    assert "--budget 50" in result.out


def test_an_existing_file_is_replaced_only_with_force(terrace, puzzle):
    path = puzzle()
    before = path.read_text()
    refused = terrace("solve", path, "-o", path)
    assert (refused.code, refused.out, path.read_text()) == (1, "", before)
    assert terrace("solve", path, "-o", path, "--force").code == 0
    assert load_record(path).end.status == "won"


def test_the_answer_outlives_a_file_that_cannot_be_written(terrace, puzzle, tmp_path):
    result = terrace("solve", puzzle(), "-o", tmp_path / "missing" / "won.yaml")
    assert result.code == 1
    assert result.out.startswith("Winnable")
    assert "won.yaml" in result.err


def test_out_to_standard_output_holds_only_the_move_file(terrace, puzzle):
    written = terrace("solve", puzzle(), "-o", "-")
    assert written.err.startswith("Winnable")
    replayed = terrace("replay", "-", "--format=json", stdin=written.out)
    assert replayed.json["position"]["status"] == "won"


def test_reads_standard_input(terrace):
    assert terrace("solve", "-", stdin=TWO_JACKS).out.startswith("Winnable")


@pytest.mark.parametrize("command", ["solve", "hint"])
@pytest.mark.parametrize(
    "args", [[], ["--game=wood"], ["a.yaml", "--seed=1"], ["--seed=1", "--budget=0"]]
)
def test_wrong_command_lines(terrace, command, args):
    result = terrace(command, *args)
    assert (result.code, result.out) == (2, "")


@pytest.mark.skipif(os.name != "posix", reason="sends SIGINT")
@pytest.mark.parametrize("line", ["solve", "hint --peek", "hint"])
def test_ctrl_c_ends_a_search_without_a_traceback(terrace_argv, line):
    # Too cramped to be won, with too many ways to play for a quick proof.
    changes = "decks=4", "piles=2", "reserve=40", "tableau=suit", "redeals=1"
    if line == "hint":  # with too many moves before the first draw
        changes = "decks=4", "piles=16", "reserve=40"
    rules = ["--game=redheads", *(f"--rule={change}" for change in changes)]
    command = [*terrace_argv, *line.split(), *rules, "--seed=1", "--budget=100000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as search:
        try:
            time.sleep(2)
            search.send_signal(signal.SIGINT)
            out, err = search.communicate(timeout=5)
        finally:
            search.kill()
    assert (search.returncode, out) == (130, b"")
    assert b"Traceback" not in err
