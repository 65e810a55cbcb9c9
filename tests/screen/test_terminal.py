"""`terrace play --screen` in a real pseudo-terminal."""

import re
import signal
import sys

import pyte
import pytest

from terrace_cli.files.load import load_record
from terrace_cli.game.moves import FOUNDATION, REDEAL, RESERVE, STOCK
from terrace_cli.game.notation.read import read_moves
from terrace_cli.solver.solve import solve
from tests.play.games import ENDGAME, recorded, replay_path, typed, with_a_long_pile
from tests.screen.seat import find, spot

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")

SCREEN = ("play", "--screen")
SEED_42 = (*SCREEN, "--seed", 42)
HARD_SEED = 2  # a deal of Redheads that takes the solver many seconds
LIT, MOVED = "afffaf", "ffffaf"
ESC, CTRL_C, CTRL_D = "\x1b", "\x03", "\x04"


def click_button(terminal, name):
    terminal.click(terminal.lines[-3].index(name), terminal.screen.lines - 3)


def cards_on(terminal, colour):
    return {
        card[0]
        for y, line in enumerate(terminal.lines)
        for card in re.finditer(r"\w[♣♦♥♠]", line)
        if terminal.screen.buffer[y][card.start()].bg == colour
    }


def click_move(terminal, move, number):
    """A first click, and a second if the screen asks for one."""

    def is_made():
        return terminal.lines[0].endswith(f"move {number}") and terminal.cursor_line == ">"

    def asks():
        is_drawn = terminal.screen.cursor.y == terminal.screen.lines - 2
        return is_drawn and re.search('Click where|type "redeal"', terminal.text)

    def click(place, offset):
        """Two columns from the last click on that pile, so that the two make no double click."""
        x, y = spot(terminal.lines, place)
        terminal.click(x + offset, y)

    click(STOCK if move.card is None else move.source, number % 2 * 2)
    terminal.wait(lambda: is_made() or asks())
    if not is_made():
        click(STOCK if move == REDEAL else move.target, 4)
        terminal.wait(is_made)


@pytest.mark.parametrize(("columns", "rows"), [(80, 24), (160, 50)])
def test_a_game_is_won_with_the_mouse_alone(start, tmp_path, columns, rows):
    won, path = recorded("balcony-won"), tmp_path / "game.yaml"
    deal = "--game", "balcony", "--seed", won.deal.seed
    terminal = start(*SCREEN, *deal, "--record", path, columns=columns, rows=rows)
    position, line, number = won.deal.start, list(won.moves), 0
    while line:
        meant, number = line.pop(0), number + 1
        click_move(terminal, meant, number)
        (made,) = read_moves(position, re.search(r"- (.*)\nexpect", path.read_text())[1])
        position = position.after(made)
        if made != meant:  # the card had an obvious move, which is as good
            line = list(solve(position).moves)
    terminal.await_text("You won!")
    click_button(terminal, "quit")
    assert terminal.exit_code() == 0
    assert load_record(path).end.status == "won"


def test_a_known_stock_lies_open_in_letters(start, snapshot):
    terminal = start(*SEED_42, "--ascii")
    terminal.enter("4, d x83, redeal, d", expect="move 86")
    assert terminal.text == snapshot
    assert terminal.text.isascii()


def test_a_long_pile_is_folded_until_the_window_grows(start, tmp_path):
    terminal = start(*SCREEN, with_a_long_pile(tmp_path))
    terminal.enter("d", expect="move 1")
    assert "╭+13" in terminal.text
    assert "╭7♥" in terminal.text
    terminal.resize(160, 60)
    terminal.wait(lambda: "╭T♥───────╮" in terminal.text and "╭+" not in terminal.text)
    terminal.resize(40, 20)
    terminal.await_text("chain X  5♢")
    terminal.resize(5, 3)
    terminal.press("d\r")
    terminal.resize(80, 24)
    terminal.await_prompt("move 2")


def test_a_second_click_or_a_drop_chooses(start):
    terminal = start(*SEED_42)
    terminal.enter("1", expect="move 1")
    assert cards_on(terminal, MOVED) == {"J♣", "Q♣", "5♦", "7♥", "J♦", "K♥", "9♦"}
    terminal.click(*spot(terminal.lines, 6))
    terminal.await_prompt("Click where J♦ goes")
    assert cards_on(terminal, LIT) == {"J♦", "Q♣"}
    terminal.click(*spot(terminal.lines, 2))
    terminal.await_prompt("J♦ from t7 onto Q♣")
    click_button(terminal, "undo")
    terminal.await_prompt("Took back")
    terminal.click(*spot(terminal.lines, 6), drop_at=spot(terminal.lines, FOUNDATION))
    terminal.await_prompt("score 2/104")
    terminal.click(*spot(terminal.lines, RESERVE))
    terminal.await_prompt("3♥ has no move")


def test_the_mouse_need_not_follow_the_top_of_the_reserve(start):
    terminal = start(*SCREEN, ENDGAME)
    terminal.enter("r", expect="move 1")
    x, y = spot(terminal.lines, RESERVE)
    terminal.click(x + 30, y)
    terminal.wait(lambda: re.search("T♣ (has no move|from the reserve)", terminal.text))


def test_a_hint_lights_its_card(start):
    terminal = start(*SCREEN, ENDGAME)
    click_button(terminal, "hint")
    terminal.await_prompt("Chance of winning")
    hinted = read_moves(load_record(ENDGAME).end, re.search(r'Type\s+"(.*)"', terminal.text)[1])
    assert hinted[0].card.face in cards_on(terminal, LIT)


def test_auto_shows_each_move(start):
    terminal = start(*SCREEN, replay_path("wood-won"))
    last = len(recorded("wood-won").moves)
    terminal.enter("undo 3", expect=f"move {last - 3}")
    seen = len(terminal.output)
    terminal.enter("auto", expect="You won!")
    replay, headings = pyte.Screen(80, 24), set()
    stream = pyte.ByteStream(replay)
    stream.feed(terminal.output[:seen])
    for frame in terminal.output[seen:].split(b"\x1b[?25h"):
        stream.feed(frame)
        headings.add(replay.display[0].split()[-1])
    assert headings >= {str(last - 2), str(last - 1), str(last)}


def test_esc_leaves_a_long_answer(start):
    terminal = start(*SEED_42)
    terminal.enter("help", expect="more | Enter")
    terminal.press(ESC)
    terminal.await_prompt("stock 89  waste 0")


def test_tab_completes_and_up_recalls(start):
    terminal = start(*SEED_42)
    terminal.enter("t1 f", expect="move 1")
    terminal.press("t7\t")
    terminal.await_text("J♦ from t7 onto Q♣")
    assert "reserve" in terminal.text
    terminal.press(CTRL_C)
    terminal.await_prompt()
    terminal.press("\x1b[A")
    terminal.await_prompt(typed="t1 f")


def test_a_question_is_asked_at_the_foot(start, tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("mine")
    terminal = start(*SEED_42)
    for answer, said in (CTRL_C, "Not saved"), ("y\r", "Saved to"):
        terminal.press(f"restart, 1, save {path}\r")
        terminal.await_prompt("Type the answer")
        assert "[y/N]" in terminal.text
        click_button(terminal, "quit")
        assert path.read_text() == "mine"
        terminal.press(answer)
        terminal.await_prompt(said)
    assert typed(load_record(path)) == ["JC t1-f"]


def test_ctrl_c_stops_the_solver_and_the_mouse_comes_back(start):
    terminal = start(*SCREEN, "--game", "redheads", "--seed", HARD_SEED)
    terminal.press("solve\r")
    terminal.await_text("Searching")
    terminal.wait(terminal.child.getecho)
    terminal.press(CTRL_C)
    terminal.wait(lambda: terminal.output.count(b"\x1b[?1000h") == 2)
    terminal.await_prompt("move 0")
    terminal.click(*spot(terminal.lines, STOCK))
    terminal.await_prompt("move 1")


@pytest.mark.parametrize(("ending", "code"), [("quit\r", 0), (CTRL_D, 0), (signal.SIGTERM, 143)])
def test_the_terminal_is_left_clean(start, ending, code):
    terminal = start(*SEED_42)
    terminal.enter("1", expect="move 1")
    (terminal.press if isinstance(ending, str) else terminal.child.kill)(ending)
    assert terminal.exit_code() == code
    assert terminal.echoes
    assert_clean(terminal.output)
    assert (b"--resume" in terminal.output.rpartition(b"\x1b[?1049l")[2]) == (code == 0)


@pytest.mark.slow
@pytest.mark.parametrize("broken", ["window.fit_geometry", "clicks.is_safe"])
def test_a_fault_is_reported_on_a_clean_terminal(broken):
    from tests.play.terminal import Terminal

    module, name = broken.split(".")
    program = (
        f"from terrace_cli.frontends.screen import {module}; {module}.{name} = None\n"
        "from terrace_cli.__main__ import main; main()"
    )
    terminal = Terminal([sys.executable, "-c", program, *SEED_42])
    if module == "clicks":
        terminal.await_prompt("move 0")
        terminal.click(*spot(terminal.lines, 0))
    assert terminal.exit_code() == 1
    assert terminal.echoes
    assert_clean(terminal.output)
    assert b"TypeError" in terminal.output.rpartition(b"\x1b[?1049l")[2]


def assert_clean(output):
    for mode in b"1049", b"1000", b"1003", b"1006", b"2004":
        assert output.rfind(b"\x1b[?%sl" % mode) > output.rfind(b"\x1b[?%sh" % mode) >= 0
    assert b"\x1b[?25l" not in output.rpartition(b"\x1b[?25h")[2]  # the cursor is not left hidden


def test_the_preference_gives_way_to_plain(start, home):
    (home / "preferences.toml").write_text("screen = true\nfour-colour = true\n")
    terminal = start("play", "--seed", 42)
    x, y = find(terminal.lines, "╭Q♦")
    assert terminal.screen.buffer[y][x + 1].fg == "d75f00"
    assert "Pile 1:" in start("play", "--plain").text
    assert "Pile 1:" in start("play", TERM="dumb").text
    assert "found." in start("play", "--no-screen").text


def test_the_board_is_drawn_again_after_a_text_browser(start, tmp_path, monkeypatch):
    browser = tmp_path / "browser"
    browser.write_text("#!/bin/sh\nprintf '\\033[2JA text browser'\nread line\n")
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("HOME", str(tmp_path))
    terminal = start(*SCREEN, "--seed", 42)
    terminal.press("page\r")
    terminal.await_text("A text browser")
    terminal.press("\r")
    terminal.wait(lambda: "in the browser" in terminal.text and "╭Q♦" in terminal.text)
    assert "A text browser" not in terminal.text
