"""Where the player's saved games, statistics and prompt history live."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

_LOCK_SECONDS = 5


def home() -> Path:
    """`TERRACE_HOME`, or the platform's directory for a user's data. It may not exist yet."""
    if chosen := os.environ.get("TERRACE_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("terrace", appauthor=False)


def lock() -> AbstractContextManager[object]:
    """Keeps other terminals out while a file is first read and then written."""
    from filelock import FileLock

    home().mkdir(parents=True, exist_ok=True)
    return FileLock(home() / "lock", timeout=_LOCK_SECONDS)
