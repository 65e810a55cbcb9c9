"""Plays the moves of a file, up to the first that is refused."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_MOVES
from terrace_cli.files.schema.lists import TOO_MANY_MOVES
from terrace_cli.files.syntax.document import Document, Halt
from terrace_cli.files.syntax.locate import extent_of
from terrace_cli.files.syntax.nodes import Word
from terrace_cli.game.moves import Move, MoveError
from terrace_cli.game.notation.read import Reading, read_move
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.unknown_stock import require_named, with_named

_LONGEST_MOVE = 1_000  # characters: a run of draws may show every card of four decks


class Played(NamedTuple):
    """The result of playing a file's moves."""

    record: Record
    is_whole: bool
    """Whether every move was played."""


def play_moves(
    document: Document, words: Sequence[Word], deal: Deal, stop_after: int | None = None
) -> Played:
    """Play `words` from the deal until a move is refused, or `stop_after` moves are made."""
    if stop_after is not None and deal.unknown_count:
        # Later moves still say what the cards are, but their faults do not count.
        deal = play_moves(Document(document.file, document.text), words, deal).record.deal
    position = deal.start
    moves: list[Move] = []
    with suppress(Halt):
        for word in words:
            if len(moves) == stop_after:
                raise Halt
            meant, named = _read(document, word, position, len(moves) + 1)
            if named:
                deal, position = deal.with_named(named), with_named(position, named)
            for move in meant:
                if len(moves) == stop_after:
                    raise Halt
                if len(moves) == MAX_MOVES:
                    raise document.halt(Code.TOO_LARGE, word, TOO_MANY_MOVES)
                position = position.after(move)
                moves.append(move)
        return Played(Record(deal, tuple(moves), position), is_whole=True)
    return Played(Record(deal, tuple(moves), position), is_whole=False)


def move_text(word: Word) -> str:
    return " ".join(word.text.split(None, _LONGEST_MOVE))[:_LONGEST_MOVE]


def _read(document: Document, word: Word, position: Position, number: int) -> Reading:
    # Folded lines can read as one legal move by chance: "w" and "t3" are also "w t3".
    if word.node.is_folded and word.text == word.node.value.strip():
        _refuse_folded(document, word)
    try:
        reading = read_move(position, move_text(word), may_reveal=True)
        named = with_named(position, reading.named) if reading.named else position
        require_named(named, reading.moves)
        return reading
    except MoveError as error:
        _refuse_folded(document, word)
        raise document.halt(Code(error.code), word, f"move {number}: {error}") from None


def _refuse_folded(document: Document, word: Word) -> None:
    if "\n" in document.text[extent_of(document.text, word)]:
        advice = 'write "moves: |" above them, or start each with "- "'
        message = f"YAML has folded these lines into one move; {advice}"
        raise document.halt(Code.BAD_MOVE, word, message)
