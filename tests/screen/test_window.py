"""The line, pastes, and texts that are too long for the window."""

import re
from dataclasses import replace

import pytest

from terrace_cli.game.rules.games import GAMES
from terrace_cli.play.commands import listed_commands
from terrace_cli.show import python_core
from terrace_cli.show.rules import describe_rules
from terrace_cli.show.style import Style
from tests.play.games import recorded
from tests.screen.seat import click, dealt, paste

CTRL_C, CTRL_R, UP, WHEEL_DOWN = "\x03", "\x12", "\x1b[A", "\x1b[<65;5;5M"


def read_pages(seat):
    """Press Enter until the board is back, and return every line that was shown."""
    lines = list(seat.lines)
    while re.search("Enter.* a click", seat.lines[-1]):
        seat.enter("")
        lines += seat.lines
    return [line.rstrip() for line in lines]


@pytest.mark.parametrize("text", ["d\nd", "d\rd\r", "d\r\n\r\nd\r\n", "d # one\nd"])
def test_pasted_lines_are_played(seat, text):
    seat.send(paste(text))
    assert seat.moves[1:] == ["draw", "draw"]
    assert seat.lines[-2].rstrip() == ">"


def test_pasted_lines_are_played_in_order_up_to_a_refusal(seat):
    seat.send(paste("7 3\nd\nd\nw7\n9 9\nd\n"))
    assert seat.moves[1:] == ["JD t7-t3", "draw", "draw", "TC w-t7"]
    assert "Nothing after it was played." in " ".join(seat.text.split())


def test_the_enter_that_ends_a_paste_does_not_draw(seat):
    seat.send(paste("d\nd") + "\r")
    assert len(seat.moves[1:]) == 2
    seat.enter("")
    assert len(seat.moves[1:]) == 3


def test_a_paste_without_a_line_is_only_typed(seat):
    seat.send(paste("\n") + "7" + paste(" 3"))
    assert (seat.lines[-2].rstrip(), seat.moves[1:]) == ("> 7 3", [])


def test_a_recalled_paste_shows_each_line(seat):
    seat.send(paste("7 3\nd"))
    seat.send(UP)
    assert [line.rstrip() for line in seat.lines[-3:-1]] == ["> 7 3", "  d"]


def test_a_line_of_200_characters_shows_whole_after_its_prompt(seat):
    typed = "0123456789" * 20
    seat.send(typed)
    assert "".join(line[2:] for line in seat.lines[-4:-1]).rstrip() == typed
    assert seat.lines[-4].startswith("> ")


def test_a_longer_line_shows_its_end(seat):
    seat.send("x" * 900 + "end")
    assert seat.lines[-4].startswith("> x")
    assert seat.lines[-2].rstrip().endswith("xend")


def test_ctrl_r_finds_an_earlier_line(seat):
    seat.enter("7 3")
    seat.enter("undo")
    seat.send(f"{CTRL_R}7")
    assert seat.lines[-1].startswith("I-search backward: 7")
    seat.send("\r")
    seat.enter("")
    assert seat.moves[1:] == ["JD t7-t3"]


def test_help_is_paged_and_enter_does_not_draw(seat):
    seat.enter("help")
    pages = "\n".join(read_pages(seat))
    commands = listed_commands(seat.controller.scene)
    assert all(re.search(f"^{command.name}\\b", pages, re.M) for command in commands)
    assert "stock 83  waste 0" in seat.text


def test_an_enter_typed_ahead_turns_the_page(seat):
    seat.send("help\r\r")
    assert (seat.moves[1:], seat.lines[-1].split()[:2]) == ([], ["Enter,", "Esc"])


def test_the_wheel_scrolls_and_a_click_turns_the_page(seat):
    seat.enter("help")
    fourth = seat.lines[5]
    seat.send(WHEEL_DOWN)
    assert seat.lines[2] == fourth
    seat.send(click(70, 10))
    assert "returns to the board" in seat.lines[-1]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_fits_80_by_24(sit_at, game, snapshot):
    record = recorded(f"{game}-won")
    seat = sit_at(record)
    seat.send(f"restart, redo {len(record.moves) // 3 - 1}\rredo\r")
    assert seat.text == snapshot


@pytest.mark.parametrize("game", GAMES)
def test_every_line_of_the_rules_is_shown_at_80_by_24(sit_at, game):
    seat = sit_at(dealt(1, game))
    seat.enter("rules")
    assert set(describe_rules(game, GAMES[game], Style()).splitlines()) <= set(read_pages(seat))


def test_a_window_that_shrinks_breaks_its_text_between_words(sit_at):
    seat = sit_at(dealt(42), greeting=f"Choose the base from the reserve: {'x' * 30}")
    seat.resize(20, 24)
    assert f"Choose the base\nfrom the reserve:\n{'x' * 20}\n" in seat.text


def test_a_slow_answer_brings_the_notice_about_the_python_core(seat, monkeypatch):
    monkeypatch.setattr(python_core, "is_due", lambda _: True)
    monkeypatch.setattr(python_core, "NOTICE", "Get the compiled core.")
    seat.enter("d")
    assert "Get the compiled core." in seat.text


@pytest.mark.parametrize("leave", ["\r\r", CTRL_C])
def test_the_end_of_a_long_text_stays_under_the_board(sit_at, leave):
    seat = sit_at(dealt(42), greeting="A line of a lesson.\n" * 25 + "\nNow find the move.")
    assert "more | Enter" in seat.lines[-1]
    seat.send(leave)
    assert "stock 89" in seat.text
    assert "Now find the move." in seat.text


@pytest.mark.parametrize("game", GAMES)
def test_the_waste_and_the_line_show_at_any_size(sit_at, game):
    record = recorded(f"{game}-won")
    _, number = max((len(each.waste), number) for number, each in enumerate(record.positions()))
    seat = sit_at(replace(record, moves=record.moves[:number]))
    top = seat.view.waste[-1].face
    for columns, rows in (80, 24), (60, 20), (40, 10), (16, 5), (8, 2):
        seat.resize(columns, rows)
        for keys in f"{CTRL_C}\t", f"{CTRL_C}help\rw3":
            seat.send(keys)
            assert seat.shows_in_waste(top), seat.text
        assert "> w3" in seat.text.splitlines()[-2:]
