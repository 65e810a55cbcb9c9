"""Finds the files that the paths on a command line stand for."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import PurePath

from terrace_cli.errors import TerraceError
from terrace_cli.files.load import InputFile, read_named_deal
from terrace_cli.files.syntax.source import STDIN, cannot_read

_SUFFIXES = (".yaml", ".yml")


class FileFinder:
    """Searches directories, skipping what matches the .gitignore patterns in `exclude`."""

    def __init__(self, exclude: Sequence[str] = (), stdin_name: str | None = None) -> None:
        self.passed_over: Counter[str] = Counter()
        """Counts, by kind, what a search skipped although it might hold deals."""
        self._is_excluded = _matcher(exclude)
        self._file = InputFile(STDIN, stdin_name, named_deals=cache(read_named_deal))

    def find(self, paths: Iterable[str]) -> Iterator[InputFile]:
        """Yield the files named, and those below the directories named, in a fixed order."""
        for path in paths:
            if path != STDIN and os.path.isdir(path):
                below = self._below(path)
                nothing = InputFile(path, fault="this directory holds no .yaml or .yml file")
                yield next(below, nothing)
                yield from below
            elif not self._is_excluded(_relative_path(path)):
                yield self._file._replace(path=path)

    def _below(self, directory: str) -> Iterator[InputFile]:
        start = _relative_path(os.path.join(directory, ""))

        def is_wanted(folder: str, name: str) -> bool:
            from_start = os.path.join(folder, name)[len(directory) :].lstrip(os.sep)
            paths = from_start, os.path.join(start, from_start)
            return not (name.startswith(".") or any(map(self._is_excluded, paths)))

        errors: list[OSError] = []
        for folder, folders, names in os.walk(directory, onerror=errors.append):
            folders[:] = sorted(name for name in folders if is_wanted(folder, f"{name}/"))
            links = (os.path.islink(os.path.join(folder, name)) for name in folders)
            self.passed_over["linked folder"] += sum(links)  # following them could loop
            for name in sorted(name for name in names if is_wanted(folder, name)):
                path = os.path.join(folder, name)
                self.passed_over[".json file"] += name.lower().endswith(".json")
                # A broken link is worth a problem, but a pipe could block for ever.
                if name.lower().endswith(_SUFFIXES) and (
                    os.path.isfile(path) or not os.path.exists(path)
                ):
                    yield self._file._replace(path=path)
        yield from (InputFile(error.filename, fault=cannot_read(error)) for error in errors)


def _matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    if not patterns:
        return lambda _: False
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(map(_relative_pattern, patterns)).match_file
    except ValueError as error:
        raise TerraceError(f"--exclude: {error}") from None


def _relative_pattern(pattern: str) -> str:
    """Return `pattern` for relative paths. It may be a whole path, as "$PWD/old" is."""
    path = pattern.rstrip("/")
    folder = os.path.dirname(path)
    # A pattern such as "/old" only looks absolute: its slash ties it to the working folder.
    if os.path.isabs(folder) and os.path.basename(folder) and os.path.isdir(folder):
        return "/" + _relative_path(path).replace(os.sep, "/") + pattern[len(path) :]
    return pattern.removeprefix("./")


def _relative_path(path: str) -> str:
    """Return `path` from the working folder, so that no folder above that one is named."""
    if os.path.isabs(path) or os.pardir in PurePath(path).parts:
        with suppress(ValueError):  # on another drive
            return os.path.relpath(in_real_folder(path), os.path.realpath(os.curdir))
    return path


def each_once(files: Iterable[InputFile]) -> Iterator[InputFile]:
    """Yield each file once, however it is named.

    A symbolic link in another folder counts as another file, as its `deal` is looked up from there.
    """
    real_folder, seen = cache(os.path.realpath), set()
    for file in files:
        folder, name = os.path.split(file.path)
        is_link = os.path.islink(file.path)
        real = os.path.realpath(file.path) if is_link else os.path.join(real_folder(folder), name)
        identity = real_folder(folder), real
        if identity not in seen:
            seen.add(identity)
            yield file


def in_real_folder(path: str) -> str:
    """Return the absolute path, with symbolic links resolved in all but its last part."""
    folder, name = os.path.split(path)
    return os.path.join(os.path.realpath(folder), name)
