"""`terrace show FOLDER -o site/`: reading a collection, and writing its site."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path, PurePath

import typer

from terrace_cli.cli import console
from terrace_cli.cli.inputs import named_file, report_problem
from terrace_cli.cli.progress import progress
from terrace_cli.disk import write_file
from terrace_cli.errors import TerraceError
from terrace_cli.files.discover import FileFinder
from terrace_cli.files.load import InputFile
from terrace_cli.files.syntax.source import STDIN, is_line
from terrace_cli.show.page import open_page
from terrace_cli.show.page.site import INDEX, SiteFile, index_page, made_page, planned_pages
from terrace_cli.solver.answers import SOLVER_BUDGET
from terrace_cli.text import plural, printable_path
from terrace_cli.validation import validate_files
from terrace_cli.workers.local import parallel_map

_STAMP = re.compile(rb"(?s)(.*)<!-- Made by terrace show: ([0-9a-f]+) -->\n")


def publish(path: str, folder: Path, *, with_answers: bool, jobs: int | None, opens: bool) -> None:
    """Write a page for each deal in a file or a folder, and their index."""
    path = named_file(path)
    files = list(FileFinder().find([path]))
    if path == STDIN:  # it is read twice
        files = [file._replace(data=sys.stdin.buffer.read()) for file in files]
    _check(files, jobs)
    plans = planned_pages(_site_files(path, files))
    targets = [folder / plan.file_name for plan in plans]
    _refuse_others_files(folder, [folder / INDEX, *targets])

    folder.mkdir(parents=True, exist_ok=True)
    make, listings = partial(made_page, with_answer=with_answers), []
    with closing(parallel_map(make, plans, jobs if plans[1:] else 1)) as pages:
        for (page, listing), target in zip(
            progress(pages, len(plans), "page"), targets, strict=True
        ):
            write_file(target, _stamped(page))
            listings.append(listing)
    index = index_page(_name_of(path), listings)
    write_file(folder / INDEX, _stamped(index))

    console.notice(f"Wrote {plural(len(plans), 'page')} and {printable_path(folder / INDEX)}.")
    _note_pages_left_over(folder, {folder / INDEX, *targets})
    if opens:
        open_page(index, folder / INDEX)


def _check(files: list[InputFile], jobs: int | None) -> None:
    """Report what `validate` would, and exit if any of it is an error."""
    reports = validate_files(
        files, winnable=False, budget=SOLVER_BUDGET, jobs=jobs, progress=progress
    )
    errors = 0
    for report in reports:
        errors += report.errors
        for problem in report.problems:
            report_problem(problem)
    if errors:
        console.notice(f"Nothing was written, because of {plural(errors, 'error')}.")
        raise typer.Exit(1)


def _site_files(path: str, files: list[InputFile]) -> Iterator[SiteFile]:
    for file in files:
        if os.path.isdir(path):
            name = PurePath(os.path.relpath(file.path, path)).with_suffix("").as_posix()
        else:
            name = _name_of(path)
        games = [(game.record, game.exercise) for game in file.games() if game.record]
        yield SiteFile(name, games)


def _name_of(path: str) -> str:
    if path == STDIN or is_line(path):
        return "deals"
    whole = PurePath(os.path.abspath(path))
    return whole.name if os.path.isdir(path) else whole.stem


def _stamped(page: str) -> str:
    """Return the page with its checksum, by which a later run knows that it may be replaced."""
    return f"{page}<!-- Made by terrace show: {_checksum(page.encode())} -->\n"


def _is_own_page(path: Path) -> bool:
    """Return whether a file is a page of a site that nobody has changed, but for its line ends."""
    if path.is_symlink() or not path.is_file():
        return False
    found = _STAMP.fullmatch(path.read_bytes().replace(b"\r\n", b"\n"))
    return bool(found and _checksum(found[1]) == found[2].decode())


def _checksum(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]


def _refuse_others_files(folder: Path, paths: list[Path]) -> None:
    if folder.exists() and not folder.is_dir():
        raise TerraceError(f"{printable_path(folder)} is a file, but a site needs a folder")
    if others := [path for path in paths if os.path.lexists(path) and not _is_own_page(path)]:
        more = f" (and {plural(len(others) - 1, 'more file')})" if others[1:] else ""
        raise TerraceError(
            f"{printable_path(others[0])}{more} was not written by this command, or has been "
            "changed since, so nothing was written; move it, or choose another folder"
        )


def _note_pages_left_over(folder: Path, written: set[Path]) -> None:
    if left := sorted(filter(_is_own_page, set(folder.glob("*.html")) - written)):
        more = f" and {plural(len(left) - 1, 'more page')}" if left[1:] else ""
        console.notice(
            f"Note: the index no longer lists {printable_path(left[0])}{more} from an earlier run; "
            "delete what should not stay published."
        )
