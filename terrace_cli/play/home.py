"""Where the player's saved games, statistics and prompt history live."""

import os
from pathlib import Path


def home() -> Path:
    """`TERRACE_HOME`, or the platform's directory for a user's data. It may not exist yet."""
    if chosen := os.environ.get("TERRACE_HOME"):
        return Path(chosen)
    from platformdirs import user_data_path

    return user_data_path("terrace", appauthor=False)
