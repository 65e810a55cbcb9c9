"""A file as people save it, cut into documents."""

import io
import math
import os
import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import BinaryIO

from charset_normalizer import from_bytes

from terrace_cli.files.diagnostics import Code, FileError, Place, Problem
from terrace_cli.files.limits import MAX_BYTES, MAX_MEBIBYTES
from terrace_cli.files.syntax.document import Document
from terrace_cli.text import ODD_LINE_ENDS, ODD_SPACES

STDIN = "-"

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# Other line ends and spaces, and the byte-order mark that each of several joined files starts with.
_PLAINER = {
    **dict.fromkeys(("\r\n", "\r", *ODD_LINE_ENDS, "\n\ufeff"), "\n"),
    **dict.fromkeys(ODD_SPACES, " "),
}
_MARKER = r"(?=---(?!\S))|\.\.\.(?!\S)|%(?:YAML|TAG) .*"
_YAML_BOUNDARY = re.compile(rf"(?m)^(?:{_MARKER})|\Z")
_JSON_BOUNDARY = re.compile(rf"(?m)^(?:{_MARKER}|(?<![:,\[]\n)(?=\{{))|\Z")
_BLANK = re.compile(r"(?:---(?!\S))?(?>\s+|#.*)*+")


def is_line(path: str) -> bool:
    """Whether this is a deal on one line, given in place of a file's name."""
    return bool(re.match(r"\s*\{.*(:|\}\s*$)", path, re.DOTALL)) and not os.path.exists(path)


def read_text(path: str, name: str, data: bytes | None = None) -> str:
    """The text at `path`, which problems call `name`. Raises `FileError`."""
    try:
        with _opened(path) if data is None else io.BytesIO(data) as stream:
            # A read sets aside all the room that it asks for, and most files are small.
            data = stream.read(io.DEFAULT_BUFFER_SIZE)
            if len(data) == io.DEFAULT_BUFFER_SIZE:
                data += stream.read(MAX_BYTES)
    except (OSError, ValueError) as error:
        raise unreadable(name, cannot_read(error)) from None
    if len(data) > MAX_BYTES:
        message = f"the file is larger than the limit of {MAX_MEBIBYTES} MiB; split it"
        raise unreadable(name, message, Code.TOO_LARGE)
    # The library must not go by looks or by words in the text: it would misread "title: €5".
    # So the sample that it rates can be tiny.
    readings = from_bytes(
        data,
        steps=1,
        chunk_size=16,
        cp_isolation=_ENCODINGS,
        threshold=math.inf,
        preemptive_behaviour=False,
    )
    if not readings:
        raise unreadable(name, "this is not text in UTF-8, UTF-16 or Windows-1252")
    text = str(min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding)))
    if "\0" in text:
        raise unreadable(name, "this is not text, or is UTF-16 with no byte-order mark; use UTF-8")
    for fancy, plain in _PLAINER.items():
        text = text.replace(fancy, plain)
    return text


def _opened(path: str) -> AbstractContextManager[BinaryIO]:
    if path == STDIN:
        return nullcontext(sys.stdin.buffer)
    return io.BytesIO(os.fsencode(path)) if is_line(path) else open(path, "rb")


def unreadable(name: str, message: str, code: Code = Code.UNREADABLE) -> FileError:
    return FileError([Problem(code, message, Place(name))])


def cannot_read(error: Exception) -> str:
    if isinstance(error, FileNotFoundError):
        return "there is no such file"
    return f"this cannot be read: {str(getattr(error, 'strerror', None) or error).lower()}"


def split_documents(text: str, name: str) -> Iterator[Document]:
    """Cut at the lines that part documents, so that a slip in one cannot hide the next."""
    is_json = text.lstrip().startswith("{")
    start = lines_before = 0
    for boundary in (_JSON_BOUNDARY if is_json else _YAML_BOUNDARY).finditer(text):
        part, start = text[start : boundary.start()], boundary.end()
        if not _BLANK.fullmatch(part):
            yield Document(name, part, lines_before, is_json)
        lines_before += part.count("\n")
