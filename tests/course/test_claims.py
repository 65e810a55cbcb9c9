"""What the course's lessons say is true."""

from itertools import permutations
from random import Random

import pytest

from benchmarks.learner import Advice, Learner, wins
from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.coach.refutation import refute_as_dealt
from terrace_cli.course.catalogue import course, lesson_covering
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.reserve import stranded
from terrace_cli.solver.solve import solve

EXERCISES = {
    f"{lesson.name}-{number}": exercise
    for lesson in course()
    for number, exercise in enumerate(lesson.exercises, 1)
}
RISKY = "base-2"
LOSING = {
    f"{name}: {line[-1]}": (exercise, line)
    for name, exercise in EXERCISES.items()
    for line in exercise.tempting
    if name != RISKY
}


def is_winnable(position):
    verdict = solve(position).verdict
    assert verdict is not Verdict.UNKNOWN
    return verdict is Verdict.WINNABLE


@pytest.mark.parametrize("exercise", EXERCISES.values(), ids=EXERCISES)
def test_the_answer_reaches_the_goal_at_its_last_move_and_wins(exercise):
    *earlier, end = Record(exercise.deal, exercise.answer).positions()
    assert [exercise.goal.is_reached(each) for each in (earlier[-1], end)] == [False, True]
    assert Record(exercise.deal, exercise.answer + solve(end).moves).end.status is Status.WON


@pytest.mark.parametrize(("exercise", "line"), LOSING.values(), ids=LOSING)
def test_a_tempting_move_throws_the_win_away_for_a_cause_that_can_be_shown(exercise, line):
    *_, before, after = Record(exercise.deal, line).positions()
    assert (is_winnable(before), is_winnable(after)) == (True, False)
    assert exercise.warning
    cause = refute_as_dealt(before, line[-1]).cause
    assert cause.code in ("is-stuck", "cannot-be-won")


@pytest.mark.parametrize(("exercise", "line"), LOSING.values(), ids=LOSING)
def test_no_order_of_the_hidden_cards_favours_a_tempting_move(exercise, line):
    *_, before, after = Record(exercise.deal, line).positions()
    if stranded(after):
        return  # which loses whatever the order
    assert exercise.answer[: len(line) - 1] == line[:-1]
    right = exercise.answer[len(line) - 1]
    for order in permutations(before.view.unseen):
        shuffled = with_hidden_cards(before.view, order)
        assert is_winnable(shuffled.after(right)) >= is_winnable(shuffled.after(line[-1]))


@pytest.mark.slow
def test_the_risky_bases_cost_a_simple_player_what_the_lesson_says():
    exercise, shuffles = EXERCISES[RISKY], 40
    view = exercise.deal.start.view

    def share_won(move):
        random, cards = Random(1), view.unseen
        orders = (tuple(sorted(cards, key=lambda _: random.random())) for _ in range(shuffles))
        starts = (with_hidden_cards(view, order).after(move) for order in orders)
        return sum(wins(set(Advice), start) for start in starts) / shuffles

    assert "at least 20 games in 100 fewer" in exercise.warning
    assert not any(stranded(view.after(move)) for move in view.legal)
    # The two aces make the same base.
    risky = {move.card.rank: move for (move,) in exercise.tempting}.values()
    assert share_won(exercise.answer[0]) - max(map(share_won, risky)) >= 0.2


@pytest.mark.parametrize("exercise", lesson_covering("poor-base").exercises)
def test_the_advice_picks_the_base_and_every_other_base_is_warned_of(exercise):
    view = exercise.deal.start.view
    assert (Learner(set(Advice), view).choose(view),) == exercise.answer
    assert {exercise.answer, *exercise.tempting} == {(move,) for move in view.legal}


def test_each_kind_of_mistake_has_a_lesson_and_no_lesson_covers_an_unknown_kind():
    covered = {code for exercise in EXERCISES.values() for code in exercise.covers}
    assert covered == set(ReasonCode)
    names = {code: lesson_covering(code).name for code in ReasonCode}
    assert names[ReasonCode.STRANDED_CARD] == "holding-back"
    assert names[ReasonCode.WASTED_SPACE] == "spaces"
