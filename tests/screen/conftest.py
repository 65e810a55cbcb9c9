from contextlib import ExitStack

import pytest

from tests.play.conftest import start
from tests.screen.seat import Seat, dealt

__all__ = ["start"]


@pytest.fixture
def sit_at(monkeypatch):
    """Opens the screen on a record, in this process and with a clock that the test moves."""
    with ExitStack() as seats:
        yield lambda record, **settings: Seat(record, seats, monkeypatch, **settings)


@pytest.fixture
def seat(sit_at):
    """Seed 42 with its base set. J♦ on t7 can go onto either Q♣, on t3 or t4."""
    seat = sit_at(dealt(42))
    seat.enter("ah")
    return seat
