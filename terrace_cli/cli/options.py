"""The options that several commands share, and their readers."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from enum import StrEnum
from typing import Annotated, NamedTuple

import typer

from terrace_cli.cli import console
from terrace_cli.cli.completion import complete_game, complete_pysolfc, complete_rule
from terrace_cli.game.pysolfc import PySolError, pysolfc_deal
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import RuleError, Rules, RuleValue, read_rule
from terrace_cli.game.rules.games import (
    DEFAULT_GAME,
    UnknownGameError,
    find_rules,
    pointless_changes,
)
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.picks.deal_filter import Grade
from terrace_cli.text import cleaned, quoted, read_integer

MAX_BUDGET = 10**9
MAX_JOBS = 1024


class OutputFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """Return a parser for a whole number from `low` to `high`, spelled as in a deal file."""

    def number(text: str) -> int:
        value = read_integer(str(text))
        if value is None or not low <= value <= high:
            raise typer.BadParameter(f"{quoted(text)} is not a whole number from {low} to {high}")
        return value

    return number


def _pysolfc_deal(text: str) -> Deal:
    try:
        return pysolfc_deal(text)
    except PySolError as error:
        raise typer.BadParameter(str(error)) from None


def _day(text: str) -> date:
    with suppress(ValueError):
        if match := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", cleaned(text)):
            return date(*map(int, match.groups()))
    raise typer.BadParameter(f"{quoted(text)} is not a day written as YYYY-MM-DD")


Game = Annotated[
    str | None,
    typer.Option(
        "--game",
        metavar="NAME",
        autocompletion=complete_game,
        help=f'The game; {DEFAULT_GAME} unless given. "terrace rules" lists them.',
    ),
]
Rule = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="KEY=VALUE",
        autocompletion=complete_rule,
        help="Change one of the game's rule values. May be repeated.",
    ),
]
Seed = Annotated[
    int | None,
    typer.Option(
        "--seed", metavar="N", parser=whole_number(0, MAX_SEED), help="The number of the deal."
    ),
]
PySol = Annotated[
    Deal | None,
    typer.Option(
        "--pysol",
        metavar="NAME:NUMBER",
        parser=_pysolfc_deal,
        autocompletion=complete_pysolfc,
        help='A deal of PySolFC, under its rules, such as "Big Terrace:12345".',
    ),
]
Daily = Annotated[
    bool, typer.Option("--daily", help="Today's winnable deal, the same on every machine.")
]
Day = Annotated[
    date | None,
    typer.Option(
        "--date", metavar="YYYY-MM-DD", parser=_day, help="The daily deal of another day."
    ),
]
Winnable = Annotated[
    bool, typer.Option("--winnable", help="Skip the seeds that the solver cannot win.")
]
Difficulty = Annotated[
    Grade | None,
    typer.Option(
        "--difficulty",
        case_sensitive=False,
        help="Skip the seeds that cannot be won, or are of another grade.",
    ),
]
Puzzle = Annotated[
    bool, typer.Option("--puzzle", help="An ending with no card hidden, which casual play loses.")
]
FORMAT = typer.Option("--format", help="The form of the output.")
Format = Annotated[OutputFormat, FORMAT]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that exists.")]
ForceReset = Annotated[bool, typer.Option("--force", help="With --reset, do not ask first.")]
PositionFile = Annotated[
    str | None,
    typer.Argument(
        metavar="[FILE]",
        help="A deal, a move file or a saved game's name for the position after its last move, "
        "a deal on one line, or - for standard input.",
    ),
]
To = Annotated[
    int | None,
    typer.Option(
        "--to",
        metavar="N",
        parser=whole_number(0, 10**18),
        help="Stop after the file's first N moves, and check nothing later.",
    ),
]
Document = Annotated[
    int | None,
    typer.Option(
        "--document",
        metavar="N",
        parser=whole_number(1, 10**18),
        help="Which deal of a file that holds several, from 1.",
    ),
]
Link = Annotated[
    bool, typer.Option("--link", help="Name the deal file in the move file, in place of the cards.")
]
Budget = Annotated[
    int | None,
    typer.Option(
        "--budget",
        metavar="N",
        parser=whole_number(1, MAX_BUDGET),
        help="The most positions to search.",
    ),
]
Jobs = Annotated[
    int | None,
    typer.Option(
        "--jobs",
        metavar="N",
        parser=whole_number(1, MAX_JOBS),
        help="How many processes to use; one for each core unless given.",
    ),
]


def warn_no_effect(when: str, **values: object) -> None:
    """Warn that the options given have no effect: `warn_no_effect("for one deal", jobs=jobs)`."""
    for name in _given(values):
        console.warn(f"{name} has no effect {when}")


def _given(values: dict[str, object]) -> list[str]:
    """Return the names, as they are typed, of the options that have a value."""
    return [
        f"--{name.replace('_', '-')}"
        for name, value in values.items()
        if value is not None and value is not False
    ]


def chosen_rules(game: str | None, rule: list[str] | None) -> tuple[str, Rules]:
    """Return the game's proper name, and its rules as --rule changes them."""
    try:
        name, rules = find_rules(DEFAULT_GAME if game is None else game)
        changes = _rule_changes(rule or [])
        rules = rules.changed(changes)
    except UnknownGameError as error:
        raise typer.BadParameter(str(error)) from None
    except RuleError as error:
        raise typer.BadParameter(str(error), param_hint="'--rule'") from None
    for warning in pointless_changes(name, rules).values():
        console.warn(f"--rule {warning}")
    return name, rules


def chosen_game(game: str | None) -> str | None:
    """Return the proper name of the game that --game names, or None without the option."""
    return None if game is None else chosen_rules(game, None)[0]


def _rule_changes(texts: list[str]) -> dict[str, RuleValue]:
    changes: dict[str, RuleValue] = {}
    for text in texts:
        if "=" not in text:
            raise RuleError(f"{quoted(text)} is not KEY=VALUE, as in redeals=2")
        key, value = read_rule(*text.split("=", 1))
        if changes.get(key, value) != value:
            console.warn(f"--rule sets {key} more than once; only the last value counts")
        changes[key] = value
    return changes


class DealChoice(NamedTuple):
    """The options that name a deal without a file, such as --seed and --daily."""

    game: Game = None
    rule: Rule = None
    seed: Seed = None
    pysol: PySol = None
    daily: Daily = False
    date: Day = None
    winnable: Winnable = False
    difficulty: Difficulty = None
    puzzle: Puzzle = False

    def refuse_beside(self, other: str) -> None:
        """Raise a usage error if any of these options was given together with `other`."""
        for name in _given(self._asdict()):
            raise typer.BadParameter(f"{name} cannot be given with {other}, which has its own deal")
