"""The choices that a player has set once, in a TOML file, for every game at a terminal."""

import os
from contextlib import suppress
from typing import Any, NamedTuple

from terrace_cli.errors import TerraceError
from terrace_cli.game.games import find_game
from terrace_cli.play.storage.home import preferences_file
from terrace_cli.text import did_you_mean, fold, listed, printable_path, quoted, read_boolean


class Preferences(NamedTuple):
    screen: bool = False
    four_colour: bool = False
    coach: bool = True
    plain: bool = False
    winnable: bool = False
    game: str | None = None

    def overridden(self, **flags: Any) -> "Preferences":
        """With each flag that was given in place of its preference."""
        return self._replace(**{name: flag for name, flag in flags.items() if flag is not None})


_KEYS = [fold(name) for name in Preferences._fields]
_USUAL_SIZE = 1 << 16


def read_preferences() -> Preferences:
    """Raises `TerraceError`, with the file and the cause, if it is there but faulty."""
    path = preferences_file()
    if not os.path.exists(path):
        return Preferences()
    import tomllib

    from terrace_cli.files.diagnostics import FileError

    try:
        table = tomllib.loads(_text(str(path)))
        return Preferences().overridden(**dict(_setting(*entry) for entry in table.items()))
    except FileError as error:
        cause = error.problems[0].message
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        cause = f'{error}; each line looks like screen = true or game = "wood"'
    except ValueError as error:
        cause = str(error)
    raise TerraceError(f"{printable_path(path)}: {cause}")


def _text(path: str) -> str:
    # Telling one encoding from another takes a library that is slow to import.
    with suppress(OSError, UnicodeError), open(path, encoding="utf-8-sig") as file:
        text = file.read(_USUAL_SIZE)
        if len(text) < _USUAL_SIZE and "\0" not in text:
            return text
    from terrace_cli.files.syntax.source import read_text

    return read_text(path, path)


def _setting(key: str, value: object) -> tuple[str, object]:
    """A key may be written as its flag is, so `no-coach = true` is `coach = false`."""
    word = fold(key).lstrip("-").replace("color", "colour")
    name = word if word == "no-game" else word.removeprefix("no-")
    if name not in _KEYS:
        advice = did_you_mean(name, _KEYS) or f"the preferences are {listed(_KEYS)}"
        raise ValueError(f"{quoted(key)} is not a preference; {advice}")
    if name == "game":
        return name, find_game(str(value))
    if (is_on := read_boolean(str(value))) is None:
        raise ValueError(f"{word} must be true or false, not {quoted(str(value))}")
    return name.replace("-", "_"), is_on == (name == word)
