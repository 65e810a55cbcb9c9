"""`terrace learn`"""

import os
from collections.abc import Sequence
from functools import partial
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.completion import complete_lesson
from terrace_cli.cli.inputs import report_problem
from terrace_cli.cli.terminal import (
    OnScreen,
    chosen_preferences,
    input_lines,
    player_at_input,
    printer_for,
    run_for_player,
)
from terrace_cli.course.catalogue import UnknownLessonError, course, find_lesson, read_lessons
from terrace_cli.errors import describe_os_error
from terrace_cli.files.diagnostics import FileError
from terrace_cli.files.load import DEAL_SUFFIXES
from terrace_cli.game.exercise import Lesson
from terrace_cli.game.record import Record
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.lesson import LessonMode
from terrace_cli.play.player import PROGRAM
from terrace_cli.play.session import Session
from terrace_cli.show.play.lessons import lessons_json, lessons_text
from terrace_cli.storage.progress import Progress


def learn(
    lesson: Annotated[
        str | None,
        typer.Argument(
            metavar="[LESSON]",
            autocompletion=complete_lesson,
            help="A lesson's name or number, or a lesson file or folder of your own.",
        ),
    ] = None,
    *,
    listing: Annotated[
        bool, typer.Option("--list", help="List the lessons, with your progress.")
    ] = False,
    reset: Annotated[
        bool, typer.Option("--reset", help="Begin afresh: make every exercise new again.")
    ] = False,
    force: options.ForceReset = False,
    screen: OnScreen = None,
    format: options.Format = options.OutputFormat.TEXT,
    display: console.Display,
) -> None:
    """Take a course of short lessons, from the first move to a whole guided deal.

    Each lesson is a few positions with a goal. A wrong move is explained and taken back, and
    "hint" gives the idea, then the card, then the move. At a terminal your progress is kept, and
    the course goes on where you left it. Lessons never count in the statistics.

    Examples:
        terrace learn
        terrace learn --list
        terrace learn spaces
    """
    if reset:
        if lesson is not None or listing:
            raise typer.BadParameter("--reset cannot be given with LESSON or --list")
        console.confirm_reset("the lessons", force)
        Progress(is_stored=True, warn=console.notice).begin_afresh()
        console.notice('The course begins afresh: "terrace learn" opens its first exercise.')
        return
    options.warn_no_effect("without --reset", force=force)
    lessons, first = _chosen_lessons(lesson)
    as_json = format is options.OutputFormat.JSON
    if listing:
        options.warn_no_effect("with --list", screen=screen, no_screen=screen is False)
        _list(lessons, first, as_json=as_json)
        return
    player = PROGRAM if as_json else player_at_input()
    wanted = chosen_preferences(player, screen=screen, plain=display.plain)
    printer, progress = printer_for(player, wanted), _progress(is_stored=player.has_record)
    context = Context(Session(Record(lessons[0].exercises[0].deal)), player)
    mode = partial(LessonMode, lessons=lessons, progress=progress, first=first)
    run_for_player(Controller(context, mode), printer, wanted, input_lines(), with_events=True)


def _chosen_lessons(word: str | None) -> tuple[Sequence[Lesson], int | None]:
    """Return the lessons to take, and the index of the one that was named, if any."""
    if word is None:
        return course(), None
    try:
        return course(), find_lesson(course(), word)
    except UnknownLessonError as error:
        is_path = os.path.dirname(word) or word.lower().endswith(DEAL_SUFFIXES)
        if not (is_path or os.path.lexists(word)):
            raise typer.BadParameter(str(error)) from None
    try:
        return read_lessons(word, report_problem), None
    except FileError as error:
        for problem in error.problems:
            report_problem(problem)
        raise typer.Exit(1) from None


def _progress(*, is_stored: bool) -> Progress:
    progress = Progress(is_stored=is_stored, warn=console.notice)
    try:
        progress.load()
    except OSError as error:
        console.warn(
            f"your progress cannot be read, and is left as it is: {describe_os_error(error)}"
        )
    return progress


def _list(lessons: Sequence[Lesson], named: int | None, *, as_json: bool) -> None:
    if named is not None:
        console.warn("a lesson's name has no effect with --list")
    rows = list(map(_progress(is_stored=True).of, lessons))
    if as_json:
        console.write_json(lessons_json(rows))
    else:
        console.write(lessons_text(rows, console.style()))
