"""The commands of the prompt. Each acts on the table, and returns text that is ready to print."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from terrace_cli.files.disk import write_whole
from terrace_cli.files.write import record_text
from terrace_cli.game.cards import Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import UnreadableMoveError
from terrace_cli.game.shuffle import MAX_SEED
from terrace_cli.game.words import plural, printable, quoted, read_integer
from terrace_cli.play import advice
from terrace_cli.play.auto import automatic_moves
from terrace_cli.play.table import CommandError, Table
from terrace_cli.show.board import draw_pile
from terrace_cli.show.coaching import NOTATION
from terrace_cli.show.narration import move_note
from terrace_cli.show.spoken import speak_pile


class Command(NamedTuple):
    name: str
    run: Callable[..., str]
    """Takes the table, and the rest of the line where there is an `argument`."""
    summary: str
    argument: str = ""
    aliases: tuple[str, ...] = ()
    acts: bool = False
    """Whether it changes the game or ends it, and so means something to a program."""


def _undo(table: Table, argument: str) -> str:
    count, made = _count("undo", argument), list(table.session.moves)
    table.session.undo(count)
    return f"Took back {made[-1] if count == 1 else plural(count, 'move')}."


def _redo(table: Table, argument: str) -> str:
    count = _count("redo", argument)
    table.session.redo(count)
    return f"Made {table.session.moves[-1] if count == 1 else plural(count, 'move')} again."


def _count(command: str, argument: str) -> int:
    count = read_integer(argument or "1")
    if count is None or count < 1:
        raise UnreadableMoveError(f"{command} takes a number of moves, not {quoted(argument)}")
    return count


def _auto(table: Table) -> str:
    moves = automatic_moves(table.session.position)
    table.session.make(*moves)
    if not moves:
        return table.style.sentence("No foundation move is certain to be safe.")
    if table.session.position.status is Status.WON:
        return f"Finished the game in {plural(len(moves), 'move')}."
    cards = " ".join(move.card.face for move in moves if move.card)
    return table.style.sentence(f"Sent home: {cards}.")


def _restart(table: Table) -> str:
    made = len(table.session.moves)
    table.session.restart()
    way_back = f' "redo {made}" returns to where you were.' if made else ""
    return table.style.sentence(f"Back at the start.{way_back}")


def _new(table: Table, argument: str) -> str:
    seed = read_integer(argument)
    if argument and (seed is None or not 0 <= seed <= MAX_SEED):
        raise UnreadableMoveError(f"new takes a seed from 0 to {MAX_SEED}, not {quoted(argument)}")
    table.start(table.deal_again(table.session.deal, seed))
    return ""


def _quit(table: Table) -> str:
    table.left = True
    return ""


def _moves(table: Table) -> str:
    position = table.session.position
    notes = [(str(move), move_note(position, move)) for move in position.legal]
    return _columns(table, notes) or "No move is legal."


def _history(table: Table) -> str:
    moves = table.session.moves
    if not moves:
        return "No move has been made."
    numbered = (f"{number}. {move}" for number, move in enumerate(moves, start=1))
    return "\n".join(table.style.flow(numbered, gap=", "))


def _reserve(table: Table) -> str:
    return _whole_pile(table, "reserve", table.session.position.reserve)


def _waste(table: Table) -> str:
    return _whole_pile(table, "waste", table.session.position.waste)


def _whole_pile(table: Table, name: str, pile: Pile) -> str:
    return (speak_pile if table.style.plain else draw_pile)(name, pile, table.style)


def _save(table: Table, argument: str) -> str:
    if not argument or "\0" in argument:
        raise UnreadableMoveError('save needs the name of a file, as in "save game.yaml"')
    # Path.expanduser would raise on a name such as ~draft.yaml.
    path = Path(os.path.expanduser(argument.strip("\"'")))  # noqa: PTH111
    name = printable(str(path))
    try:
        if path.is_file() and not table.may_replace(path):
            raise CommandError(f"not saved: {name} exists")
        write_whole(path, record_text(table.session.record), replace=True)
    except OSError as error:
        raise CommandError(f"cannot write {name}: {error.strerror}") from None
    return f"Saved to {name}."


def _rules(table: Table) -> str:
    from terrace_cli.show.rules import describe_rules

    deal = table.session.deal
    return describe_rules(deal.game, deal.start.rules, table.style)


def _help(table: Table) -> str:
    commands = [(_usage(command), command.summary) for command in COMMANDS]
    return _columns(table, [*NOTATION, *commands])


def _usage(command: Command) -> str:
    letters = [alias for alias in command.aliases if len(alias) == 1]
    return ", ".join([f"{command.name} {command.argument}".strip(), *letters])


def _columns(table: Table, rows: Iterable[tuple[str, str]]) -> str:
    style, rows = table.style, list(rows)
    if style.plain:
        return "\n".join(f"{term}: {style.sentence(text)}." for term, text in rows)
    width = max((len(term) for term, _ in rows), default=0)
    return "\n".join(
        line
        for term, text in rows
        for line in style.flow(map(style.sentence, text.split()), f"{term:<{width}}  ")
    )


COMMANDS = (
    Command("undo", _undo, "take back a move, or N", "[N]", ("u",), acts=True),
    Command("redo", _redo, "make an undone move again, or N", "[N]", acts=True),
    Command("auto", _auto, "send safe cards home; finish a won game", aliases=("a",), acts=True),
    Command("hint", advice.hint, "suggest a move; --peek sees the stock", "[--peek]", ("h",)),
    Command("solve", advice.solve, "ask the solver for a way to win"),
    Command("review", advice.review, "ask the solver which move lost the game"),
    Command("moves", _moves, "list the legal moves"),
    Command("board", Table.board, "show the board, with long piles in full"),
    Command("waste", _waste, "show the whole waste"),
    Command("reserve", _reserve, "show the whole reserve", aliases=("terrace",)),
    Command("history", _history, "list the moves made"),
    Command("save", _save, "write the game to a move file", "FILE"),
    Command("restart", _restart, "go back to the first move", acts=True),
    Command("new", _new, "deal another game", "[SEED]", acts=True),
    Command("rules", _rules, "tell this game's rules"),
    Command("help", _help, "show this list", aliases=("?",)),
    Command("quit", _quit, "leave; so does Ctrl-D", aliases=("q", "exit"), acts=True),
)
