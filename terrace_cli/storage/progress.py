"""Which exercises the player has solved or skipped."""

from collections.abc import Iterable

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.exercise import Exercise, Lesson
from terrace_cli.play.scene import LessonProgress
from terrace_cli.storage.database import reading, writing

# Rows are only ever added, so one terminal cannot undo what another has recorded.
_TABLE = "exercises (exercise TEXT, is_solved INTEGER, PRIMARY KEY (exercise, is_solved))"


class Progress:
    """The outcomes of this sitting and, if `is_stored`, those in the database."""

    def __init__(self, *, is_stored: bool) -> None:
        self._is_stored = is_stored
        self._outcomes: set[tuple[str, bool]] = set()
        self._unsaved: set[tuple[str, bool]] = set()

    def load(self) -> None:
        """Take in what has been stored. Raises `OSError`."""
        if self._is_stored:
            with reading(_TABLE) as database:
                self._outcomes.update(database.execute("SELECT exercise, is_solved FROM exercises"))

    def record(self, exercises: Iterable[Exercise], *, is_solved: bool) -> None:
        """Note the outcome of `exercises`, and store all that is not yet. Raises `OSError`."""
        outcomes = {(_key(exercise), is_solved) for exercise in exercises}
        self._outcomes |= outcomes
        if self._is_stored:
            self._unsaved |= outcomes
            with writing(_TABLE) as database:
                database.executemany("INSERT OR IGNORE INTO exercises VALUES (?, ?)", self._unsaved)
            self._unsaved.clear()

    def is_new(self, exercise: Exercise) -> bool:
        """Return whether `exercise` has been neither solved nor skipped."""
        return self._outcomes.isdisjoint({(_key(exercise), True), (_key(exercise), False)})

    def of(self, lesson: Lesson) -> LessonProgress:
        exercises = lesson.exercises
        solved = sum((_key(each), True) in self._outcomes for each in exercises)
        skipped = len(exercises) - solved - sum(map(self.is_new, exercises))
        return LessonProgress(lesson.name, lesson.title, len(exercises), solved, skipped)


def _key(exercise: Exercise) -> str:
    """Return a name that stays the same when the exercise's file is moved or reworded."""
    return f"{deal_checksum(exercise.deal.start)} {', '.join(map(str, exercise.answer))}"
