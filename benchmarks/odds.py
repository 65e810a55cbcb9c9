"""Measure how often each game is won, and publish the figures.

Surveys every built-in game with both players, stores the counts in the package, and rewrites from
them the table in docs/odds.md and its chart. A run that is stopped goes on where it was. After a
change to the solver, delete the --work folder: it holds the old solver's results.
"""

import argparse
import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from terrace_cli.game.games import GAMES, game_title
from terrace_cli.show.difficulty import ODDS_FILE
from terrace_cli.solver.batch.tally import Tally
from terrace_cli.solver.players import Player

ROOT = Path(__file__).resolve().parent.parent
MANUAL = ROOT / "docs" / "odds.md"
CHART = ROOT / "docs" / "odds.svg"
TABLE = re.compile(r"(?<=<!-- odds: start -->\n).*(?=<!-- odds: end -->)", re.DOTALL)
FIRST_SEED = 100_001  # no weight or setting is tuned on seeds this high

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
    for player in Player:
        parser.add_argument(f"--{player}-deals", type=int, default=1000, metavar="N")
        parser.add_argument(
            f"--{player}-budget", type=int, default=player.default_budget, metavar="N"
        )
    parser.add_argument(
        "--work",
        type=Path,
        default=ROOT / "build" / "odds",
        help="where each deal's result is kept",
    )
    parser.add_argument(
        "--redraw", action="store_true", help="only remake the table and chart from stored counts"
    )
    return parser.parse_args()


def measure(options: argparse.Namespace) -> Odds:
    players = {
        player: {
            "first_seed": FIRST_SEED,
            "deals": getattr(options, f"{player}_deals"),
            "budget": getattr(options, f"{player}_budget"),
        }
        for player in Player
    }
    options.work.mkdir(parents=True, exist_ok=True)
    games = {
        game: {player: survey(game, player, players[player], options.work) for player in Player}
        for game in GAMES
    }
    return {"players": players, "games": games}


def survey(game: str, player: Player, method: dict[str, int], work: Path) -> dict[str, int]:
    """The counts of `terrace survey`, whose own --out file is what lets a run go on."""
    first, last = seed_ends(method)
    command = [
        *(sys.executable, "-m", "terrace_cli", "survey", "--format=json", f"--game={game}"),
        *(f"--seeds={first}-{last}", f"--player={player}", f"--budget={method['budget']}"),
        f"--out={work / game}-{player}-{method['budget']}.jsonl",
    ]
    finished = subprocess.run(command, stdout=subprocess.PIPE, check=False)
    if finished.returncode:
        sys.exit(finished.returncode)
    counts: dict[str, int] = json.loads(finished.stdout)["counts"]
    print(game, player, counts, flush=True)
    return counts


def seed_ends(method: dict[str, int]) -> tuple[int, int]:
    return method["first_seed"], method["first_seed"] + method["deals"] - 1


def rows(odds: Odds) -> list[tuple[str, Tally, Tally]]:
    """Each game's title with the perfect and the fair player's tally, the easiest game first."""
    games = [
        (game_title(game), Tally(counts[Player.PERFECT]), Tally(counts[Player.FAIR]))
        for game, counts in odds["games"].items()
    ]
    return sorted(games, key=lambda row: (row[2].share, row[1].share), reverse=True)


def table(odds: Odds) -> str:
    lines = [
        "| Game | Proven winnable | Unsettled | 95% interval | Fair player wins | 95% interval |",
        "|---|--:|--:|--:|--:|--:|",
        *(
            f"| {title} | {perfect.share:.1%} | {perfect.unsettled / perfect.deals:.1%} "
            f"| {interval(perfect)} | {fair.share:.1%} | {interval(fair)} |"
            for title, perfect, fair in rows(odds)
        ),
    ]
    return "\n".join([*lines, "", method_note(odds["players"]), ""])


def interval(tally: Tally) -> str:
    return f"{tally.low * 100:.1f}\N{EN DASH}{tally.high:.1%}"


def method_note(players: dict[str, dict[str, int]]) -> str:
    def sample(method: dict[str, int]) -> str:
        first, last = seed_ends(method)
        return f"seeds {first:,} to {last:,} with a budget of {method['budget']:,} positions"

    flags = " ".join(
        f"--{player}-{key} {method[key]}"
        for player, method in players.items()
        for key in ("deals", "budget")
    )
    return (
        f"The solver had {sample(players[Player.PERFECT])} a deal.\n"
        f"The fair player had {sample(players[Player.FAIR])} a move.\n"
        f"The table and the chart are made by\n`python benchmarks/odds.py {flags}`."
    )


def draw_chart(odds: Odds, path: Path) -> None:
    import matplotlib
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    titles, perfect, fair = zip(*rows(odds), strict=True)
    figure = Figure(figsize=(8, 5.6), layout="constrained")
    axes = figure.subplots()
    draw_bars(axes, perfect, -0.2, "#9ecae1", "proven winnable, with every card known")
    draw_bars(axes, fair, 0.2, "#2171b5", "won by the fair player")
    axes.set_yticks(range(len(titles)), titles)
    axes.set(xlim=(0, 1.005), ylim=(len(titles) - 0.5, -0.6), axisbelow=True)
    axes.set_xlabel("Share of deals; each line is a 95% interval, widened by any unsettled deals")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(axis="x", color="#dddddd")
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    # Without a date or random ids, the same counts always give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "odds", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})


def draw_bars(axes: Any, tallies: tuple[Tally, ...], shift: float, color: str, label: str) -> None:
    places = [row + shift for row in range(len(tallies))]
    axes.barh(places, [tally.share for tally in tallies], height=0.38, color=color, label=label)
    lows, highs = [tally.low for tally in tallies], [tally.high for tally in tallies]
    axes.hlines(places, lows, highs, color="black", linewidth=1.2)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
