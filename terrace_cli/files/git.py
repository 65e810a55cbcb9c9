"""Finds the move files in a git repository, and checks that git has the deals that they name."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress

from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import Code, FileError, Place, Problem
from terrace_cli.files.discover import in_real_folder
from terrace_cli.files.load import DEAL_SUFFIXES, InputFile, NamedDeal, NamedDeals
from terrace_cli.files.syntax.source import read_text

_NAMES_A_DEAL = r"""(?i)(?<![^\s{,])["']?deal["']?\s*:[^:,]{1,4096}?\.(ya?ml|json)"""
_NOT_IN_GIT = 'this file is not in git, so it will be missing for others; "git add" it'


def linked_files() -> Iterator[str]:
    """Yield the files in git, below the working folder, that name a deal and are not hidden."""
    for path in _list_files():
        if path.lower().endswith(DEAL_SUFFIXES) and "/." not in f"/{path}":
            with suppress(FileError):
                if re.search(_NAMES_A_DEAL, read_text(path, path)):
                    yield path


class _TrackedDeals(NamedDeals):
    """Refuses a deal file that is not among the `tracked` paths."""

    def __init__(self, tracked: set[str]) -> None:
        super().__init__()
        self._tracked = tracked

    def _read(self, path: str) -> NamedDeal:
        named = super()._read(path)
        # A symbolic link and its target must both be there.
        if named.refusal or {in_real_folder(path), os.path.realpath(path)} <= self._tracked:
            return named
        return NamedDeal(refusal=Problem(Code.UNTRACKED_DEAL, _NOT_IN_GIT, Place(path)))


def requiring_tracked_deals(files: Iterable[InputFile]) -> Iterator[InputFile]:
    """Yield `files`. Those that are in git will refuse a named deal that is not in git."""
    working_folder = os.path.realpath(os.curdir)
    everything = _list_files("--recurse-submodules", ":/")
    tracked = {os.path.normpath(os.path.join(working_folder, path)) for path in everything}
    deals = _TrackedDeals(tracked)
    for file in files:
        yield file._replace(named_deals=deals) if in_real_folder(file.path) in tracked else file


def _list_files(*options: str) -> list[str]:
    listing = subprocess.run(["git", "ls-files", "-z", *options], capture_output=True)
    if listing.returncode:
        raise TerraceError("--linked works only in a git repository")
    return os.fsdecode(listing.stdout).split("\0")[:-1]
