"""Checking a file: each document goes through the stages until one finds an error."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from terrace_cli.files.claims import Claim
from terrace_cli.files.deals import read_deal
from terrace_cli.files.findings import Fault, Findings, Halt
from terrace_cli.files.form import read_form
from terrace_cli.files.mappings import Entries
from terrace_cli.files.nodes import Node
from terrace_cli.files.playback import Playback
from terrace_cli.files.source import STDIN, STDIN_NAME, Source, UnreadableFileError
from terrace_cli.files.tree import documents
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record


@dataclass(eq=False, repr=False)
class Checked:
    """What came of one document."""

    source: Source
    faults: list[Fault]
    record: Record | None = None
    """The deal with the moves that were accepted; None if the deal is at fault."""
    end: Position | None = None
    expect: Entries | None = None
    """What the document expects, once it has passed every stage."""

    def claim(self, *, by_default: bool) -> Claim | None:
        """What is said about winning; with `by_default`, silence says that the deal can be won."""
        if self.record is None or self.expect is None:
            return None
        start = self.record.deal.start
        if entry := self.expect.get("winnable"):
            return Claim(start, entry.value, self.source, entry.node)
        return Claim(start, True, self.source, None) if by_default else None


def shown_name(path: str, stdin_name: str | None = None) -> str:
    return path if path != STDIN else stdin_name or STDIN_NAME


def check_file(path: str, name: str, stop_after: int | None = None) -> Iterator[Checked]:
    """One result a document, and never none. `name` is the file's name in problems.

    With `stop_after`, nothing past that many moves is checked.
    """
    try:
        for findings, root in documents(path, name):
            checked = Checked(findings.source, findings.faults)
            if root is not None:
                with suppress(Halt):
                    _check(findings, root, checked, stop_after)
            yield checked
    except UnreadableFileError as error:
        yield unreadable(name, error)


def unreadable(name: str, error: UnreadableFileError) -> Checked:
    source = Source(name)
    return Checked(source, [Fault(error.code, str(error), source)])


def _check(findings: Findings, root: Node, checked: Checked, stop_after: int | None) -> None:
    form = read_form(findings, root)
    deal = read_deal(findings, form)
    playback = Playback(findings, deal.start)
    try:
        is_finished = playback.play(form.entries.value("moves", []), stop_after)
    finally:
        checked.record, checked.end = Record(deal, tuple(playback.moves)), playback.position
    if is_finished:
        expect = form.entries.value("expect", Entries())
        playback.check(expect)
        checked.expect = expect
