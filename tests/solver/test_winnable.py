from itertools import islice

import pytest

from terrace_cli.game.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.batch.winnable import NoWinnableDealError, winnable_seeds
from terrace_cli.solver.solve import solve

BALCONY = GAMES["balcony"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_gives_just_the_seeds_that_the_solver_wins_in_order(jobs):
    verdicts = {seed: solve(deal(BALCONY, seed), 3000).verdict for seed in range(5, 20)}
    won = [seed for seed, verdict in verdicts.items() if verdict is Verdict.WINNABLE]
    assert 0 < len(won) < len(verdicts)
    assert list(islice(winnable_seeds(BALCONY, 5, 3000, jobs), len(won))) == won


def test_gives_up_on_rules_that_allow_hardly_any_win():
    with pytest.raises(
        NoWinnableDealError, match="seeds 7 to 1006: these rules allow hardly any win"
    ):
        next(winnable_seeds(BALCONY.changed({"reserve": 40}), 7))


def test_gives_up_sooner_where_the_budget_settles_nothing():
    with pytest.raises(NoWinnableDealError, match="could not settle 25 of them"):
        next(winnable_seeds(GAMES["terrace"], 1, budget=1))


def test_stops_at_the_last_seed():
    with pytest.raises(NoWinnableDealError, match="is the last seed"):
        list(winnable_seeds(BALCONY, MAX_SEED - 1, budget=100))
