"""The prompt in a real pseudo-terminal."""

import re
import signal
import sys

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.game.rules.games import GAMES
from tests.play.games import replay_path, typed, with_a_long_pile

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

TAB, UP, CTRL_C, CTRL_D = "\t", "\x1b[A", "\x03", "\x04"
DOWN, RIGHT, LEFT = "\x1b[B", "\x1b[C", "\x1b[D"
SEED_42 = ("play", "--seed", 42)


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_opening_fits_80_by_24(start, game):
    terminal = start("play", "--game", game, "--seed", 2**64 - 1)
    terminal.wait(lambda: terminal.lines[-1].startswith(" stock "))
    assert terminal.lines[0].startswith("Build all")


def test_tab_offers_legal_moves_with_notes(start):
    terminal = start(*SEED_42)
    terminal.await_text("pick the base")
    terminal.enter("1", expect="move 1")
    terminal.press(f"t7{TAB}")
    terminal.await_text("J♦ from t7 to a foundation")
    terminal.await_text("JD t7-t3  J♦ from t7 onto Q♣")
    assert "7H t6-t2" not in terminal.text
    terminal.press(TAB)
    terminal.await_prompt(typed="JD t7-f")
    terminal.enter("", expect="score 2/104")
    terminal.press(f"d, 7h{TAB}")
    terminal.await_prompt(typed="d, 7H t6-t2")


def test_a_refused_move_undo_and_leaving(start):
    terminal = start(*SEED_42)
    terminal.enter("1", expect="move 1")
    terminal.enter("5 6", expect="5♦ cannot go on 7♥")
    terminal.enter("", expect="move 2")
    terminal.enter("undo", expect="Took back a draw.")
    assert "waste    ··" in terminal.text.rpartition("Took back")[2]
    terminal.press(CTRL_D)
    assert terminal.exit_code() == 0
    assert "--resume" in terminal.text


def test_ctrl_c_clears_the_line(start):
    terminal = start(*SEED_42)
    terminal.press("quit")
    terminal.await_prompt(typed="quit")
    terminal.press(CTRL_C)
    terminal.await_prompt()
    terminal.enter("1", expect="move 1")


def test_the_redeal_is_typed_as_it_is_offered(start):
    terminal = start(*SEED_42)
    terminal.enter("1, d x83", expect="move 84")
    terminal.press("\r")
    terminal.await_prompt('type "redeal"')
    terminal.enter("redeal", expect="move 85")
    terminal.enter("", expect="Last pass: no draw until 3♦")


@pytest.mark.parametrize("ending", ["kill -9", "closed terminal"])
def test_resume_returns_to_the_very_position(start, tmp_path, ending):
    first = start(*SEED_42, "--record", tmp_path / "game.yaml")
    first.enter("1, d x2, w7", expect="move 4")
    board = first.text[first.text.rindex("Terrace ·") : first.text.rindex(">")]
    if ending == "kill -9":
        first.child.kill(signal.SIGKILL)
    first.child.close()
    assert typed(load_record(tmp_path / "game.yaml"))[-1] == "TC w-t7"
    second = start("play", "--resume")
    assert board in second.text
    second.enter("undo", expect="move 3")
    second.enter("restart", expect="move 0")


def test_history_outlasts_the_game(start):
    first = start(*SEED_42)
    first.enter("t3 f", expect="move 1")
    second = start(*SEED_42)
    second.await_text("pick the base")
    second.press(UP)
    second.await_prompt(typed="t3 f")


def test_40_columns(start, snapshot):
    terminal = start("play", "--game", "empress-of-italy", "--seed", 1, columns=40)
    terminal.enter("1, d x30", expect="move 31")
    terminal.await_text("hints.")
    assert terminal.text == snapshot


def test_a_resized_window_is_followed(start):
    terminal = start(*SEED_42)
    terminal.child.setwinsize(24, 30)
    terminal.enter("1", expect="move 1")
    assert "  t8  t9" in terminal.lines


@pytest.mark.parametrize(("environment", "colour"), [({}, "red"), ({"NO_COLOR": "1"}, "default")])
def test_colour(start, environment, colour):
    terminal = start(*SEED_42, **environment)
    row = next(row for row, line in enumerate(terminal.lines) if line.startswith("reserve  Q"))
    assert terminal.screen.buffer[row][len("reserve  ")].fg == colour


def test_a_dumb_terminal_gets_words_and_no_escapes(start):
    terminal = start(*SEED_42, TERM="dumb")
    terminal.enter("1", expect="Pile 1: queen of clubs.")
    terminal.enter("5 6", expect="five of diamonds cannot go on seven of hearts")
    terminal.press("quit\r")
    assert terminal.exit_code() == 0
    assert b"\x1b" not in terminal.output
    assert terminal.output.isascii()


@pytest.mark.parametrize("front_end", ["--screen", "--no-screen"])
def test_stepping_through_a_replay(start, front_end):
    terminal = start("replay", replay_path("wood-lost"), "--step", front_end)
    terminal.enter("40", expect="move 40/")
    terminal.enter("b", expect="move 39/")
    for key, expected in (LEFT, "move 38/"), (RIGHT, "move 39/"), (DOWN, "Next is a mistake"):
        terminal.press(key)
        terminal.await_prompt(expected)
    terminal.press(f"t{LEFT}x")
    terminal.await_prompt(typed="xt")
    terminal.press(CTRL_C)
    terminal.await_prompt()
    terminal.press(CTRL_D)
    assert terminal.exit_code() == 0


def test_the_history_of_the_first_release_is_still_recalled(start, home):
    (home / "history").write_text("older\nt3 f\n")
    start(*SEED_42).enter("ah", expect="move 1")
    terminal = start(*SEED_42)
    terminal.await_text("pick the base")
    for typed_before in "ah", "t3 f", "older":
        terminal.press(UP)
        terminal.await_prompt(typed=typed_before)


@pytest.mark.parametrize("before_tab", ["board", "hint", "9 9"])
def test_the_reserve_stays_on_screen_under_the_menu(start, tmp_path, before_tab):
    terminal = start("play", with_a_long_pile(tmp_path))
    terminal.enter("d", expect="move 1")
    if before_tab != "board":
        terminal.press(f"{before_tab}\r")
        terminal.wait(lambda: f"> {before_tab}" in terminal.text and terminal.cursor_line == ">")
    terminal.press(TAB)
    terminal.wait(lambda: re.search(r"^ +(draw|\w\w \w+-\w+) ", terminal.text, re.M))
    board = terminal.text.rpartition("reserve  ")[2]
    assert "chain X" in board
    assert "t1" in board
    assert terminal.text.count("reserve  ") == 1
