"""Reading a file that should hold one sound deal, with any moves."""

import os
from collections.abc import Callable
from itertools import islice

from terrace_cli.files.check import check_file, shown_name
from terrace_cli.files.findings import Fault, Listing
from terrace_cli.files.problems import Code, FileError, Problem
from terrace_cli.game.record import Record


def load_record(
    path: str | os.PathLike[str], warn: Callable[[Problem], object] | None = None
) -> Record:
    """The game in the file; `-` is standard input. Raises `FileError`. Warnings go to `warn`."""
    name = shown_name(os.fspath(path))
    first, *others = islice(check_file(os.fspath(path), name), 2)
    listing = Listing(name, first.faults)
    if others:
        message = "the file holds several deals, but one is needed here; give each its own file"
        listing = Listing(name, [Fault(Code.NOT_A_DEAL, message, others[0].source)])
    if listing.errors or first.record is None:
        raise FileError(listing.problems)
    if warn:
        for problem in listing.problems:
            warn(problem)
    return first.record
