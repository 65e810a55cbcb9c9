"""What a file expects: of the game after its moves, and of what can be won."""

from typing import NamedTuple

from terrace_cli.files.diagnostics import Code, Place, Problem
from terrace_cli.files.schema.fields import Fields
from terrace_cli.game.ending import Status
from terrace_cli.game.position import Position
from terrace_cli.game.record import Record
from terrace_cli.text import plural

_MANY_ARRANGEMENTS = 2_000


class Claim(NamedTuple):
    """That a position can or cannot be won, which it takes the solver to check."""

    position: Position
    winnable: bool
    place: Place
    claimant: str = "the file"

    def refuted(self, evidence: str | None) -> Problem:
        found, expected = ("cannot", "can") if self.winnable else ("can", "cannot")
        message = f"this deal {found} be won, but {self.claimant} expects that it {expected}"
        return Problem(
            Code.EXPECTATION, f"{message}; {evidence}" if evidence else message, self.place
        )

    def unsettled(self, budget: int) -> Problem:
        message = (
            f"the solver could not tell within its budget of {budget:,} whether this deal can be "
            "won; raise --budget, or add moves that win"
        )
        return Problem(Code.UNSETTLED, message, self.place)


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


def written_claims(fields: Fields) -> tuple[tuple[str, object], ...]:
    """They are about the start, so a record of the deal keeps them."""
    entry = fields.expect.get("winnable")
    return (("winnable", entry.value),) if entry else ()


def check_claims(fields: Fields, record: Record, winnable_by_default: bool) -> list[Claim]:
    """Returns those that need a search."""
    place_of, start = fields.document.place_of, record.deal.start
    if entry := fields.expect.get("winnable"):
        claim = Claim(start, entry.value, place_of(entry.node))
    elif winnable_by_default:
        claim = Claim(start, True, place_of(None), "--winnable")
    else:
        return []
    if record.end.status is not Status.WON:
        return [claim]
    if not claim.winnable:
        fields.document.problems.append(claim.refuted("its own moves win"))
    return []


def _has_many_arrangements(start: Position) -> bool:
    seen, waiting = {tuple(sorted(start.tableau))}, [start]
    while waiting and len(seen) <= _MANY_ARRANGEMENTS:
        position = waiting.pop()
        for following in map(position.after, position.legal):
            if (arrangement := tuple(sorted(following.tableau))) not in seen:
                seen.add(arrangement)
                waiting.append(following)
    return len(seen) > _MANY_ARRANGEMENTS
