"""The options that several commands share, and their readers."""

import os
import shutil
import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from terrace_cli.cli import console
from terrace_cli.cli.completion import complete_game, complete_pysolfc, complete_rule
from terrace_cli.game.games import DEFAULT_GAME, GAMES, UnknownGameError, find_game
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import RuleError, Rules, RuleValue, read_rule
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.show.style import Style
from terrace_cli.text import quoted, read_integer

MAX_BUDGET = 10**9
MAX_JOBS = 1024


class ColorMode(StrEnum):
    AUTO = "auto"
    ALWAYS = "always"
    NEVER = "never"


class OutputFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """A parser for an option that reads numbers as the files do."""

    def number(text: str) -> int:
        value = read_integer(str(text))
        if value is None or not low <= value <= high:
            raise typer.BadParameter(f"{quoted(text)} is not a whole number from {low} to {high}")
        return value

    return number


def _pysolfc_deal(text: str) -> Deal:
    from terrace_cli.game.pysolfc import PySolError, pysolfc_deal

    try:
        return pysolfc_deal(text)
    except PySolError as error:
        raise typer.BadParameter(str(error)) from None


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
Color = Annotated[ColorMode, typer.Option("--color", help="When to use colour.")]
Ascii = Annotated[
    bool, typer.Option("--ascii", callback=console.want_ascii, help="Write suits as letters.")
]
Plain = Annotated[
    bool,
    typer.Option(
        "--plain",
        callback=console.want_plain,
        help="Use sentences, as for a screen reader.",
    ),
]
Format = Annotated[OutputFormat, typer.Option("--format", help="The form of the output.")]
Out = Annotated[Path | None, typer.Option("--out", "-o", metavar="FILE", help="The file to write.")]
Force = Annotated[bool, typer.Option("--force", help="Replace a file that exists.")]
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


def chosen_rules(game: str | None, rule: list[str] | None) -> tuple[str, Rules]:
    """The game's proper name, and its rules as --rule changes them."""
    try:
        name = find_game(DEFAULT_GAME if game is None else game)
        return name, GAMES[name].changed(dict(map(_rule_change, rule or ())))
    except UnknownGameError as error:
        raise typer.BadParameter(str(error)) from None
    except RuleError as error:
        raise typer.BadParameter(str(error), param_hint="'--rule'") from None


def chosen_game(game: str | None) -> str | None:
    """The proper name of a game that narrows a list, if one does."""
    return None if game is None else chosen_rules(game, None)[0]


def _rule_change(change: str) -> tuple[str, RuleValue]:
    key, equals, value = change.partition("=")
    if not equals:
        raise RuleError(f"{quoted(change)} is not KEY=VALUE, as in redeals=2")
    return read_rule(key, value)


class DealChoice(NamedTuple):
    """The options that name a deal where no file does."""

    game: str | None = None
    rule: list[str] | None = None
    seed: int | None = None
    pysol: Deal | None = None

    def refuse_beside(self, other: str) -> None:
        """`other` settles the deal, as a file does."""
        for name, value in self._asdict().items():
            if value not in (None, []):
                raise typer.BadParameter(
                    f"--{name} cannot be given with {other}, which has its own deal"
                )


def chosen_style(color: ColorMode, ascii: bool = False, plain: bool = False) -> Style:
    """How to draw on standard output, by the options and by what it can show."""
    has_color = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    shows_color = (has_color or bool(os.environ.get("FORCE_COLOR"))) and not os.environ.get(
        "NO_COLOR"
    )
    return Style(
        color=shows_color if color == ColorMode.AUTO else color == ColorMode.ALWAYS,
        ascii=ascii or console.is_ascii(),
        plain=plain or console.is_plain(),
        width=shutil.get_terminal_size().columns,
    )
