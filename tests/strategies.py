"""Random rules and games for property tests."""

from random import Random

from hypothesis import strategies as st

from terrace_cli.game.moves import FOUNDATION
from terrace_cli.game.opening import deal
from terrace_cli.game.record import Deal, Record
from terrace_cli.game.rules import RULE_KEYS
from terrace_cli.game.rules.games import DEFAULT_GAME, GAMES
from terrace_cli.game.shuffle import MAX_SEED

seeds = st.integers(0, MAX_SEED)


@st.composite
def custom_rules(draw):
    values = {key: draw(st.sampled_from(rule.values)) for key, rule in RULE_KEYS.items()}
    values["reserve"] = min(values["reserve"], 52 * values["decks"] - values["piles"] - 1)
    values["offered"] = min(max(values["offered"], 1), values["piles"])
    return GAMES[DEFAULT_GAME].changed(values)


any_rules = st.sampled_from(list(GAMES.values())) | custom_rules()


@st.composite
def records(draw, rules=any_rules, max_moves=300):
    """A game of random moves, with enough of them to the foundations to get somewhere."""
    seed = draw(seeds)
    start = position = deal(draw(rules), seed)
    random, moves = Random(seed), []
    # Hypothesis favours small numbers, and late positions are the interesting ones.
    for _ in range(max_moves - draw(st.integers(0, max_moves))):
        if not position.legal:
            break
        weights = [5 if move.target == FOUNDATION else 1 for move in position.legal]
        moves += random.choices(position.legal, weights)
        position = position.after(moves[-1])
    return Record(Deal(DEFAULT_GAME, start, seed), tuple(moves))


def positions(rules=any_rules, max_moves=300):
    return records(rules, max_moves).map(lambda record: record.end)
