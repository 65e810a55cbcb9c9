"""The commands of the prompt, and how a typed line falls into moves and commands."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Flag, auto
from functools import cache, partial
from typing import NamedTuple

from terrace_cli.game.games import UnknownGameError, find_game
from terrace_cli.game.moves import IllegalMoveError, UnreadableMoveError
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.text import did_you_mean, plain, quoted, read_integer


class CommandError(IllegalMoveError):
    """A command that could not be carried out. Every front end treats it as a refused move."""


class Mode(Flag):
    """What is on the table: the game, the analysis board, a mistake, or a card to name."""

    GAME = auto()
    ANALYSIS = auto()
    RETRY = auto()
    NAMING = auto()


class Command(NamedTuple):
    name: str
    summary: str
    argument: str = ""
    aliases: tuple[str, ...] = ()
    for_programs: bool = False
    """Whether JSON play has an answer for it."""
    modes: Mode = ~Mode(0)


_in_game = partial(Command, modes=Mode.GAME)
_in_analysis = partial(Command, modes=Mode.ANALYSIS)
_on_a_line = partial(Command, modes=Mode.GAME | Mode.ANALYSIS)

COMMANDS = (
    _in_analysis("next", "go on a move; so do Enter and Right", aliases=("n", "f", "forward")),
    _in_analysis("back", "go back a move; so does Left", aliases=("b", "p", "undo", "u")),
    _in_analysis("go", "go to move N, or by +N or -N; so does the number alone", "N"),
    _in_analysis("start", "go to the first position; so does Home", aliases=("s",)),
    _in_analysis("end", "go to the last position; so does End", aliases=("e",)),
    _in_analysis("mistake", "go to the next mistake, or back; so do Down and Up", "[back]", ("m",)),
    _in_analysis("play", "play on from here, as a new line with help"),
    Command("skip", "show the better move, and go on to the next mistake", modes=Mode.RETRY),
    Command("return", "return to the game", modes=~Mode.GAME),
    _in_game("undo", "take back a move, or N", "[N]", ("u",), for_programs=True),
    Command("undo", "take back a card, or N", "[N]", ("u",), modes=Mode.NAMING),
    _in_game("redo", "make an undone move again, or N", "[N]", for_programs=True),
    _in_game("auto", "send safe cards home; finish a won game", aliases=("a",), for_programs=True),
    Command(
        "hint",
        "suggest a move, or rate --all; --peek sees the stock",
        "[--all] [--peek]",
        ("h",),
        for_programs=True,
        modes=~Mode.NAMING,
    ),
    _in_game("take", "make the hinted move; so does Enter in a game that you follow"),
    _on_a_line("solve", "ask the solver for a way to win"),
    _on_a_line("review", "tell luck from skill, and show the mistakes"),
    _on_a_line("retry", "try each mistake of a finished game again"),
    Command("moves", "list the legal moves", modes=~Mode.NAMING),
    Command("board", "show the board, with long piles in full"),
    Command("waste", "show the whole waste"),
    Command("reserve", "show the whole reserve", aliases=("terrace",)),
    Command("unseen", "show which cards are still in the stock", aliases=("stock",)),
    Command("history", "list the moves made"),
    _on_a_line("save", "write the game to a move file", "FILE"),
    _in_game("restart", "go back to the first move", for_programs=True),
    _in_game("resign", "end the game as a loss"),
    _in_game("new", "deal again, or deal another game", "[GAME] [SEED]", for_programs=True),
    _in_game("stats", "show your statistics"),
    Command("rules", "tell this game's rules"),
    Command("help", "show this list", aliases=("?",)),
    Command("quit", "leave; so does Ctrl-D", aliases=("q", "exit"), for_programs=True),
)
# The analysis board's keys, by prompt-toolkit's names. They work while the line is empty.
STEP_KEYS = {
    "right": "next",
    "left": "back",
    "down": "mistake",
    "up": "mistake back",
    "home": "start",
    "end": "end",
}


def commands_in(mode: Mode) -> list[Command]:
    return [command for command in COMMANDS if mode in command.modes]


@cache
def words_in(mode: Mode) -> dict[str, Command]:
    return {word: each for each in commands_in(mode) for word in (each.name, *each.aliases)}


_FIRST_WORDS = [*words_in(Mode.GAME), "d", "draw", "redeal"]
_A_COMMAND = rf"(?:{'|'.join(map(re.escape, _FIRST_WORDS))})(?![^\s,;])"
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


def read_command(
    entry: str, mode: Mode = Mode.GAME, *, for_program: bool = False
) -> tuple[Command | None, str]:
    """The command and its argument; None for a move, such as "waste 3".

    The game's commands are read in every mode, so that they can be refused by name.
    """
    if mode is Mode.ANALYSIS and read_integer(entry) is not None:
        return words_in(mode)["go"], entry
    word, rest = first_word(entry)
    if word == "stock" and for_program:  # its answer is still the refusal of a move
        return None, rest
    is_move = rest and word in ("waste", "reserve", "terrace", "stock")
    return None if is_move else words_in(mode).get(word) or words_in(Mode.GAME).get(word), rest


@contextmanager
def suggesting_commands(entry: str, mode: Mode) -> Iterator[None]:
    """What cannot be read as a move may be a command that is misspelled."""
    try:
        yield
    except UnreadableMoveError:
        word, names = first_word(entry)[0], [*words_in(mode), "draw", "redeal"]
        if word.isalpha() and word not in names and (guess := did_you_mean(word, names)):
            raise UnreadableMoveError(f"{quoted(word)} is not a command; {guess}") from None
        raise


def read_count(command: str, argument: str) -> int:
    count = read_integer(argument or "1")
    if count is None or count < 1:
        raise UnreadableMoveError(f"{command} takes a number of moves, not {quoted(argument)}")
    return count


def read_new(argument: str) -> tuple[str | None, int | None]:
    """The game and the seed, each if it is given. A game's name may be several words."""
    words, seed = argument.split(), None
    if words and any(char.isdigit() for char in words[-1]):
        seed = read_integer(number := words.pop())
        if seed is None or not 0 <= seed <= MAX_SEED:
            message = f"new takes a seed from 0 to {MAX_SEED}, not {quoted(number)}"
            raise UnreadableMoveError(message)
    try:
        return find_game(" ".join(words)) if words else None, seed
    except UnknownGameError as error:
        raise UnreadableMoveError(str(error)) from None
