"""A survey's rows, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable

from terrace_cli.game.cards import SUIT_SYMBOLS, SUITS
from terrace_cli.game.rules import RULE_KEYS, spelled
from terrace_cli.survey.survey import Row
from terrace_cli.text import printable

COLUMNS = (
    *("seed", "game", "player", "budget", "verdict", "score", "positions", "seconds", "reason"),
    *RULE_KEYS,
    "moves",
)
_STARTS_FORMULA = "=", "+", "-", "@"
_SUIT_LETTERS = str.maketrans(SUIT_SYMBOLS, SUITS)


def csv_heading() -> str:
    return _line(COLUMNS)


def csv_line(row: Row) -> str:
    cells = row | row["rules"] | {"moves": ", ".join(row.get("moves", ()))}
    cells["reason"] = _in_ascii(str(row.get("reason") or ""))
    return _line(_cell(cells.get(column)) for column in COLUMNS)


def _in_ascii(text: str) -> str:
    """Return `text` with letters for its suits, and escapes for anything else outside ASCII.

    Spreadsheets read UTF-8 only after a byte order mark, which would spoil the first heading for
    most programs.
    """
    return text.translate(_SUIT_LETTERS).encode("ascii", "backslashreplace").decode()


def _cell(value: object) -> str:
    text = "" if value is None else printable(spelled(value))
    return f"'{text}" if text.lstrip().startswith(_STARTS_FORMULA) else text


def _line(cells: Iterable[str]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="\n").writerow(cells)
    return line.getvalue()
