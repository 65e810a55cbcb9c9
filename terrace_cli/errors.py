"""Errors that are reported to the user in one line."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from terrace_cli.text import printable_path


class TerraceError(Exception):
    """An error that ends a command with exit code 1 and its message on standard error."""


def describe_os_error(error: OSError) -> str:
    """Return the cause of the error, after the name of its file if it has one."""
    cause = error.strerror or str(error)
    return f"{printable_path(error.filename)}: {cause}" if error.filename else cause


@contextmanager
def named_in_errors(path: os.PathLike[str]) -> Iterator[None]:
    """Set the file name of any `OSError` in the block to `path`."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None
