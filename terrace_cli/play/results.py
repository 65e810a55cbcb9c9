"""The store behind the statistics: a log with a line for each change of a game's status.

Lines are only ever appended, so two terminals need no lock and a crash harms at most one line.
"""

import json
import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from terrace_cli.game.ending import Status
from terrace_cli.game.games import GAMES
from terrace_cli.play.home import home
from terrace_cli.show.stats import Result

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
    entry = {
        "format": FORMAT,
        "id": game_id,
        "game": result.game,
        "rules": result.rules.changes_from(GAMES[result.game]),
        "midgame": result.midgame,
        "status": result.status,
        "score": result.score,
        "helped": result.helped,
    }
    path = results_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as log:
        log.seek(max(log.seek(0, os.SEEK_END) - 1, 0))
        # A line that a full disk cut short must not swallow this one.
        start = b"" if log.read(1) in (b"", b"\n") else b"\n"
        log.write(start + json.dumps(entry).encode() + b"\n")


def read_results() -> Results:
    results = Results()
    try:
        lines = results_file().read_bytes().splitlines()
    except (FileNotFoundError, NotADirectoryError):
        return results
    for line in filter(bytes.strip, lines):
        try:
            _take(results, line)
        except (ValueError, KeyError, TypeError, RecursionError):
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
        rules=GAMES[game].changed(entry["rules"]),
        midgame=bool(entry["midgame"]),
        status=Status(entry["status"]),
        score=int(str(entry["score"])),
        helped=bool(entry["helped"]),
    )
    earlier = results.by_game_id.pop(entry["id"], result)
    results.by_game_id[entry["id"]] = replace(result, helped=result.helped or earlier.helped)
