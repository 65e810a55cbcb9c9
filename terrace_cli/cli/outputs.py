"""Where a command's output goes, in which format, and whether a file may be replaced."""

import io
import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from terrace_cli.cli import console, options
from terrace_cli.disk import (
    check_writable,
    is_stream,
    names_folder,
    suffix_format,
    would_overwrite,
    write_file,
)
from terrace_cli.errors import TerraceError
from terrace_cli.files.write import Link, record_for_file, record_text
from terrace_cli.game.record import Deal, Record
from terrace_cli.storage.home import refuse_saved_game
from terrace_cli.text import listed, plural, printable_path

_OTHER_PICTURES = (".gif", ".jpeg", ".jpg", ".pdf", ".png", ".webp")


class GameFormat(StrEnum):
    """The formats of a command that reports on a game, or writes it as a move file or a page."""

    TEXT = "text"
    JSON = "json"
    YAML = "yaml"
    HTML = "html"


def chosen_format(
    out: Path | str | None, open_page: bool, choices: Sequence[str], default: str
) -> str:
    """Return the format that the suffix of --out, or --open, chooses where --format is absent."""
    path = Path(out if out and not names_folder(str(out)) else "")
    if path.suffix.lower() in _OTHER_PICTURES:
        raise typer.BadParameter(
            f"no command writes {path.suffix}; terrace show draws a picture as .svg"
        )
    format = suffix_format(path) or ("html" if open_page else default)
    if format in choices:
        return format
    console.warn(
        f"{printable_path(path)} gets {default}, as this command cannot write {format}; "
        f"--format takes {listed(choices, 'or')}"
    )
    return default


def check_move_file_name(path: Path) -> None:
    """Warn if the suffix of a move file stands for a format that a move file cannot have."""
    if path.suffix.lower() in _OTHER_PICTURES or suffix_format(path) in ("html", "svg", "csv"):
        console.warn(f"{printable_path(path)} gets yaml, as a move file is in yaml or json")


class Output(NamedTuple):
    """The options that send a command's output to a file or to the browser."""

    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FILE", help="Write to a file, whose suffix chooses the format."
        ),
    ] = None
    open_page: Annotated[bool, typer.Option("--open", help="Show the page in a browser.")] = False
    force: options.Force = False

    def move_file_text(self, record: Record) -> str:
        """Return the record as a move file. Over its own file, it keeps that file's lines."""
        return record_for_file(record, self.out) if self.out else record_text(record)

    def format_for(self, paths: Iterable[str], format: GameFormat) -> GameFormat:
        """Return `format`, unless --out is one of `paths`. No report may replace its own game."""
        if not self._is_among(paths):
            return format
        if format in (GameFormat.TEXT, GameFormat.HTML):
            raise typer.BadParameter(f"--out cannot replace the game's own file with {format}")
        return GameFormat.YAML  # a move file, which stays JSON if it is JSON

    def refuse_own_file(self, paths: Iterable[str]) -> None:
        """Fail if --out is one of `paths`, of which only a part is read."""
        if self._is_among(paths):
            raise typer.BadParameter("--out cannot replace a file that is read only in part")

    def _is_among(self, paths: Iterable[str]) -> bool:
        out = self.out
        files = filter(os.path.isfile, paths)
        return bool(out and out.exists() and any(map(out.samefile, files)))

    @contextmanager
    def redirected(self) -> Iterator[None]:
        """Send what the block writes to standard output where these options say."""
        path = None if str(self.out) == "-" else self.out
        if path:
            confirm_overwrite([path], self.force)
            check_writable(path)
        elif not self.open_page:
            yield
            return
        console.drop_automatic_color()
        data = io.BytesIO()
        stream = io.TextIOWrapper(data, "utf-8", "terrace", newline="\n", write_through=True)
        try:
            with redirect_stdout(stream):
                yield
        finally:  # a command that fails or is stopped still gives what it has
            if text := data.getvalue().decode():
                self._deliver(text, path)

    def _deliver(self, text: str, path: Path | None) -> None:
        if path:
            write_file(path, text)
        if self.open_page:
            from terrace_cli.show.page import open_page

            console.notice(f"The page is in {printable_path(open_page(text, path))}.")


def confirm_overwrite(paths: Iterable[Path], force: bool) -> None:
    """Ask before any of `paths` is replaced, unless `force`, and fail on a no."""
    existing = list(filter(would_overwrite, paths))
    for path in existing:
        refuse_saved_game(path)
    if existing and not force:
        name, others = printable_path(existing[0]), len(existing) - 1
        state = f"{name} and {plural(others, 'more file')} exist" if others else f"{name} exists"
        them = "them" if others else "it"
        if not console.confirm(f"{state}. Replace {them}?"):
            raise TerraceError(f"{state}; give --force to replace {them}")


def chosen_link(deal: Deal, out: Path | None, flag: str) -> Link:
    """Return what --link writes into `out`, the file that the option `flag` names."""
    from terrace_cli.files.link import link_to

    if out is None:
        raise typer.BadParameter(f"--link needs {flag}")
    if deal.source is None or not os.path.isfile(deal.source):
        raise typer.BadParameter("--link needs a deal file to name; terrace show -o writes one")
    if out.exists() and out.samefile(deal.source):
        raise typer.BadParameter("--link cannot write over the deal file that it names")
    return link_to(deal.source, Path() if str(out) == "-" or is_stream(out) else out.parent)
