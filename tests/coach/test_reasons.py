"""A hint's reason is true of the position, whatever plan it comes with."""

import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from terrace_cli.coach.reasons.explain import explain
from terrace_cli.game.moves import FOUNDATION
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.rules import RULE_KEYS
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.solver.facts import Fact
from terrace_cli.solver.reserve import cards_lacking, stranded
from tests.coach.boards import SMALL, board
from tests.coach.claims import CLAIMS, verify
from tests.coach.foundations import first_stuck, waits_for
from tests.strategies import any_rules, positions

CHECKS_OF_A_WORDING = 30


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
    wordings, made = Counter(), set()
    for seed in range(120):
        history = random_game(seed)
        moves = [move for _, move in history]
        for index, (position, _) in enumerate(history):
            reason = explain(position.view, moves[index:])
            wording = re.sub(r"\w[♣♦♥♠]|\d+", "", phrase(reason))
            wordings[wording] += 1
            if wordings[wording] <= CHECKS_OF_A_WORDING:
                made.update(verify(reason, position, moves[index:]))
    assert made == set(CLAIMS)


@pytest.mark.parametrize(
    "reason", ["frees the 9♠ on the reserve", "clears the reserve", "is a fine move"]
)
def test_the_checks_catch_a_false_or_unknown_claim(reason):
    position = board(reserve="5C 2H", foundations="AS")
    with pytest.raises(AssertionError):
        verify(Fact("authors-words", text=reason), position, read_moves(position, "r-f"))


@pytest.mark.parametrize(
    ("position", "plan", "reason"),
    [
        (board(reserve="5C 2H", foundations="AS"), "r-f", "frees the 5♣ on the reserve"),
        (
            board(reserve="5C", tableau="9D 2H", foundations="AS"),
            "2H f",
            "builds towards the reserve's 5♣, which then waits for 2 more cards",
        ),
        (
            board(reserve="2D", tableau="2H", foundations="AS | AC 2D", stock="9C 9S"),
            "draw",
            "turns a new card and keeps 2♥ back, as playing it would strand the reserve's 2♦",
        ),
        (
            board(reserve="2C 3C 4C 5C 7H", tableau="2S | 6S | AD", stock="9C 9S 9D 9H KC KS"),
            "6S f",
            "makes 6 the base: the reserve's 7♥ can then go to a foundation at once",
        ),
        (
            board(tableau="9S 8H | 9C", foundations="8D"),
            "8H t2, 9S f",
            "uncovers 9♠, which can go to a foundation",
        ),
        (
            board(reserve="3H", tableau="2C | 4S 3D", foundations="AH"),
            "2C f, 3D f",
            "lets 3♦ follow",  # and not that 3♥ may follow, as the plan takes its place
        ),
    ],
)
def test_the_most_telling_reason_is_given(position, plan, reason):
    moves, reached = [], position
    for text in plan.split(","):
        moves += read_moves(reached, text)
        reached = reached.after(moves[-1])
    assert phrase(explain(position.view, moves)).startswith(reason)


@settings(max_examples=60)
@given(positions(any_rules.filter(lambda rules: rules.decks < 3 and rules.reserve < 14), 60))
def test_the_reserve_is_judged_as_by_trying_every_way(position):
    if position.base is None:
        assert stranded(position) is None
        return
    assert stranded(position) is first_stuck(position)
    for card in position.stock[:8]:
        assert cards_lacking(position, card) == waits_for(position, card)
