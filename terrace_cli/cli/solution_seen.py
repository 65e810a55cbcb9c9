"""The solver's answers at a terminal count as help with the deal, as they do at the prompt."""

import sys

from terrace_cli.cli import console
from terrace_cli.errors import describe_os_error
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record


def note_if_seen(record: Record) -> None:
    """Make later wins of the deal helped ones, unless a script asked or the game is over."""
    if record.end.status is not Status.PLAYING or not (sys.stdin.isatty() or sys.stdout.isatty()):
        return
    from terrace_cli.storage.stores import note_solution_seen

    try:
        note_solution_seen(record.deal)
    except OSError as error:
        console.warn(f"cannot note that this deal was helped: {describe_os_error(error)}")
