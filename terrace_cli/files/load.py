"""Reading a file: each document goes through the stages until one finds an error."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from terrace_cli.files.checks.claims import Claim, check_claims, check_expectations
from terrace_cli.files.checks.midgame import read_midgame
from terrace_cli.files.checks.moves import play_moves
from terrace_cli.files.checks.opening import read_opening
from terrace_cli.files.diagnostics import Code, FileError, FileReport, Place, Problem
from terrace_cli.files.schema.fields import Fields, read_fields
from terrace_cli.files.syntax.document import Document, Halt
from terrace_cli.files.syntax.nodes import Node, is_null
from terrace_cli.files.syntax.parse import parse
from terrace_cli.files.syntax.source import STDIN, read_text, split_documents, unreadable
from terrace_cli.game.record import Deal, Record
from terrace_cli.text import listed, quoted

_DEAL_SUFFIXES = (".yaml", ".yml", ".json")


class CheckedGame(NamedTuple):
    """What came of one document."""

    document: Document
    record: Record | None = None
    """The deal with the moves that were accepted; None if the deal is at fault."""
    claims: Sequence[Claim] = ()
    """What is left for the solver to check."""


class InputFile(NamedTuple):
    path: str
    stdin_name: str | None = None
    fault: str | None = None
    """Why a directory gave nothing to read."""

    @property
    def name(self) -> str:
        return (self.stdin_name or "<stdin>") if self.path == STDIN else self.path

    def games(
        self, stop_after: int | None = None, winnable: bool | None = None
    ) -> Iterator[CheckedGame]:
        """One for each document, and never none. Nothing past `stop_after` moves is checked.

        Claims are looked at only if `winnable` is given; if true, a silent deal claims a win.
        """
        try:
            if self.fault:
                raise unreadable(self.name, self.fault)
            for document, root in _documents(self.path, self.name):
                yield _check(document, root, stop_after, winnable)
        except FileError as error:
            yield CheckedGame(Document(self.name, problems=error.problems))


def load_record(
    path: str | os.PathLike[str], warn: Callable[[Problem], object] = lambda _: None
) -> Record:
    """The one game in a file; `-` is standard input. Raises `FileError`."""
    file = InputFile(os.fspath(path))
    game, *others = islice(file.games(), 2)
    if others:
        message = "the file holds several deals, but one is needed here; give each its own file"
        raise FileError([Problem(Code.NOT_A_DEAL, message, others[0].document.place_of(None))])
    report = FileReport(file.name, game.document.problems)
    if report.errors or game.record is None:
        raise FileError(report.problems)
    for problem in report.problems:
        warn(problem)
    return game.record


def _documents(path: str, name: str) -> Iterator[tuple[Document, Node | None]]:
    """Each that is not empty, with its root unless it has a problem. Raises `FileError`."""
    is_empty = True
    for document in split_documents(read_text(path, name), name):
        root = None
        with suppress(Halt):
            root = parse(document)
        if document.problems or (root and not is_null(root)):
            is_empty = False
            yield document, root
    if is_empty:
        message = 'the file is empty; the shortest deal is "seed: 42"'
        yield Document(name, problems=[Problem(Code.NOT_A_DEAL, message, Place(name))]), None


def _check(
    document: Document, root: Node | None, stop_after: int | None, winnable: bool | None
) -> CheckedGame:
    game = CheckedGame(document)
    with suppress(Halt):
        fields = read_fields(document, root)
        record, is_whole = play_moves(fields, _read_deal(fields), stop_after)
        game = CheckedGame(document, record)
        if is_whole:
            check_expectations(fields, record)
        if is_whole and winnable is not None:
            game = CheckedGame(document, record, check_claims(fields, record, winnable))
    return game


def _read_deal(fields: Fields) -> Deal:
    value = fields.entries.value
    if "deal" in fields.entries:
        deal = _named_deal(fields)
        return replace(deal, title=value("title", deal.title), notes=value("notes", deal.notes))
    midgame = value("midgame", False)
    start = read_midgame(fields) if midgame else read_opening(fields)
    return Deal(fields.game, start, value("seed"), value("title"), value("notes"), midgame)


def _named_deal(fields: Fields) -> Deal:
    document, (_, node, name) = fields.document, fields.entries["deal"]
    name = name.replace("\\", "/")  # a move file that was written on Windows works elsewhere too
    if not (name.lower().endswith(_DEAL_SUFFIXES) and name.isprintable()):
        message = f"deal must name a {listed(_DEAL_SUFFIXES, 'or')} file, not {quoted(name)}"
        raise document.halt(Code.BAD_VALUE, node, message)
    path = str(Path(document.file).parent / name)
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe could block for ever
            raise unreadable(path, "this is not a regular file")
        (named, root), *others = islice(_documents(path, os.path.normpath(path)), 2)
    except FileError as error:
        (problem,) = error.problems
        raise document.halt(problem.code, node, f"{quoted(name)}: {problem.message}") from None
    if others:
        message = f"{quoted(name)} holds several deals, but deal must name a file with one"
        raise document.halt(Code.BAD_VALUE, node, message)
    try:
        named_fields = read_fields(named, root)
        if own := named_fields.entries.keys() & {"deal", "moves"}:
            message = f'{quoted(name)} must be just a deal, but has its own "{min(own)}"'
            raise document.halt(Code.BAD_VALUE, node, message)
        return _read_deal(named_fields)
    finally:
        document.problems += named.problems
