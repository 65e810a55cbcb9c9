"""Which of the player's mistakes to set as drills, and the answers that they have had."""

from collections.abc import Callable, Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from terrace_cli.coach.answers import Mistake
from terrace_cli.coach.reasons.reason import ReasonCode
from terrace_cli.course.schedule import Answer, next_due
from terrace_cli.game.record import Record
from terrace_cli.storage.database import reading, writing
from terrace_cli.storage.history import History, ReviewedGame
from terrace_cli.storage.listing import ListedGame

MOST_REVIEWED = 3  # games, so that the first drill is not long in coming
# Rows are only ever added, so neither another terminal nor a damaged row can cost an answer.
_TABLE = "drill_answers (drill TEXT, answered_at TEXT, answer TEXT, due TEXT)"


class Drill(NamedTuple):
    key: str
    game: ListedGame
    record: Record
    mistake: Mistake


class Candidate(NamedTuple):
    """A mistake that is known only from its game's figures."""

    game: ListedGame
    move_number: int
    cost: float
    code: ReasonCode

    @property
    def key(self) -> str:
        """A name that outlasts a change of coach."""
        return f"{self.game.summary.digest} {self.move_number}"


class Schedule(NamedTuple):
    due: dict[str, datetime]
    """When each drill that has been answered comes back, by its key."""
    damaged: list[int]
    """The numbers of the rows that cannot be read."""


class _Row(NamedTuple):
    answered_at: datetime
    answer: Answer
    due: datetime


def mistakes_on_record(history: History, kind: ReasonCode | None) -> list[Candidate]:
    """Return the mistakes in the reviewed games, the costliest first."""
    known = history.outdated | history.figures
    games = {game.summary.digest: game for game in history.games}
    candidates = (
        Candidate(game, mistake.move_number, mistake.cost, mistake.code)
        for digest, game in games.items()
        if digest in known
        for mistake in known[digest].mistakes
        if kind in (None, mistake.code)
    )
    return sorted(candidates, key=lambda each: each.cost, reverse=True)


def confirmed(
    history: History,
    candidates: Iterable[Candidate],
    review: Callable[[ListedGame], ReviewedGame | None],
) -> Iterator[Drill]:
    """Yield the drill for each candidate that today's coach still finds.

    Of the games that another coach reviewed, only the first `MOST_REVIEWED` are looked at.
    """
    games: dict[str, ReviewedGame | None] = {}
    reviews_left = MOST_REVIEWED
    for candidate in candidates:
        digest = candidate.game.summary.digest
        is_outdated = digest not in history.figures
        if digest not in games and (reviews_left or not is_outdated):
            games[digest] = review(candidate.game)
            reviews_left -= is_outdated
        if game := games.get(digest):
            for mistake in game.analysis.mistakes:
                if mistake.move_number == candidate.move_number:
                    yield Drill(candidate.key, candidate.game, game.record, mistake)


def read_schedule() -> Schedule:
    """Raises `OSError`."""
    schedule = Schedule({}, [])
    with reading(_TABLE) as database:
        query = "SELECT rowid, drill, answered_at, answer, due FROM drill_answers ORDER BY rowid"
        for number, key, *fields in database.execute(query):
            if row := _read_row(*fields):
                schedule.due[key] = row.due
            else:
                schedule.damaged.append(number)
    return schedule


def record_answer(key: str, answer: Answer, now: datetime) -> datetime:
    """Store an answer, and return when the drill comes back. Raises `OSError`."""
    with writing(_TABLE) as database:
        query = "SELECT answered_at, answer, due FROM drill_answers WHERE drill = ?"
        rows = filter(None, (_read_row(*fields) for fields in database.execute(query, [key])))
        due = next_due([*((row.answered_at, row.answer) for row in rows), (now, answer)])
        fields = key, now.isoformat(), answer.value, due.isoformat()
        database.execute("INSERT INTO drill_answers VALUES (?, ?, ?, ?)", fields)
    return due


def _read_row(answered_at: str, answer: str, due: str) -> _Row | None:
    try:
        return _Row(_read_time(answered_at), Answer(answer), _read_time(due))
    except (ValueError, TypeError, OverflowError):
        return None


def _read_time(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone(UTC)
