"""`terrace generate`"""

import json
import sys
from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.outputs import confirm_overwrite
from terrace_cli.cli.progress import progress
from terrace_cli.disk import check_writable, names_folder, write_file, write_stdout
from terrace_cli.errors import TerraceError
from terrace_cli.files.limits import MAX_BYTES, MAX_MEBIBYTES
from terrace_cli.files.write import deal_mapping, deal_text
from terrace_cli.game.record import Deal
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.play.session import random_seed
from terrace_cli.solver.answers import SOLVER_BUDGET
from terrace_cli.text import plural, printable_path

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

    Without --seed, a seed is picked. A PATH that ends in a slash is made as a directory. A run
    that is stopped, or gives up, still writes the deals that it has.

    Examples:
        terrace generate --seed 42
        terrace generate --game wood --seed 1 --count 3 --winnable -o club/
    """
    name, rules = options.chosen_rules(game, rule)
    first = random_seed() if seed is None else seed
    if first + count - 1 > MAX_SEED:
        raise typer.BadParameter(f"{count:,} deals from that seed would pass the last, {MAX_SEED}")
    to_folder = out is not None and names_folder(out)
    if not to_folder:
        _check_size(Deal.of_seed(name, rules, first + count - 1), count, format, out)
    if to_folder and not winnable:
        paths = (Path(str(out), f"{name}-{each}.yaml") for each in range(first, first + count))
        confirm_overwrite(paths, force)
    seeds = _seeds(rules, first, count, budget or SOLVER_BUDGET if winnable else None, jobs)
    with closing(seeds):
        deals = (Deal.of_seed(name, rules, each) for each in seeds)
        if out is None or out == "-":
            for number, deal in enumerate(deals if sys.stdout.isatty() else progress(deals, count)):
                write_stdout(_document(deal, format, number))
        elif to_folder:
            _write_each(progress(deals, count), format, Path(out), force or not winnable)
        else:
            _write_together(progress(deals, count), format, Path(out), force)


def _seeds(
    rules: Rules, first: int, count: int, budget: int | None, jobs: int | None
) -> Generator[int, None, None]:
    """With a `budget`, only those that the solver wins."""
    if budget is None:
        yield from range(first, first + count)
        return
    from terrace_cli.solver.batch.winnable import winnable_seeds

    # Starting workers would take longer than finding one deal mostly does.
    with closing(
        winnable_seeds(rules, first, budget, jobs or (1 if count == 1 else None))
    ) as seeds:
        yield from islice(seeds, count)


def _document(deal: Deal, format: options.OutputFormat, number: int = 0) -> str:
    if format is options.OutputFormat.JSON:
        return json.dumps(deal_mapping(deal)) + "\n"
    return "---\n" * bool(number) + deal_text(deal)


def _check_size(last: Deal, count: int, format: options.OutputFormat, out: str | None) -> None:
    # With --winnable the seeds run on, and may gain a digit or two.
    most = MAX_BYTES // (len(_document(last, format, 1)) + 2)
    if count > most:
        cause = f"a file is read only up to {MAX_MEBIBYTES} MiB, which is {most:,} of these deals"
        if out not in (None, "-"):
            raise TerraceError(f"{cause}; ask for fewer, or give a folder")
        console.notice(f"Note: {cause}.")


def _write_together(
    deals: Iterable[Deal], format: options.OutputFormat, path: Path, force: bool
) -> None:
    confirm_overwrite([path], force)
    check_writable(path)
    documents: dict[int | None, str] = {}
    try:
        for number, deal in enumerate(deals):
            documents[deal.seed] = _document(deal, format, number)
    finally:
        if documents:
            write_file(path, "".join(documents.values()))
            _tell(list(documents), path)


def _write_each(
    deals: Iterable[Deal], format: options.OutputFormat, folder: Path, force: bool
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    written: dict[int | None, Path] = {}
    try:
        for deal in deals:
            path = folder / f"{deal.name}.yaml"
            confirm_overwrite([path], force)
            write_file(path, _document(deal, format))
            written[deal.seed] = path
    finally:
        if written:
            _tell(list(written), folder if len(written) > 1 else min(written.values()))


def _tell(seeds: list[int | None], path: Path) -> None:
    which = f"seeds {seeds[0]} to {seeds[-1]}" if seeds[1:] else f"seed {seeds[0]}"
    console.notice(f"Wrote {plural(len(seeds), 'deal')} ({which}) to {printable_path(path)}")
