import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terrace_cli.game.cards import PACK, read_card
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.show.board.narration import move_note
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.style import Style, visible_width
from tests.play.games import recorded
from tests.strategies import positions

STYLES = {"colour": Style(color=True), "ascii": Style(ascii=True), "plain": Style(plain=True)}


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("game", GAMES)
def test_opening_and_middle(game, style, snapshot):
    record = recorded(f"{game}-won")
    boards = [
        draw_board(record.positions()[move].view, STYLES[style], record.deal.caption(move))
        for move in (0, len(record.moves) // 2)
    ]
    assert "\n\n".join(boards).replace("\x1b", "␛") == snapshot


@settings(max_examples=50)
@given(positions(max_moves=100), st.randoms(use_true_random=True))
def test_nothing_shown_depends_on_the_hidden_order(position, random):
    position = replace(position, redeals_used=0)
    other = replace(position, stock=tuple(random.sample(position.stock, len(position.stock))))
    for style in STYLES.values():
        assert draw_board(other.view, style) == draw_board(position.view, style)
    for move in position.legal:
        assert move_note(other.view, move) == move_note(position.view, move)


def test_the_stock_is_shown_after_a_redeal():
    position = replace(deal(GAMES["terrace"], 1), redeals_used=1)
    coming = " ".join(card.text for card in position.stock[:10])
    assert f"  next   {coming}" in draw_board(position.view, Style(ascii=True))


@settings(max_examples=50)
@given(positions(), st.integers(30, 100), st.booleans())
def test_the_board_fits_and_shows_the_whole_reserve_and_tableau(position, width, color):
    board = draw_board(position.view, Style(color=color, width=width))
    assert max(map(visible_width, board.splitlines())) <= width
    shown = [read_card(word) for word in re.findall(r"\w[♣♦♥♠♢♡]", board)]
    assert shown[: len(position.reserve)] == list(position.reserve)
    tableau = [card for pile in position.tableau for card in pile]
    assert sorted(shown[len(shown) - len(tableau) :]) == sorted(tableau)


def test_a_long_pile_is_folded_to_the_height():
    start = deal(GAMES["balcony"], 1)
    position = replace(start, tableau=(PACK[:26], *start.tableau[1:]))
    lines = draw_board(position.view, Style(ascii=True), height=20).splitlines()
    assert len(lines) == 20
    column = [line.split()[0] for line in lines[-11:]]
    assert column == ["AC", "+16", "5D", "6D", "7D", "8D", "9D", "TD", "JD", "QD", "KD"]


def test_red_differs_from_black_by_more_than_hue():
    heart, spade = read_card("7H"), read_card("7S")
    assert [Style().card(card) for card in (heart, spade)] == ["7♡", "7♠"]
    assert [Style(color=True).card(card) for card in (heart, spade)] == [
        "\x1b[1;31m7♥\x1b[0m",
        "7♠",
    ]


def test_a_title_cannot_drive_the_terminal():
    start = deal(GAMES["wood"], 1)
    board = draw_board(start.view, caption=Deal("wood", start, title="a\x1b[2J\nb").caption(0))
    assert r"a\x1b[2J\nb" in board.splitlines()[0]
