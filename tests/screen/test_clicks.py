from hypothesis import given, settings

from terrace_cli.frontends.screen.clicks import read_click
from terrace_cli.game.moves import FOUNDATION, RESERVE, STOCK, WASTE
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.safety import is_safe
from terrace_cli.show.play.screen_board import draw_screen_board, fit_geometry
from terrace_cli.show.style import Style
from tests.play.games import controller_for
from tests.strategies import positions


@settings(max_examples=60)
@given(positions())
def test_every_move_or_one_as_good_takes_at_most_two_clicks(position):
    view = position.view
    for move in (move for move in view.legal if move.card):
        line = read_click(view, move.source, ())
        if not isinstance(line, str):
            line = read_click(view, move.target, line)
        (made,) = read_moves(view, line)
        same_piles = sorted(view.after(made).tableau) == sorted(view.after(move).tableau)
        assert made == move or is_safe(view, made) or same_piles


def test_one_click_never_sets_a_base_that_any_card_may_set():
    view = deal(GAMES["signora"], 1).view
    for place in (RESERVE, *range(9)):
        choices = read_click(view, place, ())
        assert FOUNDATION in [move.target for move in choices]
        assert read_click(view, place, choices).endswith("-f")


@settings(max_examples=60)
@given(positions())
def test_every_layout_fits_and_every_pile_can_be_clicked(position):
    view = position.view
    scene = controller_for(Record(Deal("terrace", position))).scene
    for width, height in (60, 16), (80, 18), (120, 30), (200, 54):
        if layout := fit_geometry(view, width, height):
            canvas = draw_screen_board(scene, view.legal, Style(width=width), layout, height)
            assert all(0 <= x <= width - len(text) for x, _, text, _ in canvas.pieces)
            assert canvas.places.keys() >= {FOUNDATION, STOCK, WASTE, *range(len(view.tableau))}
            for place, (x, y, _, _) in canvas.places.items():
                under = [each for each, box in canvas.places.items() if box.contains(x + 1, y + 1)]
                assert under == [place]
