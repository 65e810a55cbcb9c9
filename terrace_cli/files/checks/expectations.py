"""Checks what an `expect` says that needs no search: status, score, checksum and piles."""

from terrace_cli.files.checks.moves import Checkpoint
from terrace_cli.files.checksum import deal_checksum
from terrace_cli.files.diagnostics import Code
from terrace_cli.files.schema.expect import CHECKPOINT_PILES
from terrace_cli.files.schema.fields import Fields
from terrace_cli.files.schema.mappings import Entry
from terrace_cli.files.syntax.document import Document
from terrace_cli.game.cards import Pile, card_names
from terrace_cli.game.ending import Status
from terrace_cli.game.moves import PLACE_NAMES, PLACE_WORDS
from terrace_cli.game.position import Position
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.unknown_stock import UnknownStockPosition
from terrace_cli.text import plural, quoted

_MANY_ARRANGEMENTS = 2_000


def check_expectations(fields: Fields, record: Record) -> None:
    """Check the checksum of the deal, and the status and the score after the last move."""
    _check_checksum(fields, record.deal)
    moment = f"after {plural(len(record.moves), 'move')}" if record.moves else "at the start"
    for name, (_, node, expected) in fields.expect.items():
        if name in ("status", "score") and (found := getattr(record.end, name)) != expected:
            # Release 0.1 gave up on these lost games, and wrote "playing" into its files.
            is_lost_unnoticed = (found, expected) == (Status.LOST, Status.PLAYING)
            if not (is_lost_unnoticed and _has_many_arrangements(record.end)):
                message = _difference(f"the {name}", moment, found, expected)
                fields.document.report(Code.EXPECTATION, node, message)


def check_checkpoint(document: Document, checkpoint: Checkpoint) -> None:
    position, moment = checkpoint.position, f"after move {checkpoint.number}"
    for name, entry in checkpoint.expect.items():
        if name in ("stock", "checksum") and isinstance(position, UnknownStockPosition):
            message = f"the {name} cannot be checked while cards of the stock are unknown"
            document.report(Code.UNKNOWN_STOCK, entry.key, message)
        elif name in PLACE_NAMES[len(position.tableau) :] and name.startswith("t"):
            message = f"there is no {name}: this game has {plural(len(position.tableau), 'pile')}"
            document.report(Code.BAD_VALUE, entry.key, message)
        elif comparison := _compared(name, entry, position):
            subject, found, expected = comparison
            if found != expected:
                message = _difference(subject, moment, found, expected)
                document.report(Code.EXPECTATION, entry.node, message)


def _compared(name: str, entry: Entry, position: Position) -> tuple[str, object, object] | None:
    """Return what a key is about, what is found and what is expected; or None for a claim."""
    if name in ("status", "score"):
        return f"the {name}", getattr(position, name), entry.value
    if name == "checksum":
        return "the checksum", deal_checksum(position), entry.value
    if name == "tableau":
        return "the tableau", _row_text(list(position.tableau)), _row_text(entry.value)
    if name == "foundations":
        tops = tuple(sorted(pile[-1] for pile in position.foundations if pile))
        return "the top row of the foundations", _text(tops), _text(tuple(sorted(entry.value)))
    if name in CHECKPOINT_PILES:
        place = PLACE_NAMES.index({"reserve": "r", "waste": "w"}.get(name, name))
        return PLACE_WORDS[place], _text(position.pile(place)), _text(entry.value)
    return None


def _difference(subject: str, moment: str, found: object, expected: object) -> str:
    return f"{subject} {moment} is {found}, but the file expects {expected}"


def _text(pile: Pile) -> str:
    return " ".join(card_names(pile)) or "[]"


def _row_text(piles: list[Pile]) -> str:
    """Return the piles as a file lists them, without the empty ones at the end."""
    count = max((number for number, pile in enumerate(piles, 1) if pile), default=0)
    return f"[{', '.join(map(_text, piles[:count]))}]"


def _check_checksum(fields: Fields, deal: Deal) -> None:
    entry = fields.expect.get("checksum")
    if entry and entry.value != (found := deal_checksum(deal.listed.start)):
        source = quoted(fields.entries.value("deal")) if "deal" in fields.entries else "this deal"
        message = (
            f"the cards or rules of {source} have changed since this game was recorded; "
            f'restore them or, if the moves are still meant, change the checksum to "{found}"'
        )
        fields.document.report(Code.EXPECTATION, entry.node, message)


def _has_many_arrangements(start: Position) -> bool:
    seen, waiting = {tuple(sorted(start.tableau))}, [start]
    while waiting and len(seen) <= _MANY_ARRANGEMENTS:
        position = waiting.pop()
        for following in map(position.after, position.legal):
            if (arrangement := tuple(sorted(following.tableau))) not in seen:
                seen.add(arrangement)
                waiting.append(following)
    return len(seen) > _MANY_ARRANGEMENTS
