"""`terrace replay`"""

import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.games import NumberedGame, games_in
from terrace_cli.cli.inputs import named_file, report_problem
from terrace_cli.cli.terminal import OnScreen, chosen_preferences, preferred_style, run_front_end
from terrace_cli.errors import TerraceError
from terrace_cli.files.discover import FileFinder
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.text import Printer
from terrace_cli.play.storage.preferences import Preferences
from terrace_cli.play.storage.saves import SaveFile, save_behind
from terrace_cli.play.storage.stores import Stores
from terrace_cli.show.board import draw_board
from terrace_cli.show.style import Style
from terrace_cli.text import printable_path


def replay(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help="Move files, saved games' names, directories to search, or - for standard input.",
        ),
    ],
    to: options.To = None,
    trace: Annotated[bool, typer.Option("--trace", help="Show every position.")] = False,
    step: Annotated[
        bool, typer.Option("--step", help="Open one game on the analysis board.")
    ] = False,
    screen: OnScreen = None,
    format: options.Format = options.OutputFormat.TEXT,
    color: options.Color = options.ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Play move files and show how they end.

    A game stops at its first refused move. Exits with 1 after such a move, or if the status or
    the score is not what the file expects.

    With --step, the arrows go through the game and from mistake to mistake. Any move can be tried,
    "hint" and "solve" work, "retry" sets the mistakes again, and "play" goes on from there.

    Examples:
        terrace replay replays/terrace-won.yaml
        terrace replay replays/terrace-won.yaml --to 3 --trace
    """
    if screen and not step:
        raise typer.BadParameter("--screen needs --step")
    wanted = chosen_preferences(step and sys.stdin.isatty(), screen=screen, plain=plain or None)
    style = preferred_style(wanted, color, ascii)
    as_json = format is options.OutputFormat.JSON
    games = games_in(FileFinder().find(map(named_file, paths)), to)
    if step:
        if trace or as_json or "-" in paths:
            raise typer.BadParameter("--step cannot be given with --trace, --format json or -")
        games = _only(games)
    failed = False
    for count, game in enumerate(games):
        if as_json:
            console.write_json(_as_dict(game, trace))
        elif step:
            _step(game, style, wanted)
        else:
            _show(game, style, trace, is_first=count == 0)
        failed |= game.report.errors > 0
    if failed:
        raise typer.Exit(1)


def _only(games: Iterator[NumberedGame]) -> Iterator[NumberedGame]:
    first, *others = islice(games, 2)
    if others:
        raise TerraceError("--step needs one game, but got several")
    yield first


def _as_dict(game: NumberedGame, trace: bool) -> dict[str, object]:
    record = game.record
    result: dict[str, object] = {
        "file": game.report.file,
        "document": game.number,
        "played": len(record.moves) if record else 0,
        "position": record.end.as_dict() if record else None,
        "problems": [problem.as_dict() for problem in game.report.problems],
    }
    if trace:
        result["trace"] = [each.as_dict() for each in record.positions()] if record else []
    return result


def _step(game: NumberedGame, style: Style, wanted: Preferences) -> None:
    """The moves before a refused one can still be stepped through, to see what led to it."""
    for problem in game.report.problems:
        report_problem(problem, style)
    if game.record is None:
        return
    at_terminal = sys.stdin.isatty()
    save = save_behind(Path(game.report.file), game.record) if at_terminal else None
    # "play" starts another line of a stored game, so that it counts once and its file stays.
    stores = Stores(autosave=at_terminal, resumed=SaveFile(save.path) if save else None)
    controller = Controller(game.record, stores, coach=at_terminal and wanted.coach, analyse=True)
    run_front_end(controller, Printer(style, console.notice, for_person=at_terminal), wanted)


def _show(game: NumberedGame, style: Style, trace: bool, *, is_first: bool) -> None:
    record = game.record
    if record:
        name = printable_path(game.report.file) + (
            f", game {game.number}" if game.number > 1 else ""
        )
        console.write(style.bold(name) if is_first else f"\n{style.bold(name)}")
        earlier = record.positions() if trace else []
        for made, (position, move) in enumerate(zip(earlier, record.moves, strict=False)):
            console.write(draw_board(position.view, style, record.deal.caption(made)))
            console.write(f"\n{style.bold(f'Move {made + 1}: {move}')}")
        console.write(draw_board(record.end.view, style, record.deal.caption(len(record.moves))))
        console.write(f"\nStatus: {record.end.status}")
    for problem in game.report.problems:
        report_problem(problem, style)
