"""Where the player's saved games, statistics, prompt history and preferences live."""

import os
from pathlib import Path

from terrace_cli.errors import TerraceError
from terrace_cli.text import printable_path

UNFINISHED, FINISHED, JOURNAL, CACHE = FOLDERS = "saves", "finished", "journal", "cache"


def home() -> Path:
    """Return `TERRACE_HOME`, or the platform's directory for a user's data."""
    return _directory("user_data_path")


def preferences_file() -> Path:
    return _directory("user_config_path") / "preferences.toml"


def refuse_saved_game(path: Path) -> None:
    """Raise `TerraceError` if `path` is a save. To replace one could lose its result."""
    folder = Path(os.path.realpath(path)).parent
    if folder.name in (UNFINISHED, FINISHED) and folder.parent == Path(os.path.realpath(home())):
        raise TerraceError(f"{printable_path(path)} is a saved game; write to another file")


def _directory(kind: str) -> Path:
    if chosen := os.environ.get("TERRACE_HOME"):
        return Path(os.path.expanduser(chosen))
    import platformdirs

    return Path(getattr(platformdirs.PlatformDirs("terrace", appauthor=False), kind))
