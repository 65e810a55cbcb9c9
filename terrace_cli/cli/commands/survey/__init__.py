"""`terrace survey`"""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from enum import StrEnum
from functools import partial
from itertools import filterfalse, product
from math import prod
from operator import itemgetter
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.commands.survey.lost_games import LostGameFolder
from terrace_cli.cli.completion import complete_game, complete_rule
from terrace_cli.cli.player_options import PlayerNames, chosen_player
from terrace_cli.cli.progress import progress
from terrace_cli.coach.answers import Effort
from terrace_cli.disk import suffix_format, write_stdout
from terrace_cli.errors import TerraceError
from terrace_cli.game.rules import Rules
from terrace_cli.game.rules.games import DEFAULT_GAME
from terrace_cli.players.lineup import SearchPlayer, is_users_bot
from terrace_cli.show.coach.answers import solution_json
from terrace_cli.show.reports.survey import forfeit_report, survey_json, survey_text
from terrace_cli.show.reports.survey_csv import csv_heading, csv_line
from terrace_cli.show.reports.survey_review import survey_review_json, survey_review_text
from terrace_cli.survey.comparison import Comparison
from terrace_cli.survey.file import SurveyFile
from terrace_cli.survey.ordering import rows_by_seed
from terrace_cli.survey.reviews import ReviewedGames, SurveyReview, run_review
from terrace_cli.survey.seeds import Seeds, read_seeds
from terrace_cli.survey.survey import Row, Survey, Task, run_task
from terrace_cli.text import fold, plural, printable_path
from terrace_cli.workers.cluster import cluster_map
from terrace_cli.workers.local import Item, Result, parallel_map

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


SeedList = Annotated[
    Seeds,
    typer.Option(
        "--seeds",
        "--seed",
        metavar="LIST",
        parser=_seeds,
        help="The deals, as in 1-1000 or 1,5,20-30.",
    ),
]
Games = Annotated[
    list[str] | None,
    typer.Option(
        "--game",
        metavar="NAME",
        autocompletion=complete_game,
        help=f"The game; {DEFAULT_GAME} unless given. Name several to compare them.",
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
Settle = Annotated[
    int | None,
    typer.Option(
        "--settle",
        metavar="POINTS",
        parser=options.whole_number(1, 50),
        help="Stop a comparison once one side is proven to win more, or the two to differ by less "
        "than this many percentage points.",
    ),
]
Strict = Annotated[
    bool, typer.Option("--strict", help="Stop with exit code 1 when a bot forfeits a deal.")
]
KeepLost = Annotated[
    Path | None,
    typer.Option("--keep-lost", metavar="DIR", help="Write each lost game into this folder."),
]
Review = Annotated[
    ReviewedGames | None,
    typer.Option(
        "--review", help="Review these games, for the chance thrown away and the kinds of mistake."
    ),
]
ReviewEffort = Annotated[
    Effort | None,
    typer.Option("--effort", help="How many rollouts --review plays; quick unless given."),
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


class Workers(NamedTuple):
    """The options that say where the deals are played."""

    jobs: options.Jobs = None
    scheduler: Scheduler = None

    def check(self) -> None:
        if self.scheduler is not None and self.jobs is not None:
            raise typer.BadParameter(
                "--jobs cannot be given with --scheduler, whose workers decide"
            )
        if self.scheduler is not None and not self.scheduler.strip():
            raise typer.BadParameter("--scheduler needs an address, such as tcp://127.0.0.1:8786")

    def map(
        self, function: Callable[[Item], Result], items: Iterable[Item], isolated: bool = False
    ) -> Generator[Result, None, None]:
        """Yield the results as they finish. Each item is a tuple that starts with a seed."""
        if self.scheduler is None:
            return parallel_map(function, items, self.jobs, in_order=False, isolated=isolated)
        return cluster_map(function, items, self.scheduler, console.notice, itemgetter(0))


def survey(
    seeds: SeedList,
    game: Games = None,
    rule: RuleValues = None,
    player: PlayerNames = None,
    budget: options.Budget = None,
    settle: Settle = None,
    strict: Strict = False,
    keep_lost: KeepLost = None,
    review: Review = None,
    effort: ReviewEffort = None,
    force: options.Force = False,
    *,
    workers: Workers,
    out: Results = None,
    format: Format = SurveyFormat.TEXT,
) -> None:
    """Measure how often a game is won, or compare players or rules.

    The counts are the same however many cores or machines share the work. With --out, the same
    command goes on where an earlier run stopped, and a larger --budget retries the unknown deals.

    Examples:
        terrace survey --game balcony --seeds 1-20
        terrace survey --game balcony --rule piles=7,8 --seeds 1-20
        terrace survey --player random,casual --seeds 1-1000 --settle 2
        terrace survey --player casual --seeds 1,5,20-22 --keep-lost lost
        terrace survey --game balcony --player casual --seeds 1-2 --review lost
        terrace survey --rule redeals=0 --player fair --seeds 1-5 -o out.jsonl
    """
    workers.check()
    _check_out(out)
    surveys = _chosen_surveys(game or [DEFAULT_GAME], rule or [], player or ["perfect"], budget)
    if settle and len(surveys) == 1:
        raise typer.BadParameter("--settle needs several players, games or rule values to compare")
    if not any(is_users_bot(each.player) for each in surveys):
        options.warn_no_effect("without a bot of your own", strict=strict)
    if all(each.player is SearchPlayer.PERFECT for each in surveys):
        when = "for the solver, which plays only wins"
        options.warn_no_effect(when, keep_lost=keep_lost, review=review)
        keep_lost = review = None
    if format is SurveyFormat.CSV:
        options.warn_no_effect("with --format csv", review=review)
        review = None
    if review is None:
        options.warn_no_effect("without --review", effort=effort)
    if keep_lost is None:
        options.warn_no_effect("without --keep-lost", force=force)

    folder = LostGameFolder(keep_lost, force) if keep_lost else None
    csv_lines = [csv_heading()]
    with ExitStack() as stack:
        file = stack.enter_context(closing(SurveyFile(out, surveys))) if out else None
        surveys = file.surveys if file else surveys
        comparison = Comparison(surveys, settle / 100 if settle else None)
        reviews = SurveyReview(surveys, review) if review else None
        stack.callback(_report_forfeits, comparison)
        with _played(surveys, seeds, file, workers) as played:
            for rows in played:
                comparison.add(rows)
                if format is SurveyFormat.CSV:
                    csv_lines += map(csv_line, rows)
                if folder:
                    folder.keep_lost(surveys, rows)
                if reviews:
                    reviews.queue(rows)
                if strict and comparison.forfeits:
                    raise TerraceError(f"--strict stopped the survey at seed {rows[0]['seed']}")
                if comparison.is_settled:
                    break
    if folder:
        folder.report()
    if format is SurveyFormat.TEXT:  # before the reviews, which take far longer than the games
        console.write(survey_text(comparison, seeds.first(comparison.deals)))
        console.flush()
    if reviews:
        _run_reviews(reviews, effort or Effort.QUICK, workers)
    if format is SurveyFormat.CSV:
        write_stdout("".join(csv_lines))
    elif format is SurveyFormat.JSON:
        reviewed = {"reviews": survey_review_json(reviews)} if reviews else {}
        console.write_json(survey_json(comparison) | reviewed)
    elif reviews:
        console.write(f"\n{survey_review_text(reviews)}")


def _check_out(out: Path | None) -> None:
    if str(out) == "-":
        raise typer.BadParameter("--out needs a file here, which a later run can read back")
    named = suffix_format(out) if out else None
    if named not in (None, "json", "text"):
        console.warn(
            f"{printable_path(out)} gets JSON lines, not {named.upper()}, so that a later run can "
            "go on from it; for CSV, give --format csv > FILE"
        )


def _chosen_surveys(
    game: list[str], rule: list[str], player: list[str], budget: int | None
) -> list[Survey]:
    """Return a survey for each player, in each game, under each combination of rule values."""
    games, names, changes = _listed(game), _listed(player), _changes_by_key(rule)
    if len(games) * len(names) * prod(map(len, changes)) > MOST_COMPARED:
        raise typer.BadParameter(f"at most {MOST_COMPARED} surveys can be compared at once")
    variants: dict[Rules, str] = {}
    for each, *changed in product(games, *changes):
        name, rules = options.chosen_rules(each, changed)
        if variants.get(rules, name) != name:
            console.warn(f"--rule makes {variants[rules]} and {name} one game, surveyed as {name}")
        variants[rules] = name
    players = list(map(chosen_player, names))
    # A budget fit for the solver would keep the fair player busy for hours.
    spender = SearchPlayer.PERFECT if SearchPlayer.PERFECT in players else SearchPlayer.FAIR
    if spender not in players:
        options.warn_no_effect("without the perfect or the fair player", budget=budget)
    return [
        Survey(name, rules, each, budget if each is spender else None)
        for rules, name in variants.items()
        for each in players
    ]


def _listed(values: list[str]) -> list[str]:
    """Return the distinct values of an option that may be repeated, or hold a list with commas."""
    return list(dict.fromkeys(each.strip() for value in values for each in value.split(",")))


def _changes_by_key(rule: list[str]) -> list[list[str]]:
    """Return the changes to compare for each key: piles=7,8 gives piles=7 and piles=8."""
    changes: dict[str, list[str]] = {}
    for change in rule:
        key, equals, values = change.partition("=")
        listed = [f"{key}={value}" for value in values.split(",")] if equals else [change]
        changes.setdefault(fold(key), []).extend(listed)
    return list(map(_listed, changes.values()))


@contextmanager
def _played(
    surveys: Sequence[Survey], seeds: Seeds, file: SurveyFile | None, workers: Workers
) -> Iterator[Iterator[list[Row]]]:
    """Give an iterator of each seed's rows, in order. Deals that `file` lacks are played."""
    total, done = len(seeds) * len(surveys), 0
    tasks: Iterator[Task] = ((seed, index) for seed in seeds for index in range(len(surveys)))
    if file:
        stored = file.stored(seeds)
        done = sum(map(file.has, stored))
        _report_stored(file.path, done, len(stored) - done, total)
        tasks = filterfalse(file.has, tasks)
    isolated = any(is_users_bot(each.player) for each in surveys)
    results = workers.map(partial(run_task, surveys, solution_json), tasks, isolated)
    counted = progress(file.appending(results) if file else results, total, done=done)
    with closing(results), closing(counted):
        yield rows_by_seed(seeds, len(surveys), file, counted)
    if file:
        file.finish()


def _run_reviews(reviews: SurveyReview, effort: Effort, workers: Workers) -> None:
    results = workers.map(partial(run_review, reviews.surveys, effort), reviews.tasks)
    with closing(results), closing(progress(results, len(reviews.tasks), "game")) as counted:
        for game in counted:
            reviews.add(game)


def _report_stored(path: Path, done: int, retried: int, total: int) -> None:
    if done:
        console.notice(f"{printable_path(path)} already has {done:,} of the {total:,} deals.")
    if retried:
        console.notice(f"Retrying {plural(retried, 'unknown deal')} with the larger budget.")


def _report_forfeits(comparison: Comparison) -> None:
    for index, forfeits in sorted(comparison.forfeits.items()):
        console.notice(forfeit_report(comparison.surveys[index], forfeits.first))
