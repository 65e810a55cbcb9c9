"""Plays the moves of a file and its variations, each line up to the first move that is refused."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from terrace_cli.files.diagnostics import Code
from terrace_cli.files.limits import MAX_ERRORS_COUNTED, MAX_MOVES
from terrace_cli.files.schema.expect import CHECKPOINT_PILES
from terrace_cli.files.schema.lists import TOO_MANY_MOVES
from terrace_cli.files.schema.mappings import Entries
from terrace_cli.files.schema.moves import AnnotatedEntry, MoveEntry
from terrace_cli.files.syntax.document import Document, Halt
from terrace_cli.files.syntax.locate import extent_of
from terrace_cli.files.syntax.nodes import Word
from terrace_cli.game.annotations import LINE_CLAIMS, NO_ANNOTATION, Annotation, Expected, Line
from terrace_cli.game.cards import card_names
from terrace_cli.game.moves import IllegalMoveError, Move, MoveError
from terrace_cli.game.notation.parse import mark_of
from terrace_cli.game.notation.read import Reading, read_move
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record, annotated_line
from terrace_cli.game.unknown_stock import (
    UnknownStockPosition,
    require_named,
    with_named,
    with_stock,
)

_LONGEST_MOVE = 1_000  # characters: a run of draws may show every card of four decks


class Checkpoint(NamedTuple):
    """The `expect` of a move, with the position that it is about."""

    expect: Entries
    position: Position
    number: int
    """The number of the move, counted from the start of the game."""


class Played(NamedTuple):
    """The result of playing a file's moves."""

    record: Record
    is_whole: bool
    """Whether every move of the main line was played."""
    checkpoints: Sequence[Checkpoint] = ()


def play_moves(
    document: Document,
    entries: Sequence[MoveEntry],
    deal: Deal,
    stop_after: int | None = None,
    moves_before: int = 0,
) -> Played:
    """Play `entries` from the deal until a move is refused, or `stop_after` moves are made.

    Messages number the moves as if `moves_before` had led to the deal.
    """
    if stop_after is not None and deal.unknown_count:
        # Later moves still say what the cards are, but their faults do not count.
        deal = play_moves(Document(document.file, document.text), entries, deal).record.deal
    tree, main = _TreeWalk(document, deal), _PlayedLine(deal.start, moves_before)
    is_whole = tree.play(entries, main, stop_after)
    end = tree.with_known_cards(main.position)
    record = Record(tree.deal, tuple(main.moves), end, main.annotations)
    return Played(record, is_whole, tree.checkpoints)


class _PlayedLine:
    """The main line or a variation, as far as it has been played."""

    def __init__(self, start: Position, moves_before: int, *, is_variation: bool = False) -> None:
        self.position = start
        self.moves_before = moves_before
        self.is_variation = is_variation
        self.moves: list[Move] = []
        self.annotations: dict[int, Annotation] = {}

    @property
    def length(self) -> int:
        """How many moves lead from the start of the game to `position`."""
        return self.moves_before + len(self.moves)

    def annotate(self, number: int, annotation: Annotation) -> None:
        """Add all but the variations of `annotation` to that move of this line, from 1."""
        variations = self.annotations.get(number, NO_ANNOTATION).variations
        if annotation:
            self.annotations[number] = annotation._replace(variations=variations)


class _TreeWalk:
    """Plays lines in the order of the file. Unknown cards that one names are known to the rest."""

    def __init__(self, document: Document, deal: Deal) -> None:
        self._document = document
        self._moves_left = MAX_MOVES
        self.deal = deal
        self.checkpoints: list[Checkpoint] = []

    def play(
        self, entries: Sequence[MoveEntry], line: _PlayedLine, stop_after: int | None = None
    ) -> bool:
        """Add the entries to `line`, and return whether all of them were played."""
        with suppress(Halt):
            for entry in entries:
                self._play_entry(entry, line, stop_after)
            return True
        return False

    def with_known_cards(self, position: Position) -> Position:
        """Return `position` with the cards of its stock that have been named since it arose."""
        if not isinstance(position, UnknownStockPosition):
            return position
        return with_stock(position, self.deal.start.stock[-len(position.stock) :])

    def _play_entry(self, entry: MoveEntry, line: _PlayedLine, stop_after: int | None) -> None:
        if len(line.moves) == stop_after:
            raise Halt
        word = entry if isinstance(entry, Word) else entry.word
        text, first = move_text(word), len(line.moves) + 1
        before = self.with_known_cards(line.position)
        moves, named = self._read(word, text, before, line)
        self.deal = self.deal.with_named(named)
        line.position = self.with_known_cards(before)
        for move in moves:
            if len(line.moves) == stop_after:
                raise Halt
            self._count_move(word)
            line.position = line.position.after(move)
            line.moves.append(move)
        if isinstance(entry, AnnotatedEntry):
            self._annotate(entry, line, before, first)
        elif mark := mark_of(text):
            line.annotate(len(line.moves), Annotation(mark))

    def _annotate(
        self, entry: AnnotatedEntry, line: _PlayedLine, before: Position, first: int
    ) -> None:
        """Annotate the entry's last move. Of "draw x3", a variation replaces the `first` draw."""
        keys, expect = entry.keys, entry.keys.value("expect") or Entries()
        if expect:
            self.checkpoints.append(Checkpoint(expect, line.position, line.length))
        moves_before = line.moves_before + first - 1
        played = (self._variation(each, before, moves_before) for each in entry.variations)
        if variations := tuple(filter(None, played)):
            line.annotations[first] = Annotation(variations=variations)
        words = mark_of(move_text(entry.word)), keys.value("note"), keys.value("review")
        line.annotate(len(line.moves), Annotation(*words, checkpoint=tuple(as_written(expect))))

    def _variation(self, entries: Sequence[MoveEntry], start: Position, moves_before: int) -> Line:
        line = _PlayedLine(start, moves_before, is_variation=True)
        self.play(entries, line)
        if self._moves_left < 0 or len(self._document.problems) >= MAX_ERRORS_COUNTED:
            raise Halt  # a limit ends every line, where a refused move ends only its own
        return annotated_line(line.moves, line.annotations)

    def _count_move(self, word: Word) -> None:
        self._moves_left -= 1
        if self._moves_left < 0:
            raise self._document.halt(Code.TOO_LARGE, word, TOO_MANY_MOVES)

    def _read(self, word: Word, text: str, position: Position, line: _PlayedLine) -> Reading:
        # Folded lines can read as one legal move by chance: "w" and "t3" are also "w t3".
        if word.node.is_folded and word.text == word.node.value.strip():
            _refuse_folded(self._document, word)
        try:
            reading = read_move(position, text, may_reveal=True)
            named = with_named(position, reading.named) if reading.named else position
            require_named(named, reading.moves)
            return reading
        except MoveError as error:
            _refuse_folded(self._document, word)
            message = f"move {line.length + 1}{', in a variation' * line.is_variation}: {error}"
            if line.is_variation and not line.moves and isinstance(error, IllegalMoveError):
                message += "; a variation starts from the position before the move that it replaces"
            raise self._document.halt(Code(error.code), word, message) from None


def move_text(word: Word) -> str:
    return " ".join(word.text.split(None, _LONGEST_MOVE))[:_LONGEST_MOVE]


def as_written(expect: Entries) -> Iterator[tuple[str, Expected]]:
    """Yield each key of an `expect`, with its value in the form in which a record keeps it."""
    for name, (_, _, value) in expect.items():
        if name in LINE_CLAIMS:
            yield name, tuple(", ".join(map(move_text, line)) for line in value)
        elif name == "tableau":
            yield name, tuple(tuple(card_names(pile)) for pile in value)
        else:
            yield name, tuple(card_names(value)) if name in CHECKPOINT_PILES else value


def _refuse_folded(document: Document, word: Word) -> None:
    if word.node.is_folded and "\n" in document.text[extent_of(document.text, word)]:
        advice = 'write "moves: |" above them, or start each with "- "'
        message = f"YAML has folded these lines into one move; {advice}"
        raise document.halt(Code.BAD_MOVE, word, message)
