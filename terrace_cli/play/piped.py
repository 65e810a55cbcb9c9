"""Play from plain lines, for scripts and for programs. Nothing is saved or counted."""

import json
from collections.abc import Iterable

from terrace_cli.game.moves import MoveError
from terrace_cli.game.position import Position
from terrace_cli.play.lines import run_line
from terrace_cli.play.table import Table


class RefusedLineError(Exception):
    """The line that ended a script; `str()` gives its number and the reason."""


def play_script(table: Table, lines: Iterable[str]) -> None:
    """Print the board after each line that changes it, and stop at the first refusal."""
    print(table.view(), end="\n\n", flush=True)
    for number, line in enumerate(lines, start=1):
        before = table.session.position
        try:
            for said in run_line(table, line):
                print(said, flush=True)
        except MoveError as error:
            raise RefusedLineError(f"line {number}: {error}") from None
        if table.session.position is not before:
            print(f"\n{table.view()}\n", flush=True)
        if table.left:
            return


def play_json(table: Table, lines: Iterable[str]) -> None:
    """Answer every line, a blank one too, so that a program can always wait for one."""
    _answer(table, None)
    for line in lines:
        try:
            list(run_line(table, line, for_program=True))
        except MoveError as error:
            _answer(table, {"code": error.code, "message": str(error)})
        else:
            _answer(table, None)
        if table.left:
            return


def _answer(table: Table, error: dict[str, str] | None) -> None:
    print(json.dumps({"position": _as_seen(table.session.position), "error": error}), flush=True)


def _as_seen(position: Position) -> dict[str, object]:
    seen = position.as_dict() | {"stock_size": len(position.stock)}
    return seen if position.stock_seen else seen | {"stock": None}
