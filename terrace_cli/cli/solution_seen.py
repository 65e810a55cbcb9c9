"""The solver's answers at a terminal count as help with the deal, as they do at the prompt."""

import sys

from terrace_cli.cli import console
from terrace_cli.errors import describe_os_error
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.text import printable_path


def note_if_seen(record: Record) -> None:
    """Make later wins of the deal helped ones, unless a script asked or the game is over.

    Call it before the answer is shown: it warns a player who has a game of the deal in play.
    """
    if record.end.status is not Status.PLAYING or not (sys.stdin.isatty() or sys.stdout.isatty()):
        return
    from terrace_cli.storage.results import Help
    from terrace_cli.storage.saves import SavedGames, note_help

    try:
        lines = SavedGames(named=record.deal.name).of_deal(record.deal)
        if in_play := next((line for line in lines if not line.is_finished), None):
            name = printable_path(in_play.name)
            console.notice(f"The solver's answer counts as help with your unfinished game {name}.")
        note_help(record.deal, Help.SOLVER)
    except OSError as error:
        console.warn(f"cannot note that this deal was helped: {describe_os_error(error)}")
