"""Chances, reviews, the analysis board and `retry`, at the prompt."""

import re
import shutil

import pytest

from terrace_cli.coach import hindsight
from terrace_cli.files.load import load_record
from terrace_cli.play.commands import commands_in
from terrace_cli.play.scene import Stepping
from tests.play.games import ENDGAME, LOSE, replay_path, stored_results, typed


@pytest.fixture
def lost(sit, home):
    """The stored file of a lost game."""
    assert "The game is lost" in sit(ENDGAME, lines=[LOSE])
    (path,) = home.glob("finished/*")
    return path


@pytest.fixture
def step(sit, lost):
    return lambda *lines, path=lost: sit(path, "--step", lines=lines, command="replay")


def boards(said):
    return [int(number) for number in re.findall(r"· move (\d+)", said)]


@pytest.mark.parametrize("options", ["", "--all", "--all --peek"])
def test_a_hint_is_the_commands(sit, terrace, options):
    said = re.sub(r' Type "[^"]*"\.', "", sit(ENDGAME, lines=[f"hint {options}"]))
    expected = terrace("hint", ENDGAME, *options.split()).out
    assert "Chance of winning" in expected
    assert " ".join(expected.split()) in " ".join(said.split())
    assert ("solver's help" in said) == ("peek" in options)


def test_a_review_is_the_commands_and_of_the_last_game_unless_told(terrace, lost):
    result = terrace("review")
    assert lost.name.partition(".")[0] in result.err
    assert "1. Blunder at move 2" in result.out
    assert result.out in terrace("play", lost, stdin="review").out


def test_with_no_game_played_there_is_nothing_to_review(terrace):
    result = terrace("review")
    assert (result.code, "no finished game to review" in result.err) == (1, True)


def test_ctrl_c_in_a_review_gives_what_is_known_and_marks_the_game(sit, monkeypatch):
    searches = [hindsight.solve]

    def once(*arguments):
        if not searches:
            raise KeyboardInterrupt
        return searches.pop()(*arguments)

    monkeypatch.setattr(hindsight, "solve", once)
    said = sit(ENDGAME, lines=["w2, 1f", "review", "undo"])
    assert "So far, it could not be won after move 2." in said
    assert "solver's help" in said
    assert "Took back" in said


def test_the_board_goes_from_mistake_to_mistake(step):
    said = step("mistake", "m", "end", "mistake back", "mistake back")
    assert boards(said) == [0, 1, 3, 1]
    assert said.count("Next is a mistake: move 2, which cost") == 2
    assert "no later mistake" in said
    assert "no earlier mistake" in said


def test_a_move_is_tried_with_its_cost_and_nothing_is_kept(step, home):
    stored = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    said = step("1", "1f", "back", "r", "", "return", "", "return")
    assert re.search(r"J♦ from t1 .* costs \d+ points, from .* to 0%\. That move takes", said)
    assert "J♥ from the reserve to a foundation costs nothing" in said
    assert "The line goes from move 0 to move 2." in said
    assert "Move 2 of 3: J♦ from t1" in said
    assert "has not left the game" in said
    assert {path: path.read_bytes() for path in home.rglob("*") if path.is_file()} == stored


def test_the_solvers_line_is_stepped_through(step):
    said = step("1", "solve", "", "end", "return", "end")
    assert said.index("You won!") < said.index("The game is lost")
    assert re.search(r"You won! All 104 cards are home after \d moves and 1 redeal\.\n", said)


def test_the_keys_of_a_hint_try_its_move_and_go_to_no_other(step, tmp_path):
    path = tmp_path / "deal.yaml"
    path.write_text("seed: 42")
    move, keys = re.search(r'> (.*) makes .* Type "(.*)"', step("hint", path=path)).groups()
    assert f"{move} costs nothing" in step(keys, path=path)


@pytest.mark.parametrize("is_stored", [True, False])
def test_play_goes_on_as_a_new_helped_line(step, lost, home, tmp_path, is_stored):
    before = lost.read_bytes()
    path = lost if is_stored else shutil.copy(lost, tmp_path)
    assert "You won!" in step("1", "r", "play", "auto", path=path)
    assert lost.read_bytes() == before
    (won,) = set(home.glob("finished/*")) - {lost}
    assert typed(load_record(won))[1] == "JH r-f"
    results = [(each.status, bool(each.help)) for each in stored_results().values()]
    assert results == [("lost", False)] * (not is_stored) + [("won", True)]


def test_each_mode_has_its_own_commands(step):
    said = step("help", "new", "retry", "undo")
    assert all(re.search(f"^{each.name}\\b", said, re.M) for each in commands_in(Stepping))
    assert '"new" does not work here; "play"' in said
    assert '"undo" does not work here; "return"' in said


def test_retry_sets_a_mistake_until_a_sound_move_is_found(sit, lost):
    before = lost.read_bytes()
    first, wrong, right, _ = sit(lost, lines=["retry", "1", "r"]).split("> ")[1:]
    assert (boards(first), "find a better move than J♦ from t1" in first) == ([1], True)
    assert "Try another move" in wrong
    assert "J♥ from" not in first + wrong
    assert "Yes, J♥ from the reserve to a foundation is sound." in right
    assert "You mended 1 of 1 mistake." in right
    assert (boards(right), lost.read_bytes()) == ([3], before)


def test_a_retry_can_be_skipped_or_left_for_the_board(step):
    said = step("2", "retry", "skip", "retry", "return", "b")
    assert said.count("Instead, J♥ from") == 1
    assert said.count("You mended 0 of 1") == 2
    assert boards(said) == [0, 2, 1, 2, 1, 2, 1]


def test_retry_needs_a_finished_game_with_a_mistake(sit):
    said = sit(ENDGAME, lines=["retry", "r, auto", "retry"])
    assert "Retry is for a game that has ended" in said
    assert "the game has no mistake" in said


@pytest.mark.parametrize(
    ("name", "line", "answer"),
    [
        ("balcony-lost", "KS t1-t6", "K♠ from t1 to t6 costs nothing"),
        ("balcony-lost", "d", "Cannot draw: the stock is empty."),
        ("wood-won", "t1", "t1 is empty."),
    ],
)
def test_a_move_at_the_end_of_a_record_is_tried_or_refused(terrace, name, line, answer):
    result = terrace("replay", replay_path(name), "--step", stdin=f"end\n{line}\n")
    assert (result.code, answer in result.out) == (0, True)
