"""`terrace play`"""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, deal_options, options
from terrace_cli.cli.commands.play.starts import Source
from terrace_cli.cli.inputs import named_file
from terrace_cli.cli.outputs import check_move_file_name, chosen_link, confirm_overwrite
from terrace_cli.cli.terminal import (
    OnScreen,
    chosen_preferences,
    input_lines,
    player_at_input,
    printer_for,
    run_for_player,
)
from terrace_cli.disk import check_writable
from terrace_cli.picks.deal_filter import DealFilter
from terrace_cli.play.controller import Controller
from terrace_cli.play.dealing import Dealer
from terrace_cli.play.mode import Context
from terrace_cli.play.player import PROGRAM, SCRIPT
from terrace_cli.play.saving.recorder import Recorder
from terrace_cli.play.saving.stores import Stores
from terrace_cli.storage.saves import has_finished_a_game


def play(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A deal, a move file or a saved game's name to go on from, a folder of deals, "
            "or a deal on one line.",
        ),
    ] = None,
    *,
    choice: options.DealChoice,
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
    events: Annotated[
        bool, typer.Option("--events", help="In JSON, also list all that each line brings about.")
    ] = False,
    four_colour: Annotated[
        bool | None,
        typer.Option("--four-colour/--no-four-colour", help="Give each suit a colour of its own."),
    ] = None,
    display: console.Display,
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
    player = player_at_input() if file != "-" else SCRIPT
    if format is options.OutputFormat.JSON:
        player = PROGRAM
    if follow and player.reads_json:
        raise typer.BadParameter(
            '--follow asks in words; in JSON, give a file with "stock: unknown"'
        )
    if not player.is_coached:
        options.warn_no_effect("in piped play", coach=coach, no_coach=coach is False)
    if not player.reads_json:
        options.warn_no_effect("without --format json", events=events)
    if deal_options.filter_of(choice):
        options.warn_no_effect("where the solver picks the deal", no_winnable=winnable is False)
    if player.reads_json or not console.style().color:
        options.warn_no_effect("without colour", four_colour=four_colour)
    flags = {"four_colour": four_colour, "coach": coach, "winnable": winnable, "game": choice.game}
    wanted = chosen_preferences(player, screen=screen, plain=display.plain, **flags)
    dealer = Dealer(DealFilter() if wanted.winnable else None, as_puzzles=puzzle)
    source = Source(file, choice, to, document, resume, follow, player)
    game, save = source.start(dealer, wanted.game)
    linked = chosen_link(game.deal, record, "--record") if link else None
    if record:
        check_move_file_name(record)
        confirm_overwrite([record], force)
        check_writable(record)
    printer = printer_for(player, wanted)
    printer.is_forced = lambda path: force and _is_forced(path, record is not None)
    recorder = Recorder(record, linked, every_move=player.is_at_terminal) if record else None
    stores = Stores(autosave=player.has_record, resumed=save, recorder=recorder)
    controller = Controller(Context(game, player, stores, dealer))
    lines = () if file == "-" else input_lines()
    is_coached = player.is_coached and wanted.coach
    printer.offers_course = is_coached and save is None and not has_finished_a_game()
    try:
        run_for_player(controller, printer, wanted, lines, with_events=events)
    finally:
        if recorder:
            recorder.write(is_last=True)


def _refuse_own_file(file: str, record: Path) -> None:
    if os.path.exists(file) and record.exists() and record.samefile(file):
        raise typer.BadParameter("--record cannot write over a file of which only a part is played")


def _is_forced(path: Path, is_recording: bool) -> bool:
    """Return whether --force lets `save` replace `path`.

    Beside --record, --force was meant for that file, but a script may still replace a game.
    """
    return not is_recording or (not sys.stdin.isatty() and _is_game_file(path))


def _is_game_file(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(32).startswith((b"format: 1\ngame: ", b'{"format": 1, "game": '))
