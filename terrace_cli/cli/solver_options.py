"""What the solver's commands share on their command lines."""

from typing import Annotated

import typer

from terrace_cli.cli.inputs import chosen_record
from terrace_cli.cli.options import DealChoice
from terrace_cli.game.record import Record

PositionFile = Annotated[
    str | None,
    typer.Argument(
        metavar="[FILE]",
        show_default=False,
        help="A deal, a move file or a saved game's name for the position after its last move, "
        "a deal on one line, or - for standard input.",
    ),
]


def named_record(
    file: str | None,
    choice: DealChoice,
    *,
    to: int | None,
    document: int | None,
) -> Record:
    """Like `chosen_record`, but an answer about a deal picked at random would help nobody."""
    if file is None and choice.seed is None and choice.pysol is None:
        raise typer.BadParameter("say which deal, with a FILE or with --seed N")
    return chosen_record(file, choice, to=to, document=document)
