import re
from dataclasses import replace
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from terrace_cli.game.cards import PACK, read_card
from terrace_cli.game.moves import STOCK, WASTE
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.spots import Spot
from terrace_cli.show.board.chains import shown_chains
from terrace_cli.show.board.narration import move_note
from terrace_cli.show.board.plan import draw_plan
from terrace_cli.show.board.text import draw_board, draw_cut_piles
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
        for draw in (partial(draw_board, with_aids=True), draw_plan):
            assert draw(other.view, style) == draw(position.view, style)
    for move in position.legal:
        assert move_note(other.view, move) == move_note(position.view, move)


def test_the_stock_is_shown_after_a_redeal():
    position = replace(deal(GAMES["terrace"], 1), redeals_used=1)
    coming = " ".join(card.text for card in position.stock[:10])
    assert f"  order  {coming}" in draw_board(position.view, Style(ascii=True))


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


@pytest.mark.parametrize("game", GAMES)
def test_the_chains_and_the_plan(game, snapshot):
    views = [position.view for position in recorded(f"{game}-won").positions()[:41:40]]
    texts = [draw_plan(views[0], Style()), draw_board(views[1], with_aids=True)]
    assert "\n\n".join([*texts, draw_plan(views[1], Style())]) == snapshot


@settings(max_examples=60)
@given(positions(), st.integers(40, 100), st.sampled_from(list(STYLES.values())))
def test_the_aids_fit_and_show_each_hold(position, width, style):
    view, style = position.view, replace(style, width=width)
    board = draw_board(view, style, with_aids=True)
    if not style.plain:
        assert max(map(visible_width, board.splitlines())) <= width
    held = sum(bool(each.rivals) for row in shown_chains(view).values() for each in row)
    assert len(re.findall(r"[→>]|held\s+for", board)) == held
    assert draw_plan(view, style).count("Hold ") == held
    is_marked = "playable" in board or "can be played" in board
    assert is_marked == any(move.card and move.source == WASTE for move in view.legal)


@pytest.mark.parametrize("style", STYLES.values(), ids=STYLES)
@pytest.mark.parametrize("spot", [Spot(WASTE, 1), Spot(STOCK, 30), Spot(0, 3)], ids=str)
def test_a_named_card_is_never_left_out(style, spot):
    start = deal(GAMES["terrace"], 1)
    odd, filler = read_card("2H"), (read_card("KS"),) * 40
    pile = (*filler[: spot.number], odd, *filler[spot.number :])
    piles = {"waste": filler, "stock": filler, "tableau": (filler,) * 9, "reserve": ()}
    piles |= {WASTE: {"waste": pile}, STOCK: {"stock": pile}, 0: {"tableau": (pile,)}}[spot.place]
    view = replace(start, redeals_used=1, **piles).view
    is_folded = spot.place != 0 or not style.plain
    assert (style.card(odd) not in draw_board(view, style, height=20)) == is_folded
    assert style.card(odd) in " ".join(draw_board(view, style, height=20, named=[spot]).split())
    assert bool(draw_cut_piles(view, [spot], style)) == (spot.place != 0)
