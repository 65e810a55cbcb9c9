"""A survey's results on disk: one JSON line a deal, so that a killed survey can go on."""

import codecs
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from terrace_cli.disk import check_writable, is_stream
from terrace_cli.errors import TerraceError, named_in_errors
from terrace_cli.solver.batch.survey import Result, Survey
from terrace_cli.text import printable, printable_path

LINE_START = b'{"seed": '


class SurveyFileError(TerraceError):
    """The file holds something other than this survey's results; it has not been changed."""


class SurveyFile:
    """Open for appending, by one survey at a time. `verdicts` has what it held, by seed."""

    def __init__(self, path: Path, survey: Survey) -> None:
        self.verdicts: dict[int, str] = {}
        self._path = path
        self._survey = survey
        with ExitStack() as opening, named_in_errors(path):
            if not is_stream(path):  # a pipe or a device has no past to read
                check_writable(path)
                opening.enter_context(_locked(path))
                if path.exists():
                    self._resume()
            self._file = opening.enter_context(path.open("ab", buffering=0))
            self.close = opening.pop_all().close

    def keeping(self, results: Iterable[Result]) -> Iterator[Result]:
        """Yield each of `results` once it is written."""
        for result in results:
            with named_in_errors(self._path):
                line = json.dumps(result).encode() + b"\n"
                while line:
                    line = line[self._file.write(line) :]
            yield result

    def _resume(self) -> None:
        with self._path.open("r+b") as file:
            line = b"\n"
            for number, line in enumerate(file, start=1):
                if _is_torn(line):
                    file.truncate(file.tell() - len(line))
                    return
                if line.removeprefix(codecs.BOM_UTF8).strip():
                    self._take(_parsed(line), number)
            _end_line(file, line)

    def _take(self, result: Any, number: int) -> None:
        if fault := _fault(result, self._survey):
            raise SurveyFileError(
                printable(f"{self._path}:{number}: {fault}; choose another --out file")
            )
        self.verdicts[result["seed"]] = result["verdict"]


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = FileLock(path.resolve().with_name(f".{path.resolve().name}.lock"), timeout=0)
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


def _end_line(file: BinaryIO, last_line: bytes) -> None:
    if not last_line.endswith(b"\n"):
        file.write(b"\n")


def _parsed(line: bytes) -> Any:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None


def _is_torn(line: bytes) -> bool:
    """Whether `line` is a result cut short. Any other text is somebody's, and must stay."""
    if line.endswith(b"\n"):
        return False
    written = line.rstrip(b"\0")  # what a power cut leaves of a block that never reached the disk
    return LINE_START.startswith(written[: len(LINE_START)]) and _parsed(line) is None


def _fault(result: Any, survey: Survey) -> str | None:
    """Why `result` cannot be counted in `survey`."""
    settings = survey.settings()
    if not (
        isinstance(result, dict)
        and result.keys() >= {"seed", "verdict", *settings}
        and type(result["seed"]) is int
        and isinstance(result["rules"], dict)
    ):
        return "this line is not a survey's result"
    if result["rules"] != settings["rules"]:
        return f"made with other rules ({_differences(result['rules'], settings['rules'])})"
    for key in "player", "budget":
        if result[key] != settings[key]:
            return f"made with another {key} ({_contrast(result[key], settings[key])})"
    if result["verdict"] not in survey.player.verdicts:
        return f"{json.dumps(result['verdict'])} is not a verdict of the {survey.player} player"
    return None


def _differences(found: dict[str, Any], wanted: dict[str, Any]) -> str:
    return "; ".join(
        f"{key} {_contrast(found.get(key), wanted.get(key))}"
        for key in wanted | found
        if found.get(key) != wanted.get(key)
    )


def _contrast(found: Any, wanted: Any) -> str:
    return f"{json.dumps(found)}, not {json.dumps(wanted)}"
