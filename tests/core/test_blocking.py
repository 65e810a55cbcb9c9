"""A waste is called blocked only where the game is lost."""

from dataclasses import replace
from random import Random

import pytest

from benchmarks.soundness import blocked, case, exhaustive, late_position
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.core.constants import CROWDED
from terrace_cli.solver.solve import solve


def rules_it_applies_to(number):
    rules = case(number).rules
    return replace(rules, tableau=rules.foundations, redeals=0, strict_redeal=False)


@pytest.mark.slow
def test_an_exhaustive_search_wins_no_blocked_position():
    found = 0
    for number in range(1500):
        position = late_position(rules_it_applies_to(number), Random(number))
        turned = position.waste + position.stock[: number % 7]
        position = replace(position, waste=turned, stock=position.stock[number % 7 :])
        if blocked(position):
            verdict = exhaustive(position, 1500)
            assert verdict != "winnable", number
            found += verdict == "unwinnable"
    assert found >= 100


@pytest.mark.slow
@pytest.mark.parametrize("game", ["falling-star", "fair-ladies", "queen-of-italy", "balcony"])
def test_no_position_on_the_way_to_a_win_is_blocked(game):
    """With few piles, wins come close to the limit. So small a search does not use the rule."""
    rules, won = GAMES[game].changed({"piles": 6}), 0
    for seed in range(40):
        solution = solve(deal(rules, seed), CROWDED)
        won += solution.verdict == "winnable"
        if solution.moves:
            line = Record(Deal.of_seed(game, rules, seed), solution.moves)
            assert not any(map(blocked, line.positions())), seed
    assert won >= 3


@pytest.mark.slow
def test_it_proves_a_deal_that_has_millions_of_positions_without_it():
    assert solve(deal(GAMES["falling-star"], 117), 60_000).verdict == "unwinnable"
