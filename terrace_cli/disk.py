"""Writing a file whole or not at all, and what its name says about it."""

import errno
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from terrace_cli.errors import named_in_errors

_DRAFT = ".terrace-{}.tmp"
_SUFFIX_FORMATS = {
    ".txt": "text",
    ".json": "json",
    ".jsonl": "json",
    ".yaml": "yaml",
    ".yml": "yaml",
    ".svg": "svg",
    ".html": "html",
    ".htm": "html",
    ".csv": "csv",
}


def suffix_format(path: Path | str) -> str | None:
    """Return the name of the format that a file's suffix stands for, if any."""
    return _SUFFIX_FORMATS.get(Path(path).suffix.lower())


def names_folder(name: str) -> bool:
    """Return whether `name` is a folder, or ends in a slash."""
    return name.endswith(("/", os.sep)) or os.path.isdir(name)


def is_stdout(path: Path) -> bool:
    """Return whether `path` is standard output: /dev/stdout, or the file it is redirected to."""
    try:
        return (
            os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno())) and path.stat().st_ino != 0
        )
    except OSError:
        return False


def is_stream(path: Path) -> bool:
    """Return whether `path` is a pipe, a device or a file that the shell opened.

    Such a path must be appended to, not replaced.
    """
    is_descriptor = re.fullmatch(r"/dev/stderr|/(dev|proc/.*)/fd/\d+", os.path.abspath(path))
    is_device = path.exists() and not path.is_file() and not path.is_dir()
    return bool(is_descriptor) or is_device or is_stdout(path)


def would_overwrite(path: Path) -> bool:
    return path.is_file() and not is_stream(path)


def check_writable(path: Path) -> None:
    """Raise `OSError` if the folder of `path` is missing or read-only. Call it before long work."""
    folder = Path(os.path.realpath(path)).parent
    if not is_stream(path) and not (folder.is_dir() and os.access(folder, os.W_OK)):
        cause = errno.EACCES if folder.is_dir() else errno.ENOENT
        raise OSError(cause, os.strerror(cause), os.fspath(path))


def write_stdout(text: str) -> None:
    """Write UTF-8 to standard output, whatever the console's encoding."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode())
    sys.stdout.buffer.flush()


def write_file(path: Path, text: str) -> None:
    """Write UTF-8, with the same line ends on every system. Any `OSError` names `path`."""
    with named_in_errors(path):
        if is_stdout(path):
            write_stdout(text)
        elif is_stream(path):
            with path.open("ab") as stream:
                stream.write(text.encode())
        else:
            with replacing(path) as file:
                file.write(text.encode())


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Open a draft that replaces `path` once it is safely on disk, and is deleted on an error."""
    target = Path(os.path.realpath(path))  # a symbolic link stays a link
    draft = target.parent / _DRAFT.format(os.urandom(6).hex())
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(folder: Path, *, older_than: float) -> None:
    """Delete the drafts that a killed program left in `folder`, if they are so many seconds old."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("*")):
            if abs(time.time() - draft.stat().st_mtime) >= older_than:
                draft.unlink()
