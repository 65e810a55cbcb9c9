"""Works out the path by which a move file names its deal file."""

import os
from pathlib import Path, PurePath

from terrace_cli.errors import TerraceError
from terrace_cli.files.load import DEAL_SUFFIXES, read_named_deal
from terrace_cli.files.write import Link
from terrace_cli.text import listed, printable, printable_path


def link_to(source: str, folder: Path) -> Link:
    """Return a link to `source` from `folder`. Raises `TerraceError` if it would not load."""
    # From a symbolic link to a folder, ".." leads to the parent of the real folder.
    real = os.path.join(os.path.realpath(os.path.dirname(source)), os.path.basename(source))
    try:
        path = PurePath(os.path.relpath(real, os.path.realpath(folder))).as_posix()
    except ValueError:  # on another drive
        path = PurePath(real).as_posix()
    deal, _, refusal = read_named_deal(source)
    if not path.lower().endswith(DEAL_SUFFIXES) or "\\" in path or printable(path) != path:
        cause = f"its path must be plain text that ends in {listed(DEAL_SUFFIXES, 'or')}"
    elif deal is None:
        cause = refusal.message if refusal else "it has errors"
    else:
        return Link(path, deal)
    raise TerraceError(f"--link cannot name {printable_path(source)}: {cause}")
