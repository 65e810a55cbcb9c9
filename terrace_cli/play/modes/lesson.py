"""Taking a course: one exercise after another, with each wrong move taken back."""

from collections.abc import Generator, Sequence
from contextlib import suppress

from terrace_cli.coach.reasons.reason import HintDegrees
from terrace_cli.game.exercise import Decision, Exercise, Lesson
from terrace_cli.game.moves import Move, UnreadableMoveError
from terrace_cli.play import events
from terrace_cli.play.arguments import CommandError, read_count
from terrace_cli.play.events import Event, Events
from terrace_cli.play.mode import Context, Mode
from terrace_cli.play.modes.exercise import ExerciseRun
from terrace_cli.play.modes.guided import DecisionRun
from terrace_cli.play.scene import Learning, Scene, Solved
from terrace_cli.storage.progress import Progress
from terrace_cli.storage.results import Help
from terrace_cli.text import fold, quoted


class LessonMode(Mode):
    """Starts at lesson `first`, counted from 0, or else at the first exercise that is new."""

    way_out = '"help" lists the commands that do'

    def __init__(
        self, context: Context, lessons: Sequence[Lesson], progress: Progress, first: int | None
    ) -> None:
        super().__init__(context)
        self._lessons, self._progress = lessons, progress
        new = (
            (lesson, number)
            for lesson, each in enumerate(lessons)
            for number, exercise in enumerate(each.exercises)
            if progress.is_new(exercise)
        )
        self._set_exercise(*(next(new, (0, 0)) if first is None else (first, 0)))

    @property
    def state(self) -> Learning | Solved:
        return (Solved if self._run.is_solved else Learning)(
            lessons=tuple((each.name, each.title) for each in self._lessons),
            lesson=self._lesson + 1,
            number=self._number + 1,
            total=len(self._exercises),
            goal=self._run.goal,
            is_begun=self._run.moves_made > 0,
        )

    @property
    def scene(self) -> Scene:
        return super().scene._replace(help=Help(0))  # no win counts here, so none is helped

    @property
    def default_line(self) -> str:
        return "next" if self._run.is_solved else self._run.default_line

    @property
    def _exercises(self) -> Sequence[Exercise]:
        return self._lessons[self._lesson].exercises

    @property
    def _exercise(self) -> Exercise:
        return self._exercises[self._number]

    @property
    def _task(self) -> events.TaskShown:
        deal = self._exercise.deal
        return events.TaskShown(self.state, deal.notes, deal.start.view, self._exercise.may_draw)

    def open(self) -> Events:
        yield from self._run.opening(self._task, events.GameOpened(self.scene, None))

    def enter(self, entry: str) -> Events:
        if self._run.is_solved:
            raise CommandError('this exercise is solved; Enter or "next" goes on')
        for move in self.read_known_moves(entry):
            yield from self._run.take(move)
            if self._run.is_solved:
                failures = self._record([self._exercise], is_solved=True)
                yield events.SceneChanged(self.scene)
                yield events.ExerciseSolved(self.session.moves[-1], self._exercise.moral)
                yield from failures
                return

    def gradual_hint(self) -> Generator[Event, None, tuple[Move, HintDegrees] | None]:
        yield from ()
        return self._run.hints()

    def task(self) -> Events:
        yield self._task

    def undo(self, argument: str) -> Events:
        yield events.MovesUndone(self._run.undo(read_count("undo", argument)))

    def restart(self) -> Events:
        return self._go_to(self._lesson, self._number)

    def next(self) -> Events:
        if not self._run.is_solved:
            raise CommandError('this exercise is not solved yet; "hint" helps, and "skip" goes on')
        return self._go_past(self._number)

    def skip(self, argument: str) -> Events:
        if fold(argument) not in ("", "lesson"):
            raise UnreadableMoveError(f'skip takes only "lesson", not {quoted(argument)}')
        last = len(self._exercises) - 1 if argument else self._number
        yield from self._record(self._exercises[self._number : last + 1], is_solved=False)
        yield from self._go_past(last)

    def lesson(self, argument: str) -> Events:
        """Open a lesson, or list them all."""
        from terrace_cli.course.catalogue import find_lesson

        if argument:
            yield from self._go_to(find_lesson(self._lessons, argument), 0)
            return
        with suppress(OSError):  # a fault is named at the start, and at each attempt to save
            self._progress.load()
        yield events.LessonsListed(tuple(map(self._progress.of, self._lessons)))

    def _record(self, exercises: Sequence[Exercise], *, is_solved: bool) -> list[events.SaveFailed]:
        try:
            self._progress.record(exercises, is_solved=is_solved)
        except OSError as error:
            return [events.SaveFailed("progress", error, is_last_try=False)]
        return []

    def _go_past(self, number: int) -> Events:
        """Open the exercise that follows the one with this index in the lesson."""
        if number + 1 < len(self._exercises):
            yield from self._go_to(self._lesson, number + 1)
        elif self._lesson + 1 < len(self._lessons):
            yield from self._go_to(self._lesson + 1, 0)
        else:
            yield from self.lesson("")
            yield events.CourseEnded()

    def _go_to(self, lesson: int, number: int) -> Events:
        self._set_exercise(lesson, number)
        return self.open()

    def _set_exercise(self, lesson: int, number: int) -> None:
        self._lesson, self._number = lesson, number
        match self._exercise:
            case Decision() as decision:
                self._run: ExerciseRun = DecisionRun(decision)
            case exercise:
                self._run = ExerciseRun(exercise)
        self.context.game = self._run.session
