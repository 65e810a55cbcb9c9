"""No text scrolls away at the prompt before the player has had the chance to read it."""

import pytest

from terrace_cli.frontends.pager import Pager

PAUSE = "(pause)"


@pytest.fixture
def screens(monkeypatch, capsys):
    """Runs a function on a pager of 24 lines, and gives the lines between its pauses."""

    def run(write, *answers):
        replies = iter(answers)
        monkeypatch.setenv("LINES", "24")
        monkeypatch.setattr("builtins.input", lambda _: print(PAUSE) or next(replies, ""))
        write(pager := Pager(is_on=True))
        shown = capsys.readouterr().out.split(f"{PAUSE}\n")
        return [len(each.splitlines()) for each in shown], pager.start_afresh()

    return run


def lines(count):
    return "\n".join(["text"] * count)


def test_several_texts_fill_one_screen_after_another(screens):
    assert screens(lambda pager: [pager.write(lines(15)) for _ in range(3)]) == ([22, 22, 1], None)


@pytest.mark.parametrize(("typed", "next_line"), [("undo", "undo"), ("q", None)])
def test_a_typed_line_ends_the_text_and_is_run_unless_it_is_q(screens, typed, next_line):
    assert screens(lambda pager: [pager.write(lines(30)) for _ in "ab"], typed) == (
        [22, 0],
        next_line,
    )


def test_a_section_is_not_split_if_a_fresh_screen_holds_it(screens):
    text = "\n\n\n".join([lines(15), lines(3), lines(18)])
    assert screens(lambda pager: pager.write(text)) == ([19, 19], None)


@pytest.mark.parametrize(
    ("above", "least", "shown"), [(2, 12, [22]), (8, 12, [22]), (12, 12, [12, 20]), (1, 25, [26])]
)
def test_a_board_makes_room_for_the_text_above_it_or_waits(screens, above, least, shown):
    def write(pager):
        pager.write(lines(above))
        pager.write_board(lambda fewer: lines(max(20 - fewer, least)))

    assert screens(write) == (shown, None)
