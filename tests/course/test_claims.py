"""What the course's lessons say is true."""

from itertools import permutations
from random import Random

import pytest

from benchmarks.learner import Advice, Learner, wins
from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.coach.refutation import refute_as_dealt
from terrace_cli.course.catalogue import lesson_covering
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import RESERVE
from terrace_cli.game.record import Record
from terrace_cli.game.sampling import with_hidden_cards
from terrace_cli.show.board.chains import reserve_needs
from terrace_cli.solver.answers import Verdict
from terrace_cli.solver.chains import chains, height_of
from terrace_cli.solver.reserve import cards_lacking, score_to_clear, stranded
from terrace_cli.solver.solve import solve
from tests.course.taking import EXERCISES

RISKY = "9.2"
# An exercise's tempting lines begin with those that it claims to lose.
LOSING = {
    f"{number}: {line[-1]}": (exercise, line)
    for number, exercise in EXERCISES.items()
    for line in exercise.tempting[: len(dict(exercise.deal.claims).get("loses", ()))]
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
    assert cause.code in ("is-stuck", "draw-is-blocked", "cannot-be-won")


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
def test_the_advice_picks_the_base_and_every_base_is_an_answer_or_warned_of(exercise):
    view = exercise.deal.start.view
    assert (Learner(set(Advice), view).choose(view),) == exercise.answer
    assert len(dict(exercise.deal.claims)["wins"]) + len(exercise.tempting) == len(view.legal)


def test_the_real_choice_of_base_has_the_figures_that_the_lesson_gives():
    view = EXERCISES["9.4"].deal.start.view
    figures = {
        move.card.text: (
            cards_lacking(after := view.after(move), after.reserve[-1]),
            sum(bool(each.rivals) for row in chains(after).values() for each in row),
            score_to_clear(after),
        )
        for move in view.legal
    }
    assert figures == {"3D": (5, 5, 38), "2C": (6, 6, 43), "9C": (0, 7, 60), "TH": (11, 8, 66)}


def test_with_base_8_each_nine_needs_only_an_8():
    after = Record(EXERCISES["9.2"].deal, EXERCISES["9.2"].answer).end
    assert [height_of(after, card) for card in after.reserve[-3:]] == [2, 2, 2]


def test_no_black_5_is_unseen_where_the_lesson_says_so():
    unseen = EXERCISES["11.3"].deal.start.view.unseen
    assert {card.text for card in unseen}.isdisjoint({"5C", "5S"})


STRANDING = {
    name: (exercise, line)
    for name, (exercise, line) in LOSING.items()
    if stranded(Record(exercise.deal, line).end)
}


@pytest.mark.parametrize(("exercise", "line"), STRANDING.values(), ids=STRANDING)
def test_the_warning_the_marks_and_why_blame_the_same_reserve_cards(exercise, line):
    *_, before, after = Record(exercise.deal, line).positions()
    marked = [
        after.reserve[index] for index, need in enumerate(reserve_needs(after.view)) if need is None
    ]
    explained = refute_as_dealt(before, line[-1]).cause.located
    assert {each.card for each in explained if each.spot.place == RESERVE} == set(marked)
    assert {card for card in after.reserve if card.face in exercise.warning} == set(marked)


def test_each_kind_of_mistake_has_a_lesson_and_no_lesson_covers_an_unknown_kind():
    covered = {code for exercise in EXERCISES.values() for code in exercise.covers}
    assert covered == set(ReasonCode)
    names = {code: lesson_covering(code).name for code in ReasonCode}
    assert names[ReasonCode.STRANDED_CARD] == "holding-back"
    assert names[ReasonCode.WASTED_SPACE] == "spaces"
