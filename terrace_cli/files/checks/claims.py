"""Checks what a file claims can be won or is illegal, from its start or from a checkpoint."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from terrace_cli.files.checks.moves import Played, move_text, play_moves
from terrace_cli.files.diagnostics import Code, Place, Problem
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.mappings import Entries, Entry
from terrace_cli.files.syntax.document import Document, Subject
from terrace_cli.files.syntax.nodes import Word
from terrace_cli.game.annotations import CLAIMS, Line, moves_of
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import IllegalMoveError, MoveError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.unknown_stock import why_unknown
from terrace_cli.text import one_line


class Claim(NamedTuple):
    """A claim for the solver to check: that the end of a record can, or cannot, be won."""

    record: Record
    winnable: bool
    place: Place
    claimant: str = "the file"
    checkpoint: int = 0
    """The number of the move after which `record` starts; 0 for the start of the game."""
    advice: str | None = None

    def refuted(self, evidence: str | None) -> Problem:
        found, expected = ("cannot", "can") if self.winnable else ("can", "cannot")
        message = f"{self._verdict(found)}, but {self.claimant} expects that it {expected}"
        clauses = filter(None, (message, evidence, self.advice))
        return Problem(Code.EXPECTATION, "; ".join(clauses), self.place)

    def unsettled(self, budget: int) -> Problem:
        message = (
            f"the solver could not tell within its budget of {budget:,} whether "
            f"{self._verdict('can')}; raise --budget"
        )
        if self.winnable:
            message += ", or add moves that win"
        return Problem(Code.UNSETTLED, message, self.place)

    def _verdict(self, verb: str) -> str:
        steps = [f"move {self.checkpoint}"] if self.checkpoint else []
        if moves := self.record.moves:
            steps.append(f"these {len(moves)} moves" if moves[1:] else str(moves[0]))
        if not steps:
            return f"this deal {verb} be won"
        return f"the game {verb} be won after {' and then '.join(steps)}"


def check_claims(fields: Fields, played: Played, winnable_by_default: bool) -> list[Claim]:
    """Check the claims of the file and its checkpoints, and return those that need the solver."""
    document, record = fields.document, played.record
    checkpoints = [each for each in played.checkpoints if _has_claims(each.expect)]
    if not (checkpoints or winnable_by_default or _has_claims(fields.expect)):
        return []
    winning = _winning_positions(record.deal.start, record.line)
    at_start = _Checker(document, record.deal, winning)
    if winnable_by_default and "winnable" not in fields.expect:
        at_start.claim(Record(record.deal), None, winnable=True, claimant="--winnable")
    at_start.check(fields.expect, record)
    claims = at_start.claims
    for expect, position, number in checkpoints:
        checker = _Checker(document, replace(record.deal, start=position), winning, number)
        checker.check(expect)
        claims += checker.claims
    return claims


def _has_claims(expect: Entries) -> bool:
    return not expect.keys().isdisjoint(CLAIMS)


def _winning_positions(start: Position, line: Line) -> set[Position]:
    """Return the positions from which `line`, or a variation in it, goes on to win."""
    positions = list(accumulate(moves_of(line), Position.after, initial=start))
    winning: set[Position] = set()
    count = 0
    for index, (_, annotation) in enumerate(line):
        for variation in annotation.variations:
            if found := _winning_positions(positions[index], variation):
                winning |= found
                count = index + 1
    is_won = positions[-1].score == start.rules.card_count
    return winning.union(positions if is_won else positions[:count])


class _Checker:
    """Checks the claims of one `expect`, which are about the start of `deal`."""

    def __init__(
        self, document: Document, deal: Deal, winning: set[Position], checkpoint: int = 0
    ) -> None:
        self._document = document
        self._deal = deal
        self._winning = winning
        self._checkpoint = checkpoint
        self._advice: str | None = None
        self._has_refused_unknown = False
        self.claims: list[Claim] = []

    def check(self, expect: Entries, game: Record | None = None) -> None:
        """Check each claim. A false one may have been meant for the end of `game`, if given."""
        problems = self._document.problems
        for name, entry in expect.items():
            if name in CLAIMS:
                self._advice = _checkpoint_advice(name, entry, game) if game else None
                known = len(problems)
                self._check_key(name, entry)
                problems[known:] = map(self._with_advice, problems[known:])

    def claim(
        self, record: Record, subject: Subject, *, winnable: bool, claimant: str = "the file"
    ) -> None:
        """Keep a claim for the solver, unless the file's own moves settle it."""
        is_won = record.end in self._winning
        if self._refuse_unknown(subject) or (is_won and winnable):
            return
        claim = Claim(
            record, winnable, self._document.place_of(subject), claimant, self._checkpoint
        )
        if is_won:
            self._document.problems.append(claim.refuted("its own moves win"))
        else:
            self.claims.append(claim._replace(advice=self._advice))

    def _with_advice(self, problem: Problem) -> Problem:
        if self._advice and problem.code in (Code.ILLEGAL_MOVE, Code.EXPECTATION):
            return replace(problem, message=f"{problem.message}; {self._advice}")
        return problem

    def _check_key(self, name: str, entry: Entry) -> None:
        if name == "winnable":
            self.claim(Record(self._deal), entry.node, winnable=entry.value)
        elif name == "wins-only":
            self._check_only(entry)
        elif name == "illegal":
            for line in entry.value:
                self._check_refused(line)
        else:
            for line in entry.value:
                if after := self._played(line):
                    self.claim(after, line[0], winnable=name == "wins")

    def _played(self, line: list[Word]) -> Record | None:
        """Return the record of `line`, or None if a move of it is refused."""
        played = play_moves(self._document, line, self._deal, moves_before=self._checkpoint)
        return played.record if played.is_whole else None

    def _refuse_unknown(self, subject: Subject) -> bool:
        """Return whether the stock has unknown cards, and report that once."""
        message = why_unknown(self._deal.start)
        if message and not self._has_refused_unknown:
            self._document.report(Code.UNKNOWN_STOCK, subject, message)
            self._has_refused_unknown = True
        return message is not None

    def _check_only(self, entry: Entry) -> None:
        """Claim that each listed move wins, and that every other move loses."""
        if self._refuse_unknown(entry.key):
            return
        listed = list(self._single_moves(entry.value))
        if len(listed) < len(entry.value):
            return  # the faulty entry may have meant any of the other moves
        start = self._deal.start
        seen = {_unordered(start), *map(_unordered, listed)}
        for move in start.legal:
            after = Record(self._deal, (move,))
            if (position := _unordered(after.end)) not in seen:
                seen.add(position)
                self.claim(after, entry.key, winnable=False, claimant="wins-only")

    def _single_moves(self, lines: list[list[Word]]) -> Iterator[Position]:
        """Claim that each line of one move wins, and yield the position after it."""
        for line in lines:
            if (after := self._played(line)) and len(after.moves) == 1:
                self.claim(after, line[0], winnable=True)
                yield after.end
            elif after:
                message = 'wins-only lists single first moves; put a line of moves under "wins"'
                self._document.report(Code.BAD_VALUE, line[0], message)

    def _check_refused(self, line: list[Word]) -> None:
        """Check that the rules refuse the line's last move. An unreadable move does not count."""
        if (before := self._played(line[:-1])) is None:
            return
        try:
            move, *_ = read_moves(before.end, move_text(line[-1]))
        except MoveError as error:
            if type(error) is not IllegalMoveError:
                self._document.report(Code(error.code), line[-1], str(error))
        else:
            message = f"{move} is legal here, but the file expects that it is refused"
            self._document.report(Code.EXPECTATION, line[-1], message)


def _checkpoint_advice(name: str, entry: Entry, game: Record) -> str | None:
    """Return how to make a claim about the start into one about the end of an unfinished game."""
    if not game.moves or game.end.status is not Status.PLAYING:
        return None
    if name == "winnable":
        value = str(entry.value).lower()
    else:
        lines = (", ".join(map(move_text, line)) for line in entry.value)
        value = f"[{one_line(', '.join(f'[{each}]' if ',' in each else each for each in lines))}]"
    return (
        f'"{name}" is judged from the start, before the moves; to judge it after them, make the '
        f'last move "{{move: {game.moves[-1]}, expect: {{{name}: {value}}}}}"'
    )


def _unordered(position: Position) -> Position:
    """Return the position with its piles sorted, as their order makes no difference to play."""
    return replace(position, tableau=tuple(sorted(position.tableau)))
