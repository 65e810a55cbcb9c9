"""`terrace play`"""

import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, deal_options, options
from terrace_cli.cli.inputs import named_file
from terrace_cli.cli.outputs import chosen_link, confirm_overwrite
from terrace_cli.cli.starts import Source
from terrace_cli.cli.terminal import OnScreen, chosen_preferences, preferred_style, run_front_end
from terrace_cli.disk import check_writable
from terrace_cli.errors import TerraceError
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.pipes import play_json, play_script
from terrace_cli.play.frontends.text import Printer
from terrace_cli.play.storage.recorder import Recorder
from terrace_cli.play.storage.statistics import has_finished_a_game
from terrace_cli.play.storage.stores import Stores

MAX_LINE = 1_000_000


def play(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A deal, a move file or a saved game's name to go on from, a folder of deals, "
            "or a deal on one line.",
        ),
    ] = None,
    game: options.Game = None,
    rule: options.Rule = None,
    seed: options.Seed = None,
    pysol: options.PySol = None,
    to: options.To = None,
    document: options.Document = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Return to an unfinished game, of --game if given.")
    ] = False,
    winnable: Annotated[
        bool | None,
        typer.Option(
            "--winnable/--no-winnable", help="Take the first seed that is proven winnable."
        ),
    ] = None,
    difficulty: deal_options.Difficulty = None,
    daily: deal_options.Daily = False,
    date: deal_options.Day = None,
    puzzle: Annotated[
        bool | None,
        typer.Option(
            "--puzzle/--no-puzzle",
            help="Find a puzzle, or play FILE as one: a move that loses is taken back.",
        ),
    ] = None,
    follow: Annotated[
        bool,
        typer.Option(
            "--follow", help="Follow a game with real cards, and ask for each that turns up."
        ),
    ] = False,
    screen: OnScreen = None,
    coach: Annotated[
        bool | None,
        typer.Option(
            "--coach/--no-coach", help="Say when a game is seen to be lost; on by default."
        ),
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option("--record", metavar="FILE", help="Write the game to a move file."),
    ] = None,
    link: options.Link = False,
    force: options.Force = False,
    format: options.Format = options.OutputFormat.TEXT,
    color: options.Color = options.ColorMode.AUTO,
    ascii: options.Ascii = False,
    four_colour: Annotated[
        bool | None,
        typer.Option("--four-colour/--no-four-colour", help="Give each suit a colour of its own."),
    ] = None,
    plain: Annotated[
        bool | None,
        typer.Option(
            "--plain/--no-plain",
            callback=console.want_plain,
            help="Put the board in words, as for a screen reader.",
        ),
    ] = None,
) -> None:
    """Play a game at a prompt, on a full screen, or from piped lines.

    At the prompt, "help" lists the moves and commands, and the game is saved after every move.
    From a pipe, the first refused move ends the run with exit code 1. With --format json, every
    line is answered with a line of JSON, and play goes on after a refusal.

    At a terminal, preferences.toml can set game, winnable, screen, coach, four-colour and plain, as
    in "screen = true". It is read from TERRACE_HOME, or else from the user's configuration
    directory, such as ~/.config/terrace.

    Examples:
        terrace play --seed 42
        terrace play --game balcony --winnable
        terrace play --daily --difficulty easy
        terrace play deals/puzzles
        terrace play deals/first-steps.yaml --record game.yaml
        terrace play replays/wood-lost.yaml --to 40
    """
    file = file and named_file(file)
    if str(record) == "-":
        raise typer.BadParameter("--record needs a file, as the game is on standard output")
    if file and record and (to is not None or document is not None):
        _refuse_own_file(file, record)
    as_json = format is options.OutputFormat.JSON
    if follow and as_json:
        raise typer.BadParameter(
            '--follow asks in words; in JSON, give a file with "stock: unknown"'
        )
    at_terminal = sys.stdin.isatty() and not as_json and file != "-"
    wanted = chosen_preferences(
        at_terminal,
        screen=screen,
        four_colour=four_colour,
        coach=coach,
        plain=plain,
        winnable=winnable,
        game=game,
    )
    choice = options.DealChoice(game, rule, seed, pysol)
    deal_filter = deal_options.chosen_filter(bool(winnable), difficulty, bool(puzzle), daily, date)
    source = Source(file, choice, to, document, resume, follow, deal_filter, at_terminal)
    start, save_file, dealer = source.start(wanted)
    linked = chosen_link(start.deal, record, "--record") if link else None
    if record:
        confirm_overwrite([record], force)
        check_writable(record)
    printer = Printer(
        preferred_style(wanted, color, ascii),
        console.notice,
        is_forced=lambda path: force and _is_forced(path, record is not None),
        for_person=at_terminal,
    )
    recorder = Recorder(record, linked, every_move=at_terminal) if record else None
    stores = Stores(autosave=at_terminal, resumed=save_file, recorder=recorder)
    controller = Controller(
        start,
        stores,
        dealer=dealer,
        puzzles=puzzle if at_terminal else bool(puzzle),
        coach=at_terminal and wanted.coach,
        for_program=as_json,
    )
    try:
        if at_terminal:
            teaches = wanted.coach and save_file is None and not has_finished_a_game()
            run_front_end(controller, printer, wanted, teaches=teaches)
        else:
            lines = () if file == "-" else _input_lines()
            (play_json if as_json else play_script)(controller, printer, lines)
    finally:
        if recorder:
            recorder.write(is_last=True)


def _refuse_own_file(file: str, record: Path) -> None:
    if os.path.exists(file) and record.exists() and record.samefile(file):
        raise typer.BadParameter("--record cannot write over a file of which only a part is played")


def _is_forced(path: Path, is_recording: bool) -> bool:
    """Beside --record, --force was for that file. A script may still replace an earlier save."""
    return not is_recording or (not sys.stdin.isatty() and _is_game_file(path))


def _is_game_file(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(16).startswith(b"format: 1\ngame: ")


def _input_lines() -> Iterator[str]:
    """Standard input, read as UTF-8 whatever the locale says."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for number, line in enumerate(iter(lambda: sys.stdin.readline(MAX_LINE + 1), ""), start=1):
        if len(line) > MAX_LINE:
            raise TerraceError(f"line {number}: this passes the limit of {MAX_LINE:,} characters")
        if number == 1 and "\0" in line[:6]:
            raise TerraceError("line 1: this is UTF-16, but piped lines must be in UTF-8")
        yield line
