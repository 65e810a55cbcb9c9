"""What clicks, double clicks and drags do."""

import pytest

from terrace_cli.files.load import load_record
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE, STOCK, WASTE
from terrace_cli.play.modes.playing import GameMode
from terrace_cli.play.modes.stepping import SteppingMode
from terrace_cli.play.scene import Retrying
from tests.play.games import ENDGAME, recorded
from tests.screen.seat import click, dealt, down, drag, find, up
from tests.skill.past import drill_mode, lost_ending

T3, T7 = 2, 6
either_speed = pytest.mark.parametrize("is_slow", [True, False])


@pytest.fixture
def jacks(sit_at):
    """Seed 42 with jacks as the base. J♦ on t7 can go home, or onto Q♣ on t3."""
    seat = sit_at(dealt(42))
    seat.enter("1")
    return seat


@either_speed
def test_a_double_click_plays_only_the_card_that_was_under_it(sit_at, is_slow):
    seat = sit_at(load_record(ENDGAME))
    seat.double_click(*find(seat.lines, "╭J♥"), is_slow=is_slow)
    assert seat.moves == ["JH r-f"]
    seat.send(click(*seat.spot(RESERVE)))
    assert seat.moves == ["JH r-f", "TC r-f"]


def test_a_triple_click_that_slips_is_still_one_gesture(sit_at):
    seat = sit_at(load_record(ENDGAME))
    x, y = seat.spot(RESERVE)
    for slip in 0, 1, 1:
        seat.send(down(x, y) + up(x + slip, y), after=0.4)
    assert seat.moves == ["JH r-f"]


def test_a_slow_answer_does_not_split_a_double_click(sit_at, monkeypatch):
    seat = sit_at(load_record(ENDGAME))
    submit = seat.controller.submit

    def submit_slowly(line):
        monkeypatch.setattr(seat.controller, "submit", submit)
        seat.now += 3
        seat.send_later(click(*seat.spot(RESERVE)))
        return submit(line)

    monkeypatch.setattr(seat.controller, "submit", submit_slowly)
    seat.send(click(*seat.spot(RESERVE)))
    assert seat.moves == ["JH r-f"]


@either_speed
def test_a_double_click_sends_home_a_card_with_a_choice(jacks, is_slow):
    jacks.double_click(*jacks.spot(T7), is_slow=is_slow)
    assert jacks.moves[1:] == ["JD t7-f"]


def test_a_double_click_on_a_target_leaves_the_card_there(jacks):
    jacks.send(click(*jacks.spot(T7)))
    assert "Click where J♦ goes" in jacks.lines[-1]
    jacks.double_click(*jacks.spot(T3))
    assert jacks.moves[1:] == ["JD t7-t3"]


@either_speed
def test_each_quick_click_on_the_stock_draws(seat, is_slow):
    seat.double_click(*seat.spot(STOCK), is_slow=is_slow)
    assert seat.moves[1:] == ["draw", "draw"]


@either_speed
@pytest.mark.parametrize("draws", [82, 83])
def test_a_second_click_does_not_accept_the_redeal(seat, draws, is_slow):
    seat.enter(f"d x{draws}")
    stock = seat.spot(STOCK)
    seat.double_click(*stock, is_slow=is_slow)
    seat.send(click(*stock) * 3, after=0.2)
    assert seat.moves[1:] == ["draw"] * 83
    assert 'type "redeal"' in seat.text
    seat.send(click(*stock))
    assert seat.moves[-1] == "redeal"


def test_a_second_click_on_the_stock_does_not_answer_the_next_position(seat, monkeypatch):
    """As in a retry or a lesson, where a right move brings up another task."""
    tasks = property(lambda mode: Retrying(len(mode.session.moves), 9, DRAW))
    monkeypatch.setattr(GameMode, "state", tasks)
    seat.double_click(*seat.spot(STOCK))
    assert seat.moves[1:] == ["draw"]


@either_speed
def test_a_second_click_on_resign_leaves_the_question_waiting(seat, is_slow):
    seat.double_click(*seat.button("resign"), is_slow=is_slow)
    assert seat.controller.scene.has_resigned
    assert seat.moves == ["AH t4-f"]
    assert '"undo" or "restart" goes back' in seat.text


@either_speed
def test_a_double_click_on_restart_keeps_its_way_back(seat, is_slow):
    seat.double_click(*seat.button("restart"), is_slow=is_slow)
    assert '"redo 1" returns' in seat.text


def test_quick_clicks_on_undo_and_next_each_count(seat, sit_at):
    seat.enter("d x3")
    seat.double_click(*seat.button("undo"))
    assert seat.moves == ["AH t4-f", "draw"]
    board = sit_at(recorded("wood-won"), mode=SteppingMode)
    board.double_click(*board.button("next"))
    assert len(board.moves) == 2


@either_speed
def test_a_double_click_on_the_menu_chooses_the_entry_and_no_more(jacks, is_slow):
    jacks.send("\t")
    jacks.double_click(*find(jacks.lines, "JD t7-t3"), is_slow=is_slow)
    assert jacks.lines[-2].rstrip() == "> JD t7-t3"
    assert jacks.moves == ["JC t1-f"]


def test_a_click_chooses_from_a_menu_that_has_scrolled(jacks):
    jacks.send("\t")
    jacks.send("\t" * 12)
    entry = jacks.lines[-6].split("  ")[0].strip()
    jacks.send(click(2, 24 - 6))
    assert jacks.lines[-2].rstrip() == f"> {entry}"


def test_a_double_click_that_ends_a_page_plays_no_card(seat):
    stock = seat.spot(STOCK)
    seat.enter("help")
    seat.send("\x1b[6~" * 3)
    seat.double_click(*stock)
    assert "stock 83" in seat.text
    assert seat.moves == ["AH t4-f"]


def test_a_drag_to_a_legal_target_moves_the_card(jacks):
    jacks.send(drag(jacks.spot(T7), jacks.spot(T3)))
    jacks.send(drag(jacks.spot(T3), jacks.spot(FOUNDATION)))
    jacks.send(drag(jacks.spot(STOCK), jacks.spot(WASTE)))
    assert jacks.moves[1:] == ["JD t7-t3", "JD t3-f", "draw"]


@pytest.mark.parametrize("source", [T7, STOCK])
def test_a_drag_to_no_legal_target_makes_no_move(seat, source):
    start, (x, y) = seat.spot(source), seat.spot(T3)
    paths = {
        "the background": [(78, 17)],
        "below a pile that would take it": [(x, y + 5)],
        "over a target and back": [(x, y), start],
        "a pile that refuses it": [seat.spot(0)],
        "the reserve": [seat.spot(RESERVE)],
        "a button": [seat.button("resign")],
        "the heading": [(x, 0)],
        "the line": [(x, 22)],
    }
    for name, path in paths.items():
        seat.send(drag(start, *path))
        assert (seat.moves, seat.lines[-1].split()[0]) == (["AH t4-f"], "stock"), name


def test_a_refused_drop_says_why(seat):
    seat.send(drag(seat.spot(T7), seat.spot(0)))
    assert "J♦ cannot go on J♣" in seat.text


def test_a_button_is_not_run_by_a_press_that_moves_off_it(seat):
    seat.send(drag(seat.button("restart"), (40, 10)))
    assert seat.moves == ["AH t4-f"]


def test_a_line_entered_during_a_drag_ends_the_drag(jacks):
    jacks.send(down(*jacks.spot(T7)))
    jacks.enter("d")
    jacks.send(up(*jacks.spot(T3)))
    assert jacks.moves[1:] == ["draw"]


def test_picking_a_card_up_and_putting_it_down_keep_the_text(jacks):
    jacks.enter("history")
    before = jacks.text
    jacks.send(click(*jacks.spot(T7)))
    assert "1. JC t1-f" in jacks.text
    jacks.send(click(78, 17))
    assert jacks.text == before


def test_a_drill_is_played_with_the_mouse(sit_at):
    seat = sit_at(lost_ending(), mode=drill_mode())
    seat.double_click(*seat.spot(RESERVE))
    assert "Yes, J♥ from the reserve to a foundation is sound." in "\n".join(seat.lines)
    assert " next " in "\n".join(seat.lines)
