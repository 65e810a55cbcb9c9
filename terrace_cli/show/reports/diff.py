"""What `terrace diff` reports about two games, which it calls A and B."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from terrace_cli.game.diff import Parting, Stretch
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.style import Style
from terrace_cli.text import plural, printable_path

_LABELS = "AB"
_MOVES_SHOWN = 8


class NamedGame(NamedTuple):
    file: str
    record: Record


def diff_text(games: Sequence[NamedGame], partings: Sequence[Parting], style: Style) -> str:
    """Return each parting, the first with its board, and then how each game ends."""
    labelled = list(zip(_LABELS, games, strict=True))
    parts = ["\n".join(f"{label}: {printable_path(game.file)}" for label, game in labelled)]
    for parting in partings[:1]:
        after = parting.stretches[0].after
        board = draw_board(parting.position.view, style, games[0].record.deal.caption(after))
        heading = style.bold(f"The games part {_moment(after, after)}.")
        parts += [f"{heading}\n{board}", "\n".join(_parting_lines(parting, style))]
    for parting in partings[1:]:
        moment = _moment(*(stretch.after for stretch in parting.stretches))
        parts.append(
            "\n".join([style.bold(f"They part {moment}."), *_parting_lines(parting, style)])
        )
    if not partings:
        parts.append("The moves are the same.")
    parts.append("\n".join(_ending(label, game.record) for label, game in labelled))
    return "\n\n".join(parts)


def _parting_lines(parting: Parting, style: Style) -> Iterator[str]:
    for label, stretch in zip(_LABELS, parting.stretches, strict=True):
        yield from style.listing(_move_texts(stretch), f"  {label}: ")
    if parting.meets_again:
        moment = _moment(*(stretch.end for stretch in parting.stretches))
        order = ", with the piles in another order" * parting.is_reordered
        yield style.sentence(f"They meet again {moment}{order}.")
    elif all(stretch.moves for stretch in parting.stretches):
        yield "They do not meet again."


def _move_texts(stretch: Stretch) -> list[str]:
    shown = enumerate(stretch.moves[:_MOVES_SHOWN], stretch.after + 1)
    texts = [f"{number}. {move}" for number, move in shown] or ["no move"]
    more = len(stretch.moves) - _MOVES_SHOWN
    return [*texts, f"and {more:,} more"] if more > 0 else texts


def _moment(a_number: int, b_number: int) -> str:
    if a_number != b_number:
        return f"after move {a_number} of A and move {b_number} of B"
    return f"after move {a_number}" if a_number else "at the start"


def _ending(label: str, record: Record) -> str:
    end = record.end
    state = "unfinished" if end.status is Status.PLAYING else end.status
    score = f"{end.score} of {end.rules.card_count} cards home"
    return f"{label} is {state} after {plural(len(record.moves), 'move')}, with {score}."


def diff_json(games: Sequence[NamedGame], partings: Sequence[Parting]) -> dict[str, object]:
    endings = {
        label.lower(): {
            "file": file,
            "played": len(record.moves),
            "status": record.end.status,
            "score": record.end.score,
        }
        for label, (file, record) in zip(_LABELS, games, strict=True)
    }
    return {"same": not partings, **endings, "partings": list(map(_parting_json, partings))}


def _parting_json(parting: Parting) -> dict[str, object]:
    stretches = {
        label.lower(): {"after": after, "moves": list(map(str, moves))}
        for label, (after, moves) in zip(_LABELS, parting.stretches, strict=True)
    }
    meeting = {"meets_again": parting.meets_again, "reordered": parting.is_reordered}
    return {"position": parting.position.as_dict(), **stretches, **meeting}
