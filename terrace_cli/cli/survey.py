"""terrace survey"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from enum import StrEnum
from functools import partial
from itertools import filterfalse, product
from math import prod
from operator import itemgetter
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.completion import complete_rule
from terrace_cli.cli.progress import progress
from terrace_cli.disk import write_stdout
from terrace_cli.show.survey import survey_json, survey_text
from terrace_cli.show.survey_csv import csv_heading, csv_line
from terrace_cli.solver.batch.cluster import cluster_map
from terrace_cli.solver.batch.comparison import Comparison
from terrace_cli.solver.batch.seeds import Seeds, read_seeds
from terrace_cli.solver.batch.survey import Bot, Row, Survey, Task, run_task
from terrace_cli.solver.batch.survey_file import SurveyFile
from terrace_cli.solver.batch.workers import parallel_map
from terrace_cli.solver.players import Player
from terrace_cli.solver.simple_players import SimplePlayer
from terrace_cli.text import did_you_mean, plural, printable_path, quoted

MOST_COMPARED = 16


class SurveyFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    CSV = "csv"


def _seeds(text: str) -> Seeds:
    try:
        return read_seeds(text)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


def _complete_player(incomplete: str) -> list[str]:
    return [player.value for player in (*Player, *SimplePlayer) if player.startswith(incomplete)]


SeedList = Annotated[
    Seeds,
    typer.Option(
        "--seeds", metavar="LIST", parser=_seeds, help="The deals, as in 1-1000 or 1,5,20-30."
    ),
]
RuleValues = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="KEY=VALUE",
        autocompletion=complete_rule,
        help="Change one of the game's rule values, or compare several, as in piles=7,8,9. "
        "May be repeated.",
    ),
]
Players = Annotated[
    list[str] | None,
    typer.Option(
        "--player",
        metavar="NAME",
        autocompletion=_complete_player,
        help="perfect (the default) knows every card, fair sees what a person sees, and "
        "MODULE:FUNCTION is your own bot. Name several to compare them.",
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
Format = Annotated[
    SurveyFormat, typer.Option("--format", help="The form of the output; csv has a row a deal.")
]


def survey(
    seeds: SeedList,
    game: options.Game = None,
    rule: RuleValues = None,
    player: Players = None,
    budget: options.Budget = None,
    jobs: options.Jobs = None,
    scheduler: Scheduler = None,
    out: Results = None,
    format: Format = SurveyFormat.TEXT,
) -> None:
    """Measure how often a game is won, or compare players or rules.

    The counts are the same however many cores or machines share the work. With --out, the same
    command goes on where an earlier run stopped, and a larger --budget retries the unknown deals.

    Examples:
        terrace survey --game balcony --seeds 1-20
        terrace survey --game balcony --rule piles=7,8 --seeds 1-20
        terrace survey --game balcony --player fair,perfect --seeds 1,5,20-30
        terrace survey --rule redeals=0 --player fair --seeds 1-5 -o out.jsonl
    """
    if scheduler is not None and jobs is not None:
        raise typer.BadParameter("--jobs cannot be given with --scheduler, whose workers decide")
    if scheduler is not None and not scheduler.strip():
        raise typer.BadParameter("--scheduler needs an address, such as tcp://127.0.0.1:8786")
    if str(out) == "-":
        raise typer.BadParameter("--out needs a file here, which a later run can read back")
    surveys = _chosen_surveys(game, rule or [], player or [Player.PERFECT], budget)
    with ExitStack() as stack:
        file = stack.enter_context(closing(SurveyFile(out, surveys))) if out else None
        surveys = file.surveys if file else surveys
        rows = stack.enter_context(closing(_rows(surveys, seeds, file, jobs, scheduler)))
        if format is SurveyFormat.CSV:
            _write_csv(rows)
            return
        comparison = Comparison(surveys)
        for index, row in rows:
            comparison.add(index, row)
    if format is SurveyFormat.JSON:
        console.write_json(survey_json(comparison))
    else:
        console.write(survey_text(comparison, seeds))


def _chosen_surveys(
    game: str | None, rule: list[str], player: list[str], budget: int | None
) -> list[Survey]:
    """One for each player under each combination of rule values."""
    names = list(dict.fromkeys(name.strip() for each in player for name in each.split(",")))
    changes = list(map(_rule_changes, rule))
    if len(names) * prod(map(len, changes)) > MOST_COMPARED:
        raise typer.BadParameter(f"at most {MOST_COMPARED} surveys can be compared at once")
    games = dict.fromkeys(options.chosen_rules(game, list(each)) for each in product(*changes))
    players = list(map(_chosen_player, names))
    # A budget fit for the solver would keep the fair player busy for hours.
    spender = Player.PERFECT if Player.PERFECT in players else Player.FAIR
    return [
        Survey(name, rules, each, budget if each is spender else None)
        for name, rules in games
        for each in players
    ]


def _rule_changes(change: str) -> list[str]:
    """From piles=7,8 to piles=7 and piles=8."""
    key, equals, values = change.partition("=")
    return [f"{key}={value}" for value in values.split(",")] if equals else [change]


def _chosen_player(name: str) -> Player | Bot:
    if name in tuple(Player):
        return Player(name)
    if name in tuple(SimplePlayer):
        return SimplePlayer(name)
    from terrace_cli.api import bots

    module, _, function = name.partition(":")
    if not (module and function) or module.endswith(".py"):
        advice = did_you_mean(name, [player.value for player in Player])
        choices = "give perfect, fair or MODULE:FUNCTION, as in bot:choose for a function in bot.py"
        message = f"{quoted(name)} is not a player; {advice or choices}"
        raise typer.BadParameter(message, param_hint="'--player'")
    try:
        return bots.Bot.named(name)
    except bots.BotError as error:
        raise typer.BadParameter(str(error), param_hint="'--player'") from None


def _rows(
    surveys: Sequence[Survey],
    seeds: Seeds,
    file: SurveyFile | None,
    jobs: int | None,
    scheduler: str | None,
) -> Generator[tuple[int, Row], None, None]:
    """Every row with its survey's index: those that the file has, and then the new ones."""
    total, done = len(seeds) * len(surveys), []
    tasks: Iterator[Task] = ((seed, index) for seed in seeds for index in range(len(surveys)))
    if file:
        stored = file.stored(seeds)
        done = list(filter(file.has, stored))
        _tell_of_stored(file.path, len(done), len(stored) - len(done), total)
        yield from file.rows(done)
        tasks = filterfalse(file.has, tasks)
    work = partial(run_task, surveys)
    if scheduler is None:
        results = parallel_map(work, tasks, jobs, in_order=False)
    else:
        results = cluster_map(work, tasks, scheduler, console.notice, seed_of=itemgetter(0))
    with closing(results):
        yield from progress(file.keeping(results) if file else results, total, done=len(done))
    if file:
        file.finish()


def _tell_of_stored(path: Path, done: int, retried: int, total: int) -> None:
    if done:
        console.notice(f"{printable_path(path)} already has {done:,} of the {total:,} deals.")
    if retried:
        console.notice(f"Retrying {plural(retried, 'unknown deal')} with the larger budget.")


def _write_csv(rows: Iterable[tuple[int, Row]]) -> None:
    """By seed, so that the order does not depend on which core finished first."""
    lines = sorted((row["seed"], index, csv_line(row)) for index, row in rows)
    write_stdout(csv_heading() + "".join(line for *_, line in lines))
