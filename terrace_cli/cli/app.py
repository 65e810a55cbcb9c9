"""Gathers the commands into one program, and turns what goes wrong into exit codes."""

import inspect
import re
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Annotated

import typer
from typer.core import TyperGroup, TyperOption

from terrace_cli import __version__
from terrace_cli.cli import console
from terrace_cli.cli.completion import answer_bash_after_equals
from terrace_cli.cli.options import Ascii, Color, ColorMode, Plain
from terrace_cli.errors import TerraceError, describe_os_error

# Each is the function of that name in the module of that name.
COMMANDS = (
    "play",
    "rules",
    "stats",
    "generate",
    "validate",
    "replay",
    "schema",
    "solve",
    "hint",
    "review",
    "survey",
)


def _show_version(wanted: bool) -> None:
    if wanted:
        from terrace_cli.solver.solve import CORE_KIND

        console.write(f"terrace {__version__} ({CORE_KIND} solver core)")
        raise typer.Exit


def terrace(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and whether the solver's core is compiled.",
        ),
    ] = False,
) -> None:
    """Play, check and solve the Terrace family of solitaire games.

    Examples:
        terrace play --seed 42
        terrace rules wood
        terrace solve --help
    """


def build_program(commands: Iterable[str] = COMMANDS) -> TyperGroup:
    app = typer.Typer(
        name="terrace",
        no_args_is_help=True,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    description, examples = _help_of(terrace)
    app.callback(help=description, epilog=examples)(terrace)
    for name in commands:
        function = getattr(import_module(f"terrace_cli.cli.{name}"), name)
        description, examples = _help_of(function)
        app.command(name, help=description, epilog=examples)(function)
    program = typer.main.get_command(app)
    assert isinstance(program, TyperGroup)
    _accept_display_options(program)
    return program


def _accept_display_options(program: TyperGroup) -> None:
    """Let a script pass the same display options to every command, used there or not."""

    def display(color: Color = ColorMode.AUTO, ascii: Ascii = False, plain: Plain = False) -> None:
        """Only its options are used."""

    holder = typer.Typer(add_completion=False)
    holder.command()(display)
    for option in typer.main.get_command(holder).params:
        assert isinstance(option, TyperOption)
        option.hidden, option.expose_value = True, False
        for command in program.commands.values():
            if all(own.opts != option.opts for own in command.params):
                command.params.append(option)


def _help_of(function: Callable[..., None]) -> tuple[str, str]:
    """A docstring's description, and its examples marked (by \\b) not to be wrapped."""
    description, *rest = re.split(r"(?m)^(?=Examples?:)", inspect.getdoc(function) or "")
    return description.strip(), "\b\n" + "".join(rest)


def run(args: list[str]) -> int:
    """Run one command line, and give its exit code."""
    console.prepare()
    try:
        code = _dispatch(args)
        console.flush()
        return code
    except BrokenPipeError:
        return 1
    except (TerraceError, OSError, MemoryError) as error:
        console.abandon_unwritable()
        console.notice(f"Error: {_cause(error)}")
        return 1
    finally:
        console.abandon_unwritable()


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return describe_os_error(error)
    return "out of memory" if isinstance(error, MemoryError) else str(error)


def _dispatch(args: list[str]) -> int:
    if answer_bash_after_equals():
        return 0
    # Loading only the command that was asked for keeps start-up short.
    program = build_program(args[:1] if args and args[0] in COMMANDS else COMMANDS)
    try:
        program.main(args, prog_name="terrace")
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0
