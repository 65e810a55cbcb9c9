"""A game in progress: the moves made, and those taken back."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from terrace_cli.coach.answers import Analysis
from terrace_cli.coach.reasons.reason import Reason
from terrace_cli.game.annotations import NO_ANNOTATION, AnnotatedMove, Annotation
from terrace_cli.game.annotations.edits import starting_with, still_playable, with_undone
from terrace_cli.game.cards import FACE_DOWN, Pile
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import IllegalMoveError, Move
from terrace_cli.game.position import Playable, Position, Step, View
from terrace_cli.game.record import Record
from terrace_cli.game.unknown_stock import with_stock, with_unknown
from terrace_cli.picks.kinds import ORDINARY, Kind
from terrace_cli.storage.results import Help


class WrongMove(NamedTuple):
    before: Playable
    """A position if the solver found the move wrong, with every card; a view if the coach did."""
    move: Move
    reason: Reason | None = None


@dataclass
class Attempt:
    """What the player has tried, and been told, in one position."""

    position: Position
    hints: int = 0
    hinted_move: Move | None = None
    """None until a hint has named the move."""
    wrong_move: WrongMove | None = None
    """Set if the last thing that the player was told is that a move fails."""


class Session:
    """One game. It keeps every position, so that an undo also takes back automatic fills."""

    def __init__(self, record: Record, kind: Kind = ORDINARY) -> None:
        self.kind = kind
        self.deal = record.deal
        self.moves = list(record.moves)
        self.annotations = dict(record.annotations)
        self.positions = record.positions()
        self.help = Help(0)
        self.hints = 0
        self.has_resigned = False
        self.made_for_player = range(0)  # the numbers of the moves that the program made last
        self.changes = 0  # tells whether the game has changed, even back to the same position
        self.analysed: tuple[Record, Analysis] | None = None  # kept, as it is slow to work out
        self._undone: list[AnnotatedMove] = []
        self._follows_variation = False  # whether `_undone` is the rest of one
        self._hinted_views: set[View] = set()
        self._attempt = Attempt(self.position)

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def status(self) -> Status:
        return Status.LOST if self.has_resigned else self.position.status

    @property
    def record(self) -> Record:
        return Record(self.deal, tuple(self.moves), self.position, dict(self.annotations))

    @property
    def record_to_keep(self) -> Record:
        """The record to write to a file, in which annotated moves that were undone are not lost."""
        if not (self.moves and self._undone) or self.deal.unknown_count:
            return self.record
        last = AnnotatedMove(self.moves[-1], self.last_annotation)
        kept = with_undone(last, tuple(reversed(self._undone)), whole=self._follows_variation)
        return self.record.with_annotation(len(self.moves), kept)

    @property
    def last_annotation(self) -> Annotation:
        return self.annotations.get(len(self.moves), NO_ANNOTATION)

    @property
    def attempt(self) -> Attempt:
        if self._attempt.position is not self.position:
            self._attempt = Attempt(self.position)
        return self._attempt

    @property
    def hinted_moves(self) -> frozenset[int]:
        """The numbers, from 1, of the moves that had a hint. The move to come may be one."""
        hinted = self._hinted_views
        numbered = enumerate(self.positions if hinted else (), start=1)
        return frozenset(number for number, before in numbered if before.view in hinted)

    @hinted_moves.setter
    def hinted_moves(self, numbers: Iterable[int]) -> None:
        played = range(1, len(self.positions) + 1)
        self._hinted_views = {self.positions[n - 1].view for n in numbers if n in played}

    def count_hint(self) -> None:
        """Note a hint for the next move. Asking again in one position is still one hint."""
        self.attempt.hints += 1
        if self.status is Status.PLAYING and self.position.view not in self._hinted_views:
            self._hinted_views.add(self.position.view)
            self.hints += 1

    @property
    def position_as_seen(self) -> Position:
        """The position, without any stock cards that were named by moves since undone."""
        position = self.position
        return position if position.stock_seen else with_unknown(position, self.deal.unknown_count)

    def name_stock_cards(self, cards: Pile) -> None:
        """Name the next unknown cards of the stock."""
        position = self.position
        first = self.position_as_seen.stock.index(FACE_DOWN)
        stock = position.stock[:first] + cards + position.stock[first + len(cards) :]
        stock = _without_contradictions(with_stock(position, stock)).stock
        self.positions = [
            with_stock(each, each.stock[: len(each.stock) - len(stock)] + stock)
            for each in self.positions
        ]
        self.deal = replace(self.deal, start=self.positions[0], listed_start=self.deal.listed.start)
        if any(old not in (FACE_DOWN, new) for old, new in zip(position.stock, stock, strict=True)):
            self._forget_changed_cards()

    def correct_opening(self, table: Position) -> None:
        """Start from `table` before any move, and keep what is still known of the stock."""
        self.positions = [_without_contradictions(with_stock(table, self.position.stock))]
        self.deal = replace(self.deal, start=self.position, listed_start=table)
        self._forget_changed_cards()
        self.changes += 1

    def correct(self, record: Record) -> None:
        """Replace the game by `record`, which is the same game with one card corrected."""
        self.deal, self.moves, self.positions = record.deal, list(record.moves), record.positions()
        self._undone.clear()
        self._forget_changed_cards()
        self.changes += 1

    def _forget_changed_cards(self) -> None:
        """Drop the variations and checkpoints that may rest on a card which has been changed."""
        line = still_playable(self.deal.start, self.record.line)
        self.annotations = dict(Record.of_line(self.deal, line).annotations)
        self._undone = [
            AnnotatedMove(move, said._replace(variations=(), checkpoint=()))
            for move, said in self._undone
        ]

    def annotate(self, annotation: Annotation) -> None:
        """Replace the annotation of the last move."""
        self.annotations = dict(
            self.record.with_annotation(len(self.moves), annotation).annotations
        )
        self.changes += 1

    def step(self, number: int) -> Step:
        """Return move `number`, counted from 1."""
        before, after = self.positions[number - 1 : number + 1]
        return Step(before.view, self.moves[number - 1], after.view)

    def check_not_resigned(self) -> None:
        if self.has_resigned:
            raise IllegalMoveError('the game is resigned; "undo" takes that back')

    def make(self, *moves: Move) -> None:
        self.check_not_resigned()
        for move in moves:
            self.positions.append(self.position.after(move))
            self.changes += 1
            self.moves.append(move)
            # Making the undone move by hand stays on the old line, so the rest can be redone.
            if self._undone and self._undone[-1].move != move:
                self._leave_undone_line()
            if self._undone and (annotation := self._undone.pop().annotation):
                self.annotations[len(self.moves)] = annotation

    def _leave_undone_line(self) -> None:
        """Keep what was annotated of the undone moves as a variation of the move just made."""
        line = starting_with(tuple(reversed(self._undone)), self.moves[-1])
        if self.deal.unknown_count:
            line = still_playable(self.positions[-2], line)
        self._undone = list(reversed(line))
        self._follows_variation = len(line) > 1

    def make_for_player(self, moves: Sequence[Move]) -> None:
        first = len(self.moves) + 1
        self.make(*moves)
        self.made_for_player = range(first, len(self.moves) + 1)

    def resign(self) -> None:
        if self.status is not Status.PLAYING:
            raise IllegalMoveError(f"the game is already {self.status}")
        self.has_resigned = True
        self.changes += 1

    def undo(self, count: int = 1) -> tuple[Move, ...]:
        """Take back `count` moves and any resignation, and return the moves."""
        _require(count, len(self.moves), "undo")
        self.changes += bool(count or self.has_resigned)
        if self.status is Status.LOST:
            self.help |= Help.UNDONE_LOSS
        self.has_resigned = False
        self._follows_variation &= bool(self._undone)
        kept = len(self.moves) - count
        moves = tuple(self.moves[kept:])
        if kept + 1 < self.made_for_player.stop:
            self.made_for_player = range(0)
        del self.moves[kept:], self.positions[kept + 1 :]
        for number, move in reversed(list(enumerate(moves, kept + 1))):
            self._undone.append(AnnotatedMove(move, self.annotations.pop(number, NO_ANNOTATION)))
        return moves

    def redo(self, count: int = 1) -> tuple[Move, ...]:
        _require(count, len(self._undone), "redo")
        for _ in range(count):
            move, annotation = self._undone[-1]
            if move.card:  # the card may have been corrected since
                move = move._replace(card=self.position.top(move.source) or move.card)
                self._undone[-1] = AnnotatedMove(move, annotation)
            self.make(move)
        return tuple(self.moves[len(self.moves) - count :])

    def go_to(self, moves: Sequence[Move]) -> None:
        """Make `moves` the whole game, with nothing to redo."""
        shared = len(list(takewhile(bool, map(eq, self.moves, moves))))
        del self.moves[shared:], self.positions[shared + 1 :], self._undone[:]
        self.make(*moves[shared:])


def _without_contradictions(position: Position) -> Position:
    """Return `position` with its stock made unknown from the first card that cannot be there."""
    left = Counter(replace(position, stock=()).unseen)
    for number, card in enumerate(position.stock):
        if not left[card]:
            return with_unknown(position, len(position.stock) - number)
        left[card] -= 1
    return position


def _require(wanted: int, there: int, verb: str) -> None:
    if wanted > there:
        amount = {0: "is no move", 1: "is only 1 move"}.get(there, f"are only {there} moves")
        raise IllegalMoveError(f"there {amount} to {verb}")
