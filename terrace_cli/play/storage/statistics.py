"""The store behind the statistics: a log with a line for each change of a game's status.

Lines are only ever appended, so a crash harms at most one.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from zlib import crc32

from terrace_cli.errors import named_in_errors
from terrace_cli.game.cards import card_names
from terrace_cli.game.ending import Status
from terrace_cli.game.games import DEFAULT_GAME, GAMES
from terrace_cli.game.position import Position
from terrace_cli.game.record import Result
from terrace_cli.play.storage.home import home, lock

FORMAT = 1


@dataclass
class Results:
    by_game_id: dict[str, Result] = field(default_factory=dict)
    """Each game's last result, in the order in which those came about."""
    damaged: int = 0
    newer: int = 0


def results_file() -> Path:
    return home() / "stats.jsonl"


def log_result(game_id: str, result: Result) -> None:
    """A win stays a win. A loss stays a loss, or becomes a helped win."""
    with lock():
        earlier = last_result(game_id)
        if earlier is None:
            _append(game_id, result)
        elif earlier.status is Status.LOST and result.status is Status.WON:
            _append(game_id, replace(result, helped=True))
        elif earlier.status is Status.PLAYING and (
            result.status is not Status.PLAYING or result.helped > earlier.helped
        ):
            _append(game_id, result)


def last_result(game_id: str) -> Result | None:
    """Only that game's lines are parsed, so that a long log keeps no move waiting."""
    return _read(_lines_holding(_log(), json.dumps(game_id).encode())).by_game_id.get(game_id)


def deal_digest(start: Position) -> str:
    """Tells deals apart by their rules and cards, whatever their files are called."""
    changes = start.rules.changes_from(GAMES[DEFAULT_GAME])
    piles = start.reserve, *start.tableau, *start.foundations, start.waste, start.stock
    text = json.dumps([changes, start.redeals_used, *map(card_names, piles)])
    return f"{crc32(text.encode()):08x}"


def won_deals() -> set[str]:
    """Their digests."""
    results = _read(_lines_holding(_log(), b'"won"')).by_game_id.values()
    return {result.deal for result in results if result.status is Status.WON}


def has_finished_a_game() -> bool:
    """Like `last_result`, this parses only the lines that may tell."""
    with suppress(OSError):
        log = _log()
        lines = chain(_lines_holding(log, b'"won"'), _lines_holding(log, b'"lost"'))
        return any(_read([line]).by_game_id for line in lines)
    return False


def _lines_holding(log: bytes, text: bytes) -> Iterator[bytes]:
    end = 0
    while (found := log.find(text, end)) >= 0:
        end = log.find(b"\n", found) + 1 or len(log)
        yield log[log.rfind(b"\n", 0, found) + 1 : end]


def _append(game_id: str, result: Result) -> None:
    entry = {
        "format": FORMAT,
        "id": game_id,
        "game": result.game,
        "rules": result.rules.changes_from(GAMES[result.game]),
        "midgame": result.midgame,
        "status": result.status,
        "score": result.score,
        "helped": result.helped,
        "moves": result.moves,
        "seconds": result.seconds,
        "deal": result.deal,
    }
    with named_in_errors(results_file()), results_file().open("a+b") as log:
        log.seek(max(log.seek(0, os.SEEK_END) - 1, 0))
        # A line that a full disk cut short must not swallow this one.
        start = b"" if log.read(1) in (b"", b"\n") else b"\n"
        log.write(start + json.dumps(entry).encode() + b"\n")


def read_results() -> Results:
    return _read(_log().splitlines())


def _log() -> bytes:
    try:
        return results_file().read_bytes()
    except FileNotFoundError:
        return b""


def _read(lines: Iterable[bytes]) -> Results:
    results = Results()
    for line in filter(bytes.strip, lines):
        try:
            _take(results, line)
        except (ValueError, LookupError, TypeError, RecursionError):
            results.damaged += 1
    return results


def _take(results: Results, line: bytes) -> None:
    entry = json.loads(line)
    if entry["format"] > FORMAT:
        results.newer += 1
        return
    game = entry["game"]
    result = Result(
        game=game,
        rules=GAMES[game].changed({**entry["rules"]}),
        midgame=bool(entry["midgame"]),
        status=Status(entry["status"]),
        score=int(str(entry["score"])),
        helped=bool(entry["helped"]),
        moves=_count(entry.get("moves")),
        seconds=_count(entry.get("seconds")),
        deal=str(entry.get("deal") or ""),
    )
    earlier = results.by_game_id.pop(entry["id"], result)
    results.by_game_id[entry["id"]] = replace(result, helped=result.helped or earlier.helped)


def _count(value: object) -> int | None:
    return None if value is None else int(str(value))
