"""How each net is trained: which games it plays, and how it learns from them."""

import sys
from dataclasses import replace
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np

from terrace_cli.game.rules.games import GAMES
from terrace_cli.solver import nets
from terrace_cli.solver.core import Net
from training import selfplay
from training.model import Model

SEED = 1
GAMES_A_ROUND = 200
BATCH = 1024
FIRST_RATE = 0.0013
# The weight of the net's own values in a target. They are biased, but a game's outcome is noisy.
TRUST = 0.3


class TrainingPlan(NamedTuple):
    """How one net is trained further."""

    games: int
    parent: str | None = None
    """The similar game whose net it starts from; None to start from its own."""
    piles: int | None = None
    """A larger number of piles to train with, for a game that is won too seldom."""
    consolation: float = 0.05
    """A lost game is worth this times its share of cards home, so that losses teach too."""
    settles: bool = False
    """Whether a search settles the endings that the net loses."""
    casual_starts: int = 0
    """How many games of a round start from a position that the casual player reached."""


PLANS = {
    "falling-star": TrainingPlan(160_000),
    "wood": TrainingPlan(0, "falling-star"),
    "blondes-and-brunettes": TrainingPlan(30_000, "falling-star"),
    "terrace": TrainingPlan(70_000),
    "empress-of-italy": TrainingPlan(140_000, settles=True, casual_starts=120),
    "fair-ladies": TrainingPlan(80_000),
    "signora": TrainingPlan(30_000, "fair-ladies"),
    "queen-of-italy": TrainingPlan(10_000),
    "balcony": TrainingPlan(150_000),
    "generals-patience": TrainingPlan(40_000, piles=11, consolation=0.2),
    "generals-patience" + nets.FORESIGHT: TrainingPlan(60_000, piles=10, consolation=0.2),
    "redheads": TrainingPlan(20_000, piles=9, consolation=0.2),
    "redheads" + nets.FORESIGHT: TrainingPlan(100_000, piles=9, consolation=0.2),
}


def train(name: str, plan: TrainingPlan, start: nets.Weights | None) -> nets.Weights:
    """Return the weights of a net that is trained by `plan`, from `start` or from nothing.

    Each round learns from fresh games only, as training again on earlier ones weakens a net.
    """
    if start and not plan.games:
        return start
    rules = GAMES[name.removesuffix(nets.FORESIGHT)]
    rules = replace(rules, piles=plan.piles or rules.piles)
    # Seeding from the weights gives each further run of training new deals.
    dealer = Random(start[1].tobytes() if start else SEED)
    random = np.random.default_rng(SEED)
    model = Model(nets.feature_count(name), selfplay.fresh_deal(rules, dealer).frame.groups, random)
    if start:
        model.adopt(*start)
    casual_starts = selfplay.casual_starts(rules, dealer)
    wins: list[bool] = []
    for done in range(0, plan.games, GAMES_A_ROUND):
        net = Net(*model.rounded())
        starts = list(islice(casual_starts, plan.casual_starts))
        starts += [selfplay.fresh_deal(rules, dealer) for _ in range(GAMES_A_ROUND - len(starts))]
        played = [
            selfplay.play(start, net, TRUST, plan.consolation, settles=plan.settles)
            for start in starts
        ]
        learn_from(model, played, FIRST_RATE * (1 - done / plan.games), random)
        wins += [each.won for each in played]
        if len(wins) * 10 >= plan.games:
            share = (done + GAMES_A_ROUND) / plan.games
            print(f"{name}: {share:.0%} done, winning {np.mean(wins):.1%}", file=sys.stderr)
            wins.clear()
    return model.rounded()


def learn_from(
    model: Model, played: list[selfplay.Game], rate: float, random: np.random.Generator
) -> None:
    examples = [example for game in played for example in game.examples]
    targets = np.array([target for game in played for target in game.targets], np.float32)
    for batch in np.array_split(random.permutation(len(targets)), len(targets) // BATCH + 1):
        inputs = model.inputs([examples[index] for index in batch.tolist()])
        model.learn(inputs, targets[batch], rate)
