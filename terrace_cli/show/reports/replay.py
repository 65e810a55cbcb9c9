"""What `terrace replay` reports about one game of a file."""

from collections.abc import Iterator

from terrace_cli.files.diagnostics import FileReport
from terrace_cli.game.record import Record
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.reports.annotations import annotation_lines, annotations_json
from terrace_cli.show.reports.game_json import game_json
from terrace_cli.show.style import Style
from terrace_cli.text import printable_path


def replay_text(record: Record, file: str, number: int, style: Style, trace: bool) -> Iterator[str]:
    """Yield the game's name, its last board and its status; with `trace`, every move in full."""
    yield style.bold(printable_path(file) + (f", game {number}" if number > 1 else ""))
    earlier = record.positions() if trace else []
    for made, (position, move) in enumerate(zip(earlier, record.line, strict=False)):
        yield draw_board(position.view, style, record.deal.caption(made))
        yield f"\n{style.bold(f'Move {made + 1}: {move}')}"
        yield from annotation_lines(move.annotation, made + 1, style)
    yield draw_board(record.end.view, style, record.deal.caption(len(record.moves)))
    yield f"\nStatus: {record.end.status}"


def replay_json(
    record: Record | None, report: FileReport, number: int, trace: bool
) -> dict[str, object]:
    """Return the object for one game. `record` is None if its deal is faulty."""
    result: dict[str, object] = {
        "file": report.file,
        "document": number,
        "played": len(record.moves) if record else 0,
        "position": record.end.as_dict() if record else None,
        "problems": [problem.as_dict() for problem in report.problems],
        **(game_json(record) if record else {}),
        "annotations": annotations_json(record.line) if record else [],
    }
    if trace:
        result["trace"] = [each.as_dict() for each in record.positions()] if record else []
    return result
