"""Reads a file. Each document goes through the stages until one finds an error."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from terrace_cli.files.checks.claims import Claim, check_claims
from terrace_cli.files.checks.expectations import check_checkpoint, check_expectations
from terrace_cli.files.checks.moves import as_written, play_moves
from terrace_cli.files.checks.opening import read_opening
from terrace_cli.files.diagnostics import Code, FileError, FileReport, Place, Problem
from terrace_cli.files.schema.fields import Fields, read_fields
from terrace_cli.files.schema.keys import KEPT_KEYS
from terrace_cli.files.syntax.document import Document, Halt
from terrace_cli.files.syntax.emit import node_line
from terrace_cli.files.syntax.nodes import Node, is_null
from terrace_cli.files.syntax.parse import parse
from terrace_cli.files.syntax.source import STDIN, is_line, read_text, unreadable
from terrace_cli.files.syntax.split import split_documents
from terrace_cli.game.annotations import claims_among
from terrace_cli.game.record import Deal, Record
from terrace_cli.text import listed, plural, printable, quoted

# The checks of lessons and of midgame positions are imported late, as most deals need neither.
if TYPE_CHECKING:
    from terrace_cli.game.exercise import Exercise

DEAL_SUFFIXES = (".yaml", ".yml", ".json")


class NamedDeal(NamedTuple):
    """The result of reading the file that a move file names under `deal`."""

    deal: Deal | None = None
    problems: Sequence[Problem] = ()
    """The problems inside that file."""
    refusal: Problem | None = None
    """Why the file cannot be named at all, which is a fault of the move file."""


class NamedDeals:
    """Reads each deal file that move files name only once. It can be sent to a worker."""

    def __init__(self) -> None:
        self._by_path: dict[str, NamedDeal] = {}

    def get(self, path: str) -> NamedDeal:
        if path not in self._by_path:
            self._by_path[path] = self._read(path)
        return self._by_path[path]

    def _read(self, path: str) -> NamedDeal:
        return read_named_deal(path)


class CheckedGame(NamedTuple):
    """The result of checking one document."""

    document: Document
    record: Record | None = None
    """The deal with the moves that were accepted; None if the deal is at fault."""
    claims: Sequence[Claim] = ()
    """The claims that are left for the solver to check."""
    exercise: "Exercise | None" = None
    """The exercise that its `lesson` key describes."""


class InputFile(NamedTuple):
    """A file to read. Its path may also be "-" for standard input, or a deal on one line."""

    path: str
    stdin_name: str | None = None
    fault: str | None = None
    """The error to report, if the path is a directory that is empty or unreadable."""
    named_deals: NamedDeals | None = None
    """The deal files read so far, which many files may share."""
    data: bytes | None = None
    """The contents to read in place of the file's."""
    part: Sequence[Document] | None = None
    """The documents to check, if they are only a part of the file's."""

    @property
    def name(self) -> str:
        if self.path == STDIN:
            return self.stdin_name or "<stdin>"
        return "<line>" if is_line(self.path) else self.path

    def games(
        self, stop_after: int | None = None, winnable: bool | None = None
    ) -> Iterator[CheckedGame]:
        """Yield a result for each document, and at least one for a whole file.

        Nothing past `stop_after` moves is checked. Claims are checked only if `winnable` is not
        None; if it is true, a deal must be winnable unless it says otherwise.
        """
        named_deals = self.named_deals or NamedDeals()
        try:
            parsed = _parsed(self.part) if self.part else _parsed_file(self.documents(), self.name)
            for document, root in parsed:
                yield _check(document, root, stop_after, winnable, named_deals)
        except FileError as error:
            yield CheckedGame(Document(self.name, problems=error.problems))

    def documents(self) -> Iterator[Document]:
        """Return the file's documents, not yet parsed. Raises `FileError`."""
        if self.fault:
            raise unreadable(self.name, self.fault)
        return split_documents(read_text(self.path, self.name, self.data), self.name)


def load_record(
    path: str | os.PathLike[str],
    warn: Callable[[Problem], object] = lambda _: None,
    *,
    stop_after: int | None = None,
    number: int | None = None,
) -> Record:
    """Return the record of `load_game`."""
    record = load_game(path, warn, stop_after=stop_after, number=number).record
    assert record is not None
    return record


def load_game(
    path: str | os.PathLike[str],
    warn: Callable[[Problem], object] = lambda _: None,
    *,
    stop_after: int | None = None,
    number: int | None = None,
) -> CheckedGame:
    """Return the one game in a file, or that of document `number`. Raises `FileError`."""
    file = InputFile(os.fspath(path))
    game = _only_game(file, stop_after) if number is None else _game_at(file, stop_after, number)
    report = FileReport(file.name, game.document.problems)
    if report.errors or game.record is None:
        raise FileError(report.problems)
    for problem in report.problems:
        warn(problem)
    return game


def _only_game(file: InputFile, stop_after: int | None) -> CheckedGame:
    game, *others = islice(file.games(stop_after), 2)
    if others:
        message = "the file holds several deals, but one is needed here; pick it with --document N"
        raise FileError([Problem(Code.NOT_A_DEAL, message, others[0].document.place_of(None))])
    return game


def _game_at(file: InputFile, stop_after: int | None, number: int) -> CheckedGame:
    for count, game in enumerate(file.games(stop_after), 1):
        if count == number or not game.document.text:  # or the file itself is at fault
            return game
    message = f"there is no document {number:,}: the file holds {plural(count, 'deal')}"
    raise unreadable(file.name, message, Code.NOT_A_DEAL)


def _parsed(documents: Iterable[Document]) -> Iterator[tuple[Document, Node | None]]:
    """Yield each document that is not empty, with its root if it parses."""
    for document in documents:
        root = None
        with suppress(Halt):
            root = parse(document)
        if document.problems or (root and not is_null(root)):
            yield document, root


def _parsed_file(
    documents: Iterable[Document], name: str
) -> Iterator[tuple[Document, Node | None]]:
    """Yield the parsed documents of a file, or one with an error if the file is empty."""
    parsed = _parsed(documents)
    yield next(parsed, None) or (Document(name, problems=[empty_file(name)]), None)
    yield from parsed


def empty_file(name: str) -> Problem:
    return Problem(
        Code.NOT_A_DEAL, 'the file is empty; the shortest deal is "seed: 42"', Place(name)
    )


def _check(
    document: Document,
    root: Node | None,
    stop_after: int | None,
    winnable: bool | None,
    named_deals: NamedDeals,
) -> CheckedGame:
    game = CheckedGame(document)
    with suppress(Halt):
        fields = read_fields(document, root)
        deal = _read_deal(fields, named_deals)
        played = play_moves(document, fields.entries.value("moves", []), deal, stop_after)
        game = CheckedGame(document, played.record)
        for checkpoint in played.checkpoints:
            check_checkpoint(document, checkpoint)
        if played.is_whole:
            check_expectations(fields, played.record)
            document.end_stage()
            if "lesson" in fields.entries:
                from terrace_cli.files.checks.lesson import read_exercise

                game = game._replace(exercise=read_exercise(fields, deal))
            if winnable is not None:
                game = game._replace(claims=check_claims(fields, played, winnable))
    return game


def _read_deal(fields: Fields, named_deals: NamedDeals) -> Deal:
    entries = fields.entries
    if "deal" in entries:
        deal = _named_deal(fields, named_deals)
    elif entries.value("midgame"):
        from terrace_cli.files.checks.midgame import read_midgame

        deal = read_midgame(fields)
    else:
        deal = read_opening(fields)
    extras = {name: node_line(entries[name].node) for name in KEPT_KEYS if name in entries}
    extras |= {node_line(key): node_line(node) for key, node in entries.own}
    return replace(
        deal,
        title=entries.value("title", deal.title),
        notes=entries.value("notes", deal.notes),
        claims=claims_among(tuple(as_written(fields.expect))),
        extras=tuple((dict(deal.extras) | extras).items()),
        source=deal.source or fields.document.file,
        read_from=fields.document.file,
    )


def _named_deal(fields: Fields, named_deals: NamedDeals) -> Deal:
    document, (_, node, name) = fields.document, fields.entries["deal"]
    # A move file that was written on Windows works elsewhere too.
    name = name.replace("\\", "/").strip("“”")
    if not name.lower().endswith(DEAL_SUFFIXES) or printable(name) != name:
        message = f"deal must name a {listed(DEAL_SUFFIXES, 'or')} file, not {quoted(name)}"
        raise document.halt(Code.BAD_VALUE, node, message)
    deal, problems, refusal = named_deals.get(os.path.join(os.path.dirname(document.file), name))
    if refusal:
        raise document.halt(refusal.code, node, f"{quoted(name)}: {refusal.message}")
    document.problems += problems
    if deal is None:
        raise Halt
    return deal


def read_named_deal(path: str) -> NamedDeal:
    """Read the file that a move file names under `deal`."""
    name = os.path.normpath(path)
    if os.path.realpath(name) != os.path.realpath(path):  # as with ".." after a link
        name = os.path.realpath(path)
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe could block for ever
            raise unreadable(name, "this is not a regular file")
        documents = split_documents(read_text(path, name), name)
        (document, root), *others = islice(_parsed_file(documents, name), 2)
        if others:
            raise unreadable(name, "this holds several deals, but must hold one", Code.BAD_VALUE)
        with suppress(Halt):
            fields = read_fields(document, root)
            if own := fields.entries.keys() & {"deal", "moves"}:
                message = f'this must be just a deal, but has its own "{min(own)}"'
                raise unreadable(name, message, Code.BAD_VALUE)
            return NamedDeal(_read_deal(fields, NamedDeals()), document.problems)
    except FileError as error:
        return NamedDeal(refusal=error.problems[0])
    return NamedDeal(None, document.problems)
