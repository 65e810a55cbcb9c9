"""The game that a command line means: a file, or options such as --game and --seed."""

import os

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.options import DealChoice
from terrace_cli.files.diagnostics import FileError, Problem
from terrace_cli.game.record import Deal, Record
from terrace_cli.play.session import random_seed
from terrace_cli.play.storage.saves import find_save
from terrace_cli.show.style import Style
from terrace_cli.text import plural

_NO_CHOICE = DealChoice()


def chosen_record(
    file: str | None,
    choice: DealChoice = _NO_CHOICE,
    *,
    to: int | None = None,
    document: int | None = None,
) -> Record:
    """A faulty file ends the command."""
    if file is None:
        refuse_without_file(to, document)
        return Record(chosen_deal(choice))
    choice.refuse_beside("a file")

    from terrace_cli.files.load import load_record

    problems: list[Problem] = []
    try:
        record = load_record(named_file(file), problems.append, stop_after=to, number=document)
    except FileError as error:
        return usable_record(None, error.problems, to)
    return usable_record(record, problems, to)


def chosen_deal(choice: DealChoice) -> Deal:
    """Without a seed, one is picked."""
    if choice.pysol:
        choice._replace(pysol=None).refuse_beside("--pysol")
        return choice.pysol
    name, rules = options.chosen_rules(choice.game, choice.rule)
    return Deal.of_seed(name, rules, random_seed() if choice.seed is None else choice.seed)


def named_file(name: str) -> str:
    """Where no file has this name, a stored game may."""
    save = None if os.path.lexists(name) else find_save(name)
    return str(save.path) if save else name


def usable_record(record: Record | None, problems: list[Problem], to: int | None) -> Record:
    """Shows the problems, and ends the command if one is an error."""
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


def report_problem(problem: Problem, style: Style | None = None) -> None:
    """Show a problem on standard error."""
    from terrace_cli.show.problems import problem_text

    console.notice(problem_text(problem, style or options.chosen_style(options.ColorMode.NEVER)))
