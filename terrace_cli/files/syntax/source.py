"""Reads a file's text, whatever its encoding and line ends."""

import io
import math
import os
import re
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import BinaryIO

from charset_normalizer import from_bytes

from terrace_cli.files.diagnostics import Code, FileError, Place, Problem
from terrace_cli.files.limits import MAX_BYTES, MAX_MEBIBYTES
from terrace_cli.text import ODD_LINE_ENDS, ODD_SPACES

STDIN = "-"

# Other line ends and spaces, and the byte-order mark that each of several joined files starts with.
_PLAIN_FORMS = {
    **dict.fromkeys(("\r\n", "\r", *ODD_LINE_ENDS, "\n\ufeff"), "\n"),
    **dict.fromkeys(ODD_SPACES, " "),
}


def is_line(path: str) -> bool:
    """Return whether `path` is a deal on one line, given in place of a file's name."""
    return bool(re.match(r"\s*\{.*(:|\}\s*$)", path, re.DOTALL)) and not os.path.exists(path)


def read_text(path: str, name: str, data: bytes | None = None) -> str:
    """Return the text at `path`, or of `data` if given. Raises `FileError`, which says `name`."""
    try:
        with _opened(path) if data is None else io.BytesIO(data) as stream:
            # A read allocates all that it asks for, and most files are small.
            data = stream.read(io.DEFAULT_BUFFER_SIZE)
            if len(data) == io.DEFAULT_BUFFER_SIZE:
                data += stream.read(MAX_BYTES)
    except (OSError, ValueError) as error:
        raise unreadable(name, cannot_read(error)) from None
    if len(data) > MAX_BYTES:
        message = f"the file is larger than the limit of {MAX_MEBIBYTES} MiB; split it"
        raise unreadable(name, message, Code.TOO_LARGE)
    text = decoded(data)
    if text is None:
        raise unreadable(name, "this is not text in UTF-8, UTF-16 or Windows-1252")
    if "\0" in text:
        raise unreadable(name, "this is not text, or is UTF-16 with no byte-order mark; use UTF-8")
    for fancy, plain in _PLAIN_FORMS.items():
        text = text.replace(fancy, plain)
    return text


def decoded(data: bytes) -> str | None:
    """Return the text of a file as it is, or None if it is in no encoding that is read."""
    # The smallest sample and no threshold leave the choice to the byte-order mark and to what
    # decodes. Judging by how the text looks would misread a short file, such as "title: €5".
    reading = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    return None if reading is None else str(reading)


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
