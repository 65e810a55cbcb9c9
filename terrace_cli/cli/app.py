"""Gathers the commands into one program, and turns what goes wrong into exit codes."""

import inspect
import re
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from terrace_cli import __version__
from terrace_cli.cli import console
from terrace_cli.cli.completion import completing_after_signs
from terrace_cli.cli.options import Ascii, Color, ColorMode, Plain
from terrace_cli.errors import TerraceError, describe_os_error

# Each is the function of that name in the module of that name.
COMMANDS = (
    "play",
    "rules",
    "saves",
    "stats",
    "generate",
    "validate",
    "replay",
    "show",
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


class _Command(TyperCommand):
    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        """From 0.28, typer puts braces round an argument that is required."""
        return [piece.strip("{}") for piece in super().collect_usage_pieces(ctx)]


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
        app.command(name, cls=_Command, help=description, epilog=examples)(function)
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


def run(args: list[str] | None = None) -> int:
    """Run one command line, by default the program's own, and give its exit code."""
    console.prepare()
    try:
        with _signals_as_exits(), completing_after_signs():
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


@contextmanager
def _signals_as_exits() -> Iterator[None]:
    """So that a command which is told to end still writes what it has."""

    def leave(number: int, _frame: object) -> None:
        raise SystemExit(128 + number)

    with ExitStack() as handlers:
        for number in filter(None, (signal.SIGTERM, getattr(signal, "SIGHUP", None))):
            if signal.getsignal(number) is signal.SIG_DFL:  # and not ignored, as by nohup
                handlers.callback(signal.signal, number, signal.signal(number, leave))
        yield


def _dispatch(args: list[str] | None) -> int:
    # Loading only the command that was asked for keeps start-up short.
    first = (sys.argv[1:] if args is None else args)[:1]
    program = build_program(first if first and first[0] in COMMANDS else COMMANDS)
    try:
        # On Windows typer expands wildcards, but only if it reads the arguments itself.
        program.main(args, prog_name="terrace")
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0
