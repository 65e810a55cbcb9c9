"""Reading lessons from files, and finding one by its name or by the mistake that it covers."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from terrace_cli.course.guided import guided_deal
from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import Code, FileError, Problem
from terrace_cli.files.discover import FileFinder
from terrace_cli.files.load import InputFile
from terrace_cli.game.exercise import Exercise, Lesson
from terrace_cli.text import did_you_mean, fold, one_line, plural, quoted, read_integer

COURSE_FOLDER = Path(__file__).with_name("lessons")


class UnknownLessonError(TerraceError):
    """A name or number that no lesson has."""


def read_lessons(path: str, warn: Callable[[Problem], object] = lambda _: None) -> list[Lesson]:
    """Return the lesson in a file, or those in a folder by file name. Raises `FileError`."""
    problems: list[Problem] = []
    files = [(file, _exercises(file, problems)) for file in FileFinder().find([path])]
    if any(problem.is_error for problem in problems):
        raise FileError(problems)
    for problem in problems:
        warn(problem)
    return [_lesson(file, exercises) for file, exercises in files]


@cache
def course() -> Sequence[Lesson]:
    """Return the lessons that come with the program. Only a postscript follows the guided deal."""
    *lessons, postscript = read_lessons(str(COURSE_FOLDER))
    return (*lessons, guided_deal(), postscript)


def lesson_covering(code: str) -> Lesson:
    """Return the lesson of the course that is about the mistakes with this reason code."""
    covering = {
        each: lesson
        for lesson in reversed(course())
        for exercise in lesson.exercises
        for each in exercise.covers
    }
    return covering[code]


def find_lesson(lessons: Sequence[Lesson], word: str) -> int:
    """Return the index of the lesson with this name, title, or number from 1."""
    for index, lesson in enumerate(lessons):
        if index + 1 == read_integer(word) or fold(word) in (lesson.name, fold(lesson.title)):
            return index
    guess = did_you_mean(word, (lesson.name for lesson in lessons))
    advice = guess or f"the course has {plural(len(lessons), 'lesson')}"
    raise UnknownLessonError(f"there is no lesson {quoted(word)}; {advice}")


def _exercises(file: InputFile, problems: list[Problem]) -> list[Exercise]:
    """Return the exercises of a file, and add what is wrong with it to `problems`."""
    exercises = []
    for game in file.games():
        problems += game.document.problems
        if game.exercise:
            exercises.append(game.exercise)
        elif not any(problem.is_error for problem in game.document.problems):
            message = 'this deal is no exercise, as it has no "lesson" key; "terrace play" opens it'
            problems.append(Problem(Code.NOT_A_DEAL, message, game.document.place_of(None)))
    return exercises


def _lesson(file: InputFile, exercises: Sequence[Exercise]) -> Lesson:
    # A number at the start of a file's name only puts the lessons in order.
    name = fold(one_line(re.sub(r"^\d+[-_. ]+(?=.)", "", Path(file.name).stem)))
    first, *others = exercises
    untitled = replace(first, deal=replace(first.deal, title=None))
    return Lesson(name, one_line(first.deal.title) or name, (untitled, *others))
