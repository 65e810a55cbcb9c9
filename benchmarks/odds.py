"""Measure how often each game is won, and publish the figures.

Surveys every built-in game with the solver, the fair player and the casual player, stores the
counts in the package, and rewrites from them the table in docs/odds.md and its chart. A run that
is stopped goes on where it was. After a change to a player, delete the --work folder: it holds the
old results.

A game gets as many deals as make its interval narrow enough. Unsettled deals cost the most, and
soon make up most of an interval, so there is a limit to those too.
"""

import argparse
import json
import math
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from terrace_cli.game.rules.games import GAMES, game_title
from terrace_cli.show.difficulty import ODDS_FILE
from terrace_cli.solver.answers import FAIR_BUDGET, SOLVER_BUDGET
from terrace_cli.survey.tally import Z_95, Tally

ROOT = Path(__file__).resolve().parent.parent
MANUAL = ROOT / "docs" / "odds.md"
CHART = ROOT / "docs" / "odds.svg"
TABLE = re.compile(r"(?<=<!-- odds: start -->\n).*(?=<!-- odds: end -->)", re.DOTALL)
WORK = ROOT / "build" / "odds"
PLAYERS = PERFECT, FAIR, CASUAL = "perfect", "fair", "casual"
LEAST_DEALS = {PERFECT: 1000, FAIR: 1000, CASUAL: 500}
# In points. The casual player only stands for people, so a finer figure would tell no more.
MARGINS = {PERFECT: 1.0, FAIR: 1.0, CASUAL: 2.5}
# No weight or setting is tuned on seeds this high.
FIRST_SEEDS = {PERFECT: 100_001, FAIR: 200_001, CASUAL: 100_001}

Odds = dict[str, Any]


def main() -> None:
    options = read_options()
    if not options.redraw:
        odds = measure(options)
        ODDS_FILE.write_text(json.dumps(odds, indent=1) + "\n", encoding="utf-8", newline="\n")
    odds = json.loads(ODDS_FILE.read_bytes())
    manual = TABLE.sub(lambda _: table(odds), MANUAL.read_text(encoding="utf-8"))
    MANUAL.write_text(manual, encoding="utf-8", newline="\n")
    draw_chart(odds, CHART)


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--player",
        action="append",
        choices=PLAYERS,
        help="measure only this one, and keep the rest",
    )
    parser.add_argument("--game", action="append", choices=GAMES, help="likewise")
    parser.add_argument("--margin", type=float, help="of an interval, in points")
    parser.add_argument("--most-unsettled", type=int, default=200, metavar="N")
    parser.add_argument("--jobs", type=int, metavar="N", help="processes; by default one a core")
    parser.add_argument("--work", type=Path, default=WORK, help="where each deal's result is kept")
    parser.add_argument(
        "--redraw", action="store_true", help="only remake the table and chart from stored counts"
    )
    return parser.parse_args()


def measure(options: argparse.Namespace) -> Odds:
    options.work.mkdir(parents=True, exist_ok=True)
    stored = json.loads(ODDS_FILE.read_bytes())["games"]
    games = {game: stored.get(game, {}) for game in GAMES}
    for game in options.game or GAMES:
        for player in options.player or PLAYERS:
            games[game][player] = sample(game, player, options).counts
    budgets = {PERFECT: SOLVER_BUDGET, FAIR: FAIR_BUDGET}
    return {"first_seeds": FIRST_SEEDS, "budgets": budgets, "games": games}


def sample(game: str, player: str, options: argparse.Namespace) -> Tally:
    tally = survey(game, player, 100, options)
    while (wanted := deals_wanted(tally, player, options)) > tally.deals:
        # A small sample says little about how large a one is needed.
        tally = survey(game, player, min(wanted, 4 * tally.deals), options)
    print(game, player, tally.counts, flush=True)
    return tally


def deals_wanted(tally: Tally, player: str, options: argparse.Namespace) -> int:
    margin = (options.margin or MARGINS[player]) / 100
    ends = tally.share, tally.share + tally.unsettled / tally.deals
    # Wilson's interval is widest on the side of one half, so that is where it must reach `margin`.
    spread = max((end := min(share, 1 - share) + margin) * (1 - end) for share in ends)
    wanted = max(spread * (Z_95 / margin) ** 2, LEAST_DEALS[player])
    if tally.unsettled:
        wanted = min(wanted, options.most_unsettled * tally.deals / tally.unsettled)
    return math.ceil(wanted / 100) * 100


def results_file(game: str, player: str, work: Path) -> Path:
    return work / f"{game}-{player}.jsonl"


def survey(game: str, player: str, deals: int, options: argparse.Namespace) -> Tally:
    """Return the counts of `terrace survey`, whose --out file lets a stopped run go on."""
    first = FIRST_SEEDS[player]
    command = [
        *(sys.executable, "-m", "terrace_cli", "survey", "--format=json", f"--game={game}"),
        *(f"--seeds={first}-{first + deals - 1}", f"--player={player}"),
        f"--out={results_file(game, player, options.work)}",
        *([f"--jobs={options.jobs}"] if options.jobs else []),
    ]
    finished = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if finished.returncode:
        sys.exit(finished.returncode)
    return Tally(json.loads(finished.stdout)["counts"])


def rows(odds: Odds) -> list[tuple[str, Tally, Tally, Tally]]:
    """Return each game's title with each player's tally, in order of the fair player's wins."""
    games = [
        (game_title(game), Tally(counts[PERFECT]), Tally(counts[FAIR]), Tally(counts[CASUAL]))
        for game, counts in odds["games"].items()
    ]
    return sorted(games, key=lambda row: (row[2].share, row[1].share), reverse=True)


def table(odds: Odds) -> str:
    lines = [
        "| Game | Deals | Proven winnable | Unsettled | 95% interval "
        "| Deals | Fair player wins | 95% interval | Deals | Casual player wins | 95% interval |",
        "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|",
        *(
            f"| {title} | {perfect.deals:,} | {perfect.share:.1%} "
            f"| {perfect.unsettled / perfect.deals:.1%} | {interval(perfect)} "
            f"| {fair.deals:,} | {fair.share:.1%} | {interval(fair)} "
            f"| {casual.deals:,} | {casual.share:.1%} | {interval(casual)} |"
            for title, perfect, fair, casual in rows(odds)
        ),
    ]
    return "\n".join([*lines, "", method_note(odds), ""])


def interval(tally: Tally) -> str:
    return f"{tally.low * 100:.1f}\N{EN DASH}{tally.high:.1%}"


def method_note(odds: Odds) -> str:
    seeds, budgets = odds["first_seeds"], odds["budgets"]
    return (
        f"The solver plays the seeds from {seeds[PERFECT]:,}, with a budget of "
        f"{budgets[PERFECT]:,} positions a deal; the fair player those\n"
        f"from {seeds[FAIR]:,}, with {budgets[FAIR]:,} a move; and the casual player those from "
        f"{seeds[CASUAL]:,}.\n"
        "`python -m benchmarks.odds` makes the table and the chart."
    )


def draw_chart(odds: Odds, path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    titles, perfect, fair, casual = zip(*rows(odds), strict=True)
    figure = Figure(figsize=(8, 7), layout="constrained")
    axes = figure.subplots()
    draw_bars(axes, perfect, -0.28, "#9ecae1", "proven winnable")
    draw_bars(axes, fair, 0, "#2171b5", "won by the fair player")
    draw_bars(axes, casual, 0.28, "#fd8d3c", "won by the casual player")
    axes.set_yticks(range(len(titles)), titles)
    axes.set(xlim=(0, 1.005), ylim=(len(titles) - 0.5, -0.6), axisbelow=True)
    axes.set_xlabel("Share of deals; each line is a 95% interval, widened by any unsettled deals")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", color="#dddddd")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.legend(loc="outside upper right", ncols=3, frameon=False)
    # Without a date or random ids, the same counts always give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "odds", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})


def draw_bars(axes: Any, tallies: tuple[Tally, ...], shift: float, color: str, label: str) -> None:
    places = [row + shift for row in range(len(tallies))]
    axes.barh(places, [tally.share for tally in tallies], height=0.26, color=color, label=label)
    lows, highs = [tally.low for tally in tallies], [tally.high for tally in tallies]
    axes.hlines(places, lows, highs, color="black", linewidth=1.2)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
