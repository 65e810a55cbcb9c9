"""`terrace replay`"""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import NumberedGame, games_in, named_file, report_problem, usable_record
from terrace_cli.cli.outputs import GameFormat, Output
from terrace_cli.cli.terminal import (
    OnScreen,
    chosen_preferences,
    player_at_input,
    printer_for,
    run_front_end,
)
from terrace_cli.disk import write_stdout
from terrace_cli.errors import TerraceError
from terrace_cli.files.discover import FileFinder
from terrace_cli.files.write import joined_documents
from terrace_cli.frontends.printer import Printer
from terrace_cli.play.controller import Controller
from terrace_cli.play.mode import Context
from terrace_cli.play.modes.stepping import SteppingMode
from terrace_cli.play.player import SCRIPT
from terrace_cli.play.saving.stores import Stores
from terrace_cli.play.session import Session
from terrace_cli.show.reports.replay import replay_json, replay_text
from terrace_cli.show.style import Style
from terrace_cli.storage.preferences import Preferences
from terrace_cli.storage.saves import save_behind


def replay(
    paths: Annotated[
        list[str],
        typer.Argument(
            metavar="PATH...",
            help="Move files, saved games' names, directories to search, or - for standard input.",
        ),
    ],
    *,
    to: options.To = None,
    document: options.Document = None,
    trace: Annotated[
        bool, typer.Option("--trace", help="Show every position, with notes and variations.")
    ] = False,
    step: Annotated[
        bool, typer.Option("--step", help="Open one game on the analysis board.")
    ] = False,
    screen: OnScreen = None,
    format: Annotated[GameFormat, options.FORMAT] = GameFormat.TEXT,
    output: Output,
    display: console.Display,
) -> None:
    """Play move files and show how they end.

    A game stops at its first refused move. Exits with 1 after such a move, or if a status, a score
    or a pile is not what the file expects. Only "terrace validate" proves what can be won.

    With --step, the arrows go through the game and from mistake to mistake. Any move can be tried,
    "hint" and "solve" work, "retry" sets the mistakes again, and "play" goes on from there.

    As yaml, each game is written as a move file, which --to cuts short. As html, one game becomes
    a web page that steps through it.

    Examples:
        terrace replay replays/terrace-won.yaml
        terrace replay replays/terrace-won.yaml --to 3 --trace
        terrace replay replays/terrace-won.yaml -o game.html
        terrace replay replays/wood-won.yaml --to 10 -o cut.yaml
    """
    format = output.format_for(paths, format)
    if screen and not step:
        raise typer.BadParameter("--screen needs --step")
    if not step:
        options.warn_no_effect("without --step", no_screen=screen is False)
    if format is GameFormat.HTML:
        options.warn_no_effect("on a page, which has every position", trace=trace)
    if format is GameFormat.YAML:
        options.warn_no_effect("in a move file", trace=trace)
    if step and (trace or format is not GameFormat.TEXT or output.out or "-" in paths):
        raise typer.BadParameter("--step cannot be given with --trace, --format, --out or -")
    player = player_at_input() if step else SCRIPT
    wanted = chosen_preferences(player, screen=screen, plain=display.plain)
    games = games_in(FileFinder().find(map(named_file, paths)), to)
    if document is not None:
        output.refuse_own_file(paths)
        games = _numbered(games, document)
    if step or format is GameFormat.HTML:
        games = _only(games, "--step" if step else "a page")
    if format is GameFormat.YAML:
        _write_move_files(games, output, to)
        return
    failed = has_claims = False
    with output.redirected():
        printer = printer_for(player, wanted)
        for count, game in enumerate(games):
            if step:
                _step(game, printer, wanted)
            elif format is GameFormat.JSON:
                console.write_json(replay_json(game.record, game.report, game.number, trace))
            elif format is GameFormat.HTML:
                _write_page(game)
            else:
                _show(game, printer.style, trace, is_first=count == 0)
            failed |= game.report.errors > 0
            has_claims |= game.record is not None and game.record.has_claims
    if has_claims and not step and format is not GameFormat.HTML:
        console.notice('Note: claims such as "winnable" are proven only by "terrace validate".')
    if failed:
        raise typer.Exit(1)


def _numbered(games: Iterator[NumberedGame], document: int) -> Iterator[NumberedGame]:
    """Yield that document of each file, and fail if no file has so many."""
    is_found = False
    for game in games:
        if game.number == document:
            is_found = True
            yield game
    if not is_found:
        raise TerraceError(f"there is no document {document}")


def _only(games: Iterator[NumberedGame], taker: str) -> Iterator[NumberedGame]:
    first, *others = islice(games, 2)
    if others:
        raise TerraceError(f"{taker} needs one game, but got several")
    yield first


def _write_move_files(games: Iterator[NumberedGame], output: Output, to: int | None) -> None:
    """Write every game, or none if one is faulty, as its file would lose what follows the fault."""
    with output.redirected():
        records = (usable_record(game.record, game.report.problems, to) for game in games)
        write_stdout(joined_documents(map(output.move_file_text, records)))


def _write_page(game: NumberedGame) -> None:
    from terrace_cli.show.page import game_page

    for problem in game.report.problems:
        report_problem(problem)
    if game.record:
        write_stdout(game_page(game.record))


def _step(game: NumberedGame, printer: Printer, wanted: Preferences) -> None:
    """Open the analysis board on the moves of a game, as far as any that is refused."""
    for problem in game.report.problems:
        report_problem(problem, printer.style)
    if game.record is None:
        return
    is_person = printer.player.has_record
    save = save_behind(Path(game.report.file), game.record) if is_person else None
    # "play" starts another line of a stored game, so that it counts once and its file stays.
    stores = Stores(autosave=is_person, resumed=save.without_file() if save else None)
    context = Context(Session(game.record), printer.player, stores)
    run_front_end(Controller(context, SteppingMode), printer, wanted)


def _show(game: NumberedGame, style: Style, trace: bool, *, is_first: bool) -> None:
    if game.record:
        if not is_first:
            console.write()
        for text in replay_text(game.record, game.report.file, game.number, style, trace):
            console.write(text)
    for problem in game.report.problems:
        report_problem(problem, style)
