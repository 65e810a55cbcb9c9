"""When a drill comes back, by the FSRS model of memory."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum

# A position is not a word to be crammed: one short wait after a failure is enough.
_AFTER_FAILURE = (timedelta(minutes=10),)


class Answer(StrEnum):
    """How a drill went. The values are stored, so they never change."""

    FAILED = "failed"
    HINTED = "hinted"
    SOLVED = "solved"


def next_due(answers: Iterable[tuple[datetime, Answer]]) -> datetime:
    """Return when a drill is due, given each answer to it with its time in UTC."""
    from fsrs import Card, Rating, Scheduler

    ratings = {Answer.FAILED: Rating.Again, Answer.HINTED: Rating.Hard, Answer.SOLVED: Rating.Good}
    scheduler = Scheduler(
        learning_steps=_AFTER_FAILURE, relearning_steps=_AFTER_FAILURE, enable_fuzzing=False
    )
    card = Card(card_id=0)
    for answered_at, answer in sorted(answers):
        card, _ = scheduler.review_card(card, ratings[answer], answered_at)
    return card.due
