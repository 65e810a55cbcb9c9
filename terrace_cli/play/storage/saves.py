"""Saved games: ordinary move files, a file for each line of play."""

import os
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from terrace_cli.disk import write_file
from terrace_cli.files.diagnostics import FileError
from terrace_cli.files.write import record_text
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal, Record
from terrace_cli.play.storage.home import home, lock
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
        """What the statistics know the game by, in all its lines and through every resume."""
        return self.path.name.partition(".")[0]

    @property
    def copy_mark(self) -> Path:
        """An empty file, which is there if the player has written this game somewhere else too."""
        return home() / "copied" / self.game_id

    def write(self, record: Record) -> None:
        text, is_over = record_text(record), record.end.status is not Status.PLAYING
        folder = home() / (FINISHED if is_over else UNFINISHED)
        with lock():
            folder.mkdir(exist_ok=True)
            # Another terminal may have played on from the same save.
            is_ours = bool(self.replaceable) and _contents(self.path) == self.replaceable
            path = folder / self.path.name
            if path.exists() and not (is_ours and path.samefile(self.path)):
                path = folder / f"{self.game_id}.{_token()}.yaml"
            twins = _paths(FINISHED, f"{self.game_id}.") if is_over else []
            path = next((twin for twin in twins if _contents(twin) == text.encode()), path)
            if path not in twins:
                write_file(path, text)
            if is_ours and not path.samefile(self.path):
                self.path.unlink()
        self.path, self.is_written = path, True
        self.replaceable = None if is_over else text.encode()


class SavedGame(NamedTuple):
    file: SaveFile
    record: Record
    played_at: float


def stored_games(warn: Callable[[str], None]) -> Iterator[SavedGame]:
    """Finished or not, the newest first."""
    paths = [path for folder in _FOLDERS for path in _paths(folder)]
    return _load(sorted(paths, key=_played_at, reverse=True), warn)


def resumable_games(most: int, warn: Callable[[str], None]) -> tuple[list[SavedGame], int]:
    """The newest unfinished games, then the last game played if it was lost; and how many more."""
    unfinished = iter(_paths(UNFINISHED))
    games = list(islice(_load(unfinished, warn), most))
    for last in _load(_paths(FINISHED)[:1], warn):
        is_newest = all(last.played_at >= game.played_at for game in games)
        if is_newest and last.record.end.status is Status.LOST:
            games.append(last)
    return games, len(list(unfinished))


def save_behind(path: Path, record: Record) -> SaveFile | None:
    """The stored game that playing the file at `path` goes on with, if there is one.

    That is the file itself if it is a save. Otherwise it is the newest game of the same deal
    that the player wrote to a file, though a file without moves starts afresh once that is over.
    """
    if os.path.realpath(path.parent) in (os.path.realpath(home() / each) for each in _FOLDERS):
        paths = [path]
    else:
        folders = _FOLDERS if record.moves else [UNFINISHED]
        named = (each for folder in folders for each in _paths(folder, f"{record.deal.name}-"))
        paths = [each for each in named if SaveFile(each).copy_mark.exists()]
    for file, saved, _ in _load(paths, lambda _: None):
        if saved.deal.start == record.deal.start:
            # Any other line of that game keeps its file.
            return file if saved.moves == record.moves else SaveFile(file.path)
    return None


def _paths(folder: str, prefix: str = "") -> list[Path]:
    """The newest first. Raises `OSError` if the folder is there but cannot be read."""
    try:
        names = os.listdir(home() / folder)
    except FileNotFoundError:
        return []
    paths = (home() / folder / name for name in names if name.startswith(prefix))
    return sorted((path for path in paths if path.suffix == ".yaml"), key=_played_at, reverse=True)


def _load(paths: Iterable[Path], warn: Callable[[str], None]) -> Iterator[SavedGame]:
    from terrace_cli.files.load import load_record

    for path in paths:
        contents = _contents(path)
        try:
            record = load_record(path)
        except FileError as error:
            warn(f"Passed over {printable_path(path)}: {error.problems[0].message}")
        else:
            replaceable = contents if record.end.status is Status.PLAYING else None
            yield SavedGame(SaveFile(path, True, replaceable), record, _played_at(path))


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
