"""What `solve` and the fair player promise."""

import subprocess
import sys
from dataclasses import replace
from functools import reduce

import pytest
from hypothesis import given, settings

from terrace_cli.game.games import GAMES
from terrace_cli.game.moves import Move, MoveError, is_tableau
from terrace_cli.game.opening import deal
from terrace_cli.game.position import Position
from terrace_cli.solver import core, nets
from terrace_cli.solver.fair import plan, play_out
from terrace_cli.solver.lines import replay
from terrace_cli.solver.solve import REPORT_EVERY, solve
from tests.conftest import ROOT
from tests.strategies import any_rules, positions, seeds

ANSWERS = """
import sys
from benchmarks.plain_core import use_plain_core
if sys.argv[1] == "plain":
    use_plain_core()
from terrace_cli.game.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.solver import core
from terrace_cli.solver.fair import play_out
from terrace_cli.solver.solve import solve
assert core.KIND == sys.argv[1]
for rules in GAMES.values():
    for answer in solve(deal(rules, 14), 1200), play_out(deal(rules, 14), 4):
        print(answer.verdict, answer.positions, *answer.moves)
"""


def after(position, moves):
    return reduce(Position.after, moves, position)


@pytest.mark.slow
@pytest.mark.skipif(core.KIND == "plain", reason="the core is not compiled")
def test_the_plain_core_gives_the_compiled_one_s_answers():
    compiled, plain = (
        subprocess.check_output([sys.executable, "-c", ANSWERS, kind], cwd=ROOT)
        for kind in ("compiled", "plain")
    )
    assert b"\nwinnable" in compiled
    assert plain == compiled


@settings(max_examples=50)
@given(positions())
def test_any_position_gets_an_answer_within_the_budget(position):
    solution = solve(position, 600)
    assert solution.positions <= 600
    assert (after(position, solution.moves).status == "won") == (solution.verdict == "winnable")


def wins(position, moves):
    try:
        return after(position, moves).status == "won"
    except MoveError:
        return False


def needless_moves(position, moves):
    """The moves between piles without which the rest of the line still wins."""
    for index, move in enumerate(moves):
        if is_tableau(move.source) and is_tableau(move.target):
            # The card stays where it was, so its next move starts from there.
            rest = list(moves[index + 1 :])
            for later, (card, source, target) in enumerate(rest):
                if (card, source) == (move.card, move.target):
                    rest[later] = Move(card, move.source, target)
                    break
            if wins(position, rest):
                yield move
        position = position.after(move)


@pytest.mark.parametrize("game", ["terrace", "signora", "wood"])
def test_no_tableau_move_can_be_left_out_of_a_line(game):
    start = deal(GAMES[game], 1)
    explorer = core.Explorer(core.state_of(start), nets.solver_net(start.rules), 30_000)
    core.Search(explorer, 48).run(30_000)
    as_found, _ = replay(start, explorer.tree.line_to(explorer.winner))
    shortened = solve(start).moves
    assert wins(start, shortened)
    assert list(needless_moves(start, as_found))
    assert not list(needless_moves(start, shortened))


def test_a_search_tells_its_progress_and_gives_the_same_answer():
    start, told = deal(GAMES["redheads"], 2), []
    budget = 3 * REPORT_EVERY
    solution = solve(start, budget, told.append)
    assert replace(solution, seconds=0) == replace(solve(start, budget), seconds=0)
    assert 0 < told[0] < told[1] <= budget


def test_a_hopeless_reserve_is_named_as_the_cause():
    solution = solve(deal(GAMES["balcony"], 1))
    assert (solution.verdict, solution.positions) == ("unwinnable", 1)
    assert "the reserve cannot be shared out" in solution.reason


@given(positions())
def test_a_view_keeps_the_order_of_the_stock_only_after_a_redeal(position):
    turned_over = replace(position, stock=position.stock[::-1])
    assert (position.view == turned_over.view) == (
        not position.stock_seen or position == turned_over
    )


def test_a_plan_goes_past_a_draw_only_when_the_stock_is_known():
    hidden = deal(GAMES["wood"], 1)
    known = replace(hidden, rules=replace(hidden.rules, redeals=1), redeals_used=1)
    near, far = (plan(position.view, 100) for position in (hidden, known))
    assert [str(move) for move in near].index("draw") == len(near) - 1
    assert [str(move) for move in far].count("draw") > 1
    assert after(known, far).status == "playing"


@pytest.mark.parametrize("budget", [1, 5, 60])
@settings(max_examples=12)
@given(any_rules, seeds)
def test_the_fair_player_ends_every_game_on_any_budget(budget, rules, seed):
    game = play_out(deal(rules, seed), budget)
    assert after(deal(rules, seed), game.moves).status == game.verdict


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_own_fair_net(game):
    assert nets.nearest_game(GAMES[game]) == game
    assert not nets.fair_net(GAMES[game]).has_foresight


def test_the_fair_player_wins_most_terrace_deals():
    verdicts = [play_out(deal(GAMES["terrace"], seed), 200).verdict for seed in range(1, 21)]
    assert verdicts.count("won") >= 16
