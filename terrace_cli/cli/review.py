"""terrace review"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record
from terrace_cli.cli.options import ColorMode, OutputFormat
from terrace_cli.show.answers import review_text
from terrace_cli.solver.answers import SOLVER_BUDGET

MoveFile = Annotated[str, typer.Argument(metavar="FILE", help="A move file; - is standard input.")]


def review(
    file: MoveFile,
    document: options.Document = None,
    budget: options.Budget = None,
    format: options.Format = OutputFormat.TEXT,
    color: options.Color = ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Find the move that lost a recorded game.

    Names the first move after which the solver proves that no win was left, and a move that
    would have kept one. The budget applies to each position that is looked at.

    Examples:
        terrace review replays/balcony-lost.yaml
    """
    from terrace_cli.solver import review as reviewer

    budget = budget or SOLVER_BUDGET
    found = reviewer.review(chosen_record(file, document=document), budget)
    if format is OutputFormat.JSON:
        console.write_json(
            {
                "move_number": found.move_number,
                "move": found.move and str(found.move),
                "instead": found.instead and str(found.instead),
                "certain": found.certain,
            }
        )
    else:
        style = options.chosen_style(color, ascii, plain)
        console.write(style.sentence(review_text(found, budget)))
