"""A survey's results on disk: one JSON line a deal, so that a killed survey can go on."""

import codecs
import io
import json
import os
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from operator import attrgetter
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from filelock import FileLock, Timeout

from terrace_cli.disk import check_writable, is_stream, replacing
from terrace_cli.errors import TerraceError, named_in_errors
from terrace_cli.game.opening import deal
from terrace_cli.game.rules import with_defaults
from terrace_cli.players.lineup import AnyPlayer, SearchPlayer
from terrace_cli.solver.answers import Verdict
from terrace_cli.survey.seeds import Seeds
from terrace_cli.survey.survey import Row, Survey, Task, score_after
from terrace_cli.text import printable, printable_path

LINE_START = b'{"seed": '


class SurveyFileError(TerraceError):
    """The file holds something other than this survey's results; it has not been changed."""


class _Entry(NamedTuple):
    """A row's place in the file, and what decides whether its deal is played again."""

    offset: int
    budget: int | None
    is_unknown: bool

    @property
    def rank(self) -> tuple[bool, int]:
        """Of two rows for one deal, the one with the higher rank counts."""
        return not self.is_unknown, self.budget or 0


class SurveyFile:
    """A survey's file, locked and open for appending.

    A survey that has no budget adopts the one in the file. `surveys` holds the surveys so changed.
    """

    def __init__(self, path: Path, surveys: Sequence[Survey]) -> None:
        self.surveys = list(surveys)
        self.path = path
        self._entries: list[dict[int, _Entry]] = [{} for _ in surveys]
        self._outdated: set[int] = set()  # the offsets of unknown deals that have been retried
        self._reader: BinaryIO = io.BytesIO()
        with ExitStack() as opening, named_in_errors(path):
            if not is_stream(path):  # a pipe or a device has no past to read
                check_writable(path)
                opening.enter_context(_locked(path))
                if path.exists():
                    self._resume()
                    self._reader = opening.enter_context(path.open("rb"))
            self._file = opening.enter_context(path.open("ab", buffering=0))
            self.close = opening.pop_all().close

    def has(self, task: Task) -> bool:
        """Return whether the file has a row for `task` that need not be played again."""
        seed, index = task
        entry = self._entries[index].get(seed)
        if entry and entry.is_unknown:
            return entry.budget == self.surveys[index].budget_in_force
        return entry is not None

    def stored(self, seeds: Seeds) -> list[Task]:
        """Return the tasks among `seeds` that have a row, even one that is to be retried."""
        held = ((seed, index) for index, entries in enumerate(self._entries) for seed in entries)
        return [(seed, index) for seed, index in held if seed in seeds]

    def row(self, task: Task) -> Row:
        """Return the row of a task that the file `has`."""
        seed, index = task
        with named_in_errors(self.path):
            self._reader.seek(self._entries[index][seed].offset)
            row: Row = json.loads(self._reader.readline())
        row["rules"] = with_defaults(row["rules"])
        if "score" not in row and "moves" in row:  # release 0.1 wrote it
            row["score"] = score_after(deal(self.surveys[index].rules, seed), row["moves"])
        return row

    def appending(self, results: Iterable[tuple[int, Row]]) -> Iterator[tuple[int, Row]]:
        """Yield each of `results` once it is written."""
        for index, row in results:
            with named_in_errors(self.path):
                line = json.dumps(row).encode() + b"\n"
                while line:
                    line = line[self._file.write(line) :]
            if retried := self._entries[index].get(row["seed"]):
                self._outdated.add(retried.offset)
            yield index, row

    def finish(self) -> None:
        """Drop the rows that later ones replace, so that each deal has one line again."""
        self._file.close()
        self._reader.close()
        if self._outdated:
            with (
                named_in_errors(self.path),
                replacing(self.path) as new,
                self.path.open("rb") as old,
            ):
                new.writelines(line for at, line in _lines(old) if at not in self._outdated)

    def _resume(self) -> None:
        with self.path.open("r+b") as file:
            self._read(file)
            _repair_last_line(file)

    def _read(self, file: BinaryIO) -> None:
        wanted = [survey.settings() for survey in self.surveys]
        first_lines: list[dict[int | None, int]] = [{} for _ in wanted]  # by budget
        foreign_row = None
        for number, (offset, line) in enumerate(_lines(file), start=1):
            if _is_cut_short(line) or not line.removeprefix(codecs.BOM_UTF8).strip():
                continue
            if not _is_row(row := _parsed(line)):
                raise self._refusal(number, "this line is not a survey's result")
            row["rules"] = with_defaults(row["rules"])
            index = next((i for i, own in enumerate(wanted) if _is_of_survey(row, own)), None)
            if index is None:
                foreign_row = foreign_row or self._refusal(number, _mismatch(row, wanted[0]))
                continue
            if row["verdict"] not in (player := self.surveys[index].player).verdicts:
                verdict = json.dumps(row["verdict"])
                raise self._refusal(number, f"{verdict} is not a verdict of the {player} player")
            if "version" in row and row["version"] != wanted[index].get("version"):
                raise self._refusal(number, f"made before {player} was edited")
            first_lines[index].setdefault(row["budget"], number)
            entry = _Entry(offset, row["budget"], row["verdict"] == Verdict.UNKNOWN)
            self._add_entry(self._entries[index], row["seed"], entry)
        # Rows of other players or rules are part of a comparison, unless the file has no others.
        if foreign_row and not any(self._entries):
            raise foreign_row
        self._adopt_budgets(first_lines)

    def _add_entry(self, entries: dict[int, _Entry], seed: int, entry: _Entry) -> None:
        if seed in entries:
            worse, entry = sorted((entries[seed], entry), key=attrgetter("rank"))
            if worse.is_unknown:
                self._outdated.add(worse.offset)
        entries[seed] = entry

    def _adopt_budgets(self, first_lines: list[dict[int | None, int]]) -> None:
        used: dict[AnyPlayer, list[int]] = defaultdict(list)
        for survey, lines in zip(self.surveys, first_lines, strict=True):
            used[survey.player] += filter(None, lines)
        self.surveys = [
            replace(survey, budget=survey.budget or max(used[survey.player], default=None))
            for survey in self.surveys
        ]
        for survey, lines in zip(self.surveys, first_lines, strict=True):
            wanted = survey.budget_in_force
            for budget, number in lines.items():
                # A proof holds at any larger budget, whereas the fair player would play otherwise.
                holds = (
                    survey.player is SearchPlayer.PERFECT and budget and wanted and budget < wanted
                )
                if budget != wanted and not holds:
                    cause = f"made with another budget ({_contrast(budget, wanted)})"
                    raise self._refusal(number, cause)

    def _refusal(self, number: int, fault: str) -> SurveyFileError:
        message = f"{self.path}:{number}: {fault}; choose another --out file"
        return SurveyFileError(printable(message))


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = FileLock(path.resolve().with_name(f".terrace-{path.resolve().name}.lock"), timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise SurveyFileError(f"{printable_path(path)}: another survey is writing to it") from None
    try:
        yield
    finally:
        with suppress(OSError):
            os.unlink(lock.lock_file)
        lock.release()


def _lines(file: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Yield each line with its offset."""
    offset = file.seek(0)
    for line in file:
        yield offset, line
        offset += len(line)


def _repair_last_line(file: BinaryIO) -> None:
    for offset, line in deque(_lines(file), maxlen=1):
        if _is_cut_short(line):
            file.truncate(offset)
        elif not line.endswith(b"\n"):
            file.write(b"\n")


def _parsed(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _is_cut_short(line: bytes) -> bool:
    """Return whether `line` is an unfinished row, which is the only text that may be dropped."""
    if line.endswith(b"\n"):
        return False
    written = line.rstrip(b"\0")  # what a power cut leaves of a block that never reached the disk
    return LINE_START.startswith(written[: len(LINE_START)]) and _parsed(line) is None


def _is_row(row: Any) -> bool:
    return (
        isinstance(row, dict)
        and row.keys() >= {"seed", "player", "budget", "rules", "verdict"}
        and type(row["seed"]) is int
        and (row["budget"] is None or type(row["budget"]) is int)
        and type(row.get("score", 0)) is int
        and isinstance(row["rules"], dict)
        and isinstance(moves := row.get("moves", []), list)
        and all(isinstance(move, str) for move in moves)
    )


def _is_of_survey(row: Row, settings: dict[str, Any]) -> bool:
    return all(row[key] == settings[key] for key in ("player", "rules"))


def _mismatch(row: Row, settings: dict[str, Any]) -> str:
    if row["rules"] != settings["rules"]:
        return f"made with other rules ({_differences(row['rules'], settings['rules'])})"
    return f"made with another player ({_contrast(row['player'], settings['player'])})"


def _differences(found: dict[str, Any], wanted: dict[str, Any]) -> str:
    return "; ".join(
        f"{key} {_contrast(found.get(key), wanted.get(key))}"
        for key in wanted | found
        if found.get(key) != wanted.get(key)
    )


def _contrast(found: Any, wanted: Any) -> str:
    return f"{json.dumps(found)}, not {json.dumps(wanted)}"
