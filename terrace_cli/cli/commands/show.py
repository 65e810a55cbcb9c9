"""`terrace show`"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record
from terrace_cli.cli.outputs import Output
from terrace_cli.disk import write_stdout
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.reports.export import KEEPS_ANSWER, PositionFormat, answer_note, exported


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
    if format not in KEEPS_ANSWER:
        when = f"in the format {format}, which holds no answer"
        options.warn_no_effect(when, answer=answer, no_answer=answer is False)
    with output.redirected():
        if format is PositionFormat.TEXT:
            caption = record.deal.caption(len(record.moves))
            console.write(draw_board(record.end.view, console.style(), caption))
        else:
            write_stdout(exported(record, format, answer))
    if answer is None and (note := answer_note(record, format)):
        console.notice(note)
