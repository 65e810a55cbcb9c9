"""What is known of each saved game besides its moves, and a summary of each file for lists."""

import json
from contextlib import suppress
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from terrace_cli.files.checksum import deal_checksum
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import GAMES
from terrace_cli.picks.deal_filter import DealFilter, Grade
from terrace_cli.picks.kinds import KINDS, Kind

TABLES = (
    "games (game_id TEXT PRIMARY KEY, kind TEXT, seconds INTEGER, is_copied INTEGER DEFAULT 0)",
    "summaries (file TEXT PRIMARY KEY, stamp TEXT, facts TEXT)",
)


class Summary(NamedTuple):
    """What a list of games says of one file."""

    game: str
    rules: dict[str, int | str]
    """The values that differ from the game's."""
    title: str | None
    seed: int | None
    status: str
    score: int
    moves: int
    midgame: bool
    digest: str

    @classmethod
    def of(cls, record: Record) -> "Summary":
        deal, end = record.deal, record.end
        rules = end.rules.changes_from(GAMES[deal.game])
        facts = deal.game, rules, deal.title, deal.seed, end.status, end.score, len(record.moves)
        return cls(*facts, deal.midgame, record_digest(record))


def record_digest(record: Record) -> str:
    """Return a digest of a game's rules, cards and moves."""
    moves = ",".join(map(str, record.moves))
    return f"{deal_checksum(record.deal.start)}{crc32(moves.encode()):08x}"


def put_game(
    database: Connection, game_id: str, kind: Kind | None, seconds: int | None, is_copied: bool
) -> None:
    """Store a game's facts. It keeps the kind that it began with, and its time only grows."""
    database.execute(
        """INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (game_id) DO UPDATE SET
            kind = coalesce(kind, excluded.kind),
            seconds = coalesce(max(seconds, excluded.seconds), seconds, excluded.seconds),
            is_copied = is_copied OR excluded.is_copied""",
        (game_id, kind and _kind_text(kind), seconds, is_copied),
    )


def forget_game(database: Connection, game_id: str) -> None:
    database.execute("DELETE FROM games WHERE game_id = ?", [game_id])


def kind_of(database: Connection, game_id: str) -> Kind | None:
    """Return a game's kind, or None if an earlier release saved it."""
    row = database.execute("SELECT kind FROM games WHERE game_id = ?", [game_id]).fetchone()
    return _read_kind(row[0]) if row and row[0] else None


def playing_time(database: Connection, game_id: str) -> int | None:
    """Return the seconds that a game has taken in all its lines, if that is known."""
    row = database.execute("SELECT seconds FROM games WHERE game_id = ?", [game_id]).fetchone()
    return row[0] if row else None


def playing_times(database: Connection) -> dict[str, int | None]:
    """Return the `playing_time` of each game, by its id."""
    return dict(database.execute("SELECT game_id, seconds FROM games"))


def copied_games(database: Connection) -> set[str]:
    """Return the id of each game that the player has also written to a file of their own."""
    return {game_id for (game_id,) in database.execute("SELECT game_id FROM games WHERE is_copied")}


def put_summary(database: Connection, file: str, stamp: str, summary: Summary) -> None:
    row = file, stamp, json.dumps(summary)
    database.execute("REPLACE INTO summaries VALUES (?, ?, ?)", row)


def forget_summary(database: Connection, file: str) -> None:
    database.execute("DELETE FROM summaries WHERE file = ?", [file])


def summaries(database: Connection) -> dict[tuple[str, str], Summary]:
    """Return each summary, under its file's name and the stamp that the file had."""
    found = {}
    for file, stamp, facts in database.execute("SELECT file, stamp, facts FROM summaries"):
        with suppress(ValueError, TypeError):  # a damaged one is made again from its file
            found[file, stamp] = Summary(*json.loads(facts))
    return found


def _kind_text(kind: Kind) -> str:
    wanted = kind.next_deal and {"grade": kind.next_deal.grade, "puzzle": kind.next_deal.puzzle}
    return json.dumps({"name": kind.name, "next_deal": wanted})


def _read_kind(text: str) -> Kind:
    stored = json.loads(text)
    kind, wanted = KINDS[stored["name"]], stored["next_deal"]
    if wanted is None:
        return kind
    grade = Grade(wanted["grade"]) if wanted["grade"] else None
    return replace(kind, next_deal=DealFilter(grade, wanted["puzzle"]))
