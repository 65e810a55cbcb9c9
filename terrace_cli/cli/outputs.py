"""The file that a command writes: whether it may be replaced, and what it links to."""

import os
from collections.abc import Iterable
from pathlib import Path

import typer

from terrace_cli.cli import console
from terrace_cli.disk import is_stream, would_overwrite
from terrace_cli.errors import TerraceError
from terrace_cli.files.write import Link
from terrace_cli.game.record import Deal
from terrace_cli.text import plural, printable_path


def confirm_overwrite(paths: Iterable[Path], force: bool) -> None:
    """If any of `paths` exists, this asks, and fails on a no."""
    if existing := [] if force else [path for path in paths if would_overwrite(path)]:
        name, others = printable_path(existing[0]), len(existing) - 1
        state = f"{name} and {plural(others, 'more file')} exist" if others else f"{name} exists"
        them = "them" if others else "it"
        if not console.confirm(f"{state}. Replace {them}?"):
            raise TerraceError(f"{state}; give --force to replace {them}")


def chosen_link(deal: Deal, out: Path | None, flag: str) -> Link:
    """What --link writes into `out`, the file that the option `flag` names."""
    from terrace_cli.files.link import link_to

    if out is None:
        raise typer.BadParameter(f"--link needs {flag}")
    if deal.source is None or not os.path.isfile(deal.source):
        raise typer.BadParameter("--link needs a deal file to name; terrace show -o writes one")
    if out.exists() and out.samefile(deal.source):
        raise typer.BadParameter("--link cannot write over the deal file that it names")
    return link_to(deal.source, Path() if str(out) == "-" or is_stream(out) else out.parent)
