"""Where the player's saved games, statistics, prompt history and preferences live."""

import os
from contextlib import AbstractContextManager
from pathlib import Path

_LOCK_SECONDS = 5


def home() -> Path:
    """`TERRACE_HOME`, or the platform's directory for a user's data. It may not exist yet."""
    return _directory("user_data_path")


def preferences_file() -> Path:
    return _directory("user_config_path") / "preferences.toml"


def _directory(kind: str) -> Path:
    if chosen := os.environ.get("TERRACE_HOME"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs("terrace", appauthor=False), kind))


def lock() -> AbstractContextManager[object]:
    """Keeps other terminals out while a file is first read and then written."""
    from filelock import FileLock

    home().mkdir(parents=True, exist_ok=True)
    return FileLock(home() / "lock", timeout=_LOCK_SECONDS)
