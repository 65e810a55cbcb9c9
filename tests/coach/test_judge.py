"""Moves are compared on the same shuffles, and a review adds up what they are confirmed to cost."""

import json
import subprocess
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest

from terrace_cli.coach.analysis import _ending_at, analyse
from terrace_cli.coach.answers import PROVEN_LOSS, PROVEN_WIN, Chance, Effort, severity_of
from terrace_cli.coach.judge import MoveCost, judge, trials
from terrace_cli.coach.stored import analysis_from_json, analysis_to_json
from terrace_cli.game.moves import DRAW
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players import fair
from terrace_cli.players.casual import play_casually
from terrace_cli.players.fair import plan, play_out
from terrace_cli.players.simple import SimplePlayer
from terrace_cli.solver.ending import is_ending
from terrace_cli.storage.saves import help_with
from tests.coach.boards import CRAMPED
from tests.files.helpers import loaded

# A draw buries 8♠ for good. With the eight at home, five of the six orders win.
EIGHT_WAITS = CRAMPED + "reserve: QC QS\ntableau: [KS, KC]\nwaste: 8S\nstock: 9S TS JS\n"


@pytest.fixture(scope="module")
def casual_game():
    start = Deal.of_seed("signora", GAMES["signora"], 3)
    return Record(start, tuple(play_casually(start.start, 3).moves[:12]))


@pytest.fixture(scope="module")
def analysis(casual_game):
    return analyse(casual_game, effort=Effort.QUICK)


def test_a_move_costs_the_orders_that_it_loses():
    judged = judge(loaded(EIGHT_WAITS).end.view, DRAW)
    assert (judged.severity, str(judged.better)) == ("blunder", "8S w-f")
    assert judged.cost == pytest.approx(5 / 6, abs=0.002)
    assert 0 < judged.after.value < 0.01


def test_both_moves_meet_the_same_shuffles():
    position = loaded(EIGHT_WAITS).end
    found = trials(position.view, DRAW, *read_moves(position, "w f"))
    lost = [" ".join(map(str, trial.stock)) for trial in found if not trial.after_better.is_won]
    assert (len(found), lost) == (6, ["TS JS 9S"])
    assert [trial.after_move.is_won for trial in found] == [False] * 6


def test_a_move_that_only_changes_the_order_costs_nothing():
    position = loaded(CRAMPED + "reserve: QC\ntableau: [QS, QH]\nstock: KS KH KC").end
    for text in "QS f", "QH f", "QC f":
        judged = judge(position.view, *read_moves(position, text))
        assert (judged.cost, judged.severity) == (0, None)


@pytest.mark.parametrize(
    ("cost", "margin", "severity"),
    [
        (0.04, 0.01, None),
        (0.05, 0.02, "inaccuracy"),
        (0.10, 0.07, "mistake"),
        (0.20, 0.07, "blunder"),
        (0.20, 0.18, None),
        (-0.3, 0.07, None),
    ],
)
def test_a_cost_has_a_class_only_if_it_is_well_beyond_the_noise(cost, margin, severity):
    found = MoveCost(Chance(0.6, margin), Chance(0.6 - cost, margin), margin, 100)
    assert found.severity == severity


def test_the_chance_changes_only_by_a_cost_or_with_a_hidden_card(casual_game, analysis):
    positions = casual_game.positions()
    steps = zip(pairwise(positions), pairwise(analysis.chances), analysis.costs, strict=True)
    for (before, after), (old, new), cost in steps:
        if len(before.stock) == len(after.stock):
            assert old.value - new.value == pytest.approx(cost)
    assert analysis.mistakes[0].severity == "blunder"
    for mistake in analysis.mistakes:
        assert mistake.severity == severity_of(mistake.cost)
        assert mistake.cost == analysis.costs[mistake.move_number - 1]


@pytest.mark.parametrize(("level", "severity"), [(0.5, "blunder"), (0.88, "mistake"), (0.97, None)])
def test_a_cost_that_no_longer_fits_under_the_next_chance_is_classed_anew(
    analysis, level, severity
):
    judged = replace(analysis.mistakes[0], before=Chance(0.6, 0.1), after=Chance(0.3, 0.1))
    moved = _ending_at(Chance(level, 0.1), judged)
    assert (moved.after.value, moved.severity) == (level, severity)


def test_a_review_judges_a_move_as_a_retry_does(analysis):
    worst = analysis.mistakes[0]
    again = judge(worst.view, worst.move, Effort.QUICK)
    assert (again.cost, again.reason) == (pytest.approx(worst.cost), worst.reason)


@pytest.mark.parametrize(("waste", "chance"), [("JS TS", PROVEN_WIN), ("TS JS", PROVEN_LOSS)])
def test_the_last_card_is_never_luck(waste, chance):
    cards = f"reserve: QC QS\ntableau: [KS, KC]\nwaste: {waste}\nstock: 9S\nmoves: [draw]"
    found = analyse(loaded(CRAMPED + cards))
    assert (found.chances, found.luck, found.skill) == ((chance, chance), 0, 0)


def test_the_card_before_the_last_can_be_luck():
    cards = "reserve: QC QS\ntableau: [KS, KC]\nstock: TS JS 9S\nmoves: [draw, draw]"
    found = analyse(loaded(CRAMPED + cards))
    assert (found.luck, found.skill) == (pytest.approx(-5 / 6), 0)


def test_a_line_that_the_hints_miss_is_not_put_down_to_the_next_card():
    start = deal(GAMES["signora"], 49)
    moves = SimplePlayer.CASUAL.play("signora", start).moves
    late = Record(Deal("signora", start), moves[:173]).end
    found = analyse(Record(Deal("signora", late), moves[173:185]), effort=Effort.QUICK)
    assert found.chances[-2].value > 0.7
    assert abs(found.luck) < 0.2


def test_any_number_of_jobs_gives_the_same_review(terrace, terrace_argv):
    text, args = EIGHT_WAITS + "moves: [draw, draw]", ["review", "-", "--format=json"]
    shared = subprocess.check_output([*terrace_argv, *args, "--jobs=2"], input=text.encode())
    assert json.loads(shared) == terrace(*args, "--jobs=1", stdin=text).json


def test_a_stored_analysis_comes_back_whole(casual_game, analysis):
    stored = json.dumps(analysis_to_json(analysis))
    assert analysis_from_json(json.loads(stored), casual_game) == analysis


@pytest.mark.parametrize("seed", [15, 16])
def test_an_ending_that_the_net_loses_is_won_with_the_solver(seed):
    budget = 5
    positions = play_casually(deal(GAMES["terrace"], seed), seed).positions
    position = next(filter(is_ending, positions))
    *_, (_, by_net, _) = fair._moves_by_net(position, budget)
    assert (by_net.status, play_out(position, budget).verdict) == ("lost", "won")
    while moves := plan(position.view, budget):
        position = position.after(moves[0])
    assert position.status == "won"


@pytest.mark.parametrize("command", ["hint --peek", "review"])
@pytest.mark.parametrize("at_terminal", [True, False])
def test_a_solution_seen_at_a_terminal_counts_as_help(terrace, monkeypatch, command, at_terminal):
    screen = SimpleNamespace(isatty=lambda: at_terminal)
    monkeypatch.setattr(
        "terrace_cli.cli.solution_seen.sys", SimpleNamespace(stdin=screen, stdout=screen)
    )
    terrace(*command.split(), "-", stdin=EIGHT_WAITS)
    assert bool(help_with(loaded(EIGHT_WAITS).deal)) == at_terminal
