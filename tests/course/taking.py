"""Taking lessons through a controller, as every front end does."""

from functools import partial

from terrace_cli.course.catalogue import course, find_lesson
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
