"""`terrace show`"""

import json
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record
from terrace_cli.cli.outputs import Output
from terrace_cli.disk import write_stdout
from terrace_cli.files.write import deal_line, deal_text
from terrace_cli.game.games import game_title
from terrace_cli.game.record import Record
from terrace_cli.show.board import draw_board
from terrace_cli.show.style import Style


class PositionFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    YAML = "yaml"
    LINE = "line"
    SVG = "svg"


def show(
    file: options.PositionFile = None,
    *,
    choice: options.DealChoice,
    to: options.To = None,
    document: options.Document = None,
    format: Annotated[PositionFormat, options.FORMAT] = PositionFormat.TEXT,
    answer: Annotated[
        bool | None,
        typer.Option(
            "--answer/--no-answer",
            help="Keep a puzzle's claims, which tell its answer. yaml does unless told not to, "
            "and line does not.",
        ),
    ] = None,
    output: Output,
) -> None:
    """Write one position as a board, a deal file or a picture.

    yaml is a deal file that starts at the position, and line is the same on one line, which every
    command takes in place of FILE. Like json, both tell the order of the stock. text and svg show
    only what a player sees.

    Examples:
        terrace show --seed 42
        terrace show replays/terrace-won.yaml --to 200 -o puzzle.yaml
        terrace show deals/endgame.yaml --format svg -o endgame.svg
    """
    record = chosen_record(file, choice, to=to, document=document)
    record = _with_chosen_claims(record, format, answer)
    with output.redirected():
        if format is PositionFormat.TEXT:
            console.write(_formatted(record, format, console.style()), end="")
        else:
            write_stdout(_formatted(record, format, console.style()))


def _with_chosen_claims(record: Record, format: PositionFormat, answer: bool | None) -> Record:
    """Return the record with its deal's claims only if they are wanted in this format."""
    claims = dict(record.cut().claims)
    given = {} if answer is None else {"answer" if answer else "no_answer": True}
    if format not in (PositionFormat.YAML, PositionFormat.LINE):
        options.warn_no_effect(f"in the format {format}, which holds no claims", **given)
    elif not claims:
        options.warn_no_effect("on a position that has no claims", **given)
    elif answer is None:
        # A deal file is the author's copy, while a line is made to be passed on.
        answer = format is PositionFormat.YAML
        if claims.keys() != {"winnable"}:
            done = (
                "is kept; --no-answer leaves it out" if answer else "is left out; --answer keeps it"
            )
            console.notice(f'Note: "expect", which tells the answer, {done}.')
    return record if answer else replace(record, deal=replace(record.deal, claims=()))


def _formatted(record: Record, format: PositionFormat, style: Style) -> str:
    match format:
        case PositionFormat.TEXT:
            return draw_board(record.end.view, style, record.deal.caption(len(record.moves))) + "\n"
        case PositionFormat.JSON:
            return json.dumps(record.end.as_dict()) + "\n"
        case PositionFormat.YAML:
            return deal_text(record.cut())
        case PositionFormat.LINE:
            return deal_line(record.cut()) + "\n"
        case PositionFormat.SVG:
            from terrace_cli.show.picture import picture

            game = game_title(record.deal.game, record.end.rules)
            return picture(record.end.view, ": ".join(filter(None, (game, record.deal.title))))
