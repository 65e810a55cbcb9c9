"""`terrace show`"""

import os
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record_and_exercise
from terrace_cli.cli.outputs import Output
from terrace_cli.disk import names_folder, suffix_format, write_stdout
from terrace_cli.show.board.text import draw_board
from terrace_cli.show.reports.export import KEEPS_ANSWER, PositionFormat, answer_note, exported


def show(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="[FILE]",
            help="A deal, a move file or a saved game's name for the position after its last move, "
            "a deal on one line, - for standard input, or a folder to publish.",
        ),
    ] = None,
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
    jobs: options.Jobs = None,
    # As text, since a Path would drop the slash that marks a folder.
    out: Annotated[
        str | None,
        typer.Option(
            "--out",
            "-o",
            metavar="PATH",
            help="Write to a file, whose suffix chooses the format, or publish a site in FOLDER/.",
        ),
    ] = None,
    output: Output,
) -> None:
    """Write a position as a board, deal file, picture or page, or publish a site.

    yaml is a deal file that starts at the position, and line is the same on one line, which every
    command takes in place of FILE. Like json, both tell the order of the stock. text, svg and html
    show only what a player sees. html sets the position as a puzzle that can be played.

    With a folder for --out, it makes a web page of every deal, lesson and game in a file or a
    folder, and an index.html that lists them.

    Examples:
        terrace show --seed 42
        terrace show replays/terrace-won.yaml --to 200 -o puzzle.yaml
        terrace show deals/endgame.yaml -o endgame.svg
        terrace show deals/puzzles/01-two-red-tens.yaml -o puzzle.html
        terrace show deals/puzzles -o site/
    """
    if (out and names_folder(out)) or (file and os.path.isdir(file)):
        _check_site_options(file, out, format, to, document)
        choice.refuse_beside("a file")
        options.warn_no_effect("for a site, which replaces only its own pages", force=output.force)
        assert file is not None
        assert out is not None
        from terrace_cli.cli.commands.show.site import publish

        publish(
            file, Path(out), with_answers=answer is not False, jobs=jobs, opens=output.open_page
        )
        return
    options.warn_no_effect("for one position", jobs=jobs)
    record, exercise = chosen_record_and_exercise(file, choice, to, document)
    if format not in KEEPS_ANSWER:
        when = f"in the format {format}, which holds no answer"
        options.warn_no_effect(when, answer=answer, no_answer=answer is False)
    with output._replace(out=Path(out) if out else None).redirected():
        if format is PositionFormat.TEXT:
            caption = record.deal.caption(len(record.moves))
            console.write(draw_board(record.end.view, console.style(), caption))
        elif format is PositionFormat.HTML:
            from terrace_cli.show.page import puzzle_page

            write_stdout(puzzle_page(record, exercise, with_answer=answer is not False))
        else:
            write_stdout(exported(record, format, answer))
    if answer is None and (note := answer_note(record, format)):
        console.notice(note)


def _check_site_options(
    file: str | None, out: str | None, format: PositionFormat, to: int | None, document: int | None
) -> None:
    if file is None:
        raise typer.BadParameter("a site is made from a FILE or a folder of deals; name one")
    if out in (None, "", "-") or (suffix_format(out) and not names_folder(out)):
        raise typer.BadParameter("a folder is published as a site; say where, as in -o site/")
    if format not in (PositionFormat.TEXT, PositionFormat.HTML):
        raise typer.BadParameter(f"a site is made of web pages, so the format cannot be {format}")
    if to is not None or document is not None:
        option = "--document" if to is None else "--to"
        raise typer.BadParameter(f"{option} picks one position, but a site has every deal whole")
