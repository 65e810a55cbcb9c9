"""What the commands that play share: a person's preferences, and the front end for them."""

import io
import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Annotated

import typer

from terrace_cli.cli import console
from terrace_cli.cli.loading import loading
from terrace_cli.errors import TerraceError
from terrace_cli.frontends.keyboard import can_redraw
from terrace_cli.frontends.pipes import play_json, play_script
from terrace_cli.frontends.printer import Printer
from terrace_cli.frontends.prompt import Prompt
from terrace_cli.play.controller import Controller
from terrace_cli.play.player import PERSON, SCRIPT, Player
from terrace_cli.storage.preferences import Preferences, read_preferences

MAX_LINE = 1_000_000

OnScreen = Annotated[
    bool | None,
    typer.Option("--screen/--no-screen", help="Use a fixed table, and the mouse too."),
]


def player_at_input() -> Player:
    """Return who is typing: a person if standard input is a terminal, and else a script."""
    return PERSON if sys.stdin.isatty() else SCRIPT


def chosen_preferences(
    player: Player, *, screen: bool | None, plain: bool | None, **flags: object
) -> Preferences:
    """Return a person's preferences with the flags applied. `screen` needs a capable terminal."""
    wanted = (read_preferences() if player.is_at_terminal else Preferences()).overridden(
        screen=screen, plain=plain or (False if screen else plain), **flags
    )
    has_screen = wanted.screen and player.is_at_terminal and can_redraw() and not wanted.plain
    if screen and not has_screen:
        cause = "cannot be given with --plain" if plain else "needs a terminal that can redraw"
        raise typer.BadParameter(f"--screen {cause}")
    return wanted._replace(screen=has_screen)


def printer_for(player: Player, wanted: Preferences) -> Printer:
    style = console.style()
    style = replace(style, plain=style.plain or wanted.plain, four_colour=wanted.four_colour)
    return Printer(style, player, console.notice, wanted.coach)


def run_for_player(
    controller: Controller,
    printer: Printer,
    wanted: Preferences,
    lines: Iterable[str],
    *,
    greeting: str | None = None,
    with_events: bool = False,
) -> None:
    """Give a person the prompt or the screen, and answer the `lines` of a script or a program."""
    if printer.player.is_at_terminal:
        run_front_end(controller, printer, wanted, greeting)
    elif printer.player.reads_json:
        play_json(controller, printer, lines, with_events=with_events)
    else:
        printer.say(greeting)
        play_script(controller, printer, lines)


def run_front_end(
    controller: Controller, printer: Printer, wanted: Preferences, greeting: str | None = None
) -> None:
    with loading():
        if wanted.screen:
            from terrace_cli.frontends.screen.screen import Screen

            run = Screen(controller, printer).run
        else:
            run = Prompt(controller, printer).run
    run(greeting)


def input_lines() -> Iterator[str]:
    """Yield the lines of standard input, read as UTF-8 whatever the locale says."""
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
    for number, line in enumerate(iter(lambda: sys.stdin.readline(MAX_LINE + 1), ""), start=1):
        if len(line) > MAX_LINE:
            raise TerraceError(f"line {number}: this passes the limit of {MAX_LINE:,} characters")
        if number == 1 and "\0" in line[:6]:
            raise TerraceError("line 1: this is UTF-16, but piped lines must be in UTF-8")
        yield line
