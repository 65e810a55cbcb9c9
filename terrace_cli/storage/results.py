"""The result of each game, and the deals with which the solver has helped."""

import json
from dataclasses import replace
from sqlite3 import Connection
from typing import Any

from terrace_cli.game.ending import Status
from terrace_cli.game.record import Result
from terrace_cli.game.rules.games import GAMES

TABLES = (
    "results (game_id TEXT PRIMARY KEY, status TEXT, deal TEXT, facts TEXT)",
    "helped_deals (deal TEXT PRIMARY KEY)",
)


def note_help(database: Connection, deal: str) -> None:
    database.execute("INSERT OR IGNORE INTO helped_deals VALUES (?)", [deal])


def was_helped(database: Connection, deal: str) -> bool:
    return bool(database.execute("SELECT 1 FROM helped_deals WHERE deal = ?", [deal]).fetchone())


def add_result(database: Connection, game_id: str, result: Result) -> None:
    """Store how a game stands. A win stays a win; a loss stays a loss, or becomes a helped win."""
    earlier = result_of(database, game_id)
    if earlier:
        is_rescued = earlier.status is Status.LOST and result.status is Status.WON
        if earlier.status is not Status.PLAYING and not is_rescued:
            return
        helped = result.helped or earlier.helped or is_rescued
        result = replace(result, helped=helped, from_record=earlier.from_record)
    facts = vars(result) | {"rules": result.rules.changes_from(GAMES[result.game])}
    row = game_id, result.status.value, result.deal, json.dumps(facts)
    database.execute("REPLACE INTO results VALUES (?, ?, ?, ?)", row)


def result_of(database: Connection, game_id: str) -> Result | None:
    row = database.execute("SELECT facts FROM results WHERE game_id = ?", [game_id]).fetchone()
    return read_result(json.loads(row[0])) if row else None


def all_results(database: Connection) -> dict[str, Result]:
    """Return each game's result by its id, in the order in which the results came about."""
    rows = database.execute("SELECT game_id, facts FROM results ORDER BY rowid")
    return {game_id: read_result(json.loads(facts)) for game_id, facts in rows}


def won_deals(database: Connection) -> set[str]:
    """Return the checksum of each deal that has been won."""
    return {deal for (deal,) in database.execute("SELECT deal FROM results WHERE status = 'won'")}


def has_finished_a_game(database: Connection) -> bool:
    return bool(database.execute("SELECT 1 FROM results WHERE status != 'playing'").fetchone())


def read_result(facts: dict[str, Any]) -> Result:
    """Return the result in a stored object, which may be a line of an earlier release's log."""
    return Result(
        game=facts["game"],
        rules=GAMES[facts["game"]].changed({**facts["rules"]}),
        midgame=bool(facts["midgame"]),
        status=Status(facts["status"]),
        score=int(str(facts["score"])),
        helped=bool(facts["helped"]),
        moves=_count(facts.get("moves")),
        seconds=_count(facts.get("seconds")),
        deal=str(facts.get("deal") or ""),
        from_record=bool(facts.get("from_record")),
    )


def _count(value: object) -> int | None:
    return None if value is None else int(str(value))
