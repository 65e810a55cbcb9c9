"""`terrace review`"""

from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.commands.hint import EffortChoice
from terrace_cli.cli.inputs import chosen_record, refuse_without_file
from terrace_cli.cli.outputs import GameFormat, Output
from terrace_cli.cli.progress import progress_bar
from terrace_cli.cli.solution_seen import note_if_seen
from terrace_cli.coach.answers import Effort, Review
from terrace_cli.disk import write_stdout
from terrace_cli.errors import TerraceError
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.play.saving.reviews import analysis_of, whole_review
from terrace_cli.show.coach.answers import caveats
from terrace_cli.show.coach.review import before_hindsight, hindsight_text, review_json
from terrace_cli.show.reports.annotated_review import with_review
from terrace_cli.solver.answers import SOLVER_BUDGET
from terrace_cli.storage.saves import SavedGames
from terrace_cli.text import printable_path

MoveFile = Annotated[
    str | None,
    typer.Argument(
        metavar="[FILE]",
        show_default=False,
        help="A move file, a saved game's name, or - for standard input; "
        "the last finished game unless given.",
    ),
]


def review(
    file: MoveFile = None,
    *,
    to: options.To = None,
    document: options.Document = None,
    effort: EffortChoice = Effort.NORMAL,
    budget: options.Budget = None,
    jobs: options.Jobs = None,
    format: Annotated[GameFormat, options.FORMAT] = GameFormat.TEXT,
    output: Output,
) -> None:
    """Tell luck from skill in a game, and show its costliest mistakes.

    Each move is judged only by what could be seen at the time. It is an inaccuracy, a mistake or a
    blunder if rollouts confirm that it costs 5, 10 or 20 points of the chance of winning.

    Last comes the solver's hindsight: the first move after which no win was left, and a move that
    would have kept one. The budget applies to each position that the solver looks at, and Ctrl-C
    then gives what is known so far. The review of a finished saved game is kept with it.

    As yaml, the game is written as a move file with the review's marks, reasons and better lines
    beside its own annotations.

    Examples:
        terrace review replays/balcony-lost.yaml --effort quick
        terrace review replays/first-steps.yaml --effort quick -o review.html
        terrace review replays/balcony-lost.yaml --effort quick -o notes.yaml
    """
    if file is None:
        refuse_without_file(to, document)
    elif to is not None or document is not None:
        output.refuse_own_file([file])
    format = output.format_for([file] if file else [], format)
    record = _last_finished() if file is None else chosen_record(file, to=to, document=document)
    budget = budget or SOLVER_BUDGET
    record.end.require_known()
    with output.redirected():
        analysis = analysis_of(record, progress_bar, jobs, effort)
        if format is GameFormat.TEXT:
            is_won = record.end.status is Status.WON
            console.write(before_hindsight(analysis, console.style(), is_won=is_won), flush=True)
            if is_won:
                return
        for whole in whole_review(record, analysis, budget, progress_bar):
            _write_review(whole, record, budget, format, output)


def _write_review(
    review: Review, record: Record, budget: int, format: GameFormat, output: Output
) -> None:
    """Write the whole review or, as text, what follows the analysis."""
    if not review.hindsight.is_won:
        note_if_seen(Record(record.deal))  # a lost game's deal can be played again
    match format:
        case GameFormat.TEXT:
            text = hindsight_text(review.hindsight, budget, record.end.rules)
            console.write(console.style().sentence(text))
        case GameFormat.JSON:
            console.write_json(review_json(review))
        case GameFormat.YAML:
            write_stdout(output.move_file_text(with_review(record, review)))
        case GameFormat.HTML:
            from terrace_cli.show.page import review_page

            write_stdout(review_page(record, *review))
    for caveat in caveats(record, is_lost=review.hindsight.move_number is not None):
        console.notice(caveat)


def _last_finished() -> Record:
    game = SavedGames(warn=console.notice).last_finished()
    if game is None:
        raise TerraceError(
            'there is no finished game to review: give a FILE, or finish one in "terrace play"'
        )
    console.notice(f"Reviewing {printable_path(game.line.name)}, the last game that you finished.")
    return game.record
