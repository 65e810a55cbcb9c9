"""Finds the move files in a git repository, and checks that git has the deals that they name."""

import os
import re
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import Code, FileError, Place, Problem
from terrace_cli.files.discover import in_real_folder
from terrace_cli.files.load import DEAL_SUFFIXES, InputFile, NamedDeal, read_named_deal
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


def requiring_tracked_deals(files: Iterable[InputFile]) -> Iterator[InputFile]:
    """Yield `files`, with each that is in git made to refuse a named deal that is not."""
    working_folder = os.path.realpath(os.curdir)
    everything = _list_files("--recurse-submodules", ":/")
    tracked = {os.path.normpath(os.path.join(working_folder, path)) for path in everything}

    @cache
    def read_tracked_deal(path: str) -> NamedDeal:
        named = read_named_deal(path)
        # A symbolic link and its target must both be there.
        if named.refusal or {in_real_folder(path), os.path.realpath(path)} <= tracked:
            return named
        return NamedDeal(refusal=Problem(Code.UNTRACKED_DEAL, _NOT_IN_GIT, Place(path)))

    for file in files:
        is_tracked = in_real_folder(file.path) in tracked
        yield file._replace(named_deals=read_tracked_deal) if is_tracked else file


def _list_files(*options: str) -> list[str]:
    listing = subprocess.run(["git", "ls-files", "-z", *options], capture_output=True)
    if listing.returncode:
        raise TerraceError("--linked works only in a git repository")
    return os.fsdecode(listing.stdout).split("\0")[:-1]
