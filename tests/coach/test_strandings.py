"""A stranded reserve is explained by the fewest cards that strand it."""

from itertools import islice

import pytest

from terrace_cli.game.cards import card_names
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver.unwinnable import why_stranded
from tests.coach.boards import board
from tests.coach.strandings import GAMES_THAT_STRAND, check_facts, strandings


@pytest.mark.parametrize("game", GAMES_THAT_STRAND)
def test_the_cards_named_strand_the_reserve_and_no_fewer_do(game):
    for position in islice(strandings(game, first_seed=1), 8):
        assert check_facts(position).code == "stranded"


def test_the_cards_that_take_a_chains_other_foundations_are_named():
    start = deal(GAMES["terrace"], 7)
    warning = check_facts(start.after(start.legal[0]))
    assert sorted(card.card.text for card in warning.located) == ["2S", "4S", "8S", "8S", "9C"]


def test_the_foundations_that_are_low_enough_are_named():
    warning = check_facts(board(reserve="3C 5C", foundations="AS 2H 3S 4H 5S"))
    [low] = warning.details["supply"].details["foundations"]
    assert (low.code, card_names(warning.cards)) == ("empty-foundations", ["5C", "3C"])


def test_a_card_that_every_foundation_has_passed_is_named_alone():
    cause = why_stranded(board(reserve="2H", foundations="AS 2D | AC 2D"))
    assert (cause.code, card_names(cause.cards)) == ("passed", ["2H"])
