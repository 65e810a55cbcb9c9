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
from terrace_cli.text import printable_path, read_integer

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
    def name(self) -> str:
        """What a player calls it. The first release could leave a twin among the unfinished."""
        has_twin = self.is_finished and (home() / UNFINISHED / self.path.name).exists()
        return f"{FINISHED}/{self.path.stem}" if has_twin else self.path.stem

    @property
    def is_finished(self) -> bool:
        return self.path.parent.name == FINISHED

    @property
    def time_file(self) -> Path:
        return home() / "times" / self.game_id

    @property
    def seconds(self) -> int | None:
        """The playing time of the game in all its lines, if it is known."""
        return read_integer((_contents(self.time_file) or b"").decode(errors="replace"))

    @property
    def copy_mark(self) -> Path:
        """An empty file, which is there if the player has written this game somewhere else too."""
        return home() / "copied" / self.game_id

    def write(self, record: Record, *, is_over: bool) -> None:
        text = record_text(record)
        folder = home() / (FINISHED if is_over else UNFINISHED)
        with lock():
            folder.mkdir(exist_ok=True)
            # Another terminal may have played on from the same save.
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

    def delete(self) -> None:
        """What is kept beside a game goes with its last line. The statistics stay."""
        with lock():
            self.path.unlink()
            if not any(_paths(folder, f"{self.game_id}.") for folder in _FOLDERS):
                self.time_file.unlink(missing_ok=True)
                self.copy_mark.unlink(missing_ok=True)


class SavedGame(NamedTuple):
    file: SaveFile
    record: Record
    played_at: float

    @property
    def result(self) -> str:
        status = self.record.end.status
        return "resigned" if self.file.is_finished and status is Status.PLAYING else status.value


def stored_files(name: str | None = None, folders: Iterable[str] = _FOLDERS) -> list[Path]:
    """The newest first; with `name`, only those of that game or deal."""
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
    """The newest unfinished games, then the last game played if it was lost; and how many more."""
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
    """The stored game that playing the file at `path` goes on with, if there is one.

    That is the file itself if it is a save. Otherwise it is the newest game of the same deal
    that the player wrote to a file, though a file without moves starts afresh once that is over.
    """
    if os.path.realpath(path.parent) in (os.path.realpath(home() / each) for each in _FOLDERS):
        paths = [path]
    else:
        named = map(SaveFile, stored_files(record.deal.name))
        copied = [file for file in named if file.copy_mark.exists()]
        over = set() if record.moves else {file.game_id for file in copied if file.is_finished}
        paths = [file.path for file in copied if file.game_id not in over]
    for file, saved, _ in load_games(paths, lambda _: None):
        if saved.deal.start == record.deal.start:
            # Any other line of that game keeps its file.
            return file if saved.moves == record.moves else SaveFile(file.path)
    return None


def last_game_of(deal: Deal, folders: Iterable[str]) -> SavedGame | None:
    """The newest stored game of this very deal."""
    games = load_games(stored_files(deal.name, folders), lambda _: None)
    return next((game for game in games if game.record.deal.start == deal.start), None)


def _paths(folder: str, prefix: str = "") -> list[Path]:
    """Raises `OSError` if the folder is there but cannot be read."""
    try:
        names = os.listdir(home() / folder)
    except FileNotFoundError:
        return []
    paths = (home() / folder / name for name in names if name.startswith(prefix))
    return [path for path in paths if path.suffix == ".yaml"]


def load_games(paths: Iterable[Path], warn: Callable[[str], None]) -> Iterator[SavedGame]:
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
