"""The chains and their holds, checked against the solver's own tests of the reserve."""

from dataclasses import replace

import pytest

from terrace_cli.game.moves import FOUNDATION, RESERVE
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.casual import play_casually
from terrace_cli.solver.chains import chain_of, chains, height_of, stranding
from terrace_cli.solver.core import Pruning, state_of
from terrace_cli.solver.reserve import stranded

HOLDING = [name for name, rules in GAMES.items() if rules.reserve_only_to_foundations]


def positions(game):
    """Yield positions of casual games, and each one after any card is sent home."""
    rules = GAMES[game]
    if rules.decks > 2:  # so many foundations are seldom all held by the usual reserve
        rules = rules.changed({"reserve": 34})
    for seed in range(1, 13):
        for position in play_casually(deal(rules, seed), seed).positions[::3]:
            homeward = (
                position.after(move) for move in position.legal if move.target == FOUNDATION
            )
            yield from (each for each in (position, *homeward) if each.base is not None)


@pytest.mark.parametrize("game", HOLDING)
def test_a_stranding_is_what_the_solver_finds_and_has_no_card_to_spare(game):
    seen = set()
    for position in positions(game):
        found = stranding(position)
        seen.add(bool(found))
        assert bool(found) == Pruning().has_stranded_card(state_of(position))
        if found:
            cards = tuple(position.reserve[index] for index in sorted(found.rivals))
            assert len(found.foundations) == len(cards) - 1
            assert stranded(replace(position, reserve=cards))
            for left_out in range(len(cards)):
                fewer = cards[:left_out] + cards[left_out + 1 :]
                assert not stranded(replace(position, reserve=fewer))
    assert seen == {True, False}


@pytest.mark.parametrize("game", HOLDING)
def test_a_card_strands_the_reserve_exactly_if_it_takes_a_held_place(game):
    seen = set()
    for position in positions(game):
        if stranded(position):
            continue
        for move in position.legal:
            if move.target != FOUNDATION or move.source == RESERVE:
                continue
            height = height_of(position, move.card)
            row = chains(position.view)[chain_of(position, move.card)]
            held_for = next(each for each in row if each.height == height - 1).held_for
            held = None if held_for is None else height_of(position, position.reserve[held_for])
            takes = held == height
            after = replace(position.after(move), reserve=position.reserve)  # without any fill
            assert takes == Pruning().has_stranded_card(state_of(after))
            seen.add(takes)
    assert seen == {True, False}
