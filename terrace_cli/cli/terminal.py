"""What `play` and `replay --step` share: a person's preferences, and the front end for them."""

from dataclasses import replace
from typing import Annotated

import typer

from terrace_cli.cli import options
from terrace_cli.play.coach import Coach
from terrace_cli.play.controller import Controller
from terrace_cli.play.frontends.keyboard import can_redraw
from terrace_cli.play.frontends.prompt import Prompt
from terrace_cli.play.frontends.text import Printer
from terrace_cli.play.storage.preferences import Preferences, read_preferences
from terrace_cli.show.style import Style

OnScreen = Annotated[
    bool | None,
    typer.Option("--screen/--no-screen", help="Use a fixed table, and the mouse too."),
]


def chosen_preferences(
    at_terminal: bool, *, screen: bool | None, plain: bool | None, **flags: object
) -> Preferences:
    """The flags over the file, with `screen` set only where there can be one."""
    wanted = (read_preferences() if at_terminal else Preferences()).overridden(
        screen=screen, plain=plain or (False if screen else plain), **flags
    )
    has_screen = wanted.screen and at_terminal and can_redraw() and not wanted.plain
    if screen and not has_screen:
        cause = "cannot be given with --plain" if plain else "needs a terminal that can redraw"
        raise typer.BadParameter(f"--screen {cause}")
    return wanted._replace(screen=has_screen)


def preferred_style(wanted: Preferences, color: options.ColorMode, ascii: bool) -> Style:
    return replace(options.chosen_style(color, ascii, wanted.plain), four_colour=wanted.four_colour)


def run_front_end(
    controller: Controller, printer: Printer, wanted: Preferences, *, teaches: bool = False
) -> None:
    coach = Coach(wanted.coach, teaches)
    if wanted.screen:
        from terrace_cli.play.frontends.screen.screen import Screen

        Screen(controller, printer, coach).run()
    else:
        Prompt(controller, printer, coach).run()
