"""How each net is trained: which games it plays, and how it learns from them."""

import sys
from dataclasses import replace
from random import Random
from typing import NamedTuple

import numpy as np

from terrace_cli.game.games import GAMES
from terrace_cli.solver import weights
from terrace_cli.solver.core.inputs import FEATURES, FEATURES_WITH_FORESIGHT
from terrace_cli.solver.core.net import Net
from training import selfplay
from training.model import Model

SEED = 1
GAMES_A_ROUND = 200
BATCH = 1024
FIRST_RATE = 0.002


class Course(NamedTuple):
    """How one net is made."""

    games: int
    parent: str | None = None
    """The net that it starts from."""
    piles: int | None = None
    """More piles than the game has, where it is won too seldom to learn from."""
    polish: int = 0
    """Games in a second, gentler spell, always with the game's own number of piles."""


COURSES = {
    "falling-star": Course(120_000),
    "terrace": Course(60_000, "falling-star"),
    "fair-ladies": Course(80_000, "falling-star"),
    "wood": Course(70_000, "falling-star"),
    "signora": Course(50_000, "fair-ladies"),
    "blondes-and-brunettes": Course(50_000, "wood"),
    "empress-of-italy": Course(30_000, "terrace", polish=50_000),
    "queen-of-italy": Course(30_000, "signora"),
    "balcony": Course(300_000),
    "generals-patience": Course(20_000, piles=12),
    "generals-patience" + weights.FORESIGHT: Course(100_000, "generals-patience", piles=10),
    "redheads": Course(30_000, piles=9),
    "redheads" + weights.FORESIGHT: Course(40_000, "redheads", piles=9),
}


def train(name: str, course: Course, parent: bytes | None) -> bytes:
    """The file of the net."""
    net = spell(name, course, parent, polishing=False)
    return spell(name, course, net, polishing=True) if course.polish else net


def spell(name: str, course: Course, parent: bytes | None, *, polishing: bool) -> bytes:
    games = course.polish if polishing else course.games
    rate = FIRST_RATE / 2 if polishing else FIRST_RATE
    rules = GAMES[name.removesuffix(weights.FORESIGHT)]
    if course.piles and not polishing:
        rules = replace(rules, piles=course.piles)
    features = FEATURES_WITH_FORESIGHT if name.endswith(weights.FORESIGHT) else FEATURES
    dealer = Random(SEED + polishing)
    random = np.random.default_rng(SEED)
    frame = selfplay.fresh_deal(rules, dealer).frame
    model = Model(features, 6 if frame.suits_mix else frame.chains, random)
    if parent:
        model.adopt(*weights.decode(parent))
    wins: list[bool] = []
    for done in range(0, games, GAMES_A_ROUND):
        net = Net(*model.rounded())
        # Outcomes are noisy and the net's values are biased; the bias fades as it learns.
        trust = 0.3 if polishing else 0.12 + 0.28 * done / games
        deals = (selfplay.fresh_deal(rules, dealer) for _ in range(GAMES_A_ROUND))
        played = [selfplay.play(deal, net, trust) for deal in deals]
        study(model, played, rate * (1 - done / games), random)
        wins += [each.won for each in played]
        if len(wins) * 10 >= games:
            share = (done + GAMES_A_ROUND) / games
            print(f"{name}: {share:.0%} done, winning {np.mean(wins):.1%}", file=sys.stderr)
            wins.clear()
    return weights.encode(*model.rounded())


def study(
    model: Model, played: list[selfplay.Game], rate: float, random: np.random.Generator
) -> None:
    examples = [example for game in played for example in game.examples]
    targets = np.array([target for game in played for target in game.targets], np.float32)
    for batch in np.array_split(random.permutation(len(targets)), len(targets) // BATCH + 1):
        inputs = model.inputs([examples[index] for index in batch.tolist()])
        model.learn(inputs, targets[batch], rate)
