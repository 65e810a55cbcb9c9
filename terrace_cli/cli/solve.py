"""terrace solve"""

import json
from pathlib import Path

from terrace_cli.cli import console, options
from terrace_cli.cli.options import ColorMode, OutputFormat
from terrace_cli.cli.outputs import confirm_overwrite
from terrace_cli.cli.solver_options import PlayerChoice, PositionFile, named_record
from terrace_cli.disk import is_stdout, write_file, write_stdout
from terrace_cli.files.write import record_text
from terrace_cli.game.record import Record
from terrace_cli.show.answers import solution_text
from terrace_cli.solver.answers import Solution, Verdict
from terrace_cli.solver.players import Player, solution_json


def solve(
    file: PositionFile = None,
    game: options.Game = None,
    rule: options.Rule = None,
    seed: options.Seed = None,
    player: PlayerChoice = Player.PERFECT,
    budget: options.Budget = None,
    out: options.Out = None,
    force: options.Force = False,
    format: options.Format = OutputFormat.TEXT,
    color: options.Color = ColorMode.AUTO,
    ascii: options.Ascii = False,
    plain: options.Plain = False,
) -> None:
    """Say whether a position can be won, and how.

    The verdict is winnable, with a line that wins; unwinnable, which is proven; or unknown, if the
    budget ran out. The fair player instead plays to the end without looking into the stock, and
    has won or lost. --out writes the whole game as a move file.

    Examples:
        terrace solve deals/endgame.yaml
        terrace solve --game balcony --seed 3 --player fair -o fair.yaml
    """
    record = named_record(file, game, rule, seed)
    piped = out is not None and (str(out) == "-" or is_stdout(out))
    if out and not piped:
        confirm_overwrite([out], force)
    budget = budget or player.default_budget
    solution = player.attempt(record.end, budget)
    if format is OutputFormat.JSON:
        answer = json.dumps(solution_json(solution))
    else:
        style = options.chosen_style(color, ascii, plain)
        answer = style.sentence(solution_text(solution, budget, style.width))
    try:
        if out is not None:
            _save(record, solution, out)
    finally:  # the answer may have taken long to find, and must not be lost with the file
        (console.notice if piped else console.write)(answer)


def _save(record: Record, solution: Solution, out: Path) -> None:
    if solution.verdict in (Verdict.UNWINNABLE, Verdict.UNKNOWN):
        console.notice("No winning line was found, so no move file is written.")
        return
    text = record_text(Record(record.deal, record.moves + solution.moves))
    if str(out) == "-":
        write_stdout(text)
    else:
        write_file(out, text)
