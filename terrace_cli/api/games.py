"""Games: a deal and its moves, as files hold them."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

from terrace_cli.api.positions import Move, Position, moves_meant, public_move
from terrace_cli.disk import write_file
from terrace_cli.errors import TerraceError
from terrace_cli.files.diagnostics import FileError, FileReport
from terrace_cli.files.write import record_text
from terrace_cli.game import opening
from terrace_cli.game import position as engine
from terrace_cli.game.annotations import Mark
from terrace_cli.game.record import Deal, Record
from terrace_cli.text import plural

if TYPE_CHECKING:
    from terrace_cli.files.load import InputFile


@dataclass(frozen=True)
class Annotation:
    """What a game says about one of its moves."""

    mark: str | None
    """One of "!", "?", "!!", "??", "!?" and "?!"."""
    note: str | None
    review: str | None
    """What `terrace review` said of the move."""
    variations: tuple["Game", ...]
    """Each is a whole game: the moves before this one, and then those played in its place."""
    expect: dict[str, object]
    """The checkpoint after the move, with the keys that a file has."""


class Game:
    """A start and the moves made from it. It never changes; `after` makes a longer one."""

    __slots__ = ("_record",)

    def __init__(
        self,
        start: Position,
        moves: Iterable[Move | str] = (),
        *,
        title: str | None = None,
        notes: str | None = None,
    ) -> None:
        """Make the moves from `start`. Raises `MoveError` for the first move that is refused."""
        if not isinstance(start, Position):
            raise TypeError(f"a game starts from a Position, not {type(start).__name__}")
        if isinstance(moves, str):
            raise TypeError("moves takes a list of moves, not one text")
        if not (isinstance(title, str | None) and isinstance(notes, str | None)):
            raise TypeError("a title and notes are text")
        state, seed = start._state, start._seed
        if seed is not None and state != opening.deal(state.rules, seed):
            seed = None
        midgame = not opening.is_opening(state)
        deal = Deal(start.game, state, seed, title, notes, midgame)
        self._record = _with_moves(Record(deal), moves)

    @classmethod
    def _of(cls, record: Record) -> Self:
        game = object.__new__(cls)
        game._record = record
        return game

    @property
    def start(self) -> Position:
        """The position before the first move."""
        return self._position(self._record.deal.start)

    @property
    def end(self) -> Position:
        """The position after the last move."""
        return self._position(self._record.end)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves in the full notation, however they were given."""
        return tuple(map(public_move, self._record.moves))

    @property
    def title(self) -> str | None:
        return self._record.deal.title

    @property
    def notes(self) -> str | None:
        return self._record.deal.notes

    @property
    def annotations(self) -> dict[int, Annotation]:
        """The annotation of each move that has one, by the move's number from 1."""
        record = self._record
        return {
            number: Annotation(
                said.mark and said.mark.value,
                said.note,
                said.review,
                tuple(map(self._of, record.variations(number))) if said.variations else (),
                dict(said.checkpoint),
            )
            for number, said in sorted(record.annotations.items())
        }

    def positions(self) -> list[Position]:
        """Return the start, and the position after each move."""
        return list(map(self._position, self._record.positions()))

    def after(self, move: Move | str) -> Self:
        """Return this game with one more move, in any spelling. Raises `MoveError`."""
        return self._of(_with_moves(self._record, [move]))

    def annotated(
        self,
        number: int,
        *,
        mark: str | None = None,
        note: str | None = None,
        instead: Iterable[Move | str] = (),
    ) -> Self:
        """Return this game with a new mark or note on move `number`, counted from 1.

        An empty text deletes either. The moves in `instead` are added as a variation.
        """
        record = self._record
        if not 1 <= number <= len(record.moves):
            raise IndexError(f"the game has no move {number}")
        if not isinstance(note, str | None) or isinstance(instead, str):
            raise TypeError("a note is text, and instead takes a list of moves")
        said = record.annotation(number)
        if mark is not None:
            said = said._replace(mark=Mark(mark) if mark else None)
        if note is not None:
            said = said._replace(note=note.rstrip() or None)
        other = _with_moves(Record(record.deal, record.moves[: number - 1]), instead)
        if variation := other.line[number - 1 :]:
            said = said._replace(variations=(*said.variations, variation))
            record = replace(record, deal=other.deal, known_end=None)  # it may have named cards
        return self._of(record.with_annotation(number, said))

    def write(self, path: str | os.PathLike[str]) -> None:
        """Write the move file, whole or not at all, in place of any file that is there."""
        write_file(Path(path), str(self))

    def __str__(self) -> str:
        """Return the text of a move file. Raises `ValueError` if there are too many moves."""
        try:
            return record_text(self._record)
        except TerraceError as error:
            raise ValueError(str(error)) from None

    def __repr__(self) -> str:
        deal, moves = self._record.deal, plural(len(self._record.moves), "move")
        return f"<Game: {deal.name}, {moves}, {self.end.status}>"

    def __eq__(self, other: object) -> bool:
        return self._record == other._record if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash((self._record.deal.start, self._record.moves))

    def _position(self, state: engine.Position) -> Position:
        return Position(state, self._record.deal.game, self._record.deal.seed)


def _with_moves(record: Record, moves: Iterable[str]) -> Record:
    deal, state, made = record.deal, record.end, list(record.moves)
    for move in moves:
        reading = moves_meant(state, move)
        deal, state = deal.with_named(reading.named), reading.played_on(state)
        made += reading.moves
    return Record(deal, tuple(made), state, record.annotations)


def load(path: str | os.PathLike[str]) -> Position:
    """Return the position after the last move of a deal or move file. Raises `FileError`."""
    from terrace_cli.files.load import load_record

    return Game._of(load_record(Path(path))).end


def read_games(path: str | os.PathLike[str]) -> Iterator[Game]:
    """Yield each document of a deal or move file. Raises `FileError` on reaching a faulty one."""
    from terrace_cli.files.load import InputFile

    return _games_in(InputFile(os.fspath(path)))


def parse_games(text: str) -> Iterator[Game]:
    """Yield each document in the text of a file, as `read_games` does."""
    from terrace_cli.files.load import InputFile

    if not isinstance(text, str):
        raise TypeError(f"parse_games takes text, not {type(text).__name__}")
    return _games_in(InputFile("<text>", data=text.encode()))


def _games_in(file: "InputFile") -> Iterator[Game]:
    for game in file.games():
        report = FileReport(file.name, game.document.problems)
        if report.errors or game.record is None:
            raise FileError(report.problems)
        yield Game._of(game.record)
