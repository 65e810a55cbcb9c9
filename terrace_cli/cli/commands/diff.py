"""`terrace diff`"""

from dataclasses import replace
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.diff import partings
from terrace_cli.game.position import Position
from terrace_cli.show.reports.diff import NamedGame, diff_json, diff_text
from terrace_cli.text import printable_path

_CANNOT_COMPARE = 2  # as for diff(1), since 1 means that the games differ


def diff(
    a: Annotated[
        str,
        typer.Argument(
            metavar="A", help="A move file, a saved game's name, or - for standard input."
        ),
    ],
    b: Annotated[str, typer.Argument(metavar="B", help="Another game of the same deal.")],
    format: options.Format = options.OutputFormat.TEXT,
) -> None:
    """Compare two games of one deal.

    Shows where they part, where they reach the same position again, and how each ends. Spellings
    and annotations make no difference. Exits with 0 if the moves are the same, with 1 if they are
    not, and with 2 if a file is faulty or the deals differ.

    Example:
        terrace diff replays/first-steps.yaml replays/first-steps.yaml
    """
    if a == b == "-":
        raise typer.BadParameter("only one of the games can come from standard input")
    try:
        games = [NamedGame(file, chosen_record(file)) for file in (a, b)]
    except typer.Exit:
        raise typer.Exit(_CANNOT_COMPARE) from None
    first, second = (game.record for game in games)
    if part := _differing_part(first.deal.start, second.deal.start):
        names = " and ".join(map(printable_path, (a, b)))
        console.notice(f"Error: {names} are not games of one deal, as their {part} differ.")
        raise typer.Exit(_CANNOT_COMPARE)
    found = list(partings(first, second))
    if format is options.OutputFormat.JSON:
        console.write_json(diff_json(games, found))
    else:
        console.write(diff_text(games, found, console.style()))
    if found:
        raise typer.Exit(1)


def _differing_part(one: Position, other: Position) -> str | None:
    """Return "rules" or "cards" if two starts differ. An unknown card may be any card."""
    if one.rules != other.rules:
        return "rules"
    if replace(one.view, stock=()) != replace(other.view, stock=()):
        return "cards"
    pairs = zip(one.stock, other.stock, strict=True)
    return None if all(x is y or FACE_DOWN in (x, y) for x, y in pairs) else "cards"
