"""Completes and carries out a typed line: moves and commands, with commas between them."""

from collections.abc import Iterator

from terrace_cli.game.moves import UnreadableMoveError
from terrace_cli.game.notation import read_moves
from terrace_cli.game.position import Position
from terrace_cli.game.words import did_you_mean, quoted
from terrace_cli.play.commands import COMMANDS, Command
from terrace_cli.play.completion import Offer, move_offers, word_offers
from terrace_cli.play.table import Table
from terrace_cli.show.narration import move_report

_BY_WORD = {word: command for command in COMMANDS for word in (command.name, *command.aliases)}
_PILE_WORDS = ("waste", "reserve", "terrace")


def line_offers(position: Position, typed: str) -> list[Offer]:
    """What Tab offers for one entry of a line: legal moves first, then commands."""
    commands = [Offer(command.name, command.summary) for command in COMMANDS]
    if typed.lower().startswith("hint "):
        commands = [Offer("hint --peek", "suggest the solver's move, from every card")]
    return move_offers(position, typed) + word_offers(commands, typed)


def split_line(line: str) -> list[str]:
    """The moves and commands of a line, without its comment."""
    if _first_word(line)[0] == "save":
        return [line.strip()]  # a file's name may hold a comma or a #
    entries = line.partition("#")[0].split(",")
    return [entry.strip() for entry in entries if entry.strip()]


def run_line(table: Table, line: str, *, for_program: bool = False) -> Iterator[str]:
    """Yield what there is to say of each entry. A `MoveError` drops the rest of the line."""
    for entry in split_line(line):
        if said := _run_entry(table, entry, for_program):
            yield said
        if table.left:
            return


def _run_entry(table: Table, entry: str, for_program: bool) -> str:
    word, rest = _first_word(entry)
    command = _BY_WORD.get(word)
    if command is None or (rest and word in _PILE_WORDS):
        return _play(table, entry)
    if for_program and not command.acts:
        raise UnreadableMoveError(f'"{command.name}" is not available with --format json')
    return _obey(table, command, rest)


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = text.split(maxsplit=1) or [""]
    return word.lower(), "".join(rest).strip()


def _obey(table: Table, command: Command, rest: str) -> str:
    if command.argument:
        return command.run(table, rest)
    if rest:
        raise UnreadableMoveError(f"{command.name} takes nothing after it, but got {quoted(rest)}")
    return command.run(table)


def _play(table: Table, entry: str) -> str:
    before = table.session.position
    try:
        moves = read_moves(before, entry)
    except UnreadableMoveError:
        word, names = _first_word(entry)[0], [*_BY_WORD, "draw", "redeal"]
        if word.isalpha() and word not in names and (guess := did_you_mean(word, names)):
            raise UnreadableMoveError(f"{quoted(word)} is not a command; {guess}") from None
        raise
    table.session.make(*moves)
    return table.style.sentence(move_report(before, moves[0], table.session.position))
