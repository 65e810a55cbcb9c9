"""terrace hint"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.options import ColorMode, OutputFormat
from terrace_cli.cli.solver_options import PositionFile, named_record
from terrace_cli.show.answers import FILL_NOTE, hint_text, rests_on_fill
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET

Peek = Annotated[bool, typer.Option("--peek", help="Ask the solver, which looks into the stock.")]


def hint(
    file: PositionFile = None,
    game: options.Game = None,
    rule: options.Rule = None,
    seed: options.Seed = None,
    to: options.To = None,
    document: options.Document = None,
    peek: Peek = False,
    budget: options.Budget = None,
    format: options.Format = OutputFormat.TEXT,
    color: options.Color = ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Suggest a move, and say why.

    The hint rests only on what a player can see, so it gives nothing away. With --peek it comes
    from a line that wins, if the solver finds one.

    Examples:
        terrace hint --seed 42
        terrace hint deals/endgame.yaml --peek
    """
    from terrace_cli.solver import hint as adviser

    record = named_record(file, game, rule, seed, to=to, document=document)
    if peek:
        advice = adviser.peek(record, budget or SOLVER_BUDGET)
    else:
        advice = adviser.hint(record.end.view, budget or FAIR_BUDGET)
    if format is OutputFormat.JSON:
        move = advice.move and str(advice.move)
        console.write_json({"move": move, "why": advice.why})
    else:
        console.write(options.chosen_style(color, ascii, plain).sentence(hint_text(advice)))
    if peek and rests_on_fill(record):
        console.notice(FILL_NOTE)
