"""No exercise can be solved while ignoring its point.

A point is a kind of move that every solution makes, or one that no solution makes. The search
tries every line that the lesson would let the player make.
"""

from dataclasses import replace
from typing import NamedTuple

import pytest

from terrace_cli.course import tutor
from terrace_cli.game.cards import read_card
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, RESERVE, WASTE, is_tableau
from terrace_cli.picks.puzzles import puzzle_verdict
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.reserve import stranded
from tests.course.taking import EXERCISES


def home(card, *, while_reserve_has=None):
    """The card goes home from the tableau or the waste."""
    return lambda before, move: (
        (move.card, move.target) == (read_card(card), FOUNDATION)
        and move.source != RESERVE
        and (while_reserve_has is None or read_card(while_reserve_has) in before.reserve)
    )


def onto(card, under):
    return lambda before, move: (
        move.card is read_card(card)
        and is_tableau(move.target)
        and before.top(move.target) is read_card(under)
    )


def build(before, move):
    return is_tableau(move.target) and bool(before.pile(move.target))


def to_space(card):
    return lambda before, move: (
        move.card is read_card(card) and is_tableau(move.target) and not before.pile(move.target)
    )


def from_pile(place):
    return lambda _, move: move.card is not None and move.source == place


def first(kind, before_card_goes):
    """A move of this kind, while that card is still the only one on its tableau pile."""
    lone = (read_card(before_card_goes),)
    return lambda before, move: kind(before, move) and lone in before.tableau


def draw(_, move):
    return move == DRAW


def redeal(_, move):
    return move == REDEAL


def burying(before, move):
    return move in (DRAW, REDEAL) and before.can_play_waste


def draw_over(card):
    return lambda before, move: move == DRAW and before.top(WASTE) is read_card(card)


def while_hidden(kind):
    return lambda before, move: bool(before.stock) and kind(before, move)


class Point(NamedTuple):
    always: tuple = ()
    never: tuple = ()


POINTS = {
    "1.1": Point(always=(home("JH"), home("QS"), home("KD"))),
    "1.2": Point(always=(home("AH"),)),
    "1.3": Point(always=(from_pile(RESERVE),)),
    "2.1": Point(always=(draw, from_pile(WASTE))),
    "2.2": Point(always=(build,)),
    "2.3": Point(never=(burying,)),
    "2.4": Point(always=(draw, home("7H"))),
    "3.1": Point(always=(to_space("KD"),)),
    "3.2": Point(always=(onto("JH", "QS"),), never=(first(onto("TC", "JH"), "JH"),)),
    "3.3": Point(always=(to_space("TC"),), never=(while_hidden(to_space("KD")),)),
    "4.1": Point(always=(redeal,)),
    "4.2": Point(always=(redeal,), never=(lambda b, m: redeal(b, m) and burying(b, m),)),
    "4.3": Point(always=(onto("JH", "QS"), to_space("KS"), to_space("KC"))),
    "5.1": Point(always=(home("5H"), home("6C"))),
    "5.2": Point(never=(home("JD", while_reserve_has="JH"),)),
    "5.3": Point(always=(home("9H"),), never=(onto("8S", "9H"),)),
    "6.1": Point(always=(home("9C"), home("TD"))),
    "6.2": Point(always=(home("TD"), home("JC"), home("QH"))),
    "6.3": Point(always=(home("QH"),), never=(home("QS", while_reserve_has="QC"),)),
    "7.1": Point(never=(home("KH", while_reserve_has="KD"),)),
    "7.2": Point(always=(home("TC"), home("JH")), never=(home("QS", while_reserve_has="QC"),)),
    "7.3": Point(always=(home("QS", while_reserve_has="KD"),)),
    "7.4": Point(always=(home("7C"),), never=(home("7D", while_reserve_has="7H"),)),
    "8.1": Point(always=(onto("JH", "QS"),), never=(draw_over("JH"),)),
    "8.2": Point(always=(to_space("KS"),), never=(draw_over("KS"),)),
    "8.3": Point(never=(while_hidden(to_space("KC")),)),
    "9.1": Point(always=(home("6S"),)),
    "9.2": Point(always=(home("8H"),)),
    "9.3": Point(always=(home("JD"),)),
    "9.4": Point(never=(home("9C"), home("TH"))),
    "10.1": Point(always=(onto("JS", "QH"),), never=(home("QH"),)),
    "10.2": Point(always=(home("JH"),), never=(home("JD"),)),
    "10.3": Point(always=(onto("TH", "JS"),)),
    "11.1": Point(always=(onto("JS", "QD"),), never=(first(onto("TH", "JS"), "JS"),)),
    "11.2": Point(always=(to_space("JC"), onto("JC", "QH"))),
    "11.3": Point(always=(to_space("KC"), home("5C"))),
    "13.1": Point(never=(lambda b, m: home("9S")(b, m) and b.top(WASTE) is read_card("KD"),)),
}


def kinds_made_in_solutions(exercise, kind):
    """Return {True} if every solution has a move of this kind, {False} if none has, or both."""
    found, seen, waiting = set(), set(), [(exercise.deal.start, False)]
    while waiting:
        position, was_made = waiting.pop()
        # The order of the piles makes no difference.
        state = replace(position, tableau=tuple(sorted(position.tableau, key=repr))), was_made
        if state in seen or stranded(position):
            continue
        seen.add(state)
        if exercise.goal.is_reached(position):
            # A line that ends in a proven loss would have been taken back on the way.
            if was_made not in found and puzzle_verdict(position) is not Verdict.UNWINNABLE:
                found.add(was_made)
            continue
        for move in position.legal:
            is_allowed = exercise.may_draw or move != DRAW
            if is_allowed and not tutor.is_warned_of(exercise, position, move):
                waiting.append((position.after(move), was_made or kind(position, move)))
    return found


@pytest.mark.parametrize("number", EXERCISES)
def test_the_goal_cannot_be_reached_while_ignoring_the_point(number):
    point, exercise = POINTS[number], EXERCISES[number]
    found = [kinds_made_in_solutions(exercise, kind) for kind in point.always + point.never]
    assert found == [{True}] * len(point.always) + [{False}] * len(point.never) != []


def test_the_search_finds_the_way_round_a_point_that_is_not_enforced():
    unguarded = replace(EXERCISES["2.3"], tempting=())
    assert kinds_made_in_solutions(unguarded, burying) == {True, False}
