"""Refutations, the end of a retry, and hints by degrees."""

from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from terrace_cli.coach.reasons.danger import is_danger_past
from terrace_cli.coach.reasons.degrees import hint_degrees
from terrace_cli.coach.reasons.impasse import impasse
from terrace_cli.coach.reasons.reason import Idea
from terrace_cli.coach.refutation import refute, why_loses
from terrace_cli.files.load import load_record
from terrace_cli.game.cards import FACE_DOWN, card_names, read_card
from terrace_cli.game.moves import DRAW, REDEAL, RESERVE, STOCK, WASTE, written_move
from terrace_cli.game.position import Position
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.picks.puzzles import puzzle_verdict
from terrace_cli.players.fair import plan
from terrace_cli.solver.facts import Fact, locate, move_fact
from tests.coach.boards import board
from tests.coach.claims import lies_on
from tests.coach.foundations import first_stuck, is_least_stranding
from tests.coach.test_faults import casual_game

PUZZLES = sorted(Path(__file__).parents[2].glob("deals/puzzles/*.yaml"))
TWO_RED_TENS, THREE_TO_TURN = (load_record(PUZZLES[index]).end for index in (0, 10))


def loses(view, move):
    return puzzle_verdict(with_hidden_cards(view, ()).after(move)) == "unwinnable"


def check_cause(end, cause):
    """Fail unless the game is over as `cause` says, and its cards lie where it says."""
    assert puzzle_verdict(end) == "unwinnable"
    assert all(lies_on(end, card) for card in cause.located)
    told = cause.details
    if cause.code == "cannot-be-won":
        assert is_least_stranding(
            end, [card.spot.number for card in told["cause"].details["cards"]]
        )
    elif cause.code == "draw-is-blocked":
        assert end.stock
        assert DRAW not in end.legal
        assert told["card"].spot == (WASTE, len(end.waste) - 1)
        assert all(first_stuck(end.after(move)) for move in end.legal if move.source == WASTE)
    else:
        check_whereabouts(end, told["need"].details["kind"].cards, told["whereabouts"])


def check_whereabouts(end, needed, whereabouts):
    assert all(end.foundation_for(card) is not None for card in needed)
    places = (*range(end.rules.piles), RESERVE, WASTE, STOCK)
    copies = {(at, n) for at in places for n, card in enumerate(end.pile(at)) if card in needed}
    assert {card.spot for fact in whereabouts for card in fact.details["cards"]} == copies
    for obstacle in (fact.details["obstacle"] for fact in whereabouts):
        if obstacle.code == "under":
            hosts = end.rules.tableau.above(obstacle.details["card"].card)
            assert not any(pile[-1] in hosts for pile in end.tableau if pile)


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_every_losing_move_of_a_puzzle_is_played_out_to_its_cause(path):
    start = load_record(path).end
    losing = [move for move in start.legal if loses(start.view, move)]
    assert losing
    for move in losing:
        found, position = refute(start, move), start
        assert found.steps[0].moves == (move,)
        assert found.steps[0].note.code == "move-does"
        assert len(found.steps) <= 8
        for step in found.steps:
            position = reduce(Position.after, step.moves, position)
            assert step.view == position.view
            assert all(lies_on(position, card) for card in step.note.located)
        check_cause(position, found.cause)
        assert why_loses(start, move).code != "only-by-search"
        assert all(lies_on(start, card) for card in why_loses(start, move).located)


def test_a_refutation_names_what_the_move_takes_and_what_is_buried():
    move = written_move("TD t3-f")
    assert card_names(why_loses(TWO_RED_TENS, move).cards) == ["KC"]
    [step], cause, is_supposed = refute(TWO_RED_TENS, move)
    assert card_names(step.note.cards) == ["TD", "9C", "TH"]
    assert card_names(cause.cards) == ["KC", "JS", "9C", "JC"]
    assert not is_supposed


def test_a_stranded_card_is_explained_once_after_the_play_that_is_left():
    steps, cause, _ = refute(THREE_TO_TURN, written_move("9H t6-f"))
    assert card_names(steps[0].note.cards) == ["9H", "9D"]
    assert card_names(steps[-1].view.reserve) == ["AH", "8C", "9D"]
    assert card_names(cause.cards)[:3] == ["9D", "8C", "AH"]


def test_a_buried_card_is_blamed_before_one_that_only_waits_in_the_reserve():
    end = board(reserve="7C 9S", tableau="7H KC | QC | QS | KS | JC | JS", foundations="6D | 6S")
    stop = impasse(end, suspects=(read_card("7C"),))
    assert card_names(stop.fact.details["whereabouts"][0].cards) == ["7H", "KC"]


def test_a_waste_card_that_stops_the_draws_is_the_first_cause():
    end = board(tableau="9S 8C | KD | KC | KH | KS | QS", foundations="6D", waste="AD", stock="7C")
    stop = impasse(replace(end, redeals_used=1))
    assert (stop.fact.code, card_names(stop.fact.cards)) == ("draw-is-blocked", ["AD"])


@pytest.mark.parametrize(
    ("game", "seed", "number", "text"), [("signora", 508, 9, "QC t5-f"), ("wood", 17, 53, "draw")]
)
def test_with_hidden_cards_a_refutation_supposes_an_order_and_never_peeks(game, seed, number, text):
    start, move = casual_game(game, seed)[number], written_move(text)
    found = refute(start, move)
    assert found == refute(replace(start, stock=start.stock[::-1]), move)
    assert found.steps[0].view == start.view.after(move)
    assert (FACE_DOWN in found.steps[0].view.waste) == (move == DRAW)
    assert (found.steps[1].note.code, found.cause.code) == ("suppose", "on-this-shuffle")
    assert found.is_supposed
    end = found.steps[-1].view
    check_cause(with_hidden_cards(end, end.unseen), found.cause.details["cause"])


RETRY = board(tableau="TD | JS TH 9C | 5H | 6S 5D | 6C | ", foundations="AS 9S", waste="QD KD")


@pytest.mark.parametrize(
    ("mistake", "move", "is_past"),
    [
        ("TD t1-f", "5D t4-t5", False),
        ("TD t1-f", "9C t2-t1", False),  # T♥ can now take the same place
        ("5H t3-t5", "TD t1-f", False),
        ("5H t3-t5", "5D t4-t5", False),  # 5♥ can now go on 6♠
        ("5H t3-t5", "5H t3-t5", True),
        ("KD w-t6", "5H t3-t5", False),
        ("KD w-t6", "KD w-t6", True),
        ("redeal", "TD t1-f", False),
        ("redeal", "redeal", True),
    ],
)
def test_a_danger_lasts_while_the_mistake_or_one_like_it_can_be_made(mistake, move, is_past):
    now = RETRY.after(written_move(move)).view
    assert is_danger_past(RETRY.view, written_move(mistake), now, lambda *_: True) is is_past


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_the_danger_of_a_puzzle_is_there_at_first_and_passes_on_the_way_to_a_win(path):
    start = load_record(path).end
    mistake = next(move for move in start.legal if loses(start.view, move))
    assert not is_danger_past(start.view, mistake, start.view, loses)
    now = start
    while not is_danger_past(start.view, mistake, now.view, loses):
        now = now.after(plan(now.view)[0])
    assert now.status == "playing"
    assert mistake not in now.legal or not loses(now.view, mistake)


def test_a_danger_is_past_once_a_hidden_card_is_turned_or_another_base_is_set():
    mistake, other_base = written_move("2S t1-f"), written_move("6S t2-f")
    for foundations, move in ("AH", DRAW), ("", other_base):
        start = board(tableau="2S | 6S | AD", foundations=foundations, stock="9C 9S 9D 9H").view
        assert not is_danger_past(start, mistake, start, lambda *_: True)
        assert is_danger_past(start, mistake, start.after(move), lambda *_: True)


def test_hints_by_degrees_give_the_idea_then_the_card_then_the_move():
    idea, card, move = hint_degrees(TWO_RED_TENS.view, [written_move("9C t4-t3")])
    assert idea == Fact(Idea.UNCOVER)
    assert (card_names(card.cards), card_names(move.cards)) == (["9C"], ["9C", "TH"])
    assert hint_degrees(RETRY.view, [REDEAL]).move.details["effect"].code == "redeals"


def test_the_first_hint_names_no_card_and_the_second_no_target():
    for position in casual_game("terrace", 308)[:60:3]:
        [move, *_] = line = plan(position.view)
        idea, card, whole = hint_degrees(position.view, line)
        assert idea in map(Fact, Idea)
        assert card.details == ({"card": locate(position, move.source)} if move.card else {})
        assert whole.details["move"] == move_fact(position, move)
