"""A survey's rows, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from terrace_cli.game.rules import RULE_KEYS, spelled
from terrace_cli.solver.batch.survey import Row
from terrace_cli.text import printable

COLUMNS = (
    *("seed", "game", "player", "budget", "verdict", "score", "positions", "seconds", "reason"),
    *RULE_KEYS,
    "moves",
)
_STARTS_FORMULA = "=", "+", "-", "@"


def csv_heading() -> str:
    return _line(COLUMNS)


def csv_line(row: Row) -> str:
    cells = row | row["rules"] | {"moves": ", ".join(row.get("moves", ()))}
    return _line(_cell(cells.get(column)) for column in COLUMNS)


def _cell(value: object) -> str:
    text = "" if value is None else printable(spelled(value))
    return f"'{text}" if text.lstrip().startswith(_STARTS_FORMULA) else text


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()
