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
from terrace_cli.game.record import Deal, Record
from terrace_cli.show.board import draw_board
from terrace_cli.show.game_json import game_json


class PositionFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    YAML = "yaml"
    LINE = "line"
    SVG = "svg"
    HTML = "html"


_FORMATS_WITH_ANSWER = PositionFormat.YAML, PositionFormat.LINE, PositionFormat.HTML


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
            help="Include a puzzle's answer. yaml and html do unless told not to; line does not.",
        ),
    ] = None,
    output: Output,
) -> None:
    """Write one position as a board, deal file, picture or web page.

    yaml is a deal file that starts at the position, and line is the same on one line, which every
    command takes in place of FILE. Like json, both tell the order of the stock. text, svg and html
    show only what a player sees. html sets the position as a puzzle, with its answer on request.

    Examples:
        terrace show --seed 42
        terrace show replays/terrace-won.yaml --to 200 -o puzzle.yaml
        terrace show deals/endgame.yaml -o endgame.svg
        terrace show deals/puzzles/01-two-red-tens.yaml -o puzzle.html
    """
    record = chosen_record(file, choice, to=to, document=document)
    if format not in _FORMATS_WITH_ANSWER:
        when = f"in the format {format}, which holds no answer"
        options.warn_no_effect(when, answer=answer, no_answer=answer is False)
    with output.redirected():
        if format is PositionFormat.TEXT:
            caption = record.deal.caption(len(record.moves))
            console.write(draw_board(record.end.view, console.style(), caption))
        else:
            write_stdout(_file_text(record, format, answer))


def _file_text(record: Record, format: PositionFormat, answer: bool | None) -> str:
    match format:
        case PositionFormat.YAML:
            return deal_text(_cut(record, answer, by_default=True))
        case PositionFormat.LINE:
            return deal_line(_cut(record, answer, by_default=False)) + "\n"
        case PositionFormat.SVG:
            from terrace_cli.show.picture import picture

            game = game_title(record.deal.game, record.end.rules)
            return picture(record.end.view, ": ".join(filter(None, (game, record.deal.title))))
        case PositionFormat.HTML:
            from terrace_cli.show.page import puzzle_page

            return puzzle_page(record, with_answer=answer is not False)
    return json.dumps(record.end.as_dict() | game_json(record)) + "\n"


def _cut(record: Record, answer: bool | None, *, by_default: bool) -> Deal:
    """Return the deal that starts where `record` ends, with its claims if the answer is wanted."""
    deal = record.cut()
    if answer is None and dict(deal.claims).keys() - {"winnable"}:
        done = "kept; --no-answer leaves it out" if by_default else "left out; --answer keeps it"
        console.notice(f'Note: "expect" tells the answer, and is {done}.')
    is_kept = by_default if answer is None else answer
    return deal if is_kept else replace(deal, claims=())
