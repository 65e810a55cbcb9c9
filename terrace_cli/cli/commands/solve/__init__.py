"""`terrace solve`"""

import json
import os
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from terrace_cli.cli import console, options
from terrace_cli.cli.commands.solve.collection import solve_collection
from terrace_cli.cli.inputs import chosen_record, games_in, named_file, usable_record
from terrace_cli.cli.options import OutputFormat
from terrace_cli.cli.outputs import check_move_file_name, chosen_link, confirm_overwrite
from terrace_cli.cli.player_options import PlayerName, chosen_player, report_any_forfeit
from terrace_cli.cli.progress import noting_python_core, progress_bar
from terrace_cli.cli.solution_seen import note_if_seen
from terrace_cli.disk import is_stdout, write_file, write_stdout
from terrace_cli.files.diagnostics import Code, Place, Problem
from terrace_cli.files.discover import FileFinder, each_once
from terrace_cli.files.write import Link, record_for_file
from terrace_cli.game.ending import Status
from terrace_cli.game.record import Record
from terrace_cli.game.unknown_stock import why_unknown
from terrace_cli.players.lineup import SearchPlayer, attempt, budget_of, is_users_bot
from terrace_cli.show.coach.answers import answer_json, caveats, solution_text
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.survey.collection import Question


def solve(
    paths: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[PATH]...",
            help="Deal or move files, directories to search, a deal on one line, "
            "or - for standard input.",
        ),
    ] = None,
    *,
    choice: options.DealChoice,
    to: options.To = None,
    document: options.Document = None,
    player: PlayerName = "perfect",
    grade: Annotated[
        bool,
        typer.Option("--grade", help="Also tell whether a winnable deal is easy, medium or hard."),
    ] = False,
    budget: options.Budget = None,
    jobs: options.Jobs = None,
    out: Annotated[
        Path | None,
        typer.Option(
            "--out", "-o", metavar="FILE", help="Write the game to a move file, in YAML or .json."
        ),
    ] = None,
    link: options.Link = False,
    force: options.Force = False,
    format: options.Format = OutputFormat.TEXT,
) -> None:
    """Say whether a position can be won, and how.

    The verdict is winnable, with a line that wins; unwinnable, which is proven; or unknown, if the
    budget ran out. Any other player plays on without looking into the stock, and has won or
    lost. --out writes the whole game as a move file, for replay and review.

    At a terminal, the answer for one deal counts as help in any later game of it.

    Several deals get a table, or a line of JSON each, and share the cores.

    Examples:
        terrace solve deals/endgame.yaml
        terrace solve deals --grade
        terrace solve --pysol Terrace:20001
        terrace solve --game balcony --seed 3 --player fair -o fair.yaml
    """
    chosen = chosen_player(player)
    question = Question(chosen, budget_of(chosen, budget), grade)
    if question.budget is None:
        options.warn_no_effect("without the perfect or the fair player", budget=budget)
    as_json = format is OutputFormat.JSON
    if paths and paths[1:] and document:
        raise typer.BadParameter("--document needs one FILE")
    if paths and not document:
        choice.refuse_beside("a file")
        games = list(games_in(each_once(FileFinder().find(map(named_file, paths))), to))
        if paths[1:] or games[1:] or os.path.isdir(paths[0]):
            if out or link:
                raise typer.BadParameter(f"{'--out' if out else '--link'} needs one deal")
            solve_collection(games, question, jobs, as_json)
            return
        _, found, report = games[0]
        if found and (cause := why_unknown(found.end)):
            report.add(Problem(Code.UNKNOWN_STOCK, cause, Place(report.file)))
        record = usable_record(found, report.problems, to)
    else:
        record = chosen_record(paths[0] if paths else None, choice, to=to, document=document)
    options.warn_no_effect("for one deal", jobs=jobs)
    if out is None:
        options.warn_no_effect("without a file for --out", force=force)

    piped = out is not None and (str(out) == "-" or is_stdout(out))
    linked = chosen_link(record.deal, out, "--out") if link else None
    if out and not piped:
        check_move_file_name(out)
        confirm_overwrite([out], force)
    solution = _attempt(question, record)
    report_any_forfeit(chosen, "the deal", solution)
    if solution.verdict not in (Verdict.UNKNOWN, Verdict.LOST):
        note_if_seen(record)
    answer = _answer(record, solution, question, as_json)
    try:
        if out is not None:
            _save(record, solution, out, linked)
    finally:  # the answer may have taken long to find, and must not be lost with the file
        (console.notice if piped else console.write)(answer)


def _answer(record: Record, solution: Solution, question: Question, as_json: bool) -> str:
    grade = question.grade(record, solution)
    if as_json:
        graded = {"grade": grade} if question.graded else {}
        return json.dumps(answer_json(solution, record) | graded)
    style = console.style()
    name = (
        str(question.player) if is_users_bot(question.player) else f"The {question.player} player"
    )
    if (
        solution.verdict is Verdict.LOST
        and not solution.moves
        and record.end.status is Status.PLAYING
    ):
        lines = [f"{name} lost without making a move."]
    else:
        lines = [solution_text(solution, question.budget, style.width, name)]
    lines += [f"Grade: {grade}."] if grade else []
    lines += caveats(record, solution.verdict is Verdict.UNWINNABLE)
    return style.sentence("\n".join(lines))


def _attempt(question: Question, record: Record) -> Solution:
    player, budget, _ = question
    if player is SearchPlayer.PERFECT and budget:
        from terrace_cli.solver.solve import solve

        with progress_bar(budget, "position") as show:
            return solve(record.end, budget, show)
    if is_users_bot(player):
        from terrace_cli.workers.local import parallel_map

        [solution] = parallel_map(partial(attempt, player), [record], jobs=1, isolated=True)
        return solution
    with noting_python_core():
        return attempt(player, record, budget)


def _save(record: Record, solution: Solution, out: Path, link: Link | None) -> None:
    if solution.verdict in (Verdict.UNWINNABLE, Verdict.UNKNOWN):
        console.notice("No winning line was found, so no move file is written.")
        return
    text = record_for_file(record.extended(solution.moves), out, link)
    if str(out) == "-":
        write_stdout(text)
    else:
        write_file(out, text)
