"""`terrace generate`"""

import sys
from collections.abc import Generator, Iterable
from contextlib import closing
from datetime import date, timedelta
from enum import StrEnum
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, deal_options, options
from terrace_cli.cli.outputs import confirm_overwrite
from terrace_cli.cli.progress import progress
from terrace_cli.disk import check_writable, names_folder, write_file, write_stdout
from terrace_cli.errors import TerraceError
from terrace_cli.files.limits import MAX_BYTES, MAX_MEBIBYTES
from terrace_cli.files.write import deal_file_name, deal_json, deal_text, later_document
from terrace_cli.game.record import Deal
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.picks.deal_filter import DealFilter, first_seed_of_day
from terrace_cli.text import plural, printable_path

MAX_COUNT = 10**9


class DealFormat(StrEnum):
    YAML = "yaml"
    JSON = "json"
    TEXT = "text"

    @property
    def suffix(self) -> str:
        return ".json" if self is DealFormat.JSON else ".yaml"


def generate(
    choice: options.DealChoice,
    count: Annotated[
        int,
        typer.Option(
            "--count",
            metavar="K",
            parser=options.whole_number(1, MAX_COUNT),
            help="How many deals, for seeds N, N+1 and so on, or for that many days.",
        ),
    ] = 1,
    budget: options.Budget = None,
    jobs: options.Jobs = None,
    out: Annotated[
        str | None,
        typer.Option(
            "--out",
            "-o",
            metavar="PATH",
            help="The file to write, or a directory that gets a file for each deal.",
        ),
    ] = None,
    force: options.Force = False,
    format: Annotated[DealFormat, options.FORMAT] = DealFormat.YAML,
) -> None:
    """Write deal files that list every card.

    Without --seed, a seed is picked. A PATH that ends in a slash is made as a directory, and one
    that ends in .json gets a line of JSON for each deal. A run that is stopped, or gives up, still
    writes the deals that it has. The format text is the same as yaml.

    Examples:
        terrace generate --seed 42
        terrace generate --game wood --seed 1 --count 3 --winnable -o club/
        terrace generate --puzzle --difficulty easy --seed 1
        terrace generate --game balcony --date 2027-02-01 --count 7 -o week/
    """
    deal_filter = deal_options.filter_of(choice)
    if choice.pysol and (count > 1 or budget):
        raise typer.BadParameter("--pysol takes no --count or --budget")
    if deal_filter and deal_filter.day:
        _check_days(deal_filter.day, count, budget)
    first = deal_options.first_candidate(choice, deal_filter)
    if (first.seed or 0) + count - 1 > MAX_SEED:
        raise typer.BadParameter(f"{count:,} deals from that seed would pass the last, {MAX_SEED}")
    to_folder = out is not None and names_folder(out)
    if not to_folder:
        _check_size(first, count, format, out)
    if deal_filter:
        deal_filter = deal_filter._replace(budget=budget or deal_filter.budget)
        deals = _found_deals(first, count, deal_filter, jobs)
    else:
        options.warn_no_effect("unless the solver picks the deals", budget=budget, jobs=jobs)
        deals = _consecutive_deals(first, count)
    if to_folder and not deal_filter:  # every name is known, so ask once and before any is written
        names = (deal_file_name(deal, format.suffix) for deal in _consecutive_deals(first, count))
        confirm_overwrite((Path(str(out), name) for name in names), force)
    with closing(deals):
        if out is None or out == "-":
            for number, deal in enumerate(deals if sys.stdout.isatty() else progress(deals, count)):
                write_stdout(_document(deal, format, number))
        elif to_folder:
            _write_folder(progress(deals, count), format, Path(out), force or not deal_filter)
        else:
            _write_one_file(progress(deals, count), format, Path(out), force)


def _check_days(first_day: date, count: int, budget: int | None) -> None:
    if budget:
        raise typer.BadParameter("a day's deal is the same for everyone, so it takes no --budget")
    if count - 1 > (date.max - first_day).days:
        raise typer.BadParameter(f"{count:,} days from {first_day} would pass the last, {date.max}")


def _consecutive_deals(first: Deal, count: int) -> Generator[Deal, None, None]:
    yield first
    for step in range(1, count):
        yield Deal.of_seed(first.game, first.start.rules, (first.seed or 0) + step)


def _found_deals(
    first: Deal, count: int, deal_filter: DealFilter, jobs: int | None
) -> Generator[Deal, None, None]:
    from terrace_cli.picks.search import find_deals

    if first_day := deal_filter.day:
        for day in (first_day + timedelta(days) for days in range(count)):
            start = Deal.of_seed(first.game, first.start.rules, first_seed_of_day(day, first.game))
            yield deal_options.found_deal(start, deal_filter._replace(day=day), jobs)
        return
    if count == 1:
        yield deal_options.found_deal(first, deal_filter, jobs)
        return
    with closing(find_deals(first, deal_filter, jobs)) as deals:
        yield from islice(deals, count)


def _document(deal: Deal, format: DealFormat, number: int = 0) -> str:
    """Return the text of a deal that has `number` others before it in its file."""
    text = deal_json(deal) if format is DealFormat.JSON else deal_text(deal)
    return later_document(text) if number else text


def _check_size(first: Deal, count: int, format: DealFormat, out: str | None) -> None:
    """Refuse a file too large to be read back, or warn of it on standard output."""
    # The seeds gain digits, and two more where some are skipped.
    growth = len(str((first.seed or 0) + count - 1)) - len(str(first.seed)) + 2
    most = MAX_BYTES // (len(_document(first, format, 1)) + growth)
    if count > most:
        cause = f"a file is read only up to {MAX_MEBIBYTES} MiB, which is {most:,} of these deals"
        if out not in (None, "-"):
            raise TerraceError(f"{cause}; ask for fewer, or give a folder")
        console.notice(f"Note: {cause}.")


def _write_one_file(deals: Iterable[Deal], format: DealFormat, path: Path, force: bool) -> None:
    confirm_overwrite([path], force)
    check_writable(path)
    documents: dict[int | None, str] = {}
    try:
        for number, deal in enumerate(deals):
            documents[deal.seed] = _document(deal, format, number)
    finally:
        if documents:
            write_file(path, "".join(documents.values()))
            _report_written(list(documents), path)


def _write_folder(deals: Iterable[Deal], format: DealFormat, folder: Path, force: bool) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    written: dict[int | None, Path] = {}
    try:
        for deal in deals:
            path = folder / deal_file_name(deal, format.suffix)
            confirm_overwrite([path], force)
            write_file(path, _document(deal, format))
            written[deal.seed] = path
    finally:
        if written:
            _report_written(list(written), folder if len(written) > 1 else min(written.values()))


def _report_written(seeds: list[int | None], path: Path) -> None:
    deals = plural(len(seeds), "deal")
    if seeds[0] is not None:
        deals += f" (seeds {seeds[0]} to {seeds[-1]})" if seeds[1:] else f" (seed {seeds[0]})"
    console.notice(f"Wrote {deals} to {printable_path(path)}")
