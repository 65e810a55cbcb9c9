"""A hint's reason is true of the position, whatever plan it comes with."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings

from terrace_cli.coach.reasons.explain import explain
from terrace_cli.game.cards import card_names
from terrace_cli.game.moves import DRAW, FOUNDATION, RESERVE
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.rules import RULE_KEYS
from terrace_cli.game.spots import Spot
from terrace_cli.solver.facts import Fact, locate
from terrace_cli.solver.reserve import cards_lacking, stranded
from tests.coach.boards import SMALL, board
from tests.coach.claims import CLAIMS, LOSSES, verify
from tests.coach.foundations import first_stuck, waits_for
from tests.files.helpers import loaded
from tests.strategies import any_rules, positions

CHECKS_OF_A_SHAPE = 30


def small_rules(random):
    values = {key: random.choice(rule.values) for key, rule in RULE_KEYS.items()}
    sizes = {"decks": 1, "reserve": random.randrange(7), "piles": random.randrange(4, 10)}
    return SMALL.changed(values | sizes | {"offered": 4})


def random_game(seed):
    """Positions and the moves made in them, by a player who mostly spares the reserve."""
    random = Random(seed)
    position, history = deal(small_rules(random) if seed % 3 else SMALL, seed), []

    def weight(move):
        if move.target == FOUNDATION:
            return 0.2 if stranded(position.after(move)) else 4
        return 1 if move.card else 2

    while position.legal and len(history) < 150:
        [move] = random.choices(position.legal, list(map(weight, position.legal)))
        history.append((position, move))
        position = position.after(move)
    return history


@pytest.mark.slow
def test_every_claim_is_true_and_every_claim_is_made():
    shapes, made = Counter(), set()
    for seed in range(120):
        history = random_game(seed)
        moves = [move for _, move in history]
        for index, (position, _) in enumerate(history):
            reason = explain(position.view, moves[index:])
            shape = reason.code, *(each.code for _, each in reason.walk() if isinstance(each, Fact))
            shapes[shape] += 1
            if shapes[shape] <= CHECKS_OF_A_SHAPE:
                made.update(verify(reason, position, moves[index:]))
    assert made >= set(CLAIMS) - set(LOSSES)  # the losses have tests of their own


FREED = board(reserve="9S 5C 2H", foundations="AS")


@pytest.mark.parametrize(
    "reason",
    [
        Fact("frees-reserve-card", card=locate(FREED, RESERVE, 0)),
        Fact("frees-reserve-card", card=replace(locate(FREED, RESERVE, 1), spot=Spot(RESERVE, 0))),
        Fact("clears-reserve"),
        Fact("is-a-fine-move"),
    ],
)
def test_the_checks_catch_a_false_or_unknown_claim(reason):
    with pytest.raises(AssertionError):
        verify(reason, FREED, read_moves(FREED, "r-f"))


@pytest.mark.parametrize(
    ("position", "plan", "code", "cards"),
    [
        (FREED, "r-f", "frees-reserve-card", "5C"),
        (
            board(reserve="5C", tableau="9D 2H", foundations="AS"),
            "2H f", "builds-for-reserve", "5C",
        ),
        (
            board(reserve="2D", tableau="2H", foundations="AS | AC 2D", stock="9C 9S"),
            "draw", "avoids-stranding", "2H 2D",
        ),
        (
            board(reserve="2C 3C 4C 5C 7H", tableau="2S | 6S | AD", stock="9C 9S 9D 9H KC KS"),
            "6S f", "reserve-goes-at-once", "7H",
        ),
        (board(tableau="9S 8H | 9C", foundations="8D"), "8H t2, 9S f", "uncovers-playable", "9S"),
        # Not that 3♥ may follow, as the plan takes its place.
        (
            board(reserve="3H", tableau="2C | 4S 3D", foundations="AH"),
            "2C f, 3D f", "card-follows", "3D",
        ),
    ],
)  # fmt: skip
def test_the_most_telling_reason_is_given(position, plan, code, cards):
    moves, reached = [], position
    for text in plan.split(","):
        moves += read_moves(reached, text)
        reached = reached.after(moves[-1])
    reason = explain(position.view, moves)
    assert code in (reason.code, *(getattr(each, "code", None) for _, each in reason.walk()))
    assert card_names(reason.cards) == cards.split()


def test_a_space_is_not_said_to_be_saved_for_a_card_like_the_one_passed_over():
    position = loaded(
        "{midgame: true, reserve: QD 6C 9C 5H AD TD 8S 4H 5C 8H 3H, foundations: [AH, AD], "
        "tableau: [JS, 4H 3C 2D, QC JD TC 9H 8S 7D, QH JC TH 9S 8D, 5D 4S 3D, 3S, [], KH QC JH, "
        "9D 8C 7H 6S 5D], waste: JS TD 3D, fill: 1}"
    ).end
    assert "delays-space" in verify(explain(position.view, [DRAW]), position, [DRAW])


@settings(max_examples=60)
@given(positions(any_rules.filter(lambda rules: rules.decks < 3 and rules.reserve < 14), 60))
def test_the_reserve_is_judged_as_by_trying_every_way(position):
    if position.base is None:
        assert stranded(position) is None
        return
    assert stranded(position) is first_stuck(position)
    for card in position.stock[:8]:
        assert cards_lacking(position, card) == waits_for(position, card)
