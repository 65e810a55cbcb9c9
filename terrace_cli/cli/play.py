"""`terrace play`"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record
from terrace_cli.cli.outputs import confirm_overwrite
from terrace_cli.cli.resume import chosen_save
from terrace_cli.errors import TerraceError
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.pipes import play_json, play_script
from terrace_cli.play.frontends.prompt import Prompt
from terrace_cli.play.frontends.text import Printer
from terrace_cli.play.storage.recorder import Recorder
from terrace_cli.play.storage.saves import SaveFile, save_behind
from terrace_cli.play.storage.stores import Stores
from terrace_cli.text import printable_path

MAX_LINE = 1_000_000


def play(
    file: Annotated[
        str | None,
        typer.Argument(metavar="[FILE]", help="A deal to play, or a move file to go on from."),
    ] = None,
    game: options.Game = None,
    rule: options.Rule = None,
    seed: options.Seed = None,
    resume: Annotated[bool, typer.Option("--resume", help="Return to an unfinished game.")] = False,
    winnable: Annotated[
        bool, typer.Option("--winnable", help="Take the first seed that is proven winnable.")
    ] = False,
    record: Annotated[
        Path | None,
        typer.Option("--record", metavar="FILE", help="Write the game to a move file."),
    ] = None,
    force: options.Force = False,
    format: options.Format = options.OutputFormat.TEXT,
    color: options.Color = options.ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Play a game at a prompt, or from piped lines.

    At the prompt, "help" lists the moves and commands, and the game is saved after every move.
    From a pipe, the first refused move ends the run with exit code 1. With --format json, every
    line is answered with a line of JSON, and play goes on after a refusal.

    Examples:
        terrace play --seed 42
        terrace play --game balcony --winnable
        terrace play deals/first-steps.yaml --record game.yaml
    """
    _refuse_clashes(file, resume, winnable, record)
    as_json = format is options.OutputFormat.JSON
    at_terminal = sys.stdin.isatty() and not as_json and file != "-"
    save_file: SaveFile | None
    if resume:
        options.refuse_deal_options("--resume", game, rule, seed)
        save_file, start, _ = chosen_save(ask=at_terminal)
    else:
        start = chosen_record(file, game, rule, seed)
        save_file = save_behind(Path(file), start) if file and at_terminal else None
    if record:
        confirm_overwrite([record], force)
    printer = Printer(
        options.chosen_style(color, ascii, plain),
        console.notice,
        lambda path: _may_overwrite(path, force, record is not None),
    )
    recorder = Recorder(record, every_move=at_terminal) if record else None
    stores = Stores(autosave=at_terminal, resumed=save_file, recorder=recorder)
    controller = Controller(start, stores, winnable=winnable)
    try:
        if at_terminal:
            Prompt(controller, printer, teach=save_file is None).run()
        else:
            lines = () if file == "-" else _input_lines()
            (play_json if as_json else play_script)(controller, printer, lines)
    finally:
        if recorder:
            recorder.write(is_last=True)


def _refuse_clashes(file: str | None, resume: bool, winnable: bool, record: Path | None) -> None:
    choices = {"a file": file is not None, "--resume": resume, "--winnable": winnable}
    given = [name for name, is_given in choices.items() if is_given]
    if len(given) > 1:
        raise typer.BadParameter(f"{given[1]} cannot be given with {given[0]}")
    if str(record) == "-":
        raise typer.BadParameter("--record needs a file, as the game is on standard output")


def _may_overwrite(path: Path, force: bool, is_recording: bool) -> bool:
    """Beside --record, --force was for that file. A script may still replace an earlier save."""
    if force and (not is_recording or (not sys.stdin.isatty() and _is_game_file(path))):
        return True
    return console.confirm(f"Replace {printable_path(path)}?")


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
