"""How each net is trained: which games it plays, and how it learns from them."""

import sys
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from terrace_cli.game.games import GAMES
from terrace_cli.solver import nets
from terrace_cli.solver.core import Net
from training import selfplay
from training.model import Model

SEED = 1
GAMES_A_ROUND = 200
BATCH = 1024
FIRST_RATE = 0.002


class TrainingPlan(NamedTuple):
    """How one net is made."""

    games: int
    """Many more than these gain under a point."""
    parent: str | None = None
    """The net that it starts from."""
    piles: int | None = None
    """More piles than the game has, where it is won too seldom to learn from."""
    fine_tuning: int = 0
    """Fine-tuning games, at half the learning rate and with the game's own number of piles."""


PLANS = {
    "falling-star": TrainingPlan(120_000),
    "terrace": TrainingPlan(60_000, "falling-star"),
    "fair-ladies": TrainingPlan(80_000, "falling-star"),
    "wood": TrainingPlan(70_000, "falling-star"),
    "signora": TrainingPlan(50_000, "fair-ladies"),
    "blondes-and-brunettes": TrainingPlan(50_000, "wood"),
    "empress-of-italy": TrainingPlan(30_000, "terrace", fine_tuning=50_000),
    "queen-of-italy": TrainingPlan(30_000, "signora"),
    "balcony": TrainingPlan(300_000),
    "generals-patience": TrainingPlan(20_000, piles=12),
    "generals-patience" + nets.FORESIGHT: TrainingPlan(100_000, "generals-patience", piles=10),
    "redheads": TrainingPlan(30_000, piles=9),
    "redheads" + nets.FORESIGHT: TrainingPlan(40_000, "redheads", piles=9),
}


def train(name: str, plan: TrainingPlan, parent: nets.Weights | None) -> nets.Weights:
    weights = train_phase(name, plan, parent, fine_tuning=False)
    return train_phase(name, plan, weights, fine_tuning=True) if plan.fine_tuning else weights


def train_phase(
    name: str, plan: TrainingPlan, parent: nets.Weights | None, *, fine_tuning: bool
) -> nets.Weights:
    """Each round learns from fresh games only, as training again on earlier ones weakens a net."""
    games = plan.fine_tuning if fine_tuning else plan.games
    rate = FIRST_RATE / 2 if fine_tuning else FIRST_RATE
    rules = GAMES[name.removesuffix(nets.FORESIGHT)]
    if plan.piles and not fine_tuning:
        rules = replace(rules, piles=plan.piles)
    dealer = Random(SEED + fine_tuning)
    random = np.random.default_rng(SEED)
    model = Model(nets.feature_count(name), selfplay.fresh_deal(rules, dealer).frame.groups, random)
    if parent:
        model.adopt(*parent)
    wins: list[bool] = []
    for done in range(0, games, GAMES_A_ROUND):
        net = Net(*model.rounded())
        # Outcomes are noisy and the net's values are biased; the bias fades as it learns.
        trust = 0.3 if fine_tuning else 0.12 + 0.28 * done / games
        deals = (selfplay.fresh_deal(rules, dealer) for _ in range(GAMES_A_ROUND))
        played = [selfplay.play(deal, net, trust) for deal in deals]
        learn_from(model, played, rate * (1 - done / games), random)
        wins += [each.won for each in played]
        if len(wins) * 10 >= games:
            share = (done + GAMES_A_ROUND) / games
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
