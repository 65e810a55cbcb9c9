"""The time, and the stamps that keep stored things in order even if the clock is wrong.

A stamp is a count of milliseconds and the random name of its writer, as in "01a2cd3e4f56-9f3e21".
Stamps sort as text, and each stored file has one in its name.
"""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from time import time

from terrace_cli.storage.home import home

_IN_NAME = re.compile(r"\.([0-9a-f]{12}-[0-9a-f]{6})")


def now() -> datetime:
    """Return the local time, with its offset from UTC."""
    return datetime.fromtimestamp(time()).astimezone()


def new_writer() -> str:
    return os.urandom(3).hex()


def writer_of(stamp: str) -> str:
    return stamp.partition("-")[2]


def with_writer(stamp: str, writer: str) -> str:
    return f"{stamp.partition('-')[0]}-{writer}"


def stamp_at(milliseconds: int, writer: str) -> str:
    return f"{max(milliseconds, 0):012x}-{writer}"


def has_stamp(file_name: str) -> bool:
    return bool(_IN_NAME.search(file_name))


def next_stamp(writer: str, folders: Iterable[str], after: str = "") -> str:
    """Return a stamp for the present, but later than `after` and than every file in `folders`."""
    stamps = [after or stamp_at(0, writer)]
    for folder in folders:
        with suppress(OSError):
            stamps += _IN_NAME.findall("/".join(os.listdir(home() / folder)))
    latest = int(max(stamps).partition("-")[0], 16)
    return stamp_at(max(int(time() * 1000), latest + 1), writer)
