"""Coverage-guided fuzzing of the file reader and the move reader. It is not part of CI.

    pip install atheris
    mkdir -p /tmp/corpus
    python -m tests.files.fuzz /tmp/corpus deals tests/files/faulty -max_total_time=600

Each input is read as a file, and its last line as a move in a few positions. Give every finding
a case in test_hostile.py.
"""

import io
import sys
from pathlib import Path
from unicodedata import category
from unittest.mock import patch

import atheris

with atheris.instrument_imports(include=["terrace_cli"]):
    from terrace_cli.files.diagnostics import FileReport
    from terrace_cli.files.load import InputFile, load_record
    from terrace_cli.files.write import record_text
    from terrace_cli.game.moves import MoveError
    from terrace_cli.game.notation.read import read_moves
    from terrace_cli.show.problems import problem_text
    from terrace_cli.show.style import Style

REPLAYS = Path(__file__).parents[2] / "replays"
POSITIONS = [
    position
    for game in ("terrace", "signora", "redheads")
    for position in load_record(REPLAYS / f"{game}-lost.yaml").positions()[::100]
]


def checked_documents(data):
    # Under this name, a "deal" that the fuzzer makes up may well be a real file.
    with patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(data))):
        return list(InputFile("-", str(REPLAYS / "fuzzed.yaml")).games(winnable=False))


def read_as_file(data):
    for checked in checked_documents(data):
        report = FileReport("fuzzed.yaml", checked.document.problems)
        assert report.errors or checked.record
        for problem in report.problems:
            assert problem.line >= 1 and problem.column >= 1
            kinds = set(map(category, problem_text(problem, Style()).replace("\n", "")))
            assert kinds.isdisjoint(("Cc", "Cs", "Zl", "Zp"))
        if checked.record:
            (again,) = checked_documents(record_text(checked.record).encode())
            assert again.record == checked.record
            may_keep_a_fault = report.errors and checked.record.deal.claims
            assert may_keep_a_fault or not FileReport("", again.document.problems).errors


def read_as_move(text):
    for position in POSITIONS:
        try:
            moves = read_moves(position, text)
        except MoveError as error:
            assert str(error).isprintable()
        else:
            assert moves[0] in position.legal


def fuzz(data):
    read_as_file(data)
    read_as_move(data.rstrip().rpartition(b"\n")[2].decode(errors="replace").lstrip(" -"))


if __name__ == "__main__":
    atheris.Setup(sys.argv, fuzz)
    atheris.Fuzz()
