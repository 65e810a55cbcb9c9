"""`terrace generate`"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.outputs import confirm_overwrite
from terrace_cli.cli.progress import progress
from terrace_cli.files.disk import write_file
from terrace_cli.files.write import deal_mapping, deal_text
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.play.session import random_seed
from terrace_cli.solver.answers import SOLVER_BUDGET
from terrace_cli.text import plural, printable

MAX_COUNT = 10**9


def generate(
    game: options.Game = None,
    rule: options.Rule = None,
    seed: options.Seed = None,
    count: Annotated[
        int,
        typer.Option(
            "--count",
            metavar="K",
            parser=options.whole_number(1, MAX_COUNT),
            help="How many deals, for seeds N, N+1 and so on.",
        ),
    ] = 1,
    winnable: Annotated[
        bool, typer.Option("--winnable", help="Skip the seeds that the solver cannot win.")
    ] = False,
    budget: options.Budget = None,
    jobs: options.Jobs = None,
    out: Annotated[
        str | None,
        typer.Option(
            "--out",
            "-o",
            metavar="PATH",
            help="The file to write, or a directory for one GAME-SEED.yaml a deal.",
        ),
    ] = None,
    force: options.Force = False,
    format: options.Format = options.OutputFormat.TEXT,
) -> None:
    """Write deal files that list every card.

    Without --seed, a seed is picked. A PATH that ends in a slash is made as a directory.

    Examples:
        terrace generate --seed 42
        terrace generate --game wood --seed 1 --count 3 --winnable -o club/
    """
    name, rules = options.chosen_rules(game, rule)
    first = random_seed() if seed is None else seed
    if first + count - 1 > MAX_SEED:
        raise typer.BadParameter(f"{count:,} deals from that seed would pass the last, {MAX_SEED}")
    seeds: Iterable[int] = range(first, first + count)
    if winnable:
        seeds = _winnable_seeds(rules, first, count, budget, jobs)
    deals = (Deal.of_seed(name, rules, each) for each in seeds)
    if out in (None, "-"):
        for text in _stream(deals, format):
            console.write(text, end="")
    elif out.endswith(("/", os.sep)) or Path(out).is_dir():
        _write_each(list(deals), format, Path(out), force)
    else:
        _write_together(deals, format, Path(out), force)


def _winnable_seeds(
    rules: Rules, first: int, count: int, budget: int | None, jobs: int | None
) -> Iterator[int]:
    from terrace_cli.solver.batch.winnable import winnable_seeds

    # Starting workers would take longer than finding one deal mostly does.
    jobs = jobs or (1 if count == 1 else None)
    with closing(winnable_seeds(rules, first, budget or SOLVER_BUDGET, jobs)) as seeds:
        found = list(progress(islice(seeds, count), count))
    yield from found


def _text(deal: Deal, format: options.OutputFormat) -> str:
    if format is options.OutputFormat.JSON:
        return json.dumps(deal_mapping(deal)) + "\n"
    return deal_text(deal)


def _stream(deals: Iterable[Deal], format: options.OutputFormat) -> Iterator[str]:
    for number, each in enumerate(deals):
        separator = "---\n" if number and format is options.OutputFormat.TEXT else ""
        yield separator + _text(each, format)


def _write_together(
    deals: Iterable[Deal], format: options.OutputFormat, path: Path, force: bool
) -> None:
    confirm_overwrite([path], force)
    deals = list(deals)
    write_file(path, "".join(_stream(deals, format)))
    _tell(deals, path)


def _write_each(
    deals: list[Deal], format: options.OutputFormat, directory: Path, force: bool
) -> None:
    paths = [directory / f"{each.name}.yaml" for each in deals]
    confirm_overwrite(paths, force)
    directory.mkdir(parents=True, exist_ok=True)
    for each, path in progress(zip(deals, paths, strict=True), len(deals)):
        write_file(path, _text(each, format))
    _tell(deals, directory if deals[1:] else paths[0])


def _tell(deals: list[Deal], path: Path) -> None:
    first, last = deals[0].seed, deals[-1].seed
    seeds = f"seed {first}" if first == last else f"seeds {first} to {last}"
    console.notice(f"Wrote {plural(len(deals), 'deal')} ({seeds}) to {printable(str(path))}")
