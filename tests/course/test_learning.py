"""Taking the course: wrong moves, hints, getting about, and the three ways to play."""

import re

import pytest

from terrace_cli.cli.completion import complete_lesson
from terrace_cli.course.catalogue import course
from terrace_cli.course.tutor import hints
from terrace_cli.frontends.completion import line_offers
from terrace_cli.game.record import Record
from terrace_cli.play import events
from terrace_cli.play.scene import Learning, Refuting, Solved
from terrace_cli.show.coach.phrasing import phrase
from terrace_cli.show.play.events import refusal_message
from terrace_cli.show.play.scene import board_text
from terrace_cli.show.style import Style
from tests.course.taking import EXERCISES, course_at, course_in, refusal, typed


def last_event(controller, line):
    return list(controller.run(line))[-1]


def place(controller):
    state = controller.scene.mode
    return state.name, state.number


def test_a_tempting_move_is_taken_back_with_the_warning_and_can_be_played_out():
    controller = course_at("holding-back")
    start = controller.scene.view
    error = last_event(controller, "1f, 2f").error
    assert (error.code, controller.scene.view) == ("losing-move", start)
    assert "K♦ and T♣ need two foundations of chain X" in refusal_message(error)
    shown = [each for each in controller.run("why, next") if type(each) is events.RefutationShown]
    assert controller.scene.mode == Refuting(2, 2)
    assert str(shown[-1].cause.cards[:2]) == "(KD, TC)"
    list(controller.run("next, 2f, r, r, r"))
    assert type(controller.scene.mode) is Solved


def test_a_refutation_turns_the_cards_that_the_warning_names():
    controller = course_at("waste", "d")
    list(controller.run("why"))
    assert [card.text for card in controller.scene.view.waste] == ["JH", "KS"]


def test_the_warning_follows_a_card_from_pile_to_pile_but_not_into_a_later_position():
    shifted = last_event(course_at("reserve", "skip, 1 3"), "3f").error
    assert "the only place that the reserve's J♥ can use" in refusal_message(shifted)
    later = last_event(course_at("holding-back", "2f"), "1f").error
    assert refusal_message(later).startswith(
        "K♥ from t1 to a foundation loses, and is taken back: the reserve's K♦ and T♣"
    )


def test_a_risky_move_is_taken_back_without_being_called_a_loss():
    controller = course_at("base", "skip")
    error = last_event(controller, "1f").error
    assert (error.code, controller.scene.caption.moves) == ("risky-move", 0)
    assert refusal_message(error).startswith(
        "A♠ from t1 to a foundation is taken back. The three nines"
    )


def test_why_follows_every_move_that_an_exercise_takes_back():
    for number, exercise in EXERCISES.items():
        for line in exercise.tempting[-1:]:
            controller = course_in(number, typed(line))
            assert events.LineRefused not in map(type, controller.run("why")), number


def test_why_tells_what_is_wrong_with_a_risky_base():
    (shown,) = (
        each for each in course_in("9.2", "1").run("why") if type(each) is events.RefutationShown
    )
    assert "makes A the base: the reserve cannot then be empty until" in phrase(shown.note)


def test_an_exercise_without_drawing_takes_back_a_draw_and_a_move_that_spoils_its_goal():
    assert "without drawing" in str(refusal(course_in("5.1"), "dd"))
    spoilt = refusal(course_in("5.1"), "5, 2, r, 7")
    assert "puts the goal out of reach" in refusal_message(spoilt)


def test_the_move_that_solves_an_exercise_is_reported():
    made, _, solved = course_at("aim", "3, 1").run("2")
    assert made.step.move == solved.move


@pytest.mark.parametrize(
    ("number", "words"),
    [
        ("1.1", "Terrace"),
        ("2.2", "Terrace with 2 piles and no redeal"),
        ("13.1", "Signora with 2 piles"),
    ],
)
def test_the_top_line_gives_the_rules_in_words(number, words):
    assert board_text(course_in(number).scene, Style()).startswith(f"{words} · base A")


def test_any_sound_way_to_the_goal_solves_an_exercise():
    assert type(course_at("spaces", "1 2, w1, w").scene.mode) is Solved


def test_hints_give_the_teachers_idea_then_the_card_then_the_move():
    controller = course_at("holding-back")
    idea, card, move, again = (last_event(controller, "hint") for _ in range(4))
    assert phrase(idea.text).startswith("Leave the place that is held for K♦, and work on the card")
    assert (str(card.text.cards), move.text.code) == ("(TD,)", "move-does")
    assert (idea.keys, card.keys, move.keys, again) == ("", "", "2", move)


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_the_teachers_idea_is_not_repeated_once_the_answer_is_begun(exercise):
    positions = Record(exercise.deal, exercise.answer).positions()[:-1]
    is_teachers = [hints(exercise, each)[1].idea.code == "authors-words" for each in positions]
    assert is_teachers == [True] + [False] * (len(positions) - 1)


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_the_hints_lead_to_the_goal_from_the_start_and_from_a_detour(exercise):
    start = exercise.deal.start
    shifts = [start.after(move) for move in start.legal if not start.makes_progress(move)]
    for position in [start, *(each for each in shifts[:1] if hints(exercise, each))]:
        for _ in range(2 * len(exercise.answer) + 10):
            if not exercise.goal.is_reached(position):
                position = position.after(hints(exercise, position)[0])
        assert exercise.goal.is_reached(position)


def test_after_a_detour_the_hint_keeps_to_the_answer():
    exercise = course()[6].exercises[0]
    controller = course_at("holding-back", "4 5")
    detour = Record(exercise.deal, (controller.scene.last_step.move,)).end
    assert hints(exercise, detour)[0] == exercise.answer[0]


@pytest.mark.parametrize(
    ("line", "reached"),
    [
        ("3, 1, 2, next", ("aim", 2)),
        ("skip, skip, skip", ("moves", 1)),
        ("skip, skip lesson", ("moves", 1)),
        ("lesson 9", ("base", 1)),
        ("lesson Chains of colours", ("chains", 1)),
        ("lesson single_pass, skip, restart", ("single-pass", 2)),
        ("3, 1, 2, undo", ("aim", 1)),
        ("next", ("aim", 1)),
    ],
)
def test_getting_about(line, reached):
    controller = course_at("aim", line)
    assert (place(controller), type(controller.scene.mode)) == (reached, Learning)


def test_the_course_ends_with_its_list_and_stays_open():
    controller = course_at("relatives")
    listed, ended = controller.run("skip lesson")
    assert (listed.lessons[-1].skipped, ended) == (1, events.CourseEnded())
    list(controller.run("lesson aim"))
    assert place(controller) == ("aim", 1)


def test_lesson_names_are_completed_at_the_prompt_and_in_the_shell():
    offers = line_offers(course_at("aim").scene, "lesson s")
    assert [offer.text for offer in offers] == ["lesson spaces", "lesson single-pass"]
    assert complete_lesson("s") == ["spaces", "single-pass"]


def test_a_pipe_gets_the_task_and_the_needs_and_goes_on_after_a_wrong_move(terrace):
    result = terrace("learn", "holding-back", stdin="1f\n2f, r, r, r\nnext\n9")
    assert "Goal: empty the reserve." in result.out
    assert "\n needs X " in result.out
    assert "Well done. That is holding a foundation back" in result.out
    assert (result.code, result.err) == (1, "Error: line 4: t9 is empty\n")


def test_a_program_is_told_the_task_the_wrong_move_and_the_solution(terrace):
    lines = "1f\n2f, r, r, r"
    opened, wrong, solved = terrace("learn", "7", "--format=json", stdin=lines).json_lines
    task = opened["events"][0]
    assert (task["lesson"], task["exercise"], task["goal"]) == ("holding-back", 1, {"reserve": 0})
    assert wrong["error"]["code"] == "losing-move"
    assert [event["event"] for event in solved["events"]][-3:] == [
        "move-made",
        "scene-changed",
        "exercise-solved",
    ]


@pytest.mark.parametrize("front_end", ["--no-screen", "--screen"])
def test_every_exercise_fits_a_small_terminal_with_its_board(start, front_end):
    terminal = start("learn", front_end)

    def check(last_words, top, first_row="reserve  ?[^a-z]"):
        """The board and the whole of the text are in sight, once the text has ended."""
        terminal.wait(lambda: last_words in " ".join(terminal.text.split()))
        terminal.await_prompt()
        assert top in " ".join(terminal.text.split()), terminal.text
        assert " t1 " in terminal.text and re.search(first_row, terminal.text), terminal.text

    for lesson in course():
        for number, exercise in enumerate(lesson.exercises, 1):
            check(exercise.deal.notes[-30:], f" {number} of {len(lesson.exercises)}")
            if exercise.tempting:
                terminal.press(", ".join(map(str, exercise.tempting[0])) + "\r")
                check(exercise.warning[-30:-1], "is taken back", "stock ")
            done = len(exercise.tempting[0]) - 1 if exercise.tempting else 0
            terminal.press(", ".join(map(str, exercise.answer[done:])) + "\r")
            terminal.await_text(" solved | ")
            check(exercise.moral[-30:], "Well done.")
            terminal.press("\r")
    terminal.await_text("That was the last exercise.")
