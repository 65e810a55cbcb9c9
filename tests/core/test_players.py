"""What `solve` and the fair player promise."""

import subprocess
import sys
from dataclasses import replace
from functools import reduce
from math import exp

import pytest
from hypothesis import given, settings

from terrace_cli.game.moves import Move, MoveError, is_tableau
from terrace_cli.game.opening import deal
from terrace_cli.game.position import Position
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.fair import plan, play_out
from terrace_cli.solver import core, nets
from terrace_cli.solver.core.constants import CERTAIN, NONE
from terrace_cli.solver.core.value.inputs import VALUE_SCALE
from terrace_cli.solver.lines import replay
from terrace_cli.solver.solve import REPORT_EVERY, solve
from tests.conftest import ROOT
from tests.strategies import any_rules, positions, seeds

ANSWERS = """
import sys
from benchmarks.python_core import use_python_core
if sys.argv[1] == "Python":
    use_python_core()
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.solver import core
from terrace_cli.coach.chance import fair_move, next_turn
from terrace_cli.players.fair import play_out
from terrace_cli.coach.advice import hint
from terrace_cli.coach.rollouts import Rollouts
from terrace_cli.solver.solve import solve
assert core.KIND == sys.argv[1]
for game in "terrace", "queen-of-italy", "balcony", "redheads", "generals-patience":
    start = deal(GAMES[game], 2)
    for answer in solve(start, 2500), play_out(start, 4):
        print(answer.verdict, answer.positions, *answer.moves)
    rollouts = Rollouts(next_turn(start.view, fair_move(start.view)))
    print(hint(start.view), rollouts.outcome(0), rollouts.work(1))
print(solve(deal(GAMES["wood"].changed({"piles": 3}), 2), 2000).positions)
answer = solve(deal(GAMES["falling-star"], 189), 7000)
print(answer.positions, *answer.moves)
"""


def after(position, moves):
    return reduce(Position.after, moves, position)


@pytest.mark.slow
@pytest.mark.skipif(core.KIND == "Python", reason="the core is not compiled")
def test_the_python_core_gives_the_compiled_one_s_answers():
    compiled, in_python = (
        subprocess.check_output([sys.executable, "-c", ANSWERS, kind], cwd=ROOT)
        for kind in ("compiled", "Python")
    )
    assert compiled.startswith(b"winnable")
    assert in_python == compiled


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


def test_no_tableau_move_can_be_left_out_of_a_line():
    shortened_away = []
    for game in "terrace", "signora", "wood":
        start = deal(GAMES[game], 1)
        evaluator = core.Evaluator(nets.solver_net(start.rules))
        explorer = core.Explorer(core.state_of(start), evaluator, 30_000)
        core.Search(explorer, 48, thorough=True).run(30_000)
        as_found, _ = replay(start, explorer.tree.line_to(explorer.winner))
        shortened_away += needless_moves(start, as_found)
        shortened = solve(start).moves
        assert wins(start, shortened)
        assert not list(needless_moves(start, shortened))
    assert shortened_away


@pytest.mark.slow
def test_a_search_tells_its_progress_and_gives_the_same_answer():
    start, told = deal(GAMES["redheads"], 2), []
    budget = 2 * REPORT_EVERY + 1000
    solution = solve(start, budget, told.append)
    assert replace(solution, seconds=0) == replace(solve(start, budget), seconds=0)
    assert 0 < told[0] < told[1] <= budget


@pytest.mark.slow
def test_a_thorough_search_wins_hard_deals_sooner():
    def won(seed, thorough):
        start = deal(GAMES["falling-star"], seed)
        evaluator = core.Evaluator(nets.solver_net(start.rules))
        explorer = core.Explorer(core.state_of(start), evaluator, 40_000)
        core.Search(explorer, 48, thorough=thorough).run(40_001)
        return explorer.winner != NONE

    hard = 82, 96, 126, 231, 264, 284, 425, 474
    assert sum(won(seed, True) for seed in hard) > sum(won(seed, False) for seed in hard)


def test_a_win_is_found_that_needs_a_shift_well_before_its_use(terrace):
    """8H must move before 7C covers it, but 9S can go home only after that."""
    deal = """
    rules: {decks: 1, piles: 2, offered: 2, reserve: 16, foundations: suit, redeals: 0}
    midgame: true
    base: A
    foundations: rest
    reserve: KH QH JH TH 9H KC QC JC TC 8C 7H 6C KS QS JS TS
    tableau: [9S 8H, 9C]
    waste: 8S 7C
    """
    found = terrace("solve", "-", "--format", "json", stdin=deal).json
    assert found["moves"][:2] == ["8H t1-t2", "7C w-t2"]


def test_a_hopeless_reserve_is_named_as_the_cause():
    solution = solve(deal(GAMES["balcony"], 1))
    assert (solution.verdict, solution.positions) == ("unwinnable", 1)
    assert list(map(str, solution.reason.cards)) == ["8D", "8H", "4D"]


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


def idle_shifts(position, moves):
    """The moves between piles that uncover a card which then stays until the next draw."""
    uncovered = {}
    for move in moves:
        if move.card is None:
            yield from uncovered.values()
            uncovered.clear()
        elif is_tableau(move.source):
            size = len(position.tableau[move.source])
            uncovered.pop((move.source, size), None)
            if is_tableau(move.target) and size > 1:
                uncovered[move.source, size - 1] = move
        position = position.after(move)


@pytest.mark.parametrize("game", ["terrace", "signora", "wood"])
def test_the_fair_player_makes_no_idle_shift(game):
    start = deal(GAMES[game], 2)
    moves = play_out(start).moves
    assert any(is_tableau(move.source) and is_tableau(move.target) for move in moves)
    assert not list(idle_shifts(start, moves))


@pytest.mark.parametrize(
    ("game", "seed", "budget"),
    [
        ("falling-star", 42, 1200),
        pytest.param("terrace", 42, 1200, marks=pytest.mark.slow),
        pytest.param("queen-of-italy", 35, 1200, marks=pytest.mark.slow),
        pytest.param("wood", 42, 4000, marks=pytest.mark.slow),
    ],
)
def test_a_game_with_look_ahead_is_that_of_choosing_afresh_at_each_move(game, seed, budget):
    position = deal(GAMES[game], seed)
    moves = play_out(position, budget).moves
    assert moves != play_out(position, 400).moves
    for move in moves:
        assert plan(position.view, budget)[0] == move
        position = position.after(move)


def test_the_core_s_logistic_function_is_close_to_the_real_one():
    for value in range(-12 * VALUE_SCALE, 12 * VALUE_SCALE, 999):
        real = 1 / (1 + exp(-value / VALUE_SCALE))
        assert core.chance_of(value) / CERTAIN == pytest.approx(real, rel=0.01)
