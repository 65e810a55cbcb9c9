"""Saved games: ordinary move files, one for each game, rewritten after every move."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from terrace_cli.files.disk import write_whole
from terrace_cli.files.write import record_text
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.words import printable
from terrace_cli.play.home import home

UNFINISHED = "saves"
FINISHED = "finished"


@dataclass
class SaveFile:
    path: Path
    contents: bytes | None = None
    """The file as this process last saw it; None before it is first written."""

    @classmethod
    def for_deal(cls, deal: Deal) -> "SaveFile":
        name = deal.game if deal.seed is None else f"{deal.game}-{deal.seed}"
        return cls(home() / UNFINISHED / f"{name}-{_token()}.yaml")

    @classmethod
    def at(cls, path: Path) -> "SaveFile | None":
        """The save at `path`; None if that is some other file, which is never rewritten."""
        for folder in (home() / UNFINISHED, home() / FINISHED):
            if os.path.realpath(path.parent) == os.path.realpath(folder):
                return cls(folder / path.name, _contents(path))
        return None

    @property
    def game_id(self) -> str:
        """What the statistics know the game by, through every resume."""
        return self.path.name.partition(".")[0]

    def write(self, record: Record) -> None:
        folder = home() / (UNFINISHED if record.end.status is Status.PLAYING else FINISHED)
        # If another terminal has played on from the same save, each line gets its own file.
        ours = _contents(self.path) == self.contents
        path = folder / (self.path.name if ours else f"{self.game_id}.{_token()}.yaml")
        text = record_text(record)
        folder.mkdir(parents=True, exist_ok=True)
        write_whole(path, text, replace=True)
        previous, self.path, self.contents = self.path, path, text.encode()
        if ours and previous != path:
            previous.unlink(missing_ok=True)


class SavedGame(NamedTuple):
    file: SaveFile
    record: Record
    played_at: float


def resumable_games(warn: Callable[[str], None]) -> list[SavedGame]:
    """The unfinished games, newest first; then the last game played, if it was lost."""
    unfinished, finished = _newest_first(UNFINISHED), _newest_first(FINISHED)
    games = [game for path in unfinished if (game := _load(path, warn))]
    if finished and all(_played_at(finished[0]) >= game.played_at for game in games):
        last = _load(finished[0], warn)
        if last and last.record.end.status is Status.LOST:
            games.append(last)
    return games


def _newest_first(folder: str) -> list[Path]:
    return sorted((home() / folder).glob("*.yaml"), key=_played_at, reverse=True)


def _load(path: Path, warn: Callable[[str], None]) -> SavedGame | None:
    from terrace_cli.files.load import load_record
    from terrace_cli.files.problems import FileError

    file = SaveFile(path, _contents(path))
    try:
        return SavedGame(file, load_record(path), _played_at(path))
    except FileError as error:
        warn(f"Passed over {printable(str(path))}: {error.problems[0].message}")
        return None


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
