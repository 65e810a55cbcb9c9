"""Each kind of reason for a mistake is given where it applies, and is true."""

from dataclasses import replace
from functools import cache

import pytest

from terrace_cli.coach.chance import fair_move, line_to_turn
from terrace_cli.coach.reasons.explain import explain_mistake
from terrace_cli.coach.reasons.faults import why_worse
from terrace_cli.coach.reasons.reason import NO_REASON, Outcome, ReasonCode, Trial
from terrace_cli.game.moves import DRAW, written_move
from terrace_cli.game.opening import deal
from terrace_cli.game.rules.games import GAMES
from terrace_cli.players.casual import play_casually
from terrace_cli.show.coach.phrases import KIND_LABELS
from terrace_cli.show.coach.phrasing import phrase, sentence
from terrace_cli.solver.ending import is_ending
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
CASES = [
    ("stranded-card", (QUEEN, 14, 29, "9H t2-f"), "the reserve's 9♦ needs, and so strands 8♠"),
    ("reserve-place", (QUEEN, 256, 57, "AC w-f"), "A♠ needs, so that it has to wait for 7 more"),
    ("reserve-place", ("signora", 508, 9, "QC t5-f"), "Q♠ is still in the reserve in"),
    ("foundation-place", (QUEEN, 135, 60, "2C t1-f"), "2♠ on t4 needs, to uncover 3♥"),
    ("foundation-place", (QUEEN, 1994, 38, "6H w-f"), "6♦ in the waste needs after the redeal"),
    ("home-too-soon", ("fair-ladies", 15, 66, "KC t1-f"), "Q♦ on t3 needs to go on it"),
    ("covered-card", ("signora", 189, 78, "JD w-t1"), "has to move to uncover K♦"),
    ("covered-card", (QUEEN, 278, 40, "KC w-t5"), "A♦ on t5, which has to go home before K♣"),
    ("tableau-place", (QUEEN, 234, 53, "JH w-t6"), "J♦ on t2 needs, to make a space"),
    ("tableau-place", ("signora", 464, 23, "7D w-t1"), "kept for a red 7 (1 in the stock)"),
    ("wasted-space", ("redheads", 108, 79, "KD w-t6"), "when K♠ on t4 needs it more"),
    ("wasted-space", WASTED_SPACE, "needed sooner, of which the stock has 30"),
    ("missed-space", ("balcony", 162, 55, "JC t5-t4"), "Q♥ on t4, which has to move to make a"),
    ("early-space", (QUEEN, 157, 32, "4H t2-f"), "at once to A♦, when T♦ in the waste needs it"),
    ("buried-card", (QUEEN, 47, 30, "draw"), "buries 8♦ in the waste"),
    ("buried-card", BURIED_CARDS, "the reserve's J♣ and 6♥ could then go too"),
    ("early-redeal", ("empress-of-italy", 221, 89, "redeal"), "sends Q♣ to the bottom"),
    ("poor-base", ("terrace", 0, 0, "6S t1-f"), "makes 6 the base, and so strands 8♠"),
    ("poor-base", ("signora", 24, 0, "4C t6-f"), "is still in the reserve in"),
    ("lost-ending", (QUEEN, 25, 45, "8C w-t4"), "the reserve's A♣ waiting for a red J"),
]
EVIDENCE_CASES = [
    ("slow-reserve", WASTED_SPACE, lambda outcome: Outcome(False, outcome.reserve_left, 0)),
    ("deep-waste", BURIED_CARDS, lambda outcome: Outcome(False, 0, outcome.waste_left)),
]


@pytest.mark.parametrize(("code", "where", "words"), CASES)
def test_a_mistake_gets_a_true_reason_of_its_kind(code, where, words):
    view, move, line, trials = mistake(*where)
    reason = why_worse(view, move, line, trials)
    assert reason.code == code
    assert words in phrase(reason.fact)
    assert all(card.face in phrase(reason.fact) for card in reason.cards)
    verify(reason, view, move, line)


@pytest.mark.parametrize(("code", "where", "blurred"), EVIDENCE_CASES)
def test_with_no_winning_line_to_follow_the_rollouts_give_the_reason(code, where, blurred):
    view, move, line, trials = mistake(*where)
    trials = [Trial(stock, blurred(worse), blurred(best)) for stock, worse, best in trials]
    reason = why_worse(view, move, line, trials)
    assert reason.code == code
    verify(reason, view, move, line)


def test_the_codes_never_change_and_each_has_a_case_and_a_label():
    tested = {code for code, _, _ in CASES + EVIDENCE_CASES}
    assert {code.value for code in ReasonCode} == tested | {"unexplained"}
    assert len({KIND_LABELS[code] for code in ReasonCode}) == len(ReasonCode)


def test_rollouts_that_do_not_differ_give_no_reason():
    view, move, line, trials = mistake(*WASTED_SPACE)
    alike = [trial._replace(after_move=trial.after_better) for trial in trials]
    assert why_worse(view, move, line, alike) == NO_REASON
    text = sentence(explain_mistake(view, move, line, NO_REASON))
    assert text.startswith("TH w-t1 wins less often. Instead, a draw turns a new card")


def test_a_difference_within_the_noise_is_not_reported():
    view, move, line, trials = mistake(*WASTED_SPACE)
    stuck, cleared = Outcome(False, 1, 0), Outcome(False, 0, 0)
    worse, better = Trial(trials[0].stock, stuck, cleared), Trial(trials[0].stock, cleared, stuck)
    assert why_worse(view, move, line, [worse] * 12 + [better] * 6) == NO_REASON
    assert phrase(why_worse(view, move, line, [worse] * 40 + [better] * 10).fact).endswith(
        "is still in the reserve in 80% of rollouts, against 20% after the best move"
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


@pytest.mark.parametrize(
    ("where", "true", "false"),
    [
        ((QUEEN, 135, 60, "2C t1-f"), "on t4", "on t5"),
        ((QUEEN, 135, 60, "2C t1-f"), "uncover 3♥", "uncover 3♦"),
        (("signora", 189, 78, "JD w-t1"), "move to uncover K♦", "move to make a space"),
        ((QUEEN, 47, 30, "draw"), "A♣ under it", "the 5 cards under it"),
        (("redheads", 108, 79, "KD w-t6"), "K♠ on t4", "A♥ on t4"),
        (WASTED_SPACE, "stock has 30", "stock has 29"),
        (WASTED_SPACE, "is still in the reserve in ", "is still in the reserve in 1"),
        (WASTED_SPACE, "gives the last space", "leaves a harder position for"),
    ],
)
def test_the_checks_catch_a_false_reason(where, true, false):
    view, move, line, trials = mistake(*where)
    reason = why_worse(view, move, line, trials)
    text = phrase(reason.fact)
    assert true in text
    with pytest.raises(AssertionError):
        verify(reason, view, move, line, text.replace(true, false))


@pytest.mark.parametrize(
    ("where", "instead"),
    [
        ((QUEEN, 135, 60, "2C t1-f"), "2S t4-f uncovers 3♥, which can go to a foundation"),
        (("fair-ladies", 15, 66, "KC t1-f"), "play TC w-f first; then QD t3-t1 uncovers K♠"),
        (WASTED_SPACE, "draw, and leave T♥ for later"),
    ],
)
def test_the_better_line_is_told_as_far_as_the_move_that_the_reason_is_about(where, instead):
    view, move, line, trials = mistake(*where)
    reason = why_worse(view, move, line, trials)
    text = sentence(explain_mistake(view, move, line, reason))
    assert text.startswith(f"{move} {phrase(reason.fact)}. Instead, {instead}")


def test_a_draw_that_passes_over_a_space_for_the_next_card_is_explained():
    position = board(tableau="9S | 8H | KD | KC | KH | KS", foundations="AS", stock="2C 3C 4C")
    rules = position.rules.changed({"spaces": "auto-stock"})
    view = replace(position, rules=rules).view
    line = (written_move("8H t2-t1"),)
    decisive = Trial(view.unseen, Outcome(False, 0, 0), Outcome(True, 0, 0))
    reason = why_worse(view, DRAW, line, [decisive])
    assert phrase(reason.fact).endswith("when a space could be made for it on t2")
    verify(reason, view, DRAW, line)
