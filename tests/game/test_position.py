"""Fills, draws and endings that random games seldom reach."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from terrace_cli.game.cards import PACK
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.rules.policy import BUILDS, SPACES
from tests.game.layouts import layout, pile


def after(position, *texts):
    for text in texts:
        position = position.after(*read_moves(position, text))
    return position


@pytest.mark.parametrize(
    ("spaces", "left_out", "filled_with"),
    [
        ("waste", None, ""),
        ("auto-waste", None, "9D"),
        ("auto-waste", "waste", "KC"),
        ("auto-stock", None, "KC"),
        ("auto-stock", "stock", "9D"),
        ("auto-stock-only", None, "KC"),
        ("auto-stock-only", "stock", ""),
        ("auto-reserve", None, "5S"),
        ("auto-reserve", "reserve", ""),
    ],
)
def test_what_fills_a_space(spaces, left_out, filled_with):
    cards = {"reserve": "4S 5S", "waste": "8D 9D", "stock": "KC QC"}
    cards.pop(left_out, None)
    position = layout("3H", "2S", **cards, rules={"spaces": spaces})
    assert after(position, "1f").tableau == (pile(filled_with),)


def test_a_redeal_fills_the_spaces_that_waited_for_the_stock():
    rules = {"spaces": "auto-stock-only", "redeals": 1}
    position = after(layout("| 9S |", "2S", waste="5D 6D 7D", rules=rules), "redeal")
    assert position.tableau == (pile("5D"), pile("9S"), pile("6D"))
    assert (position.stock, position.waste) == (pile("7D"), ())


def test_any_card_may_take_a_space_once_the_reserve_is_gone():
    position = layout("9S 8D |", "2S", waste="KH", rules={"spaces": "auto-reserve"})
    assert set(map(str, position.legal)) == {"8D t1-t2", "KH w-t2"}


@pytest.mark.parametrize("reserve_to_tableau", [False, True])
def test_spaces_any(reserve_to_tableau):
    rules = {"spaces": "any", "reserve-to-tableau": reserve_to_tableau}
    position = layout("9S 8D |", "2S", reserve="JC", waste="KH", stock="4D", rules=rules)
    from_reserve = {"JC r-t2"} if reserve_to_tableau else set()
    assert set(map(str, position.legal)) == {"8D t1-t2", "KH w-t2", "draw", *from_reserve}
    assert after(position, "draw").tableau[1] == ()


def test_a_short_last_packet_is_not_topped_up():
    position = layout("9S", "2S", stock="4D 5D 6D 7D", rules={"draw": 3, "redeals": 1})
    assert after(position, "d").waste == pile("4D 5D 6D")
    assert after(position, "d", "d").waste == pile("4D 5D 6D 7D")
    assert after(position, "d", "d", "redeal").stock == position.stock


@pytest.mark.parametrize(
    ("redeals", "used", "may_draw"), [(0, 0, True), (2, 1, True), (2, 2, False)]
)
def test_only_the_pass_after_the_last_redeal_is_strict(redeals, used, may_draw):
    rules = {"redeals": redeals, "strict-redeal": True}
    position = layout("9S", "2S", waste="KH", stock="4D", redeals_used=used, rules=rules)
    assert ("draw" in map(str, position.legal)) == may_draw


SHUTTLE = "9S 8D | 9C"


@pytest.mark.parametrize(
    ("position", "status"),
    [
        (layout("9S | KH", "2S", waste="5D"), "lost"),
        (layout(SHUTTLE, "2S", waste="5D"), "lost"),
        (layout(SHUTTLE, "2S", stock="5D"), "playing"),
        (layout(SHUTTLE, "2S", waste="5D", rules={"redeals": 1}), "playing"),
        (layout("9S 8D | TH 9C", "7S 8H"), "playing"),
        (layout("9H 8S | 9D", "7H 8H", rules={"foundations": "suit"}), "playing"),
        (layout("8D | 9C", "2S", waste="5D"), "playing"),
        (layout("8D | 9C", "2S", reserve="5D"), "lost"),
        (layout("8D | 9C", "2S", reserve="5D", rules={"spaces": "auto-reserve"}), "playing"),
    ],
)
def test_a_game_is_lost_when_tableau_moves_lead_nowhere(position, status):
    assert position.status == status


def can_make_progress(start):
    """By visiting every arrangement of the tableau."""
    seen, waiting = set(), [start]
    while waiting:
        position = waiting.pop()
        if any(map(position.makes_progress, position.legal)):
            return True
        for following in map(position.after, position.legal):
            if (arrangement := tuple(sorted(following.tableau))) not in seen:
                seen.add(arrangement)
                waiting.append(following)
    return False


def stuck_position(random):
    """Runs from a narrow band of ranks, which leave much to rearrange, and no card to draw."""
    builds = {key: random.choice(list(BUILDS)) for key in ("tableau", "foundations")}
    rules = {"spaces": random.choice(list(SPACES)), "reserve-to-tableau": random.random() < 0.3}
    position = layout("|" * random.randint(1, 4), rules=builds | rules)
    tableau = []
    for _ in position.tableau:
        run = [random.choice(PACK[random.randint(5, 10) :: 13][:2])]
        for _ in range(random.choice([0, 1, 2, 3, 5, 8])):
            run.append(random.choice(position.rules.tableau.below(run[-1])))
        tableau.append(tuple(run) if random.random() < 0.85 else ())
    piles = {
        name: (random.choice(PACK),) * (random.random() < 0.3) for name in ("waste", "reserve")
    }
    foundation = (*pile("QS"), random.choice(PACK[random.randint(3, 9) :: 13]))
    return replace(position, tableau=tuple(tableau), foundations=(foundation,), **piles)


@pytest.mark.slow
def test_the_status_is_that_of_visiting_every_arrangement():
    random, hard_cases = Random(1), Counter()
    for position in (stuck_position(random) for _ in range(4000)):
        if all(position.tableau) or position.space_filler is None:
            assert (position.status == "playing") == can_make_progress(position), position
            if position.legal and not any(map(position.makes_progress, position.legal)):
                hard_cases[position.status] += 1
    assert min(hard_cases["playing"], hard_cases["lost"]) > 25
