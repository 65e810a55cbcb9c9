from dataclasses import replace
from random import Random

import pytest

from terrace_cli.game.ending import Status
from terrace_cli.game.finish import automatic_moves, obvious_finish
from terrace_cli.game.moves import FOUNDATION
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.solve import solve
from tests.play.games import ENDGAME, load_record, recorded


def after_auto(position):
    return Record(Deal("terrace", position), tuple(automatic_moves(position.view))).end


@pytest.mark.parametrize("game", GAMES)
def test_auto_finishes_a_won_game(game):
    assert after_auto(recorded(f"{game}-won").positions()[-4]).status is Status.WON


@pytest.mark.parametrize("game", ["redheads", "wood", "signora", "generals-patience"])
def test_auto_never_costs_the_game(game):
    positions = recorded(f"{game}-won").positions()
    moved = [
        each for each in positions if automatic_moves(each.view) and not obvious_finish(each.view)
    ]
    assert moved
    for position in moved[-8:]:
        assert solve(after_auto(position), 20_000).verdict is not Verdict.UNWINNABLE


def test_auto_does_not_play_the_card_that_loses_the_puzzle():
    assert solve(after_auto(load_record(ENDGAME).end)).verdict is Verdict.WINNABLE


def test_auto_neither_draws_nor_looks_at_a_hidden_stock():
    random = Random(1)
    for position in recorded("wood-won").positions():
        if position.stock:
            other = replace(
                position, stock=tuple(random.sample(position.stock, len(position.stock)))
            )
            moves = automatic_moves(position.view)
            assert moves == automatic_moves(other.view)
            assert all(move.target == FOUNDATION for move in moves)
