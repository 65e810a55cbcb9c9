"""Hints: fair, true and never in a circle; and the same for peeks, but for being fair."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from terrace_cli.coach import advice as adviser
from terrace_cli.coach.advice import hint, peek
from terrace_cli.coach.answers import Chance, Effort
from terrace_cli.coach.chance import chance
from terrace_cli.coach.judge import MoveCost
from terrace_cli.coach.reasons.explain import explain
from terrace_cli.files.load import load_record
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.picks.deal_filter import DealFilter
from terrace_cli.picks.search import first_deal
from terrace_cli.players.casual import play_casually
from terrace_cli.players.fair import plan, play_out
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.solve import solve
from terrace_cli.solver.unwinnable import why_jammed
from tests.coach.boards import RIGHT_JACK, SMALL, WRONG_JACK, board
from tests.coach.claims import verify
from tests.play.games import recorded
from tests.strategies import custom_rules, positions, seeds

BUDGET = 50
one_deck_rules = custom_rules().filter(lambda rules: rules.decks == 1)


@pytest.fixture(autouse=True, scope="module")
def small_ending_budget():
    """Under odd rules, many endings are ones that the solver cannot settle."""
    with patch("terrace_cli.solver.ending.ENDING_BUDGET", 2400):
        yield


def follow(advise, start):
    """Each position with the advice taken in it, and the position where the advice ran out."""
    taken, record = {}, Record(Deal("terrace", start))
    while (advice := advise(record)).move:
        assert record.end not in taken, "the advice goes round in a circle"
        taken[record.end] = advice
        record = Record(record.deal, (*record.moves, advice.move), record.end.after(advice.move))
    return taken, record.end


@settings(max_examples=60)
@given(positions(max_moves=60), seeds)
def test_the_order_of_hidden_cards_changes_neither_move_nor_reason(position, seed):
    position = replace(position, redeals_used=0)
    stock = tuple(Random(seed).sample(position.stock, len(position.stock)))
    assert hint(replace(position, stock=stock).view, BUDGET) == hint(position.view, BUDGET)


@pytest.mark.parametrize("game", GAMES)
def test_hints_play_the_fair_players_game_to_its_end(game):
    start = deal(GAMES[game], 3)
    taken, end = follow(lambda record: hint(record.end.view, BUDGET), start)
    assert end.status != "playing"
    game = play_out(start, BUDGET)
    assert end.status == game.verdict
    assert tuple(advice.move for advice in taken.values()) == game.moves


@settings(max_examples=20)
@given(one_deck_rules, seeds)
def test_hints_end_the_game_under_any_rules_with_true_reasons(rules, seed):
    taken, end = follow(lambda record: hint(record.end.view, BUDGET), deal(rules, seed))
    assert end.status != "playing"
    for position, advice in list(taken.items())[::5]:
        assert verify(advice.why, position, plan(position.view, BUDGET))


def test_peeks_win_a_winnable_deal():
    _, end = follow(
        peek, first_deal(Deal.of_seed("balcony", SMALL, 1), DealFilter(budget=2000)).start
    )
    assert end.status == "won"


@settings(max_examples=8)
@given(one_deck_rules, seeds)
def test_peeks_end_the_game_when_the_solver_is_often_out_of_budget(rules, seed):
    _, end = follow(lambda record: peek(record, 150), deal(rules, seed))
    assert end.status != "playing"


def test_peeks_do_not_loop_between_searches_that_disagree(monkeypatch):
    left = board(tableau="9S 8H | 9C", foundations="AS", stock="4C 4D")
    [go] = read_moves(left, "8H t2")
    right = left.after(go)
    [back], draw = read_moves(right, "8H t1"), read_moves(right, "draw")
    lines = {left: (go, *draw), right: (back, *draw)}
    monkeypatch.setattr(
        adviser, "solve", lambda position, _: Solution(Verdict.WINNABLE, lines[position], 1, 0)
    )
    start = Deal("terrace", left)
    assert [peek(Record(start, moves)).move for moves in ((), (go,))] == [go, *draw]
    # A player who leaves the line gets a new one.
    assert peek(Record(start, (go, back))).move == go


def test_a_peek_spends_one_budget(monkeypatch):
    spent = []

    def counting(position, budget):
        spent.append((solution := solve(position, budget)).positions)
        return solution

    monkeypatch.setattr(adviser, "solve", counting)
    for record in (recorded("redheads-won"), recorded("redheads-lost")):
        for count in range(0, 120, 3):
            spent.clear()
            peek(Record(record.deal, record.moves[:count]), 1000)
            assert 0 < sum(spent) <= 1001


def test_both_advisers_find_the_only_winning_move(puzzle):
    position = load_record(puzzle()).end
    for advise in (lambda record: hint(record.end.view)), peek:
        taken, end = follow(advise, position)
        assert end.status == "won"
        assert RIGHT_JACK in [advice.move for advice in taken.values()]


def test_command_gives_move_and_reason(terrace):
    advice = hint(deal(GAMES["terrace"], 42).view)
    value, margin = chance(deal(GAMES["terrace"], 42).view)
    assert terrace("hint", "--seed", 42, "--format", "json").json == {
        "move": str(advice.move),
        "why": phrase(advice.why),
        "chance": round(value, 4),
        "margin": round(margin, 4),
    }
    text = terrace("hint", "--seed", 42, "--ascii").out
    assert text.isascii()
    assert text.startswith(f"{advice.move.card} from ")


def test_peek_says_what_the_solver_knows(terrace, puzzle):
    def why(*args):
        return terrace("hint", "--peek", "--format", "json", *args).json["why"]

    assert "The solver wins from here in " in why(puzzle())
    assert "proves that no move wins" in why(puzzle(WRONG_JACK))
    assert "no win within its budget" in why("--seed", 1, "--budget", 1)


@pytest.mark.parametrize("status", ["won", "lost"])
@pytest.mark.parametrize("flags", [[], ["--peek"]])
def test_a_finished_game_gets_no_move(terrace, pytestconfig, status, flags):
    path = pytestconfig.rootpath / "replays" / f"balcony-{status}.yaml"
    answer = terrace("hint", path, "--format", "json", *flags).json
    why = f"the game is {status}"
    assert answer == {"move": None, "why": why, "chance": status == "won", "margin": 0}
    assert terrace("hint", path, *flags).out == f"No hint: the game is {status}.\n"


@pytest.mark.parametrize(("lead", "is_first"), [(0.04, True), (0.2, False)])
def test_a_move_is_listed_above_the_hints_only_if_it_leads_by_more_than_the_noise(
    monkeypatch, lead, is_first
):
    def compare(best, other, played):
        value = 0.5 if other is best else 0.5 + lead
        return MoveCost(Chance(0.5, 0.1), Chance(value, 0.1), 0.1, played)

    monkeypatch.setattr(adviser, "compare", compare)
    advice = adviser.advise(deal(SMALL, 42).view, all_moves=True, effort=Effort.QUICK)
    assert (advice.choices[0].move == advice.hint.move) is is_first


def test_a_hint_and_the_solver_name_the_cards_at_which_a_waste_jams():
    game = play_casually(deal(GAMES["terrace"], 10), 10)
    codes = set()
    for position in game.positions[:-1]:
        if why_jammed(position):
            line = plan(position.view, BUDGET)
            codes.update(verify(explain(position.view, line), position, line))
            assert solve(position).reason == why_jammed(position)
    assert "last-pass-jams" in codes
