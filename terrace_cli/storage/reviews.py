"""The cache of reviews: a file for each part of a review, marked with the coach that made it.

A file that is missing, damaged or from another coach costs only the time to make it again.
"""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from terrace_cli.coach import stored
from terrace_cli.coach.answers import Analysis, Effort
from terrace_cli.coach.review_summary import GameFigures
from terrace_cli.coach.version import coach_name
from terrace_cli.game.record import Record
from terrace_cli.solver.answers import Hindsight
from terrace_cli.storage import folders
from terrace_cli.storage.folders import UNREADABLE
from terrace_cli.storage.home import CACHE, home
from terrace_cli.storage.lines import SavedLine, record_digest

Part = TypeVar("Part")


def kept_analysis(record: Record, effort: Effort = Effort.NORMAL) -> Analysis | None:
    decode = partial(stored.analysis_from_json, record=record)
    return _read(f"{record_digest(record)}.analysis-{effort}", decode)


def keep_analysis(record: Record, analysis: Analysis, effort: Effort = Effort.NORMAL) -> None:
    _write(f"{record_digest(record)}.analysis-{effort}", stored.analysis_to_json(analysis))


def kept_hindsight(record: Record, budget: int) -> Hindsight | None:
    return _read(f"{record_digest(record)}.hindsight-{budget}", stored.hindsight_from_json)


def keep_hindsight(record: Record, budget: int, hindsight: Hindsight) -> None:
    _write(f"{record_digest(record)}.hindsight-{budget}", stored.hindsight_to_json(hindsight))


def kept_figures(line: SavedLine) -> GameFigures | None:
    return _read(_figures_name(line), GameFigures.from_json)


def keep_figures(line: SavedLine, figures: GameFigures) -> None:
    _write(_figures_name(line), figures)


def _figures_name(line: SavedLine) -> str:
    return f"{line.digest}.figures-{folders.checksum(str(line.hinted_moves).encode())}"


def _read(name: str, decode: Callable[[Any], Part]) -> Part | None:
    # zlib's checksum is what shows a damaged file.
    with suppress(OSError, zlib.error, *UNREADABLE), open(f"{home()}/{CACHE}/{name}", "rb") as file:
        coach, data = json.loads(zlib.decompress(file.read()))
        return decode(data) if coach == coach_name() else None
    return None


def _write(name: str, data: object) -> None:
    with suppress(OSError):
        packed = zlib.compress(json.dumps([coach_name(), data]).encode())
        folders.write_new(f"{CACHE}/{name}", packed)
