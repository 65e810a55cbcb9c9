"""Where the player's saved games, statistics, prompt history and preferences live."""

import os
from pathlib import Path


def home() -> Path:
    """Return `TERRACE_HOME`, or the platform's directory for a user's data."""
    return _directory("user_data_path")


def preferences_file() -> Path:
    return _directory("user_config_path") / "preferences.toml"


def _directory(kind: str) -> Path:
    if chosen := os.environ.get("TERRACE_HOME"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs("terrace", appauthor=False), kind))
