"""Each kind of reason for a mistake is given where it applies, and is true."""

import json
from dataclasses import replace
from functools import cache

import pytest

from terrace_cli.coach.chance import fair_move, line_to_turn
from terrace_cli.coach.reasons.costs import Clash, describe_clash
from terrace_cli.coach.reasons.explain import explain_mistake
from terrace_cli.coach.reasons.faults import why_worse
from terrace_cli.coach.reasons.reason import NO_REASON, Outcome, ReasonCode, Trial
from terrace_cli.coach.reasons.tracking import Play
from terrace_cli.game.cards import card_names
from terrace_cli.game.moves import DRAW, RESERVE, WASTE, written_move
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.game.spots import Spot
from terrace_cli.players.casual import play_casually
from terrace_cli.show.coach.phrases import KIND_LABELS
from terrace_cli.solver.ending import is_ending
from terrace_cli.solver.facts import Fact, detail_from_json, detail_to_json, locate
from terrace_cli.solver.solve import solve
from tests.coach.boards import board
from tests.coach.fault_claims import fresh_trials, verify


@cache
def casual_game(game, seed):
    """The positions of a casual game with one pack, which is quick to roll out."""
    sizes = {"decks": 1, "reserve": min(GAMES[game].reserve, 6), "piles": 6}
    return play_casually(deal(GAMES[game].changed(sizes), seed), seed, slips=0.05).positions


@cache
def mistake(game, seed, number, text):
    """The arguments of `why_worse` for a move in a casual game."""
    position, move = casual_game(game, seed)[number], written_move(text)
    view = position.view
    if is_ending(view):
        return view, move, solve(position).moves, ()
    line, _ = line_to_turn(view, fair_move(view))
    return view, move, line, fresh_trials(view, move, line[0], first_seed=0)


QUEEN = "queen-of-italy"
WASTED_SPACE = "terrace", 308, 21, "TH w-t1"
BURIED_CARDS = "wood", 17, 53, "draw"
# Each has its kind, its move, the code of one fact in its reason, and the first cards named.
CASES = [
    ("stranded-card", (QUEEN, 14, 29, "9H t2-f"), "stranded", "9D"),
    ("reserve-place", (QUEEN, 256, 57, "AC w-f"), "has-to-wait", "AS"),
    ("reserve-place", ("signora", 508, 9, "QC t5-f"), "stays-in-reserve", "QS"),
    ("foundation-place", (QUEEN, 135, 60, "2C t1-f"), "to-uncover", "2S 3H"),
    ("foundation-place", (QUEEN, 1994, 38, "6H w-f"), "after-redeal", "6D"),
    ("home-too-soon", ("fair-ladies", 15, 66, "KC t1-f"), "home-before-guest", "KC QD"),
    ("covered-card", ("signora", 189, 78, "JD w-t1"), "covers-cover", "QS KD"),
    ("covered-card", (QUEEN, 278, 40, "KC w-t5"), "covers-earlier-card", "AD KC"),
    ("tableau-place", (QUEEN, 234, 53, "JH w-t6"), "to-make-space", "QC JD"),
    ("tableau-place", ("signora", 464, 23, "7D w-t1"), "count-in", "8C"),
    ("wasted-space", ("redheads", 108, 79, "KD w-t6"), "rival-needs-space", "KD KS"),
    ("wasted-space", WASTED_SPACE, "space-for-sooner-card", "TH"),
    ("missed-space", ("balcony", 162, 55, "JC t5-t4"), "covers-lone-card", "QH"),
    ("early-space", (QUEEN, 157, 32, "4H t2-f"), "rival-needs-space", "AD TD"),
    ("buried-card", (QUEEN, 47, 30, "draw"), "so-could-cards", "8D"),
    ("buried-card", BURIED_CARDS, "reserve-could-go", ""),
    ("early-redeal", ("empress-of-italy", 221, 89, "redeal"), "redeals-early", "QC"),
    ("poor-base", ("terrace", 0, 0, "6S t1-f"), "stranded", ""),
    ("poor-base", ("signora", 24, 0, "4C t6-f"), "stays-in-reserve", ""),
    ("lost-ending", (QUEEN, 25, 45, "8C w-t4"), "leaves-play-stuck", ""),
]
EVIDENCE_CASES = [
    ("slow-reserve", WASTED_SPACE, lambda outcome: Outcome(False, outcome.reserve_left, 0)),
    ("deep-waste", BURIED_CARDS, lambda outcome: Outcome(False, 0, outcome.waste_left)),
]


@pytest.mark.parametrize(("code", "where", "fact", "cards"), CASES)
def test_a_mistake_gets_a_true_reason_of_its_kind(code, where, fact, cards):
    view, move, line, trials = mistake(*where)
    reason = why_worse(view, move, line, trials)
    assert reason.code == code
    assert " ".join(card_names(reason.cards)).startswith(cards)
    assert fact in verify(reason, view, move, line)
    assert detail_from_json(json.loads(json.dumps(detail_to_json(reason.fact)))) == reason.fact


@pytest.mark.parametrize(("code", "where", "blurred"), EVIDENCE_CASES)
def test_with_no_winning_line_to_follow_the_rollouts_give_the_reason(code, where, blurred):
    view, move, line, trials = mistake(*where)
    trials = [Trial(stock, blurred(worse), blurred(best)) for stock, worse, best in trials]
    reason = why_worse(view, move, line, trials)
    assert reason.code == code
    verify(reason, view, move, line)


def test_the_codes_never_change_and_each_has_a_case_and_a_label():
    tested = {code for code, *_ in CASES + EVIDENCE_CASES}
    assert {code.value for code in ReasonCode} == tested | {"unexplained"}
    assert len({KIND_LABELS[code] for code in ReasonCode}) == len(ReasonCode)


def test_rollouts_that_do_not_differ_give_no_reason():
    view, move, line, trials = mistake(*WASTED_SPACE)
    alike = [trial._replace(after_move=trial.after_better) for trial in trials]
    assert why_worse(view, move, line, alike) == NO_REASON
    told = explain_mistake(view, move, line, NO_REASON).details
    assert (told["fault"].code, told["instead"].code) == ("wins-less-often", "move-does")


def test_a_difference_within_the_noise_is_not_reported():
    view, move, line, trials = mistake(*WASTED_SPACE)
    stuck, cleared = Outcome(False, 1, 0), Outcome(False, 0, 0)
    worse, better = Trial(trials[0].stock, stuck, cleared), Trial(trials[0].stock, cleared, stuck)
    assert why_worse(view, move, line, [worse] * 12 + [better] * 6) == NO_REASON
    found = why_worse(view, move, line, [worse] * 40 + [better] * 10).fact.details["evidence"]
    assert found == Fact(
        "stays-in-reserve", card=locate(view, RESERVE, 0), worse=40, better=10, games=50
    )


@pytest.mark.slow
def test_every_losing_move_of_many_endings_gets_a_true_reason():
    codes = []
    for seed in range(220):
        positions = casual_game(list(GAMES)[seed % len(GAMES)], seed)
        for position in list(filter(is_ending, positions))[:30:3]:
            if not position.legal or solve(position, 5000).verdict != "winnable":
                break
            for move in position.legal:
                if solve(position.after(move), 5000).verdict == "unwinnable":
                    line = solve(position).moves
                    reason = why_worse(position.view, move, line)
                    verify(reason, position.view, move, line)
                    codes.append(reason.code)
    assert len(codes) >= 30
    assert len(set(codes)) >= 6


def falsified(detail, code, change):
    """Return `detail` with `change` made to the fact with this code, wherever that is in it."""
    if isinstance(detail, tuple):
        return tuple(falsified(each, code, change) for each in detail)
    if not isinstance(detail, Fact):
        return detail
    if detail.code == code:
        return change(detail)
    return Fact(detail.code, **{k: falsified(v, code, change) for k, v in detail.details.items()})


def with_details(**details):
    return lambda fact: Fact(fact.code, **fact.details | details)


def with_code(code):
    return lambda fact: Fact(code, **fact.details)


@pytest.mark.parametrize(
    ("where", "code", "change"),
    [
        ((QUEEN, 135, 60, "2C t1-f"), "to-uncover", with_code("to-make-space")),
        (("signora", 189, 78, "JD w-t1"), "covers-cover", with_code("covers-lone-card")),
        ((QUEEN, 47, 30, "draw"), "so-could-cards", lambda _: Fact("so-could-many", count=5)),
        ((QUEEN, 1994, 38, "6H w-f"), "after-redeal", with_details(count=2)),
        (WASTED_SPACE, "space-for-sooner-card", with_details(count=29)),
        (WASTED_SPACE, "stays-in-reserve", with_details(worse=300)),
        (WASTED_SPACE, "gives-last-space", with_code("leaves-a-harder-position")),
    ],
)
def test_the_checks_catch_a_false_reason(where, code, change):
    view, move, line, trials = mistake(*where)
    reason = why_worse(view, move, line, trials)
    with pytest.raises(AssertionError):
        verify(reason._replace(fact=falsified(reason.fact, code, change)), view, move, line)


@pytest.mark.parametrize(
    ("where", "code", "cards"),
    [
        ((QUEEN, 135, 60, "2C t1-f"), "move-does", "2S 3H"),
        (("fair-ladies", 15, 66, "KC t1-f"), "play-first", "TC QD KS"),
        (WASTED_SPACE, "draw-instead", "TH"),
    ],
)
def test_the_better_line_is_told_as_far_as_the_move_that_the_reason_is_about(where, code, cards):
    view, move, line, trials = mistake(*where)
    reason = why_worse(view, move, line, trials)
    instead = explain_mistake(view, move, line, reason).details["instead"]
    assert (instead.code, card_names(instead.cards)) == (code, cards.split())


def test_a_draw_that_passes_over_a_space_for_the_next_card_is_explained():
    position = board(tableau="9S | 8H | KD | KC | KH | KS", foundations="AS", stock="2C 3C 4C")
    rules = position.rules.changed({"spaces": "auto-stock"})
    view = replace(position, rules=rules).view
    line = (written_move("8H t2-t1"),)
    decisive = Trial(view.unseen, Outcome(False, 0, 0), Outcome(True, 0, 0))
    reason = why_worse(view, DRAW, line, [decisive])
    assert reason.fact == Fact("draws-past-space", pile=1)
    verify(reason, view, DRAW, line)


@pytest.mark.parametrize(("move", "count"), [("KD w-t6", 1), ("QS t1-t6", 2)])
def test_the_cards_on_a_waste_card_are_counted_without_the_one_that_is_moved(move, count):
    start = board(tableau="QS | 5H | 5D | 5C | 5S | ", foundations="AS", waste="9C 8C KD")
    play = Play(start.waste[0], Spot(WASTE, 0), WASTE, 5, None, start, start)
    reason = describe_clash(
        ReasonCode.WASTED_SPACE, Clash(start.view, written_move(move), [play], 1)
    )
    assert ("turn", Fact("comes-from-waste", count=count)) in reason.fact.walk()


def test_a_base_that_lets_the_reserve_out_later_needs_no_rollouts_for_its_reason():
    view = board(reserve="TC 9H", tableau="AS | 8H", stock="2C 3C 4C 5C 6C 7C").view
    move, line = written_move("AS t1-f"), (written_move("8H t2-f"),)
    assert verify(why_worse(view, move, line), view, move, line) == ["poor-base", "clears-later"]
