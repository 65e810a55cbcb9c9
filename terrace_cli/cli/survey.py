"""terrace survey"""

import re
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.options import OutputFormat
from terrace_cli.cli.progress import progress
from terrace_cli.cli.solver_options import PlayerChoice
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.show.survey import survey_text
from terrace_cli.solver.batch.cluster import cluster_map
from terrace_cli.solver.batch.survey import Survey
from terrace_cli.solver.batch.survey_file import SurveyFile
from terrace_cli.solver.batch.tally import Tally
from terrace_cli.solver.batch.workers import parallel_map
from terrace_cli.solver.players import Player
from terrace_cli.text import plural, printable_path, quoted, read_integer

MAX_DEALS = 10**9


def _seed_range(text: str) -> range:
    ends = [read_integer(end) for end in re.split(r"[-\N{EN DASH}]|\.\.", text, maxsplit=1)]
    first, last = ends[0], ends[-1]
    if first is None or last is None or min(first, last) < 0:
        raise typer.BadParameter(f"{quoted(text)} is not a range of seeds, such as 1-1000")
    if max(first, last) > MAX_SEED:
        raise typer.BadParameter(f"no seed is larger than {MAX_SEED}")
    if first > last:
        raise typer.BadParameter(f"{quoted(text)} runs backwards; did you mean {last}-{first}?")
    if last - first >= MAX_DEALS:
        raise typer.BadParameter(f"a survey takes at most {plural(MAX_DEALS, 'deal')}")
    return range(first, last + 1)


Seeds = Annotated[
    range,
    typer.Option(
        "--seeds", metavar="A-B", parser=_seed_range, help="The deals, from seed A to seed B."
    ),
]
Scheduler = Annotated[
    str | None,
    typer.Option("--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address."),
]
Results = Annotated[
    Path | None,
    typer.Option(
        "--out",
        "-o",
        metavar="FILE",
        help="Add a JSON line for each deal to this file, and skip the deals that it has.",
    ),
]


def survey(
    seeds: Seeds,
    game: options.Game = None,
    rule: options.Rule = None,
    player: PlayerChoice = Player.PERFECT,
    budget: options.Budget = None,
    jobs: options.Jobs = None,
    scheduler: Scheduler = None,
    out: Results = None,
    format: options.Format = OutputFormat.TEXT,
) -> None:
    """Measure how often a game is won.

    The counts are the same however many cores or machines share the work. With --out, the same
    command goes on where an earlier run stopped.

    Examples:
        terrace survey --game balcony --seeds 1-20
        terrace survey --rule redeals=0 --player fair --seeds 1-5 -o out.jsonl
    """
    if scheduler is not None and jobs is not None:
        raise typer.BadParameter("--jobs cannot be given with --scheduler, whose workers decide")
    if scheduler is not None and not scheduler.strip():
        raise typer.BadParameter("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    if str(out) == "-":
        raise typer.BadParameter("--out needs a file here, which a later run can read back")
    task = Survey(*options.chosen_rules(game, rule), player, budget or player.default_budget)
    counts = _count_verdicts(task, seeds, out, jobs, scheduler)
    tally = Tally({verdict: counts[verdict] for verdict in player.verdicts})
    if format is OutputFormat.JSON:
        summary = {"deals": tally.deals, "counts": tally.counts}
        console.write_json({"game": task.game, **summary, "low": tally.low, "high": tally.high})
    else:
        console.write(survey_text(task, seeds, tally))


def _count_verdicts(
    task: Survey, seeds: range, out: Path | None, jobs: int | None, scheduler: str | None
) -> Counter[str]:
    with ExitStack() as stack:
        file = stack.enter_context(closing(SurveyFile(out, task))) if out else None
        known = file.verdicts if file else {}
        counts = Counter(verdict for seed, verdict in known.items() if seed in seeds)
        if done := counts.total():
            console.notice(
                f"{printable_path(out)} already has {done:,} of the {len(seeds):,} deals."
            )
        waiting = (seed for seed in seeds if seed not in known)
        if scheduler is None:
            results = parallel_map(task.result, waiting, jobs, in_order=False)
        else:
            results = cluster_map(task.result, waiting, scheduler, console.notice)
        stack.enter_context(closing(results))
        kept = file.keeping(results) if file else results
        shown = stack.enter_context(closing(progress(kept, len(seeds), done=done)))
        counts.update(result["verdict"] for result in shown)
    return counts
