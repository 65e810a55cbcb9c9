"""Let a net play games by itself, and turn them into training examples by TD(lambda)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import exp
from random import Random

from terrace_cli.game.opening import opening
from terrace_cli.game.rules import Rules
from terrace_cli.game.shuffle import new_deck
from terrace_cli.players.casual import play_casually
from terrace_cli.players.fair import FAR_EXPANSIONS
from terrace_cli.solver.core import (
    Evaluator,
    Explorer,
    Jamming,
    Net,
    Pruning,
    Search,
    State,
    state_of,
)
from terrace_cli.solver.core.constants import NONE
from terrace_cli.solver.core.value.inputs import VALUE_SCALE
from terrace_cli.solver.ending import is_ending

BUDGET = 60
ENDING_BUDGET = 6000
STARTS_A_CASUAL_GAME = 20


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


def casual_starts(rules: Rules, random: Random) -> Iterator[State]:
    """Yield positions from the casual player's games, whose wastes are far deeper than a net's."""
    deck = list(new_deck(rules.decks))
    while True:
        random.shuffle(deck)
        positions = play_casually(opening(rules, tuple(deck)), random.getrandbits(32)).positions
        for position in random.choices(positions, k=STARTS_A_CASUAL_GAME):
            stock = tuple(random.sample(position.stock, len(position.stock)))
            state = state_of(replace(position, stock=stock))
            if not (is_ending(position) or Pruning().has_stranded_card(state)):
                yield state


def play(state: State, net: Net, trust: float, consolation: float, *, settles: bool) -> Game:
    """Play a game to its end, and return its examples.

    `trust` is the weight of the net's own values in the targets, which is 1 - lambda.
    `consolation` is the most that a lost game is worth. With `settles`, an ending that a search
    wins is a win for the positions before it, as it is for the fair player. The ending's own
    positions keep the net's result: a net that holds them all to be sure stops trying.
    """
    evaluator = Evaluator(net)
    explorer = Explorer(state, evaluator, BUDGET)
    examples, values = [], []
    ending, before_ending = State(state.frame), None
    state.blind = True
    while True:
        stop = explorer.play_to_stop()
        if stop == NONE or state.won():
            break
        if settles and before_ending is None and state.talon_left - state.turned <= 1:
            ending.copy(state)
            before_ending = len(values)
        value, features = evaluator.explain(state)
        examples.append(features)
        values.append(1 / (1 + exp(min(-value / VALUE_SCALE, 30))))
        state.reveal()
    outcome = 1.0 if state.won() else consolation * state.score / state.frame.cards
    game = Game(examples, lambda_returns(values, outcome, trust), state.won())
    if before_ending and not game.won and search_wins(ending, evaluator):
        game.targets[:before_ending] = lambda_returns(values[:before_ending], 1.0, trust)
        game.won = True
    return game


def search_wins(ending: State, evaluator: Evaluator) -> bool:
    ending.blind = False
    if Jamming().jammed(ending):
        return False
    explorer = Explorer(ending, evaluator, ENDING_BUDGET)
    Search(explorer, FAR_EXPANSIONS, thorough=True).run(ENDING_BUDGET)
    return explorer.winner != NONE


def lambda_returns(values: list[float], outcome: float, trust: float) -> list[float]:
    """Return the target for each value: a blend of the later values and the outcome."""
    targets = []
    for value in reversed(values):
        targets.append(outcome)
        outcome = (1 - trust) * outcome + trust * value
    return targets[::-1]
