"""Which exercises the player has solved or skipped."""

from collections.abc import Iterable
from typing import NamedTuple

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.exercise import Exercise, Lesson
from terrace_cli.storage import migration
from terrace_cli.storage.folders import Warn, ignore
from terrace_cli.storage.journal import Entry, Journal, Subject

# The keys of exercises that were mended after a release, by the keys that it stored for them.
_MENDED = {
    "d7daeba9 TC t1-f, JH t1-f, draw, TD w-f, JC r-f, QC r-f, 9H r-f": (
        "442acd01 TC t1-f, JH t1-f, draw, TD w-f, JC r-f, QC r-f"
    ),
    "67ff3120 QS t2-f, KD r-f, TC t4-f, JH t1-f, QC r-f": (
        "229b861b QS t2-f, KD r-f, TC r-f, JH t1-f, QC r-f"
    ),
}


class LessonProgress(NamedTuple):
    """How many of a lesson's exercises are solved, and how many of the others were skipped."""

    name: str
    title: str
    exercises: int
    solved: int
    skipped: int


class Progress:
    """The outcomes of this sitting and, if `is_stored`, those in the journal."""

    def __init__(self, *, is_stored: bool, warn: Warn = ignore) -> None:
        self._is_stored, self._warn = is_stored, warn
        self._journal: Journal | None = None
        self._outcomes: set[tuple[str, bool]] = set()

    def load(self) -> None:
        """Take in what has been stored, in any terminal. Raises `OSError`."""
        if self._is_stored:
            for entry in self._opened_journal().read(Subject.LESSONS, dict):
                self._apply(entry)

    def record(self, exercises: Iterable[Exercise], *, is_solved: bool) -> None:
        """Note the outcome of `exercises`. Raises `OSError`."""
        self._add([{"exercise": _key(exercise), "solved": is_solved} for exercise in exercises])

    def begin_afresh(self) -> None:
        """Make every exercise new again. The old outcomes stay on disk. Raises `OSError`."""
        self._add([{"afresh": True}])

    def is_new(self, exercise: Exercise) -> bool:
        """Return whether `exercise` has been neither solved nor skipped."""
        return self._outcomes.isdisjoint({(_key(exercise), True), (_key(exercise), False)})

    def of(self, lesson: Lesson) -> LessonProgress:
        exercises = lesson.exercises
        solved = sum((_key(each), True) in self._outcomes for each in exercises)
        skipped = len(exercises) - solved - sum(map(self.is_new, exercises))
        return LessonProgress(lesson.name, lesson.title, len(exercises), solved, skipped)

    def _add(self, entries: list[Entry]) -> None:
        for entry in entries:
            self._apply(entry)
        if self._is_stored:
            journal = self._opened_journal()
            journal.add(Subject.LESSONS, map(journal.stamped, entries))

    def _apply(self, entry: Entry) -> None:
        if "afresh" in entry:
            self._outcomes.clear()
        elif "exercise" in entry:
            key: str = entry["exercise"]
            self._outcomes.add((_MENDED.get(key, key), entry["solved"]))

    def _opened_journal(self) -> Journal:
        self._journal = self._journal or migration.open_journal(self._warn)
        return self._journal


def _key(exercise: Exercise) -> str:
    """Return a name that stays the same when the exercise's file is moved or reworded."""
    return f"{deal_checksum(exercise.deal.start)} {', '.join(map(str, exercise.answer))}"
