"""One position of a game in each format in which it can be stored or passed on."""

import json
from dataclasses import replace
from enum import StrEnum

from terrace_cli.files.write import deal_line, deal_text
from terrace_cli.game.record import Record
from terrace_cli.game.rules.games import game_title
from terrace_cli.show.reports.game_json import game_json


class PositionFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    YAML = "yaml"
    LINE = "line"
    SVG = "svg"
    HTML = "html"


KEEPS_ANSWER = {PositionFormat.YAML: True, PositionFormat.LINE: False, PositionFormat.HTML: True}
"""The formats that can hold a puzzle's answer, and whether each does unless told otherwise."""


def exported(record: Record, format: PositionFormat, answer: bool | None) -> str:
    """Return the position after the last move as a file, in any format but text and html."""
    with_answer = KEEPS_ANSWER.get(format, False) if answer is None else answer
    match format:
        case PositionFormat.YAML | PositionFormat.LINE:
            deal = record.cut() if with_answer else replace(record.cut(), claims=())
            return deal_text(deal) if format is PositionFormat.YAML else f"{deal_line(deal)}\n"
        case PositionFormat.SVG:
            from terrace_cli.show.board.picture import picture

            game = game_title(record.deal.game, record.end.rules)
            return picture(record.end.view, ": ".join(filter(None, (game, record.deal.title))))
    return json.dumps(record.end.as_dict() | game_json(record)) + "\n"


def answer_note(record: Record, format: PositionFormat) -> str | None:
    """Return what a deal file does by default with claims that tell the answer, if it has any."""
    is_deal_file = format in (PositionFormat.YAML, PositionFormat.LINE)
    if not (is_deal_file and dict(record.cut().claims).keys() - {"winnable"}):
        return None
    if KEEPS_ANSWER[format]:
        return 'Note: "expect" tells the answer, and is kept; --no-answer leaves it out.'
    return 'Note: "expect" tells the answer, and is left out; --answer keeps it.'
