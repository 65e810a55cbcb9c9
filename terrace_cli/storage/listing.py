"""The list of saved games, from stored summaries, so that no game has to be replayed for it."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from terrace_cli.game.ending import Status
from terrace_cli.storage import catalogue
from terrace_cli.storage.catalogue import Summary
from terrace_cli.storage.database import reading, writing
from terrace_cli.storage.saves import SaveFile, load_games, stamp, stored_files


class ListedGame(NamedTuple):
    file: SaveFile
    played_at: float
    summary: Summary
    seconds: int | None

    @property
    def result(self) -> str:
        is_resigned = self.file.is_finished and self.summary.status == Status.PLAYING
        return "resigned" if is_resigned else self.summary.status


def list_games(
    game: str | None,
    warn: Callable[[str], None],
    with_progress: Callable[[list[Path]], Iterable[Path]] = iter,
) -> list[ListedGame]:
    """Return the saved games, the newest first. A file is read only if it has no summary yet."""
    statuses = {}
    for path in stored_files(game):
        with suppress(FileNotFoundError):  # another terminal has just moved it
            statuses[path] = path.stat()
    keys = {path: (path.name, stamp(status)) for path, status in statuses.items()}
    summaries: dict[tuple[str, str], Summary] = {}
    times: dict[str, int | None] = {}
    with suppress(OSError), reading() as database:
        summaries, times = catalogue.summaries(database), catalogue.playing_times(database)
    if unread := [path for path, key in keys.items() if key not in summaries]:
        games = load_games(with_progress(unread), warn)
        new = {keys[each.file.path]: Summary.of(each.record) for each in games}
        summaries |= new
        with suppress(OSError), writing() as database:
            for (name, file_stamp), summary in new.items():
                catalogue.put_summary(database, name, file_stamp, summary)
    files = (SaveFile(path) for path, key in keys.items() if key in summaries)
    return [
        ListedGame(
            file, statuses[file.path].st_mtime, summaries[keys[file.path]], times.get(file.game_id)
        )
        for file in files
    ]
