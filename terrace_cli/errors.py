"""Errors that are told to the user in one line."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from terrace_cli.text import printable_path


class TerraceError(Exception):
    """Ends a command with exit code 1, and its message on standard error."""


def describe_os_error(error: OSError) -> str:
    """The file, if there is one, and the cause."""
    cause = error.strerror or str(error)
    return f"{printable_path(error.filename)}: {cause}" if error.filename else cause


@contextmanager
def named_in_errors(path: os.PathLike[str]) -> Iterator[None]:
    """A failed write names no file by itself, or else a temporary one."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None
