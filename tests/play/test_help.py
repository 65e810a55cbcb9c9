"""Help belongs to the deal, and records are earned."""

from itertools import count

import pytest

from tests.play.games import ENDGAME, ROOT, recorded, replay_path, typed

PUZZLE = ROOT / "deals/puzzles/01-two-red-tens.yaml"
TWO = "{midgame: true, base: A, foundations: rest, reserve: KD QS}"
WIN = ["r", "auto"]


@pytest.fixture
def stats(terrace):
    def figures(*keys):
        (row,) = terrace("stats", "--format=json").json
        return tuple(row[key] for key in keys)

    return figures


@pytest.mark.parametrize("options", [["--to=70"], []])
def test_a_game_from_a_record_is_helped_and_sets_no_record(sit, stats, options):
    rest = ["auto"] if options else ["undo", "redo"]
    assert "from the middle of a record" in sit(replay_path("balcony-won"), *options, lines=rest)
    assert stats("won", "helped") == (1, 1)
    assert stats("fewest_moves", "fastest_seconds", "best", "longest") == (None, None, None, 0)


def test_a_record_is_not_the_players_own_because_they_copied_a_game_of_its_deal(
    sit, stats, tmp_path
):
    record = recorded("balcony-won")
    sit("--game=balcony", f"--seed={record.deal.seed}", lines=["d", f"save {tmp_path}/own.yaml"])
    sit(replay_path("balcony-won"), lines=["undo", "redo"])
    assert stats("won", "helped", "fewest_moves") == (1, 1, None)


def test_an_earlier_copy_of_the_players_own_game_is_no_help(sit, stats, tmp_path):
    sit(ENDGAME, lines=["r", f"save {tmp_path}/own.yaml", "w2"])
    sit(tmp_path / "own.yaml", lines=["auto"])
    assert stats("won", "helped", "unfinished") == (1, 0, 0)


def test_a_game_from_a_record_stays_so_through_a_resume(sit, stats):
    sit(replay_path("balcony-won"), "--to=69", lines=[typed(recorded("balcony-won"))[69]])
    assert "from the middle of a record" in sit("--resume", lines=["auto"])
    assert stats("helped", "best") == (1, None)


def test_a_solution_helps_every_later_game_of_the_deal(sit, stats, home):
    sit(TWO, lines=["solve", "r", "r"])
    (finished,) = home.glob("finished/*")
    sit(finished, "--to=1", lines=["r"])
    said = sit(TWO, lines=["r", "r"])
    assert "The solver has helped you with this deal" in said
    assert stats("won", "helped", "fewest_moves") == (3, 3, None)


@pytest.mark.parametrize("help", ["hint", "3", "hint --all", "solve", "review"])
def test_help_in_a_puzzle_outlasts_the_game(sit, stats, help):
    sit(PUZZLE, lines=[help, "quit"])
    told = "a losing move was taken back" if help == "3" else "with the solver's help"
    assert told in sit(PUZZLE, lines=["4 3"]).partition("You won!")[2]
    assert stats("won", "helped") == (1, 1)


@pytest.mark.parametrize("line", ["solve", "hint --peek"])
def test_help_on_the_analysis_board_counts_for_the_deal(sit, stats, line):
    sit(ENDGAME, "--step", lines=[line], command="replay")
    sit(ENDGAME, lines=WIN)
    assert stats("won", "helped") == (1, 1)


def test_help_with_one_deal_leaves_the_others_and_earlier_wins_alone(sit, terrace, stats):
    sit(ENDGAME, lines=[*WIN, "restart", "solve"])
    terrace("play", TWO, stdin="solve")
    sit(TWO, lines=["hint", "r", "r"])
    assert stats("won", "helped", "fewest_moves") == (2, 0, 7)  # a hint sets no record


def test_a_win_reopened_after_later_help_is_still_the_players_own(sit, stats, home):
    sit(ENDGAME, lines=WIN)
    (won,) = home.glob("finished/*")
    sit(ENDGAME, lines=["solve"])
    assert "solver" not in sit(won, lines=["undo", "redo"])
    assert stats("won", "helped") == (1, 0)


@pytest.mark.parametrize("leave", [["quit"], [], ["new 1"]])
def test_thought_before_leaving_counts(sit, terrace, monkeypatch, leave):
    monkeypatch.setattr("terrace_cli.play.saving.autosave.monotonic", count(step=60).__next__)

    def seconds():
        return terrace("saves", "--format=json").json[0]["seconds"]

    sit(ENDGAME, lines=["r", *leave])
    assert seconds() == 120
    sit("--resume", lines=leave)
    assert seconds() == 180
    sit("--resume", lines=["auto", *leave])
    assert seconds() == 240  # the clock stops with the game


@pytest.mark.parametrize("loss", ["1f, w2, 1f", "resign"])
def test_a_win_says_that_a_loss_was_undone_in_the_same_sitting(sit, loss):
    said = sit(ENDGAME, lines=[loss, "restart", "r, auto"])
    assert said.partition("You won!")[2].partition(".")[0].endswith("once a loss was undone")


def test_playing_on_from_the_analysis_board_is_help_even_from_the_first_position(sit, stats):
    said = sit(ENDGAME, "--step", lines=["play", *WIN], command="replay")
    assert "from the middle of a record" in said
    assert stats("won", "helped") == (1, 1)
