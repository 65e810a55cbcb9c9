"""When a drill comes back, by the FSRS model of memory."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from enum import StrEnum

AT_ONCE = timedelta(0)

# A position is not a word to be crammed: one short wait after a failure is enough.
_AFTER_FAILURE = timedelta(minutes=10)
# How far the clocks of two machines may differ before one of them is taken to be wrong.
_CLOCK_SLACK = timedelta(minutes=30)


class Answer(StrEnum):
    """How a drill went. The values are stored, so they never change."""

    FAILED = "failed"
    HINTED = "hinted"
    SOLVED = "solved"
    SET_ASIDE = "set-aside"


Answers = Sequence[tuple[datetime, Answer]]
"""A drill's answers in the order in which they were given, each with the local time."""


def time_to_wait(answers: Answers, now: datetime) -> timedelta | None:
    """Return how long it is until a drill is due, or None if it has been set aside.

    After a success that is a number of calendar days: the drill is due all through its day.
    """
    if any(answer is Answer.SET_ASIDE for _, answer in answers):
        return None
    if not answers:
        return AT_ONCE
    answered_at, last = answers[-1]
    if answered_at > now + _CLOCK_SLACK:
        return AT_ONCE  # one of the two times is wrong, and no drill may be buried by that
    if last is Answer.FAILED:
        return max(answered_at + _AFTER_FAILURE - now, AT_ONCE)
    return max(answered_at.date() + timedelta(_days_to_wait(answers)) - now.date(), AT_ONCE)


def _days_to_wait(answers: Answers) -> int:
    """Return the wait that the last answer earned.

    The model is told the days between answers, and never the dates. An answer counts as no later
    than it was due, so a clock that jumps ahead earns nothing.
    """
    from fsrs import Card, Rating, Scheduler

    ratings = {Answer.FAILED: Rating.Again, Answer.HINTED: Rating.Hard, Answer.SOLVED: Rating.Good}
    # With no steps of learning, as a hinted answer would never get past the first.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    time = datetime(2000, 1, 1, tzinfo=UTC)
    card, wait, last_day = Card(card_id=0, due=time), 0, answers[0][0].date()
    for answered_at, answer in answers:
        days, last_day = (answered_at.date() - last_day).days, answered_at.date()
        time += timedelta(min(max(days, 0), wait))
        card, _ = scheduler.review_card(card, ratings[answer], time)
        is_early = 0 <= days < wait
        # The model's growth can be too small to show in whole days.
        least = wait if is_early else wait + 1
        wait = 0 if answer is Answer.FAILED else max((card.due - time).days, least)
    return wait
