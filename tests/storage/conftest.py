import errno
import os
import time
from contextlib import contextmanager
from itertools import count

import pytest

from tests.play.conftest import sit, start

__all__ = ["sit", "start"]


@pytest.fixture
def move_clock(monkeypatch):
    """Puts the program's clock so many days ahead of the true time."""
    return lambda days: monkeypatch.setattr(
        "terrace_cli.storage.clock.time", lambda: time.time() + days * 86400
    )


@pytest.fixture
def read_only(monkeypatch):
    """Makes every write to the data folder fail. Permissions would not stop an administrator."""

    def refuse(path, _):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), path)

    @contextmanager
    def refusing():
        with monkeypatch.context() as patch:
            patch.setattr("terrace_cli.storage.folders._write", refuse)
            yield

    return refusing


@pytest.fixture
def pace(monkeypatch):
    """Sets the seconds that each move takes."""
    return lambda seconds: monkeypatch.setattr(
        "terrace_cli.play.saving.autosave.monotonic", count(step=seconds).__next__
    )


@pytest.fixture
def listed(terrace):
    return lambda *options: terrace("saves", "--format=json", *options).json


@pytest.fixture
def totals(terrace):
    """Gives some figures of the only row of `terrace stats`."""

    def figures(*keys):
        (row,) = terrace("stats", "--format=json").json
        return tuple(row[key] for key in keys)

    return figures
