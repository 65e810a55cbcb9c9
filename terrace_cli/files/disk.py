"""Writing a file whole or not at all."""

import contextlib
import errno
import os
import stat
from pathlib import Path


def write_whole(path: str | os.PathLike[str], text: str, *, replace: bool) -> None:
    """Put `text` at `path` in one step, as UTF-8 with the same line ends on every system.

    Raises `FileExistsError` if the file exists and `replace` is false. Any `OSError` names `path`.
    """
    try:
        _write(Path(path), text.encode(), replace)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def _write(path: Path, data: bytes, replace: bool) -> None:
    if path.exists() and not path.is_file():
        # A pipe or a device, such as /dev/stdout, must not be swapped for a file.
        path.write_bytes(data)
        return
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.with_name(f".terrace-{os.urandom(6).hex()}.tmp")
    try:
        draft.write_bytes(data)
        if replace:
            _replace(draft, target)
        else:
            _create(draft, target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _replace(draft: Path, target: Path) -> None:
    with contextlib.suppress(OSError):
        draft.chmod(stat.S_IMODE(target.stat().st_mode))
    draft.replace(target)


def _create(draft: Path, target: Path) -> None:
    try:
        # Unlike a rename, a link fails if another program has just made the file.
        os.link(draft, target)
    except OSError:
        if target.exists():
            raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
        draft.replace(target)  # the file system has no links
