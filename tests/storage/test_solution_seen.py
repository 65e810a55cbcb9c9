"""`terrace solve` at a terminal is help with the deal."""

import pytest

TWO = "{midgame: true, base: A, foundations: rest, reserve: KD QS}"


@pytest.fixture
def is_next_win_helped(sit, terrace):
    def win():
        sit(TWO, lines=["r", "r"])
        (row,) = terrace("stats", "--format=json").json
        assert row["won"] == 1
        return row["helped"] == 1

    return win


@pytest.mark.parametrize("option", ["--player=perfect", "--player=casual", "--format=json"])
def test_a_win_that_is_shown_at_a_terminal_is_help(sit, is_next_win_helped, option):
    sit(TWO, option, command="solve")
    assert is_next_win_helped()


def test_solving_in_a_script_is_no_help(terrace, home, is_next_win_helped):
    assert terrace("solve", TWO).out.startswith("Winnable")
    assert list(home.iterdir()) == []
    assert not is_next_win_helped()


@pytest.mark.parametrize(
    "args",
    [
        [TWO, "--player=tests.solver.bots:raises"],
        [TWO, "{game: balcony, seed: 4}", "--jobs=1"],
        [TWO.replace("}", ", moves: [r, r]}")],
    ],
    ids=["a loss", "a table of verdicts", "a finished game"],
)
def test_an_answer_without_a_way_to_win_is_no_help(sit, is_next_win_helped, args):
    sit(*args, command="solve")
    assert not is_next_win_helped()


def test_the_answer_comes_even_if_the_help_cannot_be_noted(sit, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TERRACE_HOME", str(tmp_path / "file"))
    said = sit(TWO, command="solve")
    assert said.startswith("Winnable")
    assert "Warning: cannot note that this deal was helped: " in said


@pytest.mark.parametrize("command", ["solve", "hint --peek", "review"])
def test_an_answer_for_a_game_in_play_first_says_that_it_is_help(sit, listed, monkeypatch, command):
    sit(TWO, lines=["r"])
    monkeypatch.setattr("terrace_cli.cli.console.notice", print)  # to show the order
    name, (command, *options) = listed()[0]["name"], command.split()
    warning, answer = sit(name, *options, "--format=json", command=command).splitlines()[:2]
    assert warning.endswith(f"counts as help with your unfinished game {name}.")
    assert answer.startswith("{")


def test_the_prompt_says_it_first_too(sit):
    said = sit(TWO, lines=["solve"])
    assert said.index("will count as") < said.index("Winnable")


def test_a_review_is_of_the_last_game_that_was_finished(sit, listed):
    sit(TWO, lines=["r", "r"])
    sit(TWO, lines=["r"])
    assert f"Reviewing {listed()[1]['name']}" in sit(command="review")
    assert "solver" not in sit("--resume", lines=["r"])
