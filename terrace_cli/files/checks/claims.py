"""Checks what a file expects: of the game after its moves, and of what can be won."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from terrace_cli.files.checks.moves import move_text, play_moves
from terrace_cli.files.checksum import deal_checksum
from terrace_cli.files.diagnostics import Code, Place, Problem
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.keys import LINE_CLAIMS
from terrace_cli.files.schema.mappings import Entry
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import Word
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import IllegalMoveError, MoveError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.unknown_stock import why_unknown
from terrace_cli.text import plural, quoted

_MANY_ARRANGEMENTS = 2_000


class Claim(NamedTuple):
    """A claim for the solver to check: that the end of a record can, or cannot, be won."""

    record: Record
    winnable: bool
    place: Place
    claimant: str = "the file"

    def refuted(self, evidence: str | None) -> Problem:
        found, expected = ("cannot", "can") if self.winnable else ("can", "cannot")
        message = f"{self._verdict(found)}, but {self.claimant} expects that it {expected}"
        return Problem(
            Code.EXPECTATION, f"{message}; {evidence}" if evidence else message, self.place
        )

    def unsettled(self, budget: int) -> Problem:
        message = (
            f"the solver could not tell within its budget of {budget:,} whether "
            f"{self._verdict('can')}; raise --budget"
        )
        if self.winnable:
            message += ", or add moves that win"
        return Problem(Code.UNSETTLED, message, self.place)

    def _verdict(self, verb: str) -> str:
        moves = self.record.moves
        if not moves:
            return f"this deal {verb} be won"
        line = f"these {len(moves)} moves" if moves[1:] else moves[0]
        return f"the game {verb} be won after {line}"


def check_expectations(fields: Fields, record: Record) -> None:
    """Check what needs no search: the checksum, the status and the score. Raises `Halt`."""
    _check_checksum(fields, record.deal)
    moment = f"after {plural(len(record.moves), 'move')}" if record.moves else "at the start"
    for name, (_, node, expected) in fields.expect.items():
        if name in ("status", "score") and (found := getattr(record.end, name)) != expected:
            # Release 0.1 gave up on these lost games, and wrote "playing" into its files.
            is_lost_unnoticed = (found, expected) == (Status.LOST, Status.PLAYING)
            if not (is_lost_unnoticed and _has_many_arrangements(record.end)):
                message = f"the {name} {moment} is {found}, but the file expects {expected}"
                fields.document.report(Code.EXPECTATION, node, message)
    fields.document.end_stage()


def _check_checksum(fields: Fields, deal: Deal) -> None:
    entry = fields.expect.get("checksum")
    if entry and entry.value != (found := deal_checksum(deal.listed.start)):
        source = quoted(fields.entries.value("deal")) if "deal" in fields.entries else "this deal"
        message = (
            f"the cards or rules of {source} have changed since this game was recorded; "
            f'restore them or, if the moves are still meant, change the checksum to "{found}"'
        )
        fields.document.report(Code.EXPECTATION, entry.node, message)


def written_claims(fields: Fields) -> Iterator[tuple[str, bool | tuple[str, ...]]]:
    """Yield the claims about the start, in the form in which `Deal.claims` keeps them."""
    for name, (_, _, value) in fields.expect.items():
        if name == "winnable":
            yield name, value
        elif name in LINE_CLAIMS:
            yield name, tuple(", ".join(map(move_text, line)) for line in value)


def check_claims(fields: Fields, record: Record, winnable_by_default: bool) -> list[Claim]:
    """Check the claims about the start, and return those that need the solver."""
    document, start = fields.document, Record(record.deal)
    claims = []
    if entry := fields.expect.get("winnable"):
        claims.append(Claim(start, entry.value, document.place_of(entry.node)))
    elif winnable_by_default:
        claims.append(Claim(start, True, document.place_of(None), "--winnable"))
    for name in ("wins", "loses"):
        for line in fields.expect.value(name, []):
            after, is_whole = play_moves(document, line, record.deal)
            if is_whole:
                claims.append(Claim(after, name == "wins", document.place_of(line[0])))
    if entry := fields.expect.get("wins-only"):
        claims += _only_claims(document, entry, record.deal)
    for line in fields.expect.value("illegal", []):
        _check_refused(document, line, record.deal)

    if claims and (message := why_unknown(record.deal.start)):
        document.problems.append(Problem(Code.UNKNOWN_STOCK, message, claims[0].place))
        return []
    return [claim for claim in claims if not _is_settled_by(record, claim, document)]


def _only_claims(document: Document, entry: Entry, deal: Deal) -> list[Claim]:
    """Return a claim for each first move: that the listed ones win, and that the others lose."""
    if message := why_unknown(deal.start):
        document.problems.append(Problem(Code.UNKNOWN_STOCK, message, document.place_of(entry.key)))
        return []
    claims = []
    for line in entry.value:
        after, is_whole = play_moves(document, line, deal)
        if is_whole and len(after.moves) == 1:
            claims.append(Claim(after, True, document.place_of(line[0])))
        elif is_whole:
            message = 'wins-only lists single first moves; put a line of moves under "wins"'
            document.problems.append(Problem(Code.BAD_VALUE, message, document.place_of(line[0])))
    if len(claims) < len(entry.value):
        return claims  # the faulty entry may have meant any of the other moves
    seen = {_unordered(deal.start), *(_unordered(claim.record.end) for claim in claims)}
    for move in deal.start.legal:
        after = Record(deal, (move,))
        if (position := _unordered(after.end)) not in seen:
            seen.add(position)
            claims.append(Claim(after, False, document.place_of(entry.key), "wins-only"))
    return claims


def _unordered(position: Position) -> Position:
    """Return the position with its piles sorted, as their order makes no difference to play."""
    return replace(position, tableau=tuple(sorted(position.tableau)))


def _is_settled_by(record: Record, claim: Claim, document: Document) -> bool:
    """Return whether the file's own moves settle the claim, by winning through its position."""
    line = claim.record.moves
    is_won = record.end.status is Status.WON and record.moves[: len(line)] == line
    if is_won and not claim.winnable:
        document.problems.append(claim.refuted("its own moves win"))
    return is_won


def _check_refused(document: Document, line: list[Word], deal: Deal) -> None:
    """Check that the rules refuse the last move of `line`. An unreadable move does not count."""
    before, is_whole = play_moves(document, line[:-1], deal)
    if not is_whole:
        return
    try:
        move, *_ = read_moves(before.end, move_text(line[-1]))
    except MoveError as error:
        if type(error) is not IllegalMoveError:
            document.report(Code(error.code), line[-1], str(error))
    else:
        message = f"{move} is legal here, but the file expects that it is refused"
        document.report(Code.EXPECTATION, line[-1], message)


def _has_many_arrangements(start: Position) -> bool:
    seen, waiting = {tuple(sorted(start.tableau))}, [start]
    while waiting and len(seen) <= _MANY_ARRANGEMENTS:
        position = waiting.pop()
        for following in map(position.after, position.legal):
            if (arrangement := tuple(sorted(following.tableau))) not in seen:
                seen.add(arrangement)
                waiting.append(following)
    return len(seen) > _MANY_ARRANGEMENTS
