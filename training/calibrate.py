"""Fit the chances of the games named, or of all, to how the fair player's games then end."""

import argparse
import json
from random import Random

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from terrace_cli.game.games import GAMES
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.solver import nets
from terrace_cli.solver.chance import terms
from terrace_cli.solver.fair import estimate, plan, play_out
from terrace_cli.solver.reserve import stranded

SAMPLES_A_GAME = 8
AS_THE_NET_SAYS = np.array([1.0, 0.0, 0.0])


def samples(game: str, seed: int) -> tuple[bool, list[tuple[float, ...]]]:
    """Whether a game is won; and for some of its positions, their terms and then that again."""
    start = deal(GAMES[game], seed)
    if stranded(start):
        return False, []
    played = play_out(start)
    positions = Record(Deal(game, start), played.moves).positions()[:-1]
    chosen = Random(seed).sample(positions, min(len(positions), SAMPLES_A_GAME))
    estimates = [estimate(each.view, plan(each.view)) for each in chosen]
    won = played.verdict == "won"
    return won, [(*terms(raw), won) for raw in estimates if 0 < raw.chance < 1]


def fit(rows: list[tuple[float, ...]]) -> list[float]:
    """Logistic regression, with a pull towards the net's own value where the games say little."""
    table = np.array(rows, float)
    inputs, won = table[:, :-1], table[:, -1]

    def loss(weights: np.ndarray) -> float:
        chances = expit(inputs @ weights)
        surprise = -np.log(np.where(won, chances, 1 - chances) + 1e-12).sum()
        return float(surprise + 2 * np.square(weights - AS_THE_NET_SAYS).sum())

    return [round(float(weight), 3) for weight in minimize(loss, AS_THE_NET_SAYS).x]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.calibrate", description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=800, help="the seeds from 1 to this")
    options = parser.parse_args()
    for game in options.games:
        played = [samples(game, seed + 1) for seed in range(options.deals)]
        weights = fit([row for _, rows in played for row in rows])
        print(f"{game}: {np.mean([won for won, _ in played]):.2%} won, {weights}", flush=True)
        known = json.loads(nets.CALIBRATION.read_bytes()) | {game: weights}
        lines = ",\n".join(f' "{name}": {each}' for name, each in known.items())
        nets.CALIBRATION.write_text(f"{{\n{lines}\n}}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
