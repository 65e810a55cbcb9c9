"""Taking lessons through a controller, as every front end does."""

from functools import partial

from terrace_cli.course.catalogue import course, find_lesson
from terrace_cli.game.exercise import Decision
from terrace_cli.game.record import Record
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.lesson import LessonMode
from terrace_cli.play.player import PERSON
from terrace_cli.play.session import Session
from terrace_cli.storage.progress import Progress


def course_at(name, line=""):
    """A person's controller in a lesson of the course, after `line`."""
    first = find_lesson(course(), name)
    mode = partial(LessonMode, lessons=course(), progress=Progress(is_stored=False), first=first)
    context = Context(Session(Record(course()[0].exercises[0].deal)), PERSON)
    controller = Controller(context, mode)
    list(controller.run(line))
    return controller


def numbered(is_wanted):
    """The exercises of the course by their numbers, such as "7.2"."""
    return {
        f"{lesson_number}.{number}": exercise
        for lesson_number, lesson in enumerate(course(), 1)
        for number, exercise in enumerate(lesson.exercises, 1)
        if is_wanted(exercise)
    }


EXERCISES = numbered(lambda exercise: not isinstance(exercise, Decision))
DECISIONS = numbered(lambda exercise: isinstance(exercise, Decision))


def course_in(number, line=""):
    """A person's controller in the exercise with this number, after `line`."""
    lesson, exercise = number.split(".")
    return course_at(lesson, ", ".join(filter(None, ["skip"] * (int(exercise) - 1) + [line])))


def typed(moves):
    return ", ".join(map(str, moves))


def refusal(controller, line):
    """The error that ends `line`, which must be refused."""
    return list(controller.run(line))[-1].error
