"""Reading and writing the files of the data folder, while other terminals may do the same."""

import json
import os
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from terrace_cli.disk import clear_drafts, replacing
from terrace_cli.errors import describe_os_error, named_in_errors
from terrace_cli.storage.home import FOLDERS, home
from terrace_cli.text import printable_path

UNREADABLE = (ValueError, LookupError, TypeError)
"""What is raised by stored data that is damaged, or has values from a later release."""

Warn = Callable[[str], None]

_CHECK = ', "check": "{}"}}'
_CHECK_LENGTH = len(_CHECK.format("0" * 8))
# JSON would write a character past U+FFFF as two escapes, which YAML does not accept.
_TO_ESCAPE = re.compile("[\x7f-\uffff]")


def ignore(_: str) -> None:
    """A `Warn` that says nothing."""


def passed_over(file: str, cause: str) -> str:
    """Return the warning for a file, named from the data folder, that cannot be used."""
    return f"Passed over {printable_path(home() / file)}: {cause}"


def read_files(folder: str, is_wanted: Callable[[str], bool], warn: Warn) -> dict[str, bytes]:
    """Return the contents of the wanted files, under names such as "saves/wood-7.yaml".

    Raises `OSError` if the folder is there but cannot be listed.
    """
    directory = os.path.join(home(), folder)
    contents: dict[str, bytes] = {}
    tried: set[str] = set()
    must_list = os.path.lexists(directory)
    while must_list:
        must_list = False
        # Names that begin with a dot are drafts, or what macOS keeps beside a copied file.
        names = {name for name in os.listdir(directory) if name[0] != "." and is_wanted(name)}
        for name in sorted(names - tried):
            try:
                with open(f"{directory}{os.sep}{name}", "rb", buffering=0) as file:
                    contents[f"{folder}/{name}"] = file.readall()
            except FileNotFoundError:
                must_list = True  # another terminal has just written what replaces it
            except OSError as error:
                warn(f"Passed over {describe_os_error(error)}")
        tried |= names
    return contents


def write_new(file: str, data: bytes) -> None:
    """Write a file, named from the data folder, whole or not at all. Raises `OSError`."""
    path = home() / file
    path.parent.mkdir(parents=True, exist_ok=True)
    with named_in_errors(path):
        try:
            _write(path, data)
        except FileNotFoundError:
            _write(path, data)  # another terminal cleared the draft away


def remove_replaced(file: str) -> None:
    """Delete a file that a later one replaces. Readers ignore it if it stays."""
    with suppress(OSError):
        (home() / file).unlink()


def clear_all_drafts() -> None:
    """Delete what a killed program had half written."""
    for folder in FOLDERS:
        clear_drafts(home() / folder, older_than=0)


def checksum(data: bytes) -> str:
    return f"{crc32(data):08x}"


def sealed(facts: Mapping[str, object]) -> bytes:
    """Return `facts` as a line that is both JSON and YAML. Its last key is a checksum of it."""
    text = json.dumps(facts, ensure_ascii=False)
    opening = _TO_ESCAPE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)[:-1].encode()
    return opening + _CHECK.format(checksum(opening)).encode()


def unsealed(line: bytes) -> dict[str, Any]:
    """Return what `sealed` was given. Raises `ValueError` if any byte has changed."""
    opening, closing = line[:-_CHECK_LENGTH], line[-_CHECK_LENGTH:]
    if closing.decode() != _CHECK.format(checksum(opening)):
        raise ValueError("the checksum is wrong")
    facts: dict[str, Any] = json.loads(opening.decode() + "}")
    return facts


def _write(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)
