"""Saved games: ordinary move files, a file for each line of play."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from terrace_cli.disk import write_file
from terrace_cli.files.diagnostics import FileError
from terrace_cli.files.write import record_text
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal, Record
from terrace_cli.picks.kinds import Kind
from terrace_cli.storage import catalogue, review_rows
from terrace_cli.storage.database import reading, writing
from terrace_cli.storage.home import home
from terrace_cli.storage.migration import kind_of_earlier_save
from terrace_cli.text import printable_path

UNFINISHED, FINISHED = _FOLDERS = "saves", "finished"


@dataclass
class SaveFile:
    """An unfinished line is rewritten after each move. A finished one is never touched again."""

    path: Path
    is_written: bool = False
    replaceable: bytes | None = None
    """What the file must still hold for this process to replace it."""

    @classmethod
    def for_deal(cls, deal: Deal) -> "SaveFile":
        return cls(home() / UNFINISHED / f"{deal.name}-{_token()}.yaml")

    @property
    def game_id(self) -> str:
        """The name of the game in the database, which all its lines share."""
        return self.path.name.partition(".")[0]

    @property
    def name(self) -> str:
        """What a player calls it. The first release could leave a twin among the unfinished."""
        has_twin = self.is_finished and (home() / UNFINISHED / self.path.name).exists()
        return f"{FINISHED}/{self.path.stem}" if has_twin else self.path.stem

    @property
    def is_finished(self) -> bool:
        return self.path.parent.name == FINISHED

    def kind(self, deal: Deal) -> Kind:
        """Return the kind of the game, whose deal is `deal`."""
        with suppress(OSError), reading() as database:
            if kind := catalogue.kind_of(database, self.game_id):
                return kind
        return kind_of_earlier_save(deal)

    def write(self, record: Record, *, is_over: bool) -> None:
        """Write the line, under a new name if another terminal has played on from this file."""
        text = record_text(record)
        folder = home() / (FINISHED if is_over else UNFINISHED)
        with ExitStack() as lock:
            with suppress(OSError):  # a damaged database must not cost the game too
                lock.enter_context(writing())
            folder.mkdir(parents=True, exist_ok=True)
            is_ours = bool(self.replaceable) and _contents(self.path) == self.replaceable
            path = folder / self.path.name
            namesakes = filter(Path.exists, (home() / each / path.name for each in _FOLDERS))
            if not all(is_ours and each.samefile(self.path) for each in namesakes):
                path = folder / f"{self.game_id}.{_token()}.yaml"
            twins = _paths(FINISHED, f"{self.game_id}.") if is_over else []
            path = next((twin for twin in twins if _contents(twin) == text.encode()), path)
            if path not in twins:
                write_file(path, text)
            if is_ours and not path.samefile(self.path):
                self.path.unlink()
        self.path, self.is_written = path, True
        self.replaceable = None if is_over else text.encode()

    def put_summary(self, database: Connection, record: Record) -> None:
        with suppress(FileNotFoundError):  # another terminal has just finished the game
            summary = catalogue.Summary.of(record)
            catalogue.put_summary(database, self.path.name, stamp(self.path.stat()), summary)

    def delete(self) -> None:
        """Delete the line and its review, and with the last line the game's kind and time."""
        self.path.unlink()
        with writing() as database:
            catalogue.forget_summary(database, self.path.name)
            review_rows.forget(database, self.path.name)
            if not _lines_of(self.game_id):
                catalogue.forget_game(database, self.game_id)


class SavedGame(NamedTuple):
    file: SaveFile
    record: Record
    played_at: float


def stamp(status: os.stat_result) -> str:
    """Return a text that changes when a file does."""
    return f"{status.st_size} {status.st_mtime_ns}"


def stored_files(name: str | None = None, folders: Iterable[str] = _FOLDERS) -> list[Path]:
    """Return the saves, the newest first; with `name`, only those of that game or deal."""
    paths = [path for folder in folders for path in _paths(folder, f"{name}-" if name else "")]
    return sorted(paths, key=_played_at, reverse=True)


def find_save(name: str) -> SaveFile | None:
    folder, _, stem = name.removesuffix(".yaml").rpartition("/")
    paths = (home() / each / f"{stem}.yaml" for each in _FOLDERS if folder in ("", each))
    found = next((path for path in paths if os.path.isfile(path)), None)
    return SaveFile(found) if found and os.path.basename(stem) == stem else None


def resumable_games(
    most: int, warn: Callable[[str], None], game: str | None = None
) -> tuple[list[SavedGame], int]:
    """Return the newest unfinished games, then the last game if it was lost; and how many more."""
    unfinished = iter(stored_files(game, [UNFINISHED]))
    # An opening that was named card by card is worth returning to, even with no move.
    begun = (
        each
        for each in load_games(unfinished, warn)
        if each.record.moves or each.record.deal.unknown_count
    )
    games = list(islice(begun, most))
    for last in load_games(stored_files(game, [FINISHED])[:1], warn):
        is_newest = all(last.played_at >= each.played_at for each in games)
        if is_newest and last.record.end.status is Status.LOST:
            games.append(last)
    return games, len(list(unfinished))


def save_behind(path: Path, record: Record) -> SaveFile | None:
    """Return the stored game that playing the file at `path` goes on with, if there is one.

    That is the file itself if it is a save. Otherwise it is the newest game of the same deal
    that the player wrote to a file, though a file without moves starts afresh once that is over.
    """
    if os.path.realpath(path.parent) in (os.path.realpath(home() / each) for each in _FOLDERS):
        paths = [path]
    else:
        copied: set[str] = set()
        with suppress(OSError), reading() as database:
            copied = catalogue.copied_games(database)
        named = map(SaveFile, stored_files(record.deal.name))
        files = [file for file in named if file.game_id in copied]
        over = set() if record.moves else {file.game_id for file in files if file.is_finished}
        paths = [file.path for file in files if file.game_id not in over]
    for file, saved, _ in load_games(paths):
        if saved.deal.start == record.deal.start:
            # Any other line of that game keeps its file.
            return file if saved.moves == record.moves else SaveFile(file.path)
    return None


def is_line_of(game_id: str, record: Record) -> bool:
    """Return whether the player made the moves of `record` in that stored game."""
    lines = (game.record.moves for game in load_games(_lines_of(game_id)))
    return any(line[: len(record.moves)] == record.moves for line in lines)


def last_game_of(deal: Deal, folders: Iterable[str]) -> SavedGame | None:
    """Return the newest stored game of this very deal."""
    games = load_games(stored_files(deal.name, folders))
    return next((game for game in games if game.record.deal.start == deal.start), None)


def load_games(
    paths: Iterable[Path], warn: Callable[[str], None] = lambda _: None
) -> Iterator[SavedGame]:
    """Yield the game in each file, and `warn` of those that cannot be read."""
    from terrace_cli.files.load import load_record

    for path in paths:
        contents = _contents(path)
        try:
            record = load_record(path)
        except FileError as error:
            warn(f"Passed over {printable_path(path)}: {error.problems[0].message}")
        else:
            is_open = record.end.status is Status.PLAYING and path.parent.name != FINISHED
            replaceable = contents if is_open else None
            yield SavedGame(SaveFile(path, True, replaceable), record, _played_at(path))


def _lines_of(game_id: str) -> list[Path]:
    return [path for folder in _FOLDERS for path in _paths(folder, f"{game_id}.")]


def _paths(folder: str, prefix: str = "") -> list[Path]:
    """Raises `OSError` if the folder is there but cannot be read."""
    directory = home() / folder
    try:
        names = os.listdir(directory)
    except FileNotFoundError:
        return []
    return [
        directory / name for name in names if name.startswith(prefix) and name.endswith(".yaml")
    ]


def _contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except OSError:
        return None


def _played_at(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0  # another terminal has just moved it


def _token() -> str:
    return os.urandom(4).hex()
