"""The commands of the prompt, and how a typed line falls into moves and commands."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from terrace_cli.text import plain


class Command(NamedTuple):
    name: str
    summary: str
    argument: str = ""
    aliases: tuple[str, ...] = ()
    acts: bool = False
    """Whether it changes the game or ends it, and so means something to a program."""


COMMANDS = (
    Command("undo", "take back a move, or N", "[N]", ("u",), acts=True),
    Command("redo", "make an undone move again, or N", "[N]", acts=True),
    Command("auto", "send safe cards home; finish a won game", aliases=("a",), acts=True),
    Command("hint", "suggest a move; --peek sees the stock", "[--peek]", ("h",)),
    Command("solve", "ask the solver for a way to win"),
    Command("review", "ask the solver which move lost the game"),
    Command("moves", "list the legal moves"),
    Command("board", "show the board, with long piles in full"),
    Command("waste", "show the whole waste"),
    Command("reserve", "show the whole reserve", aliases=("terrace",)),
    Command("history", "list the moves made"),
    Command("save", "write the game to a move file", "FILE"),
    Command("restart", "go back to the first move", acts=True),
    Command("new", "deal another game", "[SEED]", acts=True),
    Command("rules", "tell this game's rules"),
    Command("help", "show this list", aliases=("?",)),
    Command("quit", "leave; so does Ctrl-D", aliases=("q", "exit"), acts=True),
)
BY_WORD = {word: command for command in COMMANDS for word in (command.name, *command.aliases)}

_A_COMMAND = rf"(?:{'|'.join(map(re.escape, [*BY_WORD, 'd', 'draw', 'redeal']))})(?![^\s,;])"
# A file's name may hold a comma or a #. It ends with its quote, its suffix, or before a command.
_FILE_NAMES = (
    r"""["'“].*?["'”](?=\s*(?:[,;#]|$))""",
    r".*?\.(?:ya?ml|json)(?=\s*[,;]|\s+#)",
    rf".*?(?=[,;]\s*{_A_COMMAND}|$)",
)
_ENTRY = re.compile(rf"(?i)(\s*save\s++(?:{'|'.join(_FILE_NAMES)})|[^,;#]*)[\s,;]*")


def split_line(line: str) -> Iterator[str]:
    """The moves and commands of a line, without its comment."""
    start = 0
    while start < len(line) and line[start] != "#":
        entry = _ENTRY.match(line, start)
        assert entry is not None
        if plain(entry[1]):
            yield entry[1].strip()
        start = entry.end()


def first_word(entry: str) -> tuple[str, str]:
    word, *rest = entry.split(maxsplit=1) or [""]
    return plain(word).lower(), "".join(rest).strip()


def read_command(entry: str) -> tuple[Command | None, str]:
    """The command and its argument; None for a move, such as "waste 3"."""
    word, rest = first_word(entry)
    is_move = rest and word in ("waste", "reserve", "terrace")
    return None if is_move else BY_WORD.get(word), rest
