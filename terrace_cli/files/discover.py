"""From the paths on a command line to the files that they stand for."""

import os
import re
import subprocess
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache

from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import FileError
from terrace_cli.files.load import InputFile, read_named_deal
from terrace_cli.files.syntax.source import STDIN, cannot_read, read_text

_SUFFIXES = (".yaml", ".yml")
_NAMES_A_DEAL = r"""(?i)(?<![^\s{,])["']?deal["']?\s*:[^:,]{1,4096}?\.(ya?ml|json)"""


class FileFinder:
    """`exclude` has patterns as in .gitignore."""

    def __init__(self, exclude: Sequence[str] = (), stdin_name: str | None = None) -> None:
        self.passed_over: Counter[str] = Counter()
        """What a search met and left, though it might hold deals."""
        self._is_excluded = _matcher(exclude)
        self._file = InputFile(STDIN, stdin_name, named_deals=cache(read_named_deal))

    def find(self, paths: Iterable[str]) -> Iterator[InputFile]:
        """The files named, and those below the directories named, in a fixed order."""
        for path in paths:
            if path != STDIN and os.path.isdir(path):
                below = self._below(path)
                nothing = InputFile(path, fault="this directory holds no .yaml or .yml file")
                yield next(below, nothing)
                yield from below
            elif not self._is_excluded(path):
                yield self._file._replace(path=path)

    def _below(self, directory: str) -> Iterator[InputFile]:
        def is_wanted(folder: str, name: str) -> bool:
            path = os.path.join(folder, name)
            from_there = path[len(directory) :].lstrip(os.sep)
            return not (name[0] == "." or self._is_excluded(path) or self._is_excluded(from_there))

        errors: list[OSError] = []
        for folder, folders, names in os.walk(directory, onerror=errors.append):
            folders[:] = sorted(name for name in folders if is_wanted(folder, f"{name}/"))
            links = (os.path.islink(os.path.join(folder, name)) for name in folders)
            self.passed_over["linked folder"] += sum(links)  # they could lead round in a circle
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
        return GitIgnoreSpec.from_lines(each.removeprefix("./") for each in patterns).match_file
    except ValueError as error:
        raise TerraceError(f"--exclude: {error}") from None


def each_once(files: Iterable[InputFile]) -> Iterator[InputFile]:
    """A link in another folder counts apart, as a `deal` in it names another file from there."""
    real_folder, seen = cache(os.path.realpath), set()
    for file in files:
        folder, name = os.path.split(file.path)
        is_link = os.path.islink(file.path)
        real = os.path.realpath(file.path) if is_link else os.path.join(real_folder(folder), name)
        identity = real_folder(folder), real
        if identity not in seen:
            seen.add(identity)
            yield file


def linked_files() -> Iterator[str]:
    """The move files that git tracks and that name a deal, but for hidden ones."""
    listing = subprocess.run(["git", "ls-files", "-z"], capture_output=True)
    if listing.returncode:
        raise TerraceError("--linked works only in a git repository")
    for path in os.fsdecode(listing.stdout).split("\0"):
        if path.lower().endswith(_SUFFIXES) and "/." not in f"/{path}":
            with suppress(FileError):
                if re.search(_NAMES_A_DEAL, read_text(path, path)):
                    yield path
