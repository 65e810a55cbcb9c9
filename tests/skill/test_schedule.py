"""When a drill comes back."""

from datetime import UTC, datetime, timedelta, timezone
from itertools import pairwise
from random import Random

import pytest

from terrace_cli.course.schedule import AT_ONCE, Answer, time_to_wait
from terrace_cli.show.play.drills import wait_text

EVENING = datetime(2026, 1, 1, 20, tzinfo=UTC)
DAY, TEN_YEARS = timedelta(days=1), timedelta(days=3652)
FAILED, HINTED, SOLVED = Answer.FAILED, Answer.HINTED, Answer.SOLVED


def waits(*given):
    """Return the wait after each answer, if each is given just when the drill is due."""
    past, time, found = [], EVENING, []
    for answer in given:
        past.append((time, answer))
        found.append(time_to_wait(past, time))
        time += found[-1]
    return found


def test_a_solved_drill_waits_longer_each_time_and_a_failure_brings_it_back():
    solved = waits(*[SOLVED] * 4)
    assert 2 * DAY == solved[0] < solved[1] < solved[2] < solved[3]
    *_, failed, after = waits(SOLVED, SOLVED, FAILED, SOLVED)
    assert failed == timedelta(minutes=10) and DAY <= after < solved[1]


@pytest.mark.parametrize("before", [[], [FAILED], [SOLVED, FAILED], [FAILED] * 8])
def test_the_wait_grows_after_a_hint_too_and_no_faster(before):
    hinted, solved = (waits(*before, *[answer] * 6)[-6:] for answer in (HINTED, SOLVED))
    assert hinted[0] >= DAY and hinted[-1] <= solved[-1]
    assert all(earlier < later for earlier, later in pairwise(hinted))


@pytest.mark.parametrize("offset", [-11, 0, 13])
def test_a_drill_is_due_all_through_its_day_by_the_local_calendar(offset):
    evening = EVENING.replace(tzinfo=timezone(timedelta(hours=offset)))
    hours = 0, 4.1, 27.9, 28.1, 47.5, 100
    found = [time_to_wait([(evening, SOLVED)], evening + timedelta(hours=each)) for each in hours]
    assert found == [2 * DAY, DAY, DAY, AT_ONCE, AT_ONCE, AT_ONCE]


def test_an_answer_a_little_early_on_the_day_counts_in_full():
    on_time, early = (
        time_to_wait([(EVENING, SOLVED), (time, SOLVED)], time)
        for time in (EVENING + 2 * DAY, EVENING + 1.5 * DAY)
    )
    assert on_time == early > 2 * DAY


def test_answers_ahead_of_time_do_not_pile_up():
    assert time_to_wait([(EVENING, SOLVED)] * 10, EVENING) == 2 * DAY


@pytest.mark.parametrize("answer", [SOLVED, FAILED])
@pytest.mark.parametrize("error", [TEN_YEARS, DAY, -TEN_YEARS])
def test_an_answer_under_a_wrong_clock_leaves_the_drill_due(answer, error):
    assert time_to_wait([(EVENING + error, answer)], EVENING) == AT_ONCE


@pytest.mark.parametrize("error", [TEN_YEARS, -TEN_YEARS])
def test_a_wrong_clock_earns_no_longer_wait_than_a_right_one(error):
    now = EVENING + 13 * DAY
    wrong = [(EVENING, SOLVED), (EVENING + 2 * DAY + error, SOLVED), (now, SOLVED)]
    assert 2 * DAY < time_to_wait(wrong, now) <= waits(SOLVED, SOLVED, SOLVED)[-1]


@pytest.mark.parametrize("seed", range(20))
def test_a_year_of_drills(seed):
    """The player looks in twice on most days, travels, and at times has a wrong clock."""
    random, answers, zone, longest = Random(seed), [], UTC, AT_ONCE
    for half_day in range(2 * 365):
        if random.random() < 0.03:
            zone = timezone(timedelta(hours=random.randint(-11, 13)))
        true_time = (EVENING + half_day * DAY / 2).astimezone(zone)
        error = random.choices([AT_ONCE, TEN_YEARS, -TEN_YEARS], [96, 2, 2])[0]
        now = true_time + error
        # No wait is ever longer than the one that was announced, but for a change of time zone.
        assert time_to_wait(answers, true_time) <= max(longest + DAY, timedelta(hours=1))
        if random.random() < 0.3 or time_to_wait(answers, now):
            continue
        answers.append((now, random.choices([SOLVED, HINTED, FAILED], [5, 3, 2])[0]))
        wait = time_to_wait(answers, now)
        if answers[-1][1] is FAILED:
            assert wait and time_to_wait(answers, true_time + timedelta(hours=1)) == AT_ONCE
            longest = AT_ONCE
        else:
            assert wait > longest
            longest = wait
    assert len(answers) > 10


@pytest.mark.parametrize(
    ("seconds", "text"),
    [(5, "1 minute"), (599.9, "10 minutes"), (86400, "1 day"), (46 * 86400, "46 days")],
)
def test_a_wait_is_said_in_one_unit(seconds, text):
    assert wait_text(timedelta(seconds=seconds)) == text
