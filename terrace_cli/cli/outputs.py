"""Ask before overwriting an output file."""

from collections.abc import Iterable
from pathlib import Path

from terrace_cli.cli import console
from terrace_cli.disk import would_overwrite
from terrace_cli.errors import TerraceError
from terrace_cli.text import plural, printable_path


def confirm_overwrite(paths: Iterable[Path], force: bool) -> None:
    """If any of `paths` exists, this asks, and fails on a no."""
    if existing := [] if force else [path for path in paths if would_overwrite(path)]:
        name, others = printable_path(existing[0]), len(existing) - 1
        state = f"{name} and {plural(others, 'more file')} exist" if others else f"{name} exists"
        them = "them" if others else "it"
        if not console.confirm(f"{state}. Replace {them}?"):
            raise TerraceError(f"{state}; give --force to replace {them}")
