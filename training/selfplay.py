"""Let a net play games by itself, and turn them into training examples by TD(lambda)."""

from dataclasses import dataclass
from math import exp
from random import Random

from terrace_cli.game.opening import opening
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import new_deck
from terrace_cli.solver.core import Evaluator, Explorer, Net, Pruning, State, state_of
from terrace_cli.solver.core.constants import NONE
from terrace_cli.solver.core.value.inputs import VALUE_SCALE

BUDGET = 60


@dataclass
class Game:
    """The features of each position that the net stopped at, and the target value of each."""

    examples: list[bytes]
    targets: list[float]
    won: bool


def fresh_deal(rules: Rules, random: Random) -> State:
    """Return a deal with no stranded card. It has no seed, so it is in no benchmark."""
    deck = list(new_deck(rules.decks))
    while True:
        random.shuffle(deck)
        state = state_of(opening(rules, tuple(deck)))
        if not Pruning().has_stranded_card(state):
            return state


def play(state: State, net: Net, trust: float, consolation: float) -> Game:
    """Play a game to its end, and return its examples.

    `trust` is the weight of the net's own values in the targets, which is 1 - lambda.
    `consolation` is the most that a lost game is worth.
    """
    evaluator = Evaluator(net)
    explorer = Explorer(state, evaluator, BUDGET)
    examples, values = [], []
    state.blind = True
    while True:
        stop = explorer.play_to_stop()
        if stop == NONE or state.won():
            break
        value, features = evaluator.explain(state)
        examples.append(features)
        values.append(1 / (1 + exp(min(-value / VALUE_SCALE, 30))))
        state.reveal()
    outcome = 1.0 if state.won() else consolation * state.score / state.frame.cards
    return Game(examples, lambda_returns(values, outcome, trust), state.won())


def lambda_returns(values: list[float], outcome: float, trust: float) -> list[float]:
    """Return the target for each value: a blend of the later values and the outcome."""
    targets = []
    for value in reversed(values):
        targets.append(outcome)
        outcome = (1 - trust) * outcome + trust * value
    return targets[::-1]
