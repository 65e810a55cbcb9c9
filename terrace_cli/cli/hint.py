"""terrace hint"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.options import ColorMode, OutputFormat
from terrace_cli.cli.progress import progress_bar
from terrace_cli.cli.solver_options import PositionFile, named_record
from terrace_cli.show.advice import advice_json, advice_text
from terrace_cli.show.answers import caveats
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Verdict

Peek = Annotated[bool, typer.Option("--peek", help="Ask the solver, which looks into the stock.")]
All = Annotated[bool, typer.Option("--all", help="List every move, with the chance after it.")]


def hint(
    file: PositionFile = None,
    game: options.Game = None,
    rule: options.Rule = None,
    seed: options.Seed = None,
    pysol: options.PySol = None,
    to: options.To = None,
    document: options.Document = None,
    peek: Peek = False,
    all_moves: All = False,
    budget: options.Budget = None,
    format: options.Format = OutputFormat.TEXT,
    color: options.Color = ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Suggest a move, say why, and give the chance of winning.

    The hint rests only on what a player can see, so it gives nothing away. With --peek it comes
    from a line that wins, if the solver finds one; with --all too, each move gets the solver's
    verdict.

    Examples:
        terrace hint --seed 42
        terrace hint --seed 42 --all
        terrace hint deals/endgame.yaml --peek
    """
    from terrace_cli.solver.advice import advise, advise_peeking

    choice = options.DealChoice(game, rule, seed, pysol)
    record = named_record(file, choice, to=to, document=document)
    if peek:
        with progress_bar(len(record.end.legal), "move") as show:
            advice = advise_peeking(
                record, budget or SOLVER_BUDGET, all_moves=all_moves, on_progress=show
            )
    else:
        advice = advise(record.end.view, budget or FAIR_BUDGET, all_moves=all_moves)
    if format is OutputFormat.JSON:
        console.write_json(advice_json(advice))
    else:
        console.write(
            advice_text(advice, record.end.view, options.chosen_style(color, ascii, plain))
        )
    for caveat in caveats(record, advice.hint.verdict is Verdict.UNWINNABLE) if peek else ():
        console.notice(caveat)
