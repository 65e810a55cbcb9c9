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
    for_programs: bool = False
    """Whether JSON play has an answer for it."""


COMMANDS = (
    Command("undo", "take back a move, or N", "[N]", ("u",), for_programs=True),
    Command("redo", "make an undone move again, or N", "[N]", for_programs=True),
    Command("auto", "send safe cards home; finish a won game", aliases=("a",), for_programs=True),
    Command("hint", "suggest a move; --peek sees the stock", "[--peek]", ("h",), for_programs=True),
    Command("solve", "ask the solver for a way to win"),
    Command("review", "ask the solver which move lost the game"),
    Command("moves", "list the legal moves"),
    Command("board", "show the board, with long piles in full"),
    Command("waste", "show the whole waste"),
    Command("reserve", "show the whole reserve", aliases=("terrace",)),
    Command("unseen", "show which cards are still in the stock", aliases=("stock",)),
    Command("history", "list the moves made"),
    Command("save", "write the game to a move file", "FILE"),
    Command("restart", "go back to the first move", for_programs=True),
    Command("new", "deal another game", "[SEED]", for_programs=True),
    Command("rules", "tell this game's rules"),
    Command("help", "show this list", aliases=("?",)),
    Command("quit", "leave; so does Ctrl-D", aliases=("q", "exit"), for_programs=True),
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


def read_command(entry: str, *, for_program: bool = False) -> tuple[Command | None, str]:
    """The command and its argument; None for a move, such as "waste 3"."""
    word, rest = first_word(entry)
    if word == "stock" and for_program:  # its answer is still the refusal of a move
        return None, rest
    is_move = rest and word in ("waste", "reserve", "terrace", "stock")
    return None if is_move else BY_WORD.get(word), rest
