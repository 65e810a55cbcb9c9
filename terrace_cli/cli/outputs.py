"""Leave to replace the files that a command is about to write."""

from collections.abc import Iterable
from pathlib import Path

from terrace_cli.cli import console
from terrace_cli.game.words import plural, printable


def may_replace(paths: Iterable[Path], force: bool) -> bool:
    """The `replace` to write `paths` with. If any exists, this asks, and fails on a no."""
    existing = [] if force else [path for path in paths if path.is_file()]
    if not existing:
        return force
    name, others = printable(str(existing[0])), len(existing) - 1
    state = f"{name} and {plural(others, 'more file')} exist" if others else f"{name} exists"
    them = "them" if others else "it"
    if console.confirm(f"{state}. Replace {them}?"):
        return True
    raise console.Failure(f"{state}; give --force to replace {them}")
