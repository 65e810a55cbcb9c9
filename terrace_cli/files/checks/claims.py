"""What a file expects: of the game after its moves, and of what can be won."""

from collections.abc import Iterator
from typing import NamedTuple

from terrace_cli.files.checks.moves import move_text, play_moves
from terrace_cli.files.diagnostics import Code, Place, Problem
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.keys import LINE_CLAIMS
from terrace_cli.files.syntax.document import Document
from terrace_cli.files.syntax.nodes import Word
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import IllegalMoveError, MoveError
from terrace_cli.game.notation.read import read_moves
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.unknown_stock import why_unknown
from terrace_cli.text import plural

_MANY_ARRANGEMENTS = 2_000


class Claim(NamedTuple):
    """That the end of a record can or cannot be won, which it takes the solver to check."""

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
            f"{self._verdict('can')}; raise --budget{', or add moves that win' * self.winnable}"
        )
        return Problem(Code.UNSETTLED, message, self.place)

    def _verdict(self, verb: str) -> str:
        moves = self.record.moves
        if not moves:
            return f"this deal {verb} be won"
        line = f"these {len(moves)} moves" if moves[1:] else moves[0]
        return f"the game {verb} be won after {line}"


def check_expectations(fields: Fields, record: Record) -> None:
    moment = f"after {plural(len(record.moves), 'move')}" if record.moves else "at the start"
    for name, (_, node, expected) in fields.expect.items():
        if name in ("status", "score") and (found := getattr(record.end, name)) != expected:
            if (found, expected) == (Status.LOST, Status.PLAYING) and _has_many_arrangements(
                record.end
            ):
                continue  # the first release gave up on these, and wrote "playing" into its files
            message = f"the {name} {moment} is {found}, but the file expects {expected}"
            fields.document.report(Code.EXPECTATION, node, message)
    fields.document.end_stage()


def written_claims(fields: Fields) -> Iterator[tuple[str, bool | tuple[str, ...]]]:
    """They are about the start, so a record of the deal keeps them."""
    for name, (_, _, value) in fields.expect.items():
        if name == "winnable":
            yield name, value
        elif name in LINE_CLAIMS:
            yield name, tuple(", ".join(map(move_text, line)) for line in value)


def check_claims(fields: Fields, record: Record, winnable_by_default: bool) -> list[Claim]:
    """Returns those that need a search."""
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
    for line in fields.expect.value("illegal", []):
        _check_refused(document, line, record.deal)

    if claims and (message := why_unknown(record.deal.start)):
        document.problems.append(Problem(Code.UNKNOWN_STOCK, message, claims[0].place))
        return []
    return [claim for claim in claims if not _is_settled_by(record, claim, document)]


def _is_settled_by(record: Record, claim: Claim, document: Document) -> bool:
    """A file whose own moves win has shown that each position on their way can be won."""
    line = claim.record.moves
    is_won = record.end.status is Status.WON and record.moves[: len(line)] == line
    if is_won and not claim.winnable:
        document.problems.append(claim.refuted("its own moves win"))
    return is_won


def _check_refused(document: Document, line: list[Word], deal: Deal) -> None:
    """Only the rules' refusal counts: a slip of the pen must not pass for one."""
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
