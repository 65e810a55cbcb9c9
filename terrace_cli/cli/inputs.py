"""The games that a command line names: by files, or by options such as --game and --seed."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import typer

from terrace_cli.cli import console, deal_options
from terrace_cli.cli.options import DealChoice, warn_no_effect
from terrace_cli.files.diagnostics import FileError, FileReport, Problem
from terrace_cli.files.limits import MAX_ERRORS_COUNTED
from terrace_cli.game.record import Deal, Record
from terrace_cli.show.style import Style
from terrace_cli.text import plural, printable_path

if TYPE_CHECKING:  # loading it would load YAML
    from terrace_cli.files.load import InputFile
    from terrace_cli.game.exercise import Exercise

_NO_CHOICE = DealChoice()


def chosen_record(
    file: str | None,
    choice: DealChoice = _NO_CHOICE,
    *,
    to: int | None = None,
    document: int | None = None,
) -> Record:
    """Return the game in `file`, or else the deal that `choice` names. Exits if it is faulty."""
    record, _ = chosen_record_and_exercise(file, choice, to, document)
    return record


def chosen_record_and_exercise(
    file: str | None, choice: DealChoice, to: int | None, document: int | None
) -> tuple[Record, "Exercise | None"]:
    """Return what `chosen_record` does, and its exercise if it is one of a lesson."""
    if file is None:
        refuse_without_file(to, document)
        return Record(_named_deal(choice)), None
    choice.refuse_beside("a file")

    from terrace_cli.files.load import load_game

    problems: list[Problem] = []
    try:
        game = load_game(named_file(file), problems.append, stop_after=to, number=document)
    except FileError as error:
        return usable_record(None, error.problems, to), None
    return usable_record(game.record, problems, to), game.exercise


def _named_deal(choice: DealChoice) -> Deal:
    if choice.seed is None and not (choice.pysol or choice.daily or choice.date):
        raise typer.BadParameter("say which deal, with a FILE or with --seed N")
    deal_filter = deal_options.filter_of(choice)
    first = deal_options.first_candidate(choice, deal_filter)
    if deal_filter is None:
        return first
    deal = deal_options.found_deal(first, deal_filter)
    console.notice(f"The {deal_filter} is from seed {deal.seed}.")
    return deal


def named_file(name: str) -> str:
    """Return `name` if a file has that name, and otherwise the path of the saved game of it."""
    if os.path.lexists(name):
        return name
    from terrace_cli.storage.saves import find_save

    save = find_save(name, console.notice)
    return str(save.path) if save else name


def usable_record(record: Record | None, problems: list[Problem], to: int | None) -> Record:
    """Report the problems and return the record, or exit if one of them is an error."""
    for problem in problems:
        report_problem(problem)
    if record is None or any(problem.is_error for problem in problems):
        raise typer.Exit(1)
    if to is not None and len(record.moves) < to:
        console.notice(f"Note: the file has only {plural(len(record.moves), 'move')}.")
    return record


def refuse_without_file(to: int | None, document: int | None) -> None:
    if to or document is not None:
        raise typer.BadParameter(f"{'--to' if to else '--document'} needs a FILE")
    warn_no_effect("without a FILE", to=to)


def report_problem(problem: Problem, style: Style | None = None) -> None:
    """Show a problem on standard error."""
    from terrace_cli.show.problems import problem_text

    console.notice(problem_text(problem, style or replace(console.style(), color=False)))


class NumberedGame(NamedTuple):
    number: int
    """Which document of its file it is, from 1."""
    record: Record | None
    report: FileReport


def games_in(files: Iterable["InputFile"], stop_after: int | None = None) -> Iterator[NumberedGame]:
    """Yield each game of each file, and give up on a file that has too many errors."""
    for file in files:
        errors = 0
        for number, checked in enumerate(file.games(stop_after), 1):
            report = FileReport(file.name, checked.document.problems)
            yield NumberedGame(number, checked.record, report)
            if (errors := errors + report.errors) >= MAX_ERRORS_COUNTED:
                console.notice(f"{printable_path(file.name)}: stopped after {errors:,} errors")
                break
