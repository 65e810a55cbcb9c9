"""terrace review"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.inputs import chosen_record, refuse_without_file
from terrace_cli.cli.options import ColorMode, OutputFormat
from terrace_cli.cli.progress import progress_bar
from terrace_cli.errors import TerraceError
from terrace_cli.game.record import Record
from terrace_cli.play.storage.saves import load_games, stored_files
from terrace_cli.show.answers import caveats
from terrace_cli.show.review import HINDSIGHT, analysis_text, hindsight_text, review_json
from terrace_cli.solver.answers import SOLVER_BUDGET, Review
from terrace_cli.text import printable_path

MoveFile = Annotated[
    str | None,
    typer.Argument(
        metavar="[FILE]",
        show_default=False,
        help="A move file, a saved game's name, or - for standard input; "
        "the last game played unless given.",
    ),
]


def review(
    file: MoveFile = None,
    document: options.Document = None,
    budget: options.Budget = None,
    format: options.Format = OutputFormat.TEXT,
    color: options.Color = ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Tell luck from skill in a game, and show its costliest mistakes.

    Mistakes are judged only by what could be seen at the time. Last comes the solver's hindsight:
    the first move after which no win was left, and a move that would have kept one. The budget
    applies to each position that the solver looks at, and Ctrl-C gives what is known so far.

    Examples:
        terrace review replays/balcony-lost.yaml
    """
    from terrace_cli.solver.analysis import analyse
    from terrace_cli.solver.review import most_positions, narrowing

    if file is None:
        refuse_without_file(None, document)
    record = _last_played() if file is None else chosen_record(file, document=document)
    record.end.require_known()
    budget, style = budget or SOLVER_BUDGET, options.chosen_style(color, ascii, plain)
    with progress_bar(len(record.moves), "move") as show:
        analysis = analyse(record, show)
    if format is OutputFormat.TEXT:
        console.write(f"{analysis_text(analysis, style)}\n\n{style.bold(HINDSIGHT)}", flush=True)
    known: list[Review] = []
    try:
        with progress_bar(most_positions(record, budget), "position") as show:
            known.extend(narrowing(record, budget, show))
    finally:
        if known and format is OutputFormat.JSON:
            console.write_json(review_json(analysis, known[-1]))
        elif known:
            console.write(style.sentence(hindsight_text(known[-1], budget)))
    for caveat in caveats(record, is_lost=known[-1].move_number is not None):
        console.notice(caveat)


def _last_played() -> Record:
    game = next(
        (game for game in load_games(stored_files(), console.notice) if game.record.moves), None
    )
    if game is None:
        raise TerraceError(
            'there is no game to review: give a FILE, or start one with "terrace play"'
        )
    console.notice(f"Reviewing {printable_path(game.file.name)}, the last game played.")
    return game.record
