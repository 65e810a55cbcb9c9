"""Chances: counted from rollouts, exact where they can be, and blind to the order of the stock."""

from dataclasses import replace
from itertools import permutations
from math import sqrt

import pytest

from terrace_cli.coach import chance as chances
from terrace_cli.coach import rollout_endings
from terrace_cli.coach.advice import advise
from terrace_cli.coach.answers import PROVEN_LOSS, PROVEN_WIN, Chance, Effort
from terrace_cli.coach.chance import Precision, chance, fair_move, next_turn
from terrace_cli.coach.rollouts import Rollouts
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.players.casual import play_casually
from terrace_cli.players.fair import play_out
from terrace_cli.show.coach.advice import chance_text
from tests.coach.boards import CRAMPED
from tests.files.helpers import UNKNOWN, loaded

# Of the six orders only T♠ J♠ 9♠ loses: the jack then covers the ten, and no pile can take it.
ONE_ORDER_LOSES = CRAMPED + "reserve: QC QS\ntableau: [KS, KC]\nstock: 9S TS JS\n"


def casual_position(game, seed, hidden):
    positions = play_casually(deal(GAMES[game], seed), seed).positions
    return next(position for position in positions if len(position.stock) <= hidden)


def rollouts_of(view):
    return Rollouts(next_turn(view, fair_move(view)))


def test_a_draw_that_can_turn_a_losing_card_is_counted(terrace):
    found = terrace("hint", "-", "--format=json", stdin=ONE_ORDER_LOSES).json
    assert (found["move"], found["chance"]) == ("draw", round(5 / 6, 4))


def test_a_nearly_sure_win_is_not_called_certain(terrace):
    args = "hint", "--game=queen-of-italy", "--seed=1", "--effort=quick"
    found = terrace(*args, "--format=json").json
    assert 0.95 < found["chance"] < 1
    assert found["margin"] > 0
    assert "% to 100%." in terrace(*args).out


@pytest.mark.parametrize(
    ("cards", "expected"),
    [
        ("reserve: QC QS\ntableau: [KS, KC]\nstock: TS JS", PROVEN_WIN),
        ("reserve: QC QS\ntableau: [KS, KC]\nwaste: JS TS\nstock: 9S", PROVEN_WIN),
        ("reserve: QC QS\ntableau: [KS, KC]\nwaste: TS JS\nstock: 9S", PROVEN_LOSS),
        ("reserve: JS QS\ntableau: [KS, KC]\nstock: 9S TS QC", PROVEN_LOSS),
    ],
    ids=["every order wins", "the last card wins", "the last card is too late", "stranded"],
)
def test_a_proof_gives_0_or_1_and_no_margin(cards, expected):
    assert chance(loaded(CRAMPED + cards).end.view) == expected


def test_a_chance_ignores_the_true_order_of_the_stock():
    position = casual_position("wood", 2, 20)
    turned_over = replace(position, stock=position.stock[::-1])
    assert advise(turned_over.view, all_moves=True, effort=Effort.QUICK) == advise(
        position.view, all_moves=True, effort=Effort.QUICK
    )


def test_a_few_hidden_cards_come_in_every_order_once():
    view = casual_position("wood", 2, 5).view
    rollouts = rollouts_of(view)
    orders = [rollouts.shuffle(number) for number in range(rollouts.order_count)]
    assert sorted(orders) == sorted(set(permutations(view.unseen)))


def test_shuffles_hold_the_hidden_cards_and_favour_none():
    view = casual_position("wood", 2, 10).view
    shuffles = list(map(rollouts_of(view).shuffle, range(600)))
    assert all(sorted(shuffle) == sorted(view.unseen) for shuffle in shuffles)
    for card in view.unseen:
        first = sum(shuffle[0] == card for shuffle in shuffles)
        assert first / 600 == pytest.approx(view.unseen.count(card) / 10, abs=0.04)


@pytest.mark.slow
def test_rollouts_end_as_the_fair_players_games_do():
    view = casual_position("falling-star", 2, 23).view
    rollouts = rollouts_of(view)
    games = (play_out(with_hidden_cards(view, rollouts.shuffle(number))) for number in range(30))
    won = [game.verdict == "won" for game in games]
    assert 8 < sum(won) < 22
    assert sum(rollouts.outcome(number).is_won == won[number] for number in range(30)) >= 25


@pytest.mark.slow
def test_more_effort_narrows_the_margin():
    view = casual_position("falling-star", 2, 23).view
    quick, normal, deep = (chance(view, effort) for effort in Effort)
    assert quick.margin > normal.margin > deep.margin
    assert abs(quick.value - deep.value) < quick.margin


@pytest.mark.slow
def test_endings_that_are_given_up_leave_the_share_of_wins_as_it_is(monkeypatch):
    """Here nearly every win outlasts the first of some small budgets, and most are given up."""
    view = casual_position("terrace", 6, 12).view
    whole = rollouts_of(view).win_share(200)
    monkeypatch.setattr(rollout_endings, "BUDGETS", (50, 200, 800, 3200, 12_800))
    rollouts = rollouts_of(view)
    sampled = rollouts.win_share(200)
    assert rollouts.wins(200) / 200 < whole.value - 0.2
    assert sampled.value == pytest.approx(whole.value, abs=2 * sqrt(sampled.variance))
    assert whole.variance < sampled.variance < 0.01


def test_endings_of_which_none_goes_on_are_within_the_margin(monkeypatch):
    view = casual_position("terrace", 6, 12).view
    usual = chance(view, Effort.QUICK)
    monkeypatch.setattr(rollout_endings, "BUDGETS", (50, 10**9))
    found = chance(view, Effort.QUICK)
    assert found.value < 0.3 < usual.value < found.value + found.margin


def test_the_python_cores_few_rollouts_get_a_wide_margin(monkeypatch):
    view = casual_position("wood", 2, 40).view
    usual = chance(view)
    monkeypatch.setitem(chances.PRECISIONS, Effort.NORMAL, Precision(0.07, 5000))
    assert chance(view).margin > 2 * usual.margin


@pytest.mark.parametrize(
    ("value", "margin", "text"),
    [
        (0.63, 0.07, "about 65% (56% to 70%)"),
        (0.63, 0.031, "about 63% (59% to 67%)"),
        (0.98, 0.08, "90% to 100%"),
        (0.01, 0.08, "0% to 9%"),
        (0.999, 0.02, "98% to 100%"),
        (0.001, 0.02, "0% to 2%"),
        (1, 0, "100%"),
        (0, 0, "0%"),
    ],
)
def test_a_chance_is_shown_no_more_precisely_than_it_is_known(value, margin, text):
    assert chance_text(Chance(value, margin)) == text


@pytest.mark.parametrize("line", ["hint --peek", "hint --peek --all", "h peek"])
def test_a_followed_game_refuses_the_solver_with_a_code_of_its_own(terrace, tmp_path, line):
    path = tmp_path / "table.yaml"
    path.write_text(UNKNOWN)
    *_, refused = terrace("play", path, "--format=json", stdin=f"{line}\n").json_lines
    assert refused["error"]["code"] == "unknown-stock"
