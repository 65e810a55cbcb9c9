"""Splitting a typed line into entries, and deciding whether each is a command or a move."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from terrace_cli.game.moves import UnreadableMoveError
from terrace_cli.game.notation.parse import parse
from terrace_cli.play.commands import Command, commands_by_word
from terrace_cli.play.player import Player
from terrace_cli.play.scene import ModeState, Playing
from terrace_cli.text import cleaned, did_you_mean, quoted

_FIRST_WORDS = [*commands_by_word(Playing), "d", "draw", "redeal"]
_A_COMMAND = rf"(?:{'|'.join(map(re.escape, _FIRST_WORDS))})(?![^\s,;])"
# A file's name may hold a comma or a #. It ends with its quote, its suffix, or before a command.
_FILE_NAMES = (
    r"""["'“].*?["'”](?=\s*(?:[,;#]|$))""",
    r".*?\.(?:ya?ml|json|html?)(?=\s*[,;]|\s+#)",
    rf".*?(?=[,;]\s*{_A_COMMAND}|$)",
)
# A note takes the rest of its line.
_ENTRY = re.compile(rf"(?i)(\s*note\s.*|\s*save\s++(?:{'|'.join(_FILE_NAMES)})|[^,;#]*)[\s,;]*")
_PILE_WORDS = "waste", "reserve", "terrace", "stock"


def split_line(line: str) -> Iterator[str]:
    """Yield the moves and commands of a line, without its comment."""
    start = 0
    while start < len(line) and line[start] != "#":
        entry = _ENTRY.match(line, start)
        assert entry is not None
        if cleaned(entry[1]):
            yield entry[1].strip()
        start = entry.end()


def read_command(entry: str, state: type[ModeState], player: Player) -> tuple[Command | None, str]:
    """Return the command and its argument. The command is None for a move, such as "waste 3".

    The game's commands are found in every mode, so that they can be refused by name.
    """
    word, rest = _first_word(entry)
    # Programs rely on a bare "stock" being refused as a move.
    if (word in _PILE_WORDS and rest) or (word == "stock" and player.reads_json):
        return None, rest
    return commands_by_word(state).get(word) or commands_by_word(Playing).get(word), rest


@contextmanager
def advising_on_slips(entry: str, state: type[ModeState]) -> Iterator[None]:
    """Reword the error for an unreadable move that is a misspelled command or lacks commas."""
    try:
        yield
    except UnreadableMoveError:
        word, names = _first_word(entry)[0], [*commands_by_word(state), "draw", "redeal"]
        if word.isalpha() and word not in names and (guess := did_you_mean(word, names)):
            raise UnreadableMoveError(f"{quoted(word)} is not a command; {guess}") from None
        if entry.split()[1:] and all(map(_is_move, entry.split())):
            advice = f"put commas between moves, as in {quoted(', '.join(entry.split()))}"
            raise UnreadableMoveError(f"{quoted(entry)} is not one move; {advice}") from None
        raise


def _is_move(word: str) -> bool:
    try:
        parse(word)
    except UnreadableMoveError:
        return False
    return True


def _first_word(entry: str) -> tuple[str, str]:
    word, *rest = entry.split(maxsplit=1) or [""]
    return cleaned(word).lower(), "".join(rest).strip()
