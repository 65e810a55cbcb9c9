"""`terrace hint`"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record
from terrace_cli.cli.options import OutputFormat
from terrace_cli.cli.progress import progress_bar
from terrace_cli.cli.solution_seen import note_if_seen
from terrace_cli.coach.answers import Effort
from terrace_cli.show.coach.advice import advice_json, advice_text
from terrace_cli.show.coach.answers import caveats
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET, Verdict

Peek = Annotated[bool, typer.Option("--peek", help="Ask the solver, which looks into the stock.")]
All = Annotated[bool, typer.Option("--all", help="List every move, with the chance after it.")]
EffortChoice = Annotated[
    Effort, typer.Option("--effort", help="How many rollouts to play for each chance.")
]


def hint(
    file: options.PositionFile = None,
    *,
    choice: options.DealChoice,
    to: options.To = None,
    document: options.Document = None,
    peek: Peek = False,
    all_moves: All = False,
    effort: EffortChoice = Effort.NORMAL,
    budget: options.Budget = None,
    format: options.Format = OutputFormat.TEXT,
) -> None:
    """Suggest a move, say why, and give the chance of winning.

    The hint rests only on what a player can see, so it gives nothing away. With --peek it comes
    from a line that wins, if the solver finds one; with --all too, each move gets the solver's
    verdict.

    The chance comes from rollouts: games played on from shuffles of the hidden cards. --effort deep
    plays more of them, for a narrower margin of error.

    Examples:
        terrace hint --seed 42
        terrace hint --seed 42 --all
        terrace hint deals/endgame.yaml --peek
    """
    from terrace_cli.coach.advice import advise, advise_peeking

    record = chosen_record(file, choice, to=to, document=document)
    view = record.end.view
    with progress_bar(len(view.legal), "move") as show:
        if peek:
            advice = advise_peeking(
                record,
                budget or SOLVER_BUDGET,
                all_moves=all_moves,
                effort=effort,
                on_progress=show,
            )
        else:
            advice = advise(
                view, budget or FAIR_BUDGET, all_moves=all_moves, effort=effort, on_progress=show
            )
    if peek:
        note_if_seen(record)
    if format is OutputFormat.JSON:
        console.write_json(advice_json(advice))
    else:
        console.write(advice_text(advice, view, console.style()))
    if peek:
        for caveat in caveats(record, advice.hint.verdict is Verdict.UNWINNABLE):
            console.notice(caveat)
