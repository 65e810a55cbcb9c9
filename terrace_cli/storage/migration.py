"""Takes in what releases 0.1 and 0.2 stored beside the saves. Their files are never changed."""

import json
import re
from dataclasses import replace
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from terrace_cli.game.record import Deal, Result
from terrace_cli.picks.deal_filter import DealFilter, Grade
from terrace_cli.picks.kinds import Kind, kind_of_deal, kind_of_filter
from terrace_cli.storage import catalogue, results
from terrace_cli.storage.home import home
from terrace_cli.text import read_integer

TABLES = ("earlier_log (size INTEGER, damaged INTEGER, newer INTEGER)",)

_LOG_FORMAT = 1
_PICKED_TITLE = re.compile(r"(daily )?(?:(easy|medium|hard) )?(deal|puzzle)(?: of [-0-9]{10})?")


class EarlierLog(NamedTuple):
    """The log's size when it was taken in, and how many of its lines had to be left out."""

    size: int = 0
    damaged: int = 0
    newer: int = 0


def log_file() -> Path:
    return home() / "stats.jsonl"


def earlier_log(database: Connection) -> EarlierLog:
    return EarlierLog(*database.execute("SELECT * FROM earlier_log").fetchone() or ())


def is_due(database: Connection) -> bool:
    """Return whether an earlier release has written since its files were last taken in."""
    return log_file().exists() and log_file().stat().st_size != earlier_log(database).size


def take_in_files(database: Connection) -> None:
    """Add the results, times and copy marks. Doing it twice changes nothing."""
    if not is_due(database):
        return
    logged, log = _read_log(log_file().read_bytes())
    for game_id, result in logged.items():
        results.add_result(database, game_id, result)
        if result.helped and result.deal:
            results.note_help(database, result.deal)
    for path in home().glob("times/*"):
        seconds = read_integer(path.read_text("utf-8", "replace"))
        catalogue.put_game(database, path.name, None, seconds, is_copied=False)
    for path in home().glob("copied/*"):
        catalogue.put_game(database, path.name, None, None, is_copied=True)
    database.execute("DELETE FROM earlier_log")
    database.execute("INSERT INTO earlier_log VALUES (?, ?, ?)", log)


def kind_of_earlier_save(deal: Deal) -> Kind:
    """Return the kind of a game that was saved without one.

    Release 0.2 left no trace of a picked deal but the title that it gave. The title is believed
    only where the rest of the deal is as that release made it.
    """
    if title := _PICKED_TITLE.fullmatch((deal.title or "").lower()):
        is_daily, grade, is_puzzle = title[1], title[2], title[3] == "puzzle"
        fits = "loses" in dict(deal.claims) if is_puzzle else deal.seed is not None
        if fits and (is_daily or grade):
            day = date.min if is_daily else None  # the kind does not depend on which day
            return kind_of_filter(DealFilter(Grade(grade) if grade else None, is_puzzle, day))
    return kind_of_deal(deal)


def _read_log(log: bytes) -> tuple[dict[str, Result], EarlierLog]:
    """Return each game's last result, in the order of those lines. Help, once given, stays."""
    logged: dict[str, Result] = {}
    damaged = newer = 0
    for line in filter(bytes.strip, log.splitlines()):
        try:
            entry = json.loads(line)
            if entry["format"] > _LOG_FORMAT:
                newer += 1
                continue
            result = results.read_result(entry)
            earlier = logged.pop(entry["id"], result)
            logged[str(entry["id"])] = replace(result, helped=result.helped or earlier.helped)
        except (ValueError, LookupError, TypeError, RecursionError):
            damaged += 1
    return logged, EarlierLog(len(log), damaged, newer)
