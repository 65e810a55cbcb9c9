"""Files to test with, and short ways to check some text."""

import io
import sys
from itertools import takewhile
from pathlib import Path
from unittest.mock import patch

from terrace_cli.files.diagnostics import FileReport
from terrace_cli.files.load import InputFile, load_record

ROOT = Path(__file__).parents[2]
FAULTY = Path(__file__).parent / "faulty"
DEALS = sorted((ROOT / "deals").glob("*.yaml"))
REPLAYS = sorted((ROOT / "replays").glob("*.yaml"))

BALCONY = """\
game: balcony
reserve: 7C 3H KC AS 2S AC AH
tableau: [KD, TD, 5C, 8S, JH, 2H, 4S]
foundations: [6H]
stock: |
  5D 2D 5S 6D AD 7D 2C 8H 8C 4D 7H KS TS
  4H 3D TH JS 4C 6S 7S 3S 8D QD 9S KH 5H
  6C QS 9D JD QC 3C 9H QH 9C JC TC
"""
"""The deal of seed 42."""
UNKNOWN = BALCONY.partition("stock:")[0] + "stock: unknown\n"
"""The same, as it is followed with real cards."""


def _as_stdin(content):
    data = content if isinstance(content, bytes) else content.encode()
    return patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))


def loaded(content):
    with _as_stdin(content):
        return load_record("-")


def problems(content):
    with _as_stdin(content):
        games = InputFile("-", "test.yaml").games(winnable=False)
        report = FileReport("test.yaml")
        for game in takewhile(lambda _: not report.has_too_many_errors, games):
            report.add(*game.document.problems)
    return report.problems


def found(content):
    """Return each problem as (code, line, column)."""
    return [(problem.code, problem.line, problem.column) for problem in problems(content)]


def only_problem(content):
    (problem,) = problems(content)
    return problem


def names(pile):
    return " ".join(map(str, pile))
