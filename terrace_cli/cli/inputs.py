"""The game that a command line means: a file, or --game, --rule and --seed."""

import os

import typer

from terrace_cli.cli import console, options
from terrace_cli.files.diagnostics import FileError, Problem
from terrace_cli.game.record import Deal, Record
from terrace_cli.play.session import random_seed
from terrace_cli.show.style import Style


def chosen_record(
    file: str | os.PathLike[str] | None,
    game: str | None = None,
    rule: list[str] | None = None,
    seed: int | None = None,
) -> Record:
    """With neither a file nor a seed, a seed is picked. A faulty file ends the command."""
    if file is None:
        name, rules = options.chosen_rules(game, rule)
        return Record(Deal.of_seed(name, rules, random_seed() if seed is None else seed))
    options.refuse_deal_options("a file", game, rule, seed)

    from terrace_cli.files.load import load_record

    try:
        return load_record(file, warn=report_problem)
    except FileError as error:
        for problem in error.problems:
            report_problem(problem)
        raise typer.Exit(1) from None


def report_problem(problem: Problem, style: Style | None = None) -> None:
    """Show a problem on standard error."""
    from terrace_cli.show.problems import problem_text

    console.notice(problem_text(problem, style or options.chosen_style(options.ColorMode.NEVER)))
