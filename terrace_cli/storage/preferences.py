"""Reads the preferences that a player has set, in a TOML file, for every game at a terminal."""

import os
import re
from typing import Any, NamedTuple

from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import FileError
from terrace_cli.game.rules.games import find_rules, game_key
from terrace_cli.storage.home import preferences_file
from terrace_cli.text import did_you_mean, fold, listed, printable_path, quoted, read_boolean


class Preferences(NamedTuple):
    screen: bool = False
    four_colour: bool = False
    coach: bool = True
    plain: bool = False
    winnable: bool = False
    game: str | None = None

    def overridden(self, **flags: Any) -> "Preferences":
        """Return these preferences, with each flag that is not None in place of its own."""
        return self._replace(**{name: flag for name, flag in flags.items() if flag is not None})


_KEYS = [fold(name) for name in Preferences._fields]


def read_preferences() -> Preferences:
    """Return the preferences, or the defaults if there is no file. Raises `TerraceError`."""
    path = preferences_file()
    if not os.path.exists(path):
        return Preferences()
    import tomllib

    from terrace_cli.files.syntax.source import read_text

    try:
        table = tomllib.loads(_with_straight_quotes(read_text(str(path), str(path))))
        return Preferences().overridden(**dict(_setting(*entry) for entry in table.items()))
    except FileError as error:
        cause = error.problems[0].message
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        cause = f'{error}; each line looks like screen = true or game = "wood"'
    except ValueError as error:
        cause = str(error)
    raise TerraceError(f"{printable_path(path)}: {cause}")


def _with_straight_quotes(text: str) -> str:
    """Return `text` without a word processor's quotes. An apostrophe inside a word stays."""
    text = re.sub("[\u201c\u201d\u201e\u00ab\u00bb]", '"', text)
    return re.sub(r"\B[\u2018\u2019\u201a]|[\u2018\u2019]\B", "'", text)


def _setting(key: str, value: object) -> tuple[str, object]:
    """Return a field of `Preferences` and its value. `no-coach = true` is `coach = false`."""
    word = fold(key).lstrip("-").replace("color", "colour")
    name = word if word == "no-game" else word.removeprefix("no-")
    if name not in _KEYS:
        advice = did_you_mean(name, _KEYS) or f"the preferences are {listed(_KEYS)}"
        raise ValueError(f"{quoted(key)} is not a preference; {advice}")
    if name == "game":
        find_rules(str(value))  # refuses an unknown name
        return name, game_key(str(value))
    if (is_on := read_boolean(str(value))) is None:
        raise ValueError(f"{word} must be true or false, not {quoted(str(value))}")
    return name.replace("-", "_"), is_on == (name == word)
