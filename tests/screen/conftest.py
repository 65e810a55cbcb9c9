from contextlib import ExitStack

import pytest

from tests.play.conftest import start
from tests.screen.seat import Seat

__all__ = ["start"]


@pytest.fixture
def sit_at(monkeypatch):
    """Opens the screen on a record, in this process and with a clock that the test moves."""
    with ExitStack() as seats:
        yield lambda record, **settings: Seat(record, seats, monkeypatch, **settings)
