"""Which of the player's mistakes to set as drills, and the answers that they have had."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from typing import NamedTuple

from terrace_cli.coach.answers import Analysis, Mistake
from terrace_cli.coach.version import coach_name
from terrace_cli.course.schedule import Answer, time_to_wait
from terrace_cli.game.record import Record
from terrace_cli.storage import clock
from terrace_cli.storage.folders import ignore
from terrace_cli.storage.history import FoundMistake, History
from terrace_cli.storage.journal import Entry, Journal, Subject
from terrace_cli.storage.lines import SavedLine

MOST_REVIEWED = 3  # games, so that the first drill is not long in coming


class Drill(NamedTuple):
    key: str
    line: SavedLine
    record: Record
    mistake: Mistake


class Candidate(NamedTuple):
    """A mistake that is on record, but whose review has not been opened."""

    line: SavedLine
    mistake: FoundMistake


def mistakes_on_record(history: History, kind: str | None) -> list[Candidate]:
    """Return the mistakes in the reviewed games, the costliest first, and one for each position."""
    candidates = (
        Candidate(line, mistake)
        for line in reversed(history.games)
        if line.digest in history.findings
        for mistake in history.findings[line.digest].mistakes
        if kind in (None, mistake.code)
    )
    by_drill: dict[str, Candidate] = {}
    for candidate in sorted(candidates, key=lambda each: each.mistake.cost, reverse=True):
        by_drill.setdefault(candidate.mistake.drill, candidate)
    return list(by_drill.values())


def confirmed(history: History, candidates: Iterable[Candidate]) -> Iterator[Drill]:
    """Yield the drill for each candidate that today's coach still finds.

    Of the games that another coach reviewed, only the first `MOST_REVIEWED` are looked at.
    """
    games: dict[str, tuple[Record, Analysis] | None] = {}
    reviews_left = MOST_REVIEWED
    for line, found in candidates:
        is_outdated = history.findings[line.digest].coach != coach_name()
        if line.digest not in games and (reviews_left or not is_outdated):
            games[line.digest] = history.review(line)
            reviews_left -= is_outdated
        if game := games.get(line.digest):
            record, analysis = game
            for mistake in analysis.mistakes:
                if mistake.move_number == found.move_number:
                    yield Drill(found.drill, line, record, mistake)


class _Given(NamedTuple):
    stamp: str
    at: datetime
    answer: Answer


class Answers:
    """The answers that each drill has had. Making one raises `OSError`, as does each change.

    Nothing is erased: an entry of its own takes an answer back, or begins the drills afresh.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._given: dict[str, list[_Given]] = defaultdict(list)
        for entry in journal.read(Subject.ANSWERS, dict):
            self._apply(entry)

    def wait(self, drill: str) -> timedelta | None:
        """Return how long it is until a drill is due: 0 if it is, and None if it is set aside."""
        answers = [(each.at, each.answer) for each in self._given.get(drill, ())]
        return time_to_wait(answers, clock.now())

    def add(self, drill: str, answer: Answer) -> None:
        self._add([{"drill": drill, "answer": answer, "at": clock.now().isoformat()}])

    def take_back(self, drill: str, count: int) -> None:
        """Take back the last `count` answers that a drill was given."""
        last = self._given[drill][::-1][:count]
        self._add([{"drill": drill, "undo": given.stamp} for given in last])

    def _add(self, entries: list[Entry]) -> None:
        entries = list(map(self._journal.stamped, entries))
        for entry in entries:
            self._apply(entry)
        self._journal.add(Subject.ANSWERS, entries)

    def _apply(self, entry: Entry) -> None:
        if "afresh" in entry:
            self._given.clear()
        elif "undo" in entry:
            given = self._given[entry["drill"]]
            given[:] = [each for each in given if each.stamp != entry["undo"]]
        elif "answer" in entry:
            at, answer = datetime.fromisoformat(entry["at"]), Answer(entry["answer"])
            self._given[entry["drill"]].append(_Given(entry.get("stamp", ""), at, answer))


def begin_drills_afresh() -> None:
    """Make every drill new again, and bring back those that were set aside. Raises `OSError`."""
    journal = Journal(ignore)
    journal.add(Subject.ANSWERS, [journal.stamped({"afresh": True})])
