"""Refutations, the end of a retry, and hints by degrees."""

import re
from dataclasses import replace
from functools import reduce
from pathlib import Path

import pytest

from terrace_cli.coach.reasons.danger import is_danger_past
from terrace_cli.coach.reasons.degrees import hint_degrees
from terrace_cli.coach.reasons.reason import Idea
from terrace_cli.coach.refutation import refute, why_loses
from terrace_cli.files.load import load_record
from terrace_cli.game.cards import CARD_FACE, FACE_DOWN, read_card
from terrace_cli.game.moves import DRAW, PLACE_WORDS, REDEAL, RESERVE, STOCK, WASTE, written_move
from terrace_cli.game.position import Position
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.picks.puzzles import puzzle_verdict
from terrace_cli.players.fair import plan
from terrace_cli.show.coach.phrasing import phrase, sentence
from tests.coach.boards import board
from tests.coach.claims import FACE, FACES, KIND, PLACE
from tests.coach.fault_claims import of_kind
from tests.coach.foundations import first_stuck
from tests.coach.test_faults import casual_game

PUZZLES = sorted(Path(__file__).parents[2].glob("deals/puzzles/*.yaml"))
TWO_RED_TENS, THREE_TO_TURN = (load_record(PUZZLES[index]).end for index in (0, 10))


def named_cards(text):
    return tuple(map(read_card, dict.fromkeys(CARD_FACE.findall(text))))


def loses(view, move):
    return puzzle_verdict(with_hidden_cards(view, ()).after(move)) == "unwinnable"


def check_cause(end, cause):
    """Fail unless the game is over as `cause` says, and its cards lie where it says."""
    cause = phrase(cause)
    assert puzzle_verdict(end) == "unwinnable"
    if "cannot be won" in cause:
        assert first_stuck(end) in named_cards(cause)
        return
    need, whereabouts = cause.split(", but ")
    needed = of_kind(re.search(f"({KIND})$", need)[0])
    assert all(end.foundation_for(card) is not None for card in needed)
    found = re.findall(f"({FACES}) (?:is|are) (?:lower down )?[io]n ({PLACE})", whereabouts)
    told = {
        (card, PLACE_WORDS.index(place)) for faces, place in found for card in named_cards(faces)
    }
    places = (*range(end.rules.piles), RESERVE, WASTE, STOCK)
    assert told == {(card, place) for place in places for card in end.pile(place) if card in needed}
    for face in re.findall(f"({FACE}), which has no", whereabouts):
        hosts = end.rules.tableau.above(read_card(face))
        assert not any(pile[-1] in hosts for pile in end.tableau if pile)


@pytest.mark.parametrize("path", PUZZLES, ids=lambda path: path.stem)
def test_every_losing_move_of_a_puzzle_is_played_out_to_its_cause(path):
    start = load_record(path).end
    losing = [move for move in start.legal if loses(start.view, move)]
    assert losing
    for move in losing:
        found, position = refute(start, move), start
        assert found.steps[0].moves == (move,)
        assert len(found.steps[0].note.cards) >= 2
        assert len(found.steps) <= 8
        for step in found.steps:
            position = reduce(Position.after, step.moves, position)
            assert step.view == position.view
        check_cause(position, found.cause)
        assert why_loses(start, move).code != "only-by-search"


def test_a_refutation_names_what_the_move_takes_and_what_is_buried():
    move = written_move("TD t3-f")
    assert phrase(why_loses(TWO_RED_TENS, move)) == (
        "play gets stuck with the reserve's K♣ waiting for a black J"
    )
    [step], cause = refute(TWO_RED_TENS, move)
    assert sentence(step.note) == (
        "TD t3-f sends T♦ home too soon: 9♣ on t4 needs to go on it, to uncover T♥."
    )
    assert sentence(cause) == (
        "The game is stuck: the reserve's K♣ cannot go home until a foundation takes a black J, "
        "but J♠ is on t4 under 9♣, which has no red T to go on; J♣ is lower down in the reserve."
    )
    assert [card.text for card in cause.cards] == ["KC", "JS", "9C", "JC"]


def test_a_stranded_card_is_explained_once_after_the_play_that_is_left():
    steps, cause = refute(THREE_TO_TURN, written_move("9H t6-f"))
    assert sentence(steps[0].note).endswith("that the reserve's 9♦ needs, and so strands A♥.")
    assert [card.text for card in steps[-1].view.reserve] == ["AH", "8C", "9D"]
    assert sentence(cause).startswith("The game cannot be won: the reserve's A♥ lies under 8♣")


@pytest.mark.parametrize(
    ("game", "seed", "number", "text"), [("signora", 508, 9, "QC t5-f"), ("wood", 17, 53, "draw")]
)
def test_with_hidden_cards_a_refutation_supposes_an_order_and_never_peeks(game, seed, number, text):
    start, move = casual_game(game, seed)[number], written_move(text)
    found = refute(start, move)
    assert found == refute(replace(start, stock=start.stock[::-1]), move)
    assert found.steps[0].view == start.view.after(move)
    assert (FACE_DOWN in found.steps[0].view.waste) == (move == DRAW)
    assert sentence(found.steps[1].note).startswith("Suppose that the hidden cards lie in an order")
    assert sentence(found.cause).startswith("On this shuffle, the game is stuck")
    end = found.steps[-1].view
    check_cause(with_hidden_cards(end, end.unseen), found.cause)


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
    degrees = hint_degrees(TWO_RED_TENS.view, [written_move("9C t4-t3")])
    assert tuple(map(sentence, degrees)) == (
        "A useful card is covered, and can be freed.",
        "The card to move is 9♣ on t4.",
        "9C t4-t3 uncovers T♥, which can go to a foundation.",
    )
    assert sentence(hint_degrees(RETRY.view, [REDEAL]).move).startswith(
        "A redeal gives another pass"
    )


def test_the_first_hint_names_no_card_and_the_second_no_target():
    for position in casual_game("terrace", 308)[:60:3]:
        [move, *_] = line = plan(position.view)
        degrees = hint_degrees(position.view, line)
        idea, card, whole = map(sentence, degrees)
        assert degrees.idea.code in set(Idea)
        assert named_cards(idea + card) == ((move.card,) if move.card else ())
        assert set(re.findall(r"t\d", card)) <= {PLACE_WORDS[move.source]}
        assert whole.startswith(str(move) if move.card else f"A {move}")
