"""How a move file names its deal file, in place of listing the cards."""

import os
from pathlib import Path, PurePath

from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import Problem
from terrace_cli.files.load import DEAL_SUFFIXES, read_named_deal
from terrace_cli.files.write import Link
from terrace_cli.text import listed, printable, printable_path


def link_to(source: str, folder: Path) -> Link:
    """A link from a move file in `folder`. Raises `TerraceError` if it would not be read."""
    # A path that leaves a linked folder by ".." leaves the real one.
    real = os.path.join(os.path.realpath(os.path.dirname(source)), os.path.basename(source))
    try:
        path = PurePath(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        path = PurePath(real).as_posix()
    deal, _ = read_named_deal(source)
    if not path.lower().endswith(DEAL_SUFFIXES) or "\\" in path or printable(path) != path:
        cause = f"its path must be plain text that ends in {listed(DEAL_SUFFIXES, 'or')}"
    elif deal is None or isinstance(deal, Problem):
        cause = deal.message if deal else "it has errors"
    else:
        return Link(path, deal)
    raise TerraceError(f"--link cannot name {printable_path(source)}: {cause}")
