"""From the paths on a command line to the files that they stand for."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from terrace_cli.files.check import Checked, check_file, shown_name, unreadable
from terrace_cli.files.source import STDIN, UnreadableFileError, cannot_read

_SUFFIXES = (".yaml", ".yml")


class Found(NamedTuple):
    path: str
    name: str
    """How reports call it."""
    error: UnreadableFileError | None = None
    """Why a directory gave nothing to check."""

    def check(self, stop_after: int | None = None) -> Iterator[Checked]:
        if self.error:
            return iter([unreadable(self.name, self.error)])
        return check_file(self.path, self.name, stop_after)


def find_files(paths: Iterable[str], stdin_name: str | None = None) -> Iterator[Found]:
    """The files named, and those below the directories named, in a fixed order."""
    for path in paths:
        if path == STDIN or not os.path.isdir(path):  # noqa: PTH112  (paths stay as typed)
            yield Found(path, shown_name(path, stdin_name))
            continue
        below = _below(path)
        nothing = UnreadableFileError("this directory holds no .yaml or .yml file")
        yield next(below, Found(path, path, nothing))
        yield from below


def _below(directory: str) -> Iterator[Found]:
    waiting = [directory]
    while waiting:
        directory = waiting.pop()
        try:
            files, folders = _listing(directory)
        except OSError as error:
            yield Found(directory, directory, UnreadableFileError(cannot_read(error)))
            continue
        for name in files:
            path = os.path.join(directory, name)  # noqa: PTH118
            yield Found(path, path)
        waiting += (os.path.join(directory, name) for name in reversed(folders))  # noqa: PTH118


def _listing(directory: str) -> tuple[list[str], list[str]]:
    """The names of its files and folders. Links to folders are left out, as they can loop."""
    files, folders = [], []
    with os.scandir(directory) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                if not entry.name.startswith("."):
                    folders.append(entry.name)
            elif entry.name.lower().endswith(_SUFFIXES) and _is_file_or_lost(entry):
                files.append(entry.name)
    return sorted(files), sorted(folders)


def _is_file_or_lost(entry: os.DirEntry[str]) -> bool:
    """A broken link is worth a problem; a pipe could block for ever."""
    try:
        return entry.is_file() or not entry.stat()
    except OSError:
        return True
