from tests.storage.conftest import move_clock, read_only, sit, start  # noqa: F401
