"""The deal of a document: its own, or that of the file it names."""

import os
import stat
from dataclasses import replace
from itertools import islice
from pathlib import Path

from terrace_cli.files.findings import Findings, Halt
from terrace_cli.files.form import Form, read_form
from terrace_cli.files.mappings import Entry
from terrace_cli.files.midgame import read_midgame
from terrace_cli.files.opening import read_opening
from terrace_cli.files.problems import Code
from terrace_cli.files.source import UnreadableFileError, cannot_read
from terrace_cli.files.tree import Document, documents
from terrace_cli.game.record import Deal
from terrace_cli.game.words import listed, quoted

_SUFFIXES = (".yaml", ".yml", ".json")


def read_deal(findings: Findings, form: Form) -> Deal:
    """Raises `Halt` if there is an error here or in the named file."""
    value = form.entries.value
    if "deal" in form.entries:
        deal = _named_deal(findings, form)
        return replace(deal, title=value("title", deal.title), notes=value("notes", deal.notes))
    midgame = value("midgame", False)
    start = (read_midgame if midgame else read_opening)(findings, form)
    return Deal(form.game, start, value("seed"), value("title"), value("notes"), midgame)


def _named_deal(findings: Findings, form: Form) -> Deal:
    entry = form.entries["deal"]
    named, root = _named_document(findings, entry)
    try:
        if root is None:
            raise Halt
        named_form = read_form(named, root)
        if own := named_form.entries.keys() & {"deal", "moves"}:
            message = f'{quoted(entry.value)} must be just a deal, but has its own "{min(own)}"'
            raise findings.halt(Code.BAD_VALUE, entry.node, message)
        return read_deal(named, named_form)
    finally:
        findings.faults += named.faults


def _named_document(findings: Findings, entry: Entry) -> Document:
    # A move file that was written on Windows should work elsewhere too.
    name = entry.value.replace("\\", "/")
    if not (name.lower().endswith(_SUFFIXES) and name.isprintable()):
        message = f"deal must name a {listed(_SUFFIXES, 'or')} file, not {quoted(name)}"
        raise findings.halt(Code.BAD_VALUE, entry.node, message)
    path = Path(findings.source.file).parent / name
    try:
        first, *others = _first_documents(path)
    except UnreadableFileError as error:
        raise findings.halt(error.code, entry.node, f"{quoted(name)}: {error}") from None
    if others:
        message = f"{quoted(name)} holds several deals, but deal must name a file with one"
        raise findings.halt(Code.BAD_VALUE, entry.node, message)
    return first


def _first_documents(path: Path) -> list[Document]:
    try:
        mode = path.stat().st_mode
    except (OSError, ValueError) as error:
        raise UnreadableFileError(cannot_read(error)) from None
    if not stat.S_ISREG(mode):
        raise UnreadableFileError("this is not a regular file")  # a pipe could block for ever
    return list(islice(documents(str(path), os.path.normpath(path)), 2))
