"""Finds the files that the paths on a command line stand for."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import PurePath

from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import FileError
from terrace_cli.files.load import DEAL_SUFFIXES, InputFile, NamedDeals
from terrace_cli.files.schema.keys import CARD_SOURCES, KEYS, REPORT_KEYS
from terrace_cli.files.schema.mappings import OWN_PREFIX
from terrace_cli.files.syntax.source import STDIN, cannot_read, read_text
from terrace_cli.text import fold

_JSON_TOKEN = r'"(?P<text>(?>[^"\\\n]+|\\.)*+)"(?P<colon>\s*:)?|(?P<open>[{\[])|(?P<close>[}\]])'
_JSON_HEAD = 1 << 14  # characters: enough for the keys of a deal, with all its cards


class FileFinder:
    """Searches directories, skipping what matches the .gitignore patterns in `exclude`."""

    def __init__(self, exclude: Sequence[str] = (), stdin_name: str | None = None) -> None:
        self.passed_over: Counter[str] = Counter()
        """How many linked folders and other JSON files the searches skipped."""
        self._has_patterns, self._is_excluded = bool(exclude), _matcher(exclude)
        self._file = InputFile(STDIN, stdin_name, named_deals=NamedDeals())

    def find(self, paths: Iterable[str]) -> Iterator[InputFile]:
        """Yield the files named, and those below the directories named, in a fixed order."""
        for path in paths:
            if path != STDIN and os.path.isdir(path):
                below = self._below(path)
                nothing = InputFile(path, fault="this directory holds no deal or move file")
                yield next(below, nothing)
                yield from below
            elif not self._is_excluded(_relative_path(path)):
                yield self._file._replace(path=path)

    def _below(self, directory: str) -> Iterator[InputFile]:
        start = _relative_path(os.path.join(directory, ""))

        def is_wanted(folder: str, name: str) -> bool:
            if not self._has_patterns:
                return not name.startswith(".")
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
                # A broken link is worth a problem, but a pipe could block for ever.
                is_safe = os.path.isfile(path) or not os.path.exists(path)
                if not (is_safe and name.lower().endswith(DEAL_SUFFIXES)):
                    continue
                if name.lower().endswith(".json") and _is_other_json(path):
                    self.passed_over["other .json file"] += 1
                else:
                    yield self._file._replace(path=path)
        yield from (InputFile(error.filename, fault=cannot_read(error)) for error in errors)


def _is_other_json(path: str) -> bool:
    """Return whether a JSON file is something other than a deal, such as a package.json.

    A deal has a key that only a game needs, and at least half of its keys are a deal's.
    """
    try:
        text = read_text(path, path)[:_JSON_HEAD]
    except FileError:
        return False  # it may be a deal, so its problem is reported
    keys = {key for key in _outer_keys(text) if not key.startswith(OWN_PREFIX)}
    is_game = not keys.isdisjoint(("game", "moves", *CARD_SOURCES))
    return not (is_game and keys.isdisjoint(REPORT_KEYS) and 2 * len(keys & set(KEYS)) >= len(keys))


def _outer_keys(text: str) -> Iterator[str]:
    """Yield the keys of the outermost objects. A parser would stop at a deal's syntax error."""
    depth = 0
    for token in re.finditer(_JSON_TOKEN, text):
        depth += bool(token["open"]) - bool(token["close"])
        if token["colon"] and depth == 1:
            yield fold(token["text"])


def _matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    if not patterns:
        return lambda _: False
    from pathspec import GitIgnoreSpec

    try:
        return GitIgnoreSpec.from_lines(map(_relative_pattern, patterns)).match_file
    except ValueError as error:
        raise TerraceError(f"--exclude: {error}") from None


def _relative_pattern(pattern: str) -> str:
    """Return `pattern` made relative, if it is an absolute path such as "$PWD/old"."""
    path = pattern.rstrip("/")
    folder = os.path.dirname(path)
    # A pattern such as "/old" only looks absolute: its slash ties it to the working folder.
    if os.path.isabs(folder) and os.path.basename(folder) and os.path.isdir(folder):
        return "/" + _relative_path(path).replace(os.sep, "/") + pattern[len(path) :]
    return pattern.removeprefix("./")


def _relative_path(path: str) -> str:
    """Return `path` relative to the working folder, so that patterns cannot match its parents."""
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
