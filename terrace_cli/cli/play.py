"""`terrace play`"""

import io
import sys
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record
from terrace_cli.cli.outputs import may_replace
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.words import printable
from terrace_cli.play.table import CommandError, Table

if TYPE_CHECKING:
    from terrace_cli.play.saves import SaveFile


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
    from terrace_cli.play.recorder import recording
    from terrace_cli.play.session import Session

    _refuse_clashes(file, resume, winnable, record)
    as_json = format is options.OutputFormat.JSON
    at_terminal = sys.stdin.isatty() and not as_json and file != "-"
    if resume:
        options.refuse_deal_options("--resume", game, rule, seed)
        start, save_file = _resumed(ask=at_terminal)
    else:
        start = chosen_record(file, game, rule, seed)
        save_file = _own_save(file) if file and at_terminal else None
    if record:
        may_replace([record], force)
    if winnable:
        start = _first_winnable(start.deal)
    table = Table(
        Session(start),
        options.chosen_style(color, ascii, plain),
        deal_again=partial(_deal_again, winnable=winnable),
        may_replace=lambda path: force or console.confirm(f"Replace {printable(str(path))}?"),
        on_search=_announce_search,
    )
    with recording(table, record) as update_record:
        if at_terminal:
            from terrace_cli.play.prompt import Prompt

            Prompt(table, save_file, console.notice, update_record).run()
        else:
            _play_piped(table, () if file == "-" else _input_lines(), as_json)


def _refuse_clashes(file: str | None, resume: bool, winnable: bool, record: Path | None) -> None:
    choices = {"a file": file is not None, "--resume": resume, "--winnable": winnable}
    given = [name for name, is_given in choices.items() if is_given]
    if len(given) > 1:
        raise typer.BadParameter(f"{given[1]} cannot be given with {given[0]}")
    if str(record) == "-":
        raise typer.BadParameter("--record needs a file, as the game is on standard output")


def _resumed(ask: bool) -> tuple[Record, "SaveFile | None"]:
    from terrace_cli.cli.resume import chosen_save

    saved = chosen_save(ask)
    return saved.record, saved.file


def _own_save(file: str) -> "SaveFile | None":
    from terrace_cli.play.saves import SaveFile

    return SaveFile.at(Path(file))


def _first_winnable(like: Deal) -> Record:
    try:
        return Record(_deal_again(like, like.seed, winnable=True))
    except CommandError as error:
        raise console.Failure(str(error)) from None


def _deal_again(like: Deal, seed: int | None, *, winnable: bool) -> Deal:
    rules, seed = like.start.rules, options.chosen_seed(seed)
    if winnable:
        from terrace_cli.solver.winnable import NoWinnableDeal, winnable_seeds

        _announce_search()
        try:
            seed = next(winnable_seeds(rules, seed))
        except NoWinnableDeal as error:
            raise CommandError(str(error)) from None
        console.notice(f"Seed {seed} is proven winnable.")
    return Deal(like.game, deal(rules, seed), seed)


def _announce_search() -> None:
    if sys.stderr.isatty():
        console.notice("Searching; Ctrl-C stops it.")


def _input_lines() -> Iterable[str]:
    """Standard input, read as the files are whatever the locale says."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    return sys.stdin


def _play_piped(table: Table, lines: Iterable[str], as_json: bool) -> None:
    from terrace_cli.play.piped import RefusedLineError, play_json, play_script

    try:
        (play_json if as_json else play_script)(table, lines)
    except RefusedLineError as error:
        raise console.Failure(str(error)) from None
