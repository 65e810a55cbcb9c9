"""The program: its commands, and the exit code for each thing that can go wrong."""

import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from terrace_cli.cli import console
from terrace_cli.cli.command import TerraceCommand, with_option_sets
from terrace_cli.cli.help import COMMAND_GROUPS, help_settings, write_help
from terrace_cli.cli.loading import loading
from terrace_cli.errors import TerraceError, describe_os_error
from terrace_cli.version import __version__

COMMANDS = tuple(name for names in COMMAND_GROUPS.values() for name in names)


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


class _Program(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        write_help(self, ctx, formatter)


def build_program(commands: Iterable[str] = COMMANDS) -> TyperGroup:
    app = typer.Typer(
        name="terrace",
        cls=_Program,
        callback=terrace,
        **help_settings(terrace),
        no_args_is_help=True,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in commands:
        function = getattr(import_module(f"terrace_cli.cli.commands.{name}"), name)
        app.command(name, cls=TerraceCommand, **help_settings(function))(with_option_sets(function))
    program = typer.main.get_command(app)
    assert isinstance(program, TyperGroup)
    return program


def run(args: list[str] | None = None) -> int:
    """Run one command line, by default the program's own, and return its exit code."""
    console.prepare()
    try:
        with _signals_as_exits():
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
    """Turn SIGTERM and SIGHUP into `SystemExit`, so that a command can save its results."""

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
    with loading():
        program = build_program(first if first and first[0] in COMMANDS else COMMANDS)
    try:
        # On Windows typer expands wildcards, but only if it reads the arguments itself.
        program.main(args, prog_name="terrace")
    except SystemExit as leaving:
        return int(leaving.code or 0)
    return 0
