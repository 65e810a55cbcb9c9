"""The SQLite file for what is looked up across games. A transaction also locks the saves."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from terrace_cli.storage import catalogue, migration, results, review_rows
from terrace_cli.storage.home import home

_VERSION = 1
_WAIT_SECONDS = 5
_TABLES = (*results.TABLES, *catalogue.TABLES, *migration.TABLES, *review_rows.TABLES)


def database_file() -> Path:
    return home() / "terrace.db"


@contextmanager
def writing(*tables: str) -> Iterator[sqlite3.Connection]:
    """Open a transaction that keeps other terminals waiting. Raises `OSError`.

    `tables` define the caller's own tables, as in "lessons (name TEXT PRIMARY KEY)".
    """
    home().mkdir(parents=True, exist_ok=True)
    with _transaction(database_file(), "IMMEDIATE", tables) as database:
        yield database


@contextmanager
def reading(*tables: str) -> Iterator[sqlite3.Connection]:
    """Like `writing`, but leave no file behind where nothing has been stored yet."""
    path = database_file()
    with _transaction(path if path.exists() else ":memory:", "DEFERRED", tables) as database:
        yield database


@contextmanager
def _transaction(
    path: Path | str, lock: str, tables: tuple[str, ...]
) -> Iterator[sqlite3.Connection]:
    try:
        with closing(
            sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)
        ) as database:
            # Before the transaction, since one that has read cannot wait for its turn to write.
            _prepare(database, (*_TABLES, *tables))
            with database:
                database.execute(f"BEGIN {lock}")
                yield database
    except sqlite3.Error as error:
        raise OSError(errno.EIO, str(error), str(database_file())) from None


def _prepare(database: sqlite3.Connection, tables: tuple[str, ...]) -> None:
    """Create the tables that are missing, and take in the files of earlier releases."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > _VERSION:
        raise sqlite3.DatabaseError("a newer release of terrace has written this")
    present = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    missing = [table for table in tables if table.partition(" ")[0] not in present]
    if missing or migration.is_due(database):
        with database:
            database.execute("BEGIN IMMEDIATE")
            for table in missing:
                database.execute(f"CREATE TABLE IF NOT EXISTS {table}")
            database.execute(f"PRAGMA user_version = {_VERSION}")
            migration.take_in_files(database)
