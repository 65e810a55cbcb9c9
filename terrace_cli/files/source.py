"""A file as people save it, cut into documents that are read one at a time."""

import codecs
import io
import os
import re
import stat
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import BinaryIO

from terrace_cli.files.limits import MAX_BYTES, MAX_MEBIBYTES
from terrace_cli.files.problems import Code

STDIN = "-"
STDIN_NAME = "<stdin>"

_BLOCK = 1 << 16
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# YAML ends a line at the first three, as some word processors do.
_PLAINER = {"\x85": "\n", "\u2028": "\n", "\u2029": "\n", "\xa0": " ", "\u2007": " ", "\u202f": " "}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_MARKER = rb"(?=---(?!\S))|\.\.\.(?!\S)|%(?:YAML|TAG) .*"
_BLANK = re.compile(rb"(?:---(?!\S))?(?:\s+|#.*)*+")
_YAML_BOUNDARY = re.compile(rb"(?m)^(?:%b)" % _MARKER)
_JSON_BOUNDARY = re.compile(rb"(?m)^(?:%b|(?<![:,\[]\n)(?=\{))" % _MARKER)


class UnreadableFileError(Exception):
    """A fault of the whole file."""

    def __init__(self, message: str, code: Code = Code.UNREADABLE) -> None:
        super().__init__(message)
        self.code = code


@dataclass(eq=False, repr=False)
class Source:
    """One document. It stays UTF-8, which the parser wants, until a problem needs its text."""

    file: str
    data: bytes = b""
    lines_before: int = 0
    is_json: bool = False

    @cached_property
    def text(self) -> str:
        return self.data.decode()

    def offset(self, line: int, column: int = 0) -> int:
        """Where in `text` a line and column are, both counted from 0."""
        text, start = self.text, 0
        while start < len(text) and (passed := text.count("\n", start, start + _BLOCK)) < line:
            start, line = start + _BLOCK, line - passed
        for _ in range(line):
            start = text.find("\n", start) + 1 or len(text)
        return min(start + column, len(text))


def read_sources(path: str, name: str) -> Iterator[Source]:
    """The documents at `path`, known as `name`. Raises `UnreadableFileError`."""
    try:
        with _opened(path) as stream:
            yield from _documents(_blocks(stream), name)
    except OSError as error:
        raise UnreadableFileError(cannot_read(error)) from None
    except UnicodeError:
        raise UnreadableFileError("this is not text in UTF-8, UTF-16 or Windows-1252") from None


def cannot_read(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file"
    cause = error.strerror if isinstance(error, OSError) else None
    return f"this cannot be read: {(cause or str(error)).lower()}"


def _opened(path: str) -> BinaryIO:
    if path == STDIN:
        return _spooled(sys.stdin.buffer)
    stream = open(path, "rb", _BLOCK)  # noqa: PTH123, SIM115  (handed on, or closed below)
    status = os.fstat(stream.fileno())
    if stat.S_ISREG(status.st_mode) and status.st_size <= MAX_BYTES:
        return stream
    with stream:
        return _spooled(stream)


def _spooled(stream: BinaryIO) -> BinaryIO:
    """The content of a stream whose size only reading can tell."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        message = f"the file is larger than the limit of {MAX_MEBIBYTES} MiB; split it"
        raise UnreadableFileError(message, Code.TOO_LARGE)
    return io.BytesIO(data)


def _blocks(stream: BinaryIO) -> Iterator[bytes]:
    """The file as UTF-8, in blocks that end with a line unless it is very long."""
    head = stream.read(_BLOCK)
    if len(head) < _BLOCK and head.isascii() and b"\r" not in head and b"\0" not in head:
        yield head  # the usual file needs no decoding
        return
    encoding = "utf-16" if head.startswith(_UTF16_MARKS) else "utf-8"
    stream.seek(0)
    with io.TextIOWrapper(stream, encoding, errors="surrogateescape") as text:
        while block := text.read(_BLOCK):
            yield _cleaned(block + text.readline(_BLOCK)).encode()


def _cleaned(block: str) -> str:
    if "\0" in block:
        raise UnreadableFileError(
            "this is not text, or is UTF-16 with no byte-order mark; use UTF-8"
        )
    if block.isascii():
        return block
    # Files joined end to end have a byte-order mark at the start of each.
    block = block.removeprefix("\ufeff").replace("\n\ufeff", "\n")
    try:
        block.encode()
    except UnicodeEncodeError:
        if _CONTROL.search(block):
            raise
        block = block.encode(errors="surrogateescape").decode("cp1252")
    for fancy, plain in _PLAINER.items():
        block = block.replace(fancy, plain)
    return block


def _documents(blocks: Iterator[bytes], name: str) -> Iterator[Source]:
    """Cut at the lines that part documents, so that a slip in one cannot hide the next."""
    first = next(blocks, b"")
    is_json = first.lstrip().startswith(b"{")
    blocks = chain([first], blocks)
    if is_json:
        blocks = (block.replace(b"\t", b" ") for block in blocks)  # YAML is wary of tabs
    lines_before = 0
    for data in _cut(blocks, _JSON_BOUNDARY if is_json else _YAML_BOUNDARY):
        if not _BLANK.fullmatch(data):
            yield Source(name, data, lines_before, is_json)
        lines_before += data.count(b"\n")


def _cut(blocks: Iterable[bytes], boundary: re.Pattern[bytes]) -> Iterator[bytes]:
    document = io.BytesIO()
    is_mid_line = False
    for block in blocks:
        if is_mid_line:
            head, line_end, block = block.partition(b"\n")
            document.write(head + line_end)
            if not line_end:
                continue
        is_mid_line = bool(block) and not block.endswith(b"\n")
        # Looking for the signs first is several times quicker in a huge document.
        may_part = any(map(block.__contains__, (b"---", b"...", b"%", b"{")))
        rest, *starts = boundary.split(block) if may_part else [block]
        document.write(rest)
        for start in starts:
            yield document.getvalue()
            document = io.BytesIO()
            document.write(start)
    yield document.getvalue()
