"""Writing a file whole or not at all."""

import os
from contextlib import suppress
from pathlib import Path

from boltons.fileutils import atomic_save

from terrace_cli.errors import named_in_errors


def is_stream(path: Path) -> bool:
    """A pipe or a device can be neither swapped for a new file nor written twice."""
    return path.exists() and not path.is_file() and not path.is_dir()


def write_file(path: Path, text: str) -> None:
    """Write UTF-8, with the same line ends on every system. Any `OSError` names `path`."""
    target = Path(os.path.realpath(path))  # a link stays a link
    draft = target.parent / f".terrace-{os.urandom(6).hex()}.tmp"
    try:
        with named_in_errors(path):
            saving = (
                path.open("ab") if is_stream(path) else atomic_save(target, part_file=draft.name)
            )
            with saving as file:
                file.write(text.encode())
    finally:
        with suppress(OSError):
            draft.unlink()  # boltons leaves it behind when the disk is full
