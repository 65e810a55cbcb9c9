"""The guided deal: its script is a real game, its texts are true, and any answer is dealt with."""

from dataclasses import replace
from functools import reduce

import pytest

from terrace_cli.coach.answers import Effort
from terrace_cli.coach.judge import judge
from terrace_cli.game.cards import read_card
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import DRAW, FOUNDATION, REDEAL, WASTE, written_move
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.play import events
from terrace_cli.play.modes.exercise import RiskyMoveError
from terrace_cli.play.modes.guided import DecisionRun
from terrace_cli.play.player import PERSON
from terrace_cli.play.scene import Learning, Refuting, Solved, Watching
from terrace_cli.show.play.events import event_text, refusal_message
from terrace_cli.show.play.guidance import next_step
from terrace_cli.show.play.guided import GO_ON
from terrace_cli.show.style import Style
from terrace_cli.solver.chains import chains, height_of
from terrace_cli.solver.ending import solve_ending
from terrace_cli.solver.reserve import cards_lacking, stranded
from tests.course.taking import DECISIONS, course_at, course_in, refusal, typed


def after(position, line):
    """The position after the moves of `line`, each of which must be legal."""
    for entry in line.split(", "):
        position = reduce(type(position).after, read_moves(position, entry), position)
    return position


def needs(position):
    return cards_lacking(position, position.reserve[-1])


def spaces(position):
    return position.tableau.count(())


def has_place(position):
    """Whether the waste's card can go home or on a pile, without using a space."""
    moves = [move for move in position.legal if move.card and move.source == WASTE]
    return any(move.target == FOUNDATION or position.pile(move.target) for move in moves)


def is_lost(position):
    return not solve_ending(position).moves


def said(controller, line):
    told = [event for event in controller.run(line) if type(event) is not events.SearchStarted]
    return " ".join(word for event in told for word in event_text(event, Style(), PERSON).split())


# Words of each decision that test_texts.py cannot read, and what makes them true of its position.
CLAIMS = {
    "12.1": {
        "Base 4 strands the reserve": lambda at: stranded(after(at, "4D f")),
        "T♠, has one of the last ranks": lambda at: all(
            height_of(after(at, base), at.reserve[-1]) > 10 for base in ("QD f", "JS f")
        ),
        "needs the fewest cards": lambda at: (
            needs(after(at, "3C f")) < min(needs(after(at, base)) for base in ("QD f", "JS f"))
        ),
        "Seven foundations are held": lambda at: (
            sum(bool(f.rivals) for row in chains(after(at, "3C f")).values() for f in row) == 7
        ),
    },
    "12.2": {
        "a late card, and you have two spaces": lambda at: (
            height_of(at, at.waste[-1]) > 6 and spaces(at) == 2
        ),
        "gives the space straight back": lambda at: spaces(after(at, "w3, w2, 6 3")) == spaces(at),
    },
    "12.3": {"can go on the J♠ that stayed on t2": lambda at: has_place(after(at, "wf"))},
    "12.4": {
        "no other card can move": lambda at: typed(at.legal) == "AD t9-f, draw",
        "The other three foundations of chain Y are needed": lambda at: (
            [len(each.rivals) for each in chains(at)["Y"]] == [4, 3, 2, 1]
        ),
    },
    "12.5": {
        "your only space": lambda at: spaces(at) == 1,
        "A 2 is the last rank": lambda at: height_of(at, at.waste[-1]) == 13,
        "has no place to go": lambda at: not after(at, "w4").can_play_waste,
    },
    "12.6": {
        "to take three more cards, and ten cards wait under it": lambda at: (
            (needs(after(at, "3f")), len(at.reserve) - 1) == (3, 10)
        ),
        "One of the tens has another place": lambda at: after(at, "3 6"),
        "an empty foundation is held for it": lambda at: (
            (None, 0, (9,)) in chains(after(at, "r"))["X"]
        ),
    },
    "12.7": {
        "lies under three late cards. You have three spaces": lambda at: (
            at.waste[-4] is read_card("AS")
            and min(height_of(at, card) for card in at.waste[-3:]) > 6
            and spaces(at) == 3
        ),
        "a red 2 can now follow the ace home and give one back": lambda at: (
            spaces(after(at, "w1, w6, w7, wf, 6f")) == 1
        ),
    },
    "12.8": {
        "the very cards that the reserve's 9♥ is waiting for": lambda at: (
            needs(after(at, "wf, 5f")) == 0
        ),
        "their foundations are ready for them": lambda at: after(at, "wf, 5f, r, r, r"),
    },
    "12.9": {
        "moving it makes a space": lambda at: spaces(after(at, "8 3")) == spaces(at) + 1,
        "alone would have sent the card home": lambda at: stranded(after(at, "8")),
    },
    "12.10": {
        "needs it now": lambda at: is_lost(after(at, "redeal")),
        "now on top has no place": lambda at: not after(at, "wf").can_play_waste,
    },
    "12.11": {
        "it needs that queen to go on": lambda at: is_lost(after(at, "9f")),
        "to take that jack, and then the ten": lambda at: after(at, "redeal, d, JC t9, d, TD t9"),
    },
    "12.12": {
        "8♣ comes next and needs a space": lambda at: (
            at.stock[0] is read_card("8C") and not after(at, "d").can_play_waste
        ),
        "It takes the place that is held": lambda at: stranded(after(at, "4f")),
    },
    "12.13": {"One card is left": lambda at: at.score == 103},
}


@pytest.mark.parametrize("number", DECISIONS)
def test_the_teachers_words_are_true_of_the_board(number):
    decision = DECISIONS[number]
    text = f"{decision.deal.notes} {decision.idea} {decision.warning} {decision.moral}"
    for words, is_true in CLAIMS[number].items():
        assert words in text
        assert is_true(decision.deal.start), words


def test_the_script_is_a_won_game_of_a_real_deal_with_few_moves_for_the_player():
    *_, last = DECISIONS.values()
    game = last.earlier.extended(last.routine + last.answer)
    assert game.deal.start == deal(GAMES["terrace"], game.deal.seed)
    assert (game.end.status, REDEAL in game.moves) == (Status.WON, True)
    assert sum(len(each.answer) for each in DECISIONS.values()) < 20 < len(game.moves) / 10


@pytest.mark.slow
def test_the_coach_finds_no_mistake_in_the_teachers_answers():
    for decision in DECISIONS.values():
        positions = Record(decision.deal, decision.answer).positions()
        for position, move in zip(positions, decision.answer, strict=False):
            assert not judge(position.view, move, Effort.QUICK).severity


@pytest.mark.parametrize("number", DECISIONS)
def test_each_tempting_move_is_taken_back_with_the_warning(number):
    decision, controller = DECISIONS[number], course_in(number)
    for line in decision.tempting:
        assert decision.warning[:-1] in refusal_message(refusal(controller, typed(line)))
        assert controller.scene.view == decision.deal.start.view


@pytest.mark.slow
@pytest.mark.parametrize("number", DECISIONS)
def test_every_legal_move_leaves_the_board_on_the_teachers_line(number):
    decision = DECISIONS[number]
    views = [each.view for each in Record(decision.deal, decision.answer).positions()]
    for move in decision.deal.start.legal:
        controller = course_in(number, str(move))
        is_solved = type(controller.scene.mode) is Solved
        assert controller.scene.view in (views[-1:] if is_solved else views[:-1])


@pytest.mark.parametrize("number", DECISIONS)
def test_the_hints_give_the_teachers_idea_and_then_the_answer(number):
    controller = course_in(number)
    assert said(controller, "hint").startswith(DECISIONS[number].idea)
    for _ in DECISIONS[number].answer:
        *_, last = controller.run("hint, hint, hint")
        list(controller.run(last.keys))
    assert type(controller.scene.mode) is Solved


def test_a_sound_answer_of_the_players_own_is_accepted_and_replaced():
    controller = course_in("12.3")
    assert said(controller, "2").startswith(
        "J♠ from t2 to a foundation is sound too. This deal goes on with the teacher's choice: "
        "J♠ from the waste to a foundation."
    )
    assert (type(controller.scene.mode), controller.scene.last_step.move.source) == (Solved, WASTE)


def test_an_answer_of_several_moves_is_asked_to_go_on():
    steps = [next_step(course_in("12.7", line).scene, coach=True) for line in ("", "w", "w,w,w,w")]
    assert steps == [None, GO_ON, None]


def test_another_space_does_as_well_as_the_teachers():
    controller = course_in("12.7", "w7")
    assert (type(controller.scene.mode), controller.scene.last_step.move.target) == (Learning, 0)


def test_a_sound_move_that_puts_the_question_off_does_not_answer_it():
    controller = course_in("12.3")
    assert "is sound, but it does not answer the question" in said(controller, "8 5")
    assert (type(controller.scene.mode), controller.scene.caption.moves) == (Learning, 40)


def test_a_mistake_that_the_teacher_does_not_foresee_is_taken_back_and_explained():
    controller = course_in("12.5")
    assert refusal(controller, "9f").code == "losing-move"
    list(controller.run("why"))
    assert type(controller.scene.mode) is Refuting


def test_the_coach_gives_its_reason_against_a_costly_move_that_has_no_warning():
    run = DecisionRun(replace(DECISIONS["12.6"], tempting=()))
    with pytest.raises(RiskyMoveError) as refused:
        list(run.take(written_move("TS t3-f")))
    assert "takes a place that the other T♠ in the reserve needs" in refusal_message(refused.value)
    assert run.session.attempt.wrong_move.reason.code == "reserve-place"


def test_the_routine_is_summed_up_and_can_be_watched_but_not_undone():
    controller = course_at("guided-deal", "1")
    assert "Played for you: 5 draws, 3 cards to piles, 2 home." in said(controller, "next")
    board = controller.scene.view
    assert said(controller, "watch").startswith("Move 1 of 10: 3♦ from t7 to a foundation.")
    assert (controller.scene.mode, controller.scene.view.score) == (Watching(1, 10), 2)
    assert refusal(controller, "return, undo").code == "illegal-move"
    assert controller.scene.view == board


def test_enter_asks_again_and_does_not_draw():
    controller = course_in("12.4")
    assert DECISIONS["12.4"].answer == (DRAW,)
    assert [type(event) for event in controller.submit("")] == [events.TaskShown]


def test_a_program_is_told_of_the_moves_that_are_made_for_it(terrace):
    lines = "skip\nskip\n8 5\n2"
    *_, opened, awaited, replaced = terrace("learn", "12", "--format=json", stdin=lines).json_lines
    found = {each["event"]: each for line in (opened, awaited, replaced) for each in line["events"]}
    assert found["routine-played"]["moves"][0] == "KD t6-t3"
    assert found["answer-awaited"]["move"] == "TC t8-t5"
    assert found["answer-replaced"]["moves"] == ["JS w-f"]
