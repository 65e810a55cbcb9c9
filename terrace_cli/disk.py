"""Writing a file whole or not at all."""

import errno
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from boltons.fileutils import atomic_save

from terrace_cli.errors import named_in_errors


def names_folder(name: str) -> bool:
    return name.endswith(("/", os.sep)) or os.path.isdir(name)


def is_stdout(path: Path) -> bool:
    """As /dev/stdout is, and the file that the shell has sent the output to."""
    try:
        return (
            os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno())) and path.stat().st_ino != 0
        )
    except OSError:
        return False


def is_stream(path: Path) -> bool:
    """A pipe, a device or a file that the shell opened, which must be added to and not replaced."""
    is_descriptor = re.fullmatch(r"/dev/stderr|/(dev|proc/.*)/fd/\d+", os.path.abspath(path))
    is_device = path.exists() and not path.is_file() and not path.is_dir()
    return bool(is_descriptor) or is_device or is_stdout(path)


def would_overwrite(path: Path) -> bool:
    return path.is_file() and not is_stream(path)


def check_writable(path: Path) -> None:
    """Fail now, and not after a long search, if `path` has no folder that takes a file."""
    folder = Path(os.path.realpath(path)).parent
    if not is_stream(path) and not (folder.is_dir() and os.access(folder, os.W_OK)):
        cause = errno.EACCES if folder.is_dir() else errno.ENOENT
        raise OSError(cause, os.strerror(cause), os.fspath(path))


def write_stdout(text: str) -> None:
    """Write the very bytes that a file would get, whatever the console's encoding."""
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
            _replace(Path(os.path.realpath(path)), text.encode())  # a link stays a link


def _replace(path: Path, data: bytes) -> None:
    draft = path.parent / f".terrace-{os.urandom(6).hex()}.tmp"
    saver = atomic_save(str(path), part_file=draft.name)
    try:
        with saver as file:
            file.write(data)
    except OSError:
        # On a full disk boltons leaves the draft behind, and Windows deletes no open file.
        if saver.part_file:
            with suppress(OSError):
                saver.part_file.close()
            draft.unlink(missing_ok=True)
        raise
