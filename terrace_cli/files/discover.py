"""From the paths on a command line to the files that they stand for."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from terrace_cli.files.disk import is_stream
from terrace_cli.files.load import InputFile
from terrace_cli.files.syntax.source import STDIN, cannot_read


def find_files(paths: Iterable[str], stdin_name: str | None = None) -> Iterator[InputFile]:
    """The files named, and those below the directories named, in a fixed order."""
    for path in paths:
        if path == STDIN or not os.path.isdir(path):
            yield InputFile(path, stdin_name)
        else:
            below = _files_below(path)
            yield next(below, InputFile(path, fault="this directory holds no .yaml or .yml file"))
            yield from below


def _files_below(directory: str) -> Iterator[InputFile]:
    errors: list[OSError] = []
    for folder, folders, names in os.walk(directory, onerror=errors.append):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            path = os.path.join(folder, name)
            # A broken link is worth a problem, but a pipe could block for ever.
            if name.lower().endswith((".yaml", ".yml")) and not is_stream(Path(path)):
                yield InputFile(path)
    yield from (InputFile(error.filename, fault=cannot_read(error)) for error in errors)
