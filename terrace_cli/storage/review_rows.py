"""The rows in which reviews are kept: one for each part of a review, marked with its coach."""

import json
import zlib
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

TABLES = (
    """reviews (part TEXT, digest TEXT, file TEXT, coach TEXT, data BLOB,
        PRIMARY KEY (part, digest))""",
)


class Part(NamedTuple):
    name: str
    coach: str


def put(database: Connection, part: Part, digest: str, file: str, data: object) -> None:
    # zlib's checksum is what shows a damaged row.
    row = part.name, digest, file, part.coach, zlib.compress(json.dumps(data).encode())
    database.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)", row)


def get(database: Connection, part: Part, digest: str) -> Any:
    """Return what `put` stored; None if it is missing, damaged, or from another coach."""
    query = "SELECT CAST(data AS BLOB) FROM reviews WHERE part = ? AND coach = ? AND digest = ?"
    row = database.execute(query, (*part, digest)).fetchone()
    return row and _unpacked(row[0])


def every(database: Connection, part: Part) -> Iterator[tuple[str, bool, Any]]:
    """Yield the digest of each sound row of this part, whether the coach made it, and its data."""
    query = "SELECT digest, coach = ?, CAST(data AS BLOB) FROM reviews WHERE part = ?"
    for digest, is_current, packed in database.execute(query, (part.coach, part.name)):
        if data := _unpacked(packed):
            yield digest, bool(is_current), data


def forget(database: Connection, file: str) -> None:
    database.execute("DELETE FROM reviews WHERE file = ?", [file])


def _unpacked(packed: bytes | None) -> Any:
    try:
        return json.loads(zlib.decompress(packed or b""))
    except zlib.error:
        return None
