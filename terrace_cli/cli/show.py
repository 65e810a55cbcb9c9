"""`terrace show`"""

import json
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.outputs import confirm_overwrite
from terrace_cli.cli.solver_options import PositionFile, named_record
from terrace_cli.disk import write_file, write_stdout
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


_BY_SUFFIX = {
    ".json": PositionFormat.JSON,
    ".yaml": PositionFormat.YAML,
    ".yml": PositionFormat.YAML,
    ".svg": PositionFormat.SVG,
}
_OTHER_PICTURES = (".gif", ".jpeg", ".jpg", ".pdf", ".png", ".webp")


def show(
    file: PositionFile = None,
    game: options.Game = None,
    rule: options.Rule = None,
    seed: options.Seed = None,
    pysol: options.PySol = None,
    to: options.To = None,
    document: options.Document = None,
    format: Annotated[
        PositionFormat | None,
        typer.Option("--format", help="The form of the output: by the ending of --out, or text."),
    ] = None,
    out: options.Out = None,
    force: options.Force = False,
    color: options.Color = options.ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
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
    choice = options.DealChoice(game, rule, seed, pysol)
    if out and not format and out.suffix.lower() in _OTHER_PICTURES:
        raise typer.BadParameter(
            f"the picture is an SVG, so end its name in .svg, not {out.suffix}"
        )
    record = named_record(file, choice, to=to, document=document)
    format = format or _BY_SUFFIX.get(out.suffix.lower() if out else "", PositionFormat.TEXT)
    style = options.chosen_style(color, ascii, plain)
    if out and str(out) != "-":
        confirm_overwrite([out], force)
        style = replace(style, color=color is options.ColorMode.ALWAYS)
        write_file(out, _written(record, format, style))
    elif format is PositionFormat.TEXT:
        console.write(_written(record, format, style), end="")
    else:
        write_stdout(_written(record, format, style))


def _written(record: Record, format: PositionFormat, style: Style) -> str:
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
