"""The page of a game, with the marks, notes and variations of its record."""

from dataclasses import replace
from typing import NamedTuple

from terrace_cli.game.annotations import Annotation, Line, Mark, moves_of
from terrace_cli.game.cards import FACE_DOWN
from terrace_cli.game.ending import Status
from terrace_cli.game.position import Playable, View
from terrace_cli.game.record import Record
from terrace_cli.show.page.diagrams import DiagramLine, diagrams_of, with_ending
from terrace_cli.show.page.render import Neighbours, render
from terrace_cli.show.page.script_data import ScriptData
from terrace_cli.show.page.words import move_name
from terrace_cli.text import plural, printable_text

_ENDINGS = {Status.WON: "Won in", Status.LOST: "Lost after", Status.PLAYING: "Unfinished after"}


class Sign(NamedTuple):
    """A mark as the page draws it."""

    text: str
    meaning: str
    colour: str
    """Its class in the styles."""


SIGNS = {
    Mark.BRILLIANT: Sign("!!", "brilliant move", "good"),
    Mark.GOOD: Sign("!", "good move", "good"),
    Mark.INTERESTING: Sign("!?", "interesting move", "good"),
    Mark.DUBIOUS: Sign("?!", "inaccuracy", "inaccuracy"),
    Mark.MISTAKE: Sign("?", "mistake", "mistake"),
    Mark.BLUNDER: Sign("??", "blunder", "blunder"),
}
_NO_MARK = Sign("…", "note", "")


class MoveNote(NamedTuple):
    """What a record says of one move."""

    id: str
    number: int
    sign: Sign
    texts: list[str]
    variations: list[DiagramLine]


class GamePage:
    """The lines and notes of a record, to which a review can add its own."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.game = DiagramLine(
            with_ending(diagrams_of(record.deal.start, record.moves, "The start."))
        )
        self.lines, self.script = [self.game], ScriptData()
        self.notes: list[MoveNote] = []
        self.signs: dict[int, Sign] = {}
        """By the number of a move of the game itself."""
        if record.annotations:
            self._annotate(self.game, _as_far_as_seen(record), record.line, 0)

    def _annotate(self, line: DiagramLine, position: Playable, moves: Line, earlier: int) -> None:
        """Add the notes and variations of a line that starts after `earlier` moves."""
        for step, (move, said) in enumerate(moves[: len(line.diagrams) - 1], 1):
            if said.mark or said.note or said.review or said.variations:
                note = _note(f"note-{line.prefix}{step}", earlier + step, said)
                self.notes.append(note)
                line.diagrams[step].notes.append(note.id)
                if line is self.game:
                    self.signs[step] = note.sign
                else:
                    line.diagrams[step].label += said.mark or ""
                for variation in said.variations:
                    self._add_variation(line, step, position, variation, note)
            position = position.after(move)

    def _add_variation(
        self, parent: DiagramLine, step: int, start: Playable, moves: Line, note: MoveNote
    ) -> None:
        count = len(note.variations) + 1
        diagrams = with_ending(diagrams_of(start, moves_of(moves), f"Before move {note.number}."))
        prefix = f"{parent.prefix}{step}-instead-{count}-"
        title = f"{'Instead' if count == 1 else 'Or instead'} of move {note.number}"
        line = DiagramLine(diagrams, prefix, title, parent, step - 1)
        note.variations.append(line)
        self.lines.append(line)
        self._annotate(line, start, moves, note.number - 1)
        for diagram in diagrams:
            diagram.notes = diagram.notes or [note.id]

    def render(
        self,
        template: str,
        neighbours: Neighbours | None = None,
        /,
        **values: object,
    ) -> str:
        record, diagrams = self.record, self.game.diagrams
        return render(
            template,
            record.deal,
            self.lines,
            self.script,
            neighbours,
            result=game_result(record),
            # A seed names every card of its deal, the hidden ones too.
            seed=None if record.end.view.unseen else record.deal.seed,
            moves=[
                move_name(before.view, move) if move.card else after.label
                for before, move, after in zip(diagrams, record.moves, diagrams[1:], strict=False)
            ],
            signs=self.signs,
            move_notes=self.notes,
            **values,
        )


def game_page(record: Record, neighbours: Neighbours | None = None) -> str:
    """Return a page that steps through a game, showing what its player saw."""
    return GamePage(record).render("game.html", neighbours)


def game_result(record: Record) -> str:
    """Return how a game stands, as in "Lost after 60 moves, with 12 of 52 cards home"."""
    end = record.end
    result = f"{_ENDINGS[end.status]} {plural(len(record.moves), 'move')}"
    if end.status is Status.WON:
        return result
    return f"{result}, with {end.score} of {end.rules.card_count} cards home"


def _note(id: str, number: int, said: Annotation) -> MoveNote:
    texts = said.note, said.review and f"Coach: {said.review}"
    sign = SIGNS[said.mark] if said.mark else _NO_MARK
    return MoveNote(id, number, sign, [printable_text(text) for text in texts if text], [])


def _as_far_as_seen(record: Record) -> View:
    """Return the start with just those cards of the stock face up that the game itself turned."""
    start, hidden = record.deal.start, len(record.end.view.unseen)
    seen = start.stock[: len(start.stock) - hidden]
    return replace(start.view, stock=seen + (FACE_DOWN,) * hidden)
